package transport

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const remedyPadding = space.Medium

var remedyFont = paint.Font{Size: ui.Small.Size, Weight: paint.Medium}

// remedyButton offers a finding's remedy. Its label names every change, so it wraps and is never cut short.
type remedyButton struct {
	env     *panel.Env
	finding *analysis.Finding
	label   string // empty where nothing is offered
}

// remedyOf offers nothing in a lesson, or that would change a setting which the scene's author has hidden.
// Nor does it where Play is hidden, since a remedy helps only by training on.
func remedyOf(env *panel.Env, finding *analysis.Finding) remedyButton {
	button := remedyButton{env: env, finding: finding}
	if env.Player != nil || env.Hides("play") || finding.OnlyPauses() && !env.Lab.Playing() {
		return button
	}
	// While Compare has a run pinned, any change restarts both runs, so nothing can go on from the present weights.
	if env.Lab.Pinned() && finding.Remedy().Then == analysis.GoOn {
		return button
	}
	for _, change := range finding.Remedy().Changes {
		if env.Hides(change.Name) {
			return button
		}
	}
	button.label = finding.RemedyLabel(env.Words)
	return button
}

func (b remedyButton) offered() bool { return b.label != "" }

// width returns what the button needs to be on one line.
func (b remedyButton) width() float32 {
	return paint.Round(b.env.UI.Type.Width(b.label, remedyFont)) + 1 + 2*remedyPadding
}

// height returns what the button needs at a width.
func (b remedyButton) height(width float32) float32 {
	c := b.env.UI
	_, height := c.Type.Block(b.label, remedyFont, width-2*remedyPadding)
	if c.Large {
		return max(height, c.RowHeight())
	}
	return height + space.Tiny
}

func (b remedyButton) layout(r paint.Rect) {
	const hoveredTint = 0.08
	if !b.offered() {
		return
	}
	c := b.env.UI
	r.W = min(r.W, b.width())
	in := c.Add(ui.Node{ID: "remedy", Role: ui.RoleButton, Label: b.label, Help: b.finding.Sentence(b.env.Words), Bounds: r})
	if in.Hovered || in.Pressed {
		c.List.Box(r, ui.Radius, c.Theme.Accent.Fade(hoveredTint))
	}
	c.FocusRing(in, r, ui.Radius)
	text := r.Inset(remedyPadding, 0)
	_, height := c.Type.Block(b.label, remedyFont, text.W)
	c.Type.Paragraph(&c.List, b.label, widget.Centered(text, text.W, height), remedyFont, paint.Left, c.Theme.Accent)
	if in.Kind == ui.Activate {
		b.env.Apply(lab.UseRemedy{Remedy: b.finding.Remedy()})
	}
}
