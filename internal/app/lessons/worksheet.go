package lessons

import (
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// noNeuron is the index of a walk that has none in focus.
const noNeuron = -1

// worksheet draws the network with all that is worked out before the answer, and a question mark in its place.
func worksheet(env *panel.Env, r paint.Rect) {
	const mostHeight, markSide = 460, 30
	c := env.UI
	asked, weight, ofWeight := env.Player.Asked()
	known := asked.Step(-1, env.Sizes())
	if asked.Stage == analysis.StageForward {
		known.Layer = asked.Layer - 1
	}
	known.Index = noNeuron
	part := figure.NeuronAt(weight.Layer+1, weight.To)
	if ofWeight {
		part.From = weight.From
	}
	r = widget.Centered(r, r.W, min(r.H, mostHeight))
	note := env.Words.Get("figure.worksheet")
	if env.Player.Silent() {
		note = env.Words.Get("assignment.silent")
	}
	c.Label("figure-note", note, r.CutBottom(space.TextLine, space.Small), ui.Small, paint.Center, c.Theme.Muted)
	marksPart := env.Player.AsksAboutAPart()
	label := env.Words.Get("figure.worksheet.given")
	if marksPart {
		label = env.Text.Words("figure.worksheet.asks", env.PartName(part))
	}
	c.Add(ui.Node{ID: "worksheet", Role: ui.RoleImage, Label: label, Bounds: r})
	signals := figure.Signals{Microscope: env.Player.Trace(), Walk: known, Lit: figure.NoPart, Travel: 1}
	if marksPart {
		signals.Lit = part
		signals.HidesTargets = asked.Stage == analysis.StageForward // They play no part until the error.
	}
	layOutGivens(env, &signals, r)
	if !env.Painting() {
		return
	}
	signals.Draw(env.Pen(), env.InputNames())
	if !marksPart {
		return
	}
	at := signals.Middle(part)
	switch {
	case ofWeight: // The middle is where connections cross.
		at = at.Toward(signals.Middle(figure.NeuronAt(part.Column, part.Neuron)), 0.35)
	case asked.Stage != analysis.StageForward: // The neuron holds its output.
		at.Y += signals.Radius(part) + markSide/2
	}
	mark := paint.Around(at, markSide, markSide)
	c.List.Box(mark, markSide/2, c.Theme.Accent)
	c.Caption("?", mark, ui.Title, paint.Center, c.Theme.OnAccent)
}

// layOutGivens arranges the figure in r, and lists below it what the answer needs and the figure has no room for.
// A screen reader, which cannot see the figure, is told the rest as well.
func layOutGivens(env *panel.Env, signals *figure.Signals, r paint.Rect) {
	c := env.UI
	signals.Arrange(r)
	facts := givensOf(env, signals)
	var below paint.Rect
	// The list takes room from the figure, which may then have to leave out more.
	for settled := false; !settled; {
		above := r
		if listed := joinGivens(facts, false); listed != "" {
			_, height := c.Type.Block(listed, ui.Small, r.W)
			below = above.CutBottom(height, space.Small)
		}
		signals.Arrange(above)
		settled = true
		for i, fact := range givensOf(env, signals) {
			if facts[i].shown && !fact.shown {
				facts[i].shown = false
				settled = false
			}
		}
	}
	if drawn := joinGivens(facts, true); drawn != "" {
		c.Add(ui.Node{ID: "worksheet-drawn", Role: ui.RoleText, Label: drawn, Bounds: r})
	}
	if listed := joinGivens(facts, false); listed != "" {
		c.Paragraph("worksheet-numbers", listed, &below, 0, ui.Small, c.Theme.Text)
	}
}

// joinGivens returns a line for each fact that is shown, or for each that is not.
func joinGivens(facts []given, shown bool) string {
	var lines []string
	for _, fact := range facts {
		if fact.shown == shown {
			lines = append(lines, fact.text)
		}
	}
	return strings.Join(lines, "\n")
}
