package share

import (
	"slices"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/export"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// locks are what an author can withhold from readers. Each lists the controls that it hides, and is named by the first.
var (
	pointsLock  = []string{"add", "spray", "move", "erase", "clear", "add-class", "classes"}
	weightsLock = []string{"weight", "apply-step", "new-weights"}
	playLock    = []string{"play", "step", "restart", "speed"}
	locks       = [][]string{pointsLock, weightsLock, playLock}
)

// embedPart offers the snippets, with the choice of what the figure shows and a preview.
type embedPart struct {
	env     *panel.Env
	choices *desk.ShareChoices
	scene   *scene.Scene
	// show has the panels that are ticked. Where the work brings its own, they are not carried over to other work.
	show         []string
	hasOwnPanels bool
	// hide has the controls that the scene hides already, and those that the author has locked.
	hide []string

	snippets export.Snippets
	// leftOut says what the snippets have no room for, and refusal why there are none. Either may be "".
	leftOut, refusal string
	preview          panel.Preview
}

func newEmbedPart(env *panel.Env, choices *desk.ShareChoices) embedPart {
	p := embedPart{env: env, choices: choices, scene: env.Work.Figure()}
	p.hide = slices.Clone(p.scene.Settings.View.Hide)
	if env.Data().OnPlane() {
		p.hide = with(p.hide, choices.Hide)
	}
	p.show = ownPanels(env)
	p.hasOwnPanels = p.show != nil
	if !p.hasOwnPanels {
		p.show = lastPanels(env.Data(), choices.Show)
	}
	return p
}

// ownPanels returns those of a gallery's scene, the results, an experiment or a race, and nil for other work.
func ownPanels(env *panel.Env) []string {
	switch {
	case gallery.Of(env.Work) != nil:
		return gallery.Of(env.Work).Panels()
	case env.Work.View() == "results" && !env.Data().HasImages():
		return []string{"results"}
	case env.Work.View() == "runs" && !env.Work.Experiments().Empty():
		return []string{"runs"}
	case env.Work.View() == "compare" && env.Lab.Pinned():
		return []string{"compare", "controls"}
	}
	return nil
}

// lastPanels returns the last choice while it suits the data, and else the usual panels.
func lastPanels(set *data.Set, last []string) []string {
	switch hasPad := slices.Contains(last, "pad"); {
	case set.HasImages() && !hasPad:
		return []string{"pad"}
	case set.OnPlane() && (hasPad || len(last) == 0):
		return []string{"plane", "tools", "network", "controls"}
	}
	return last
}

// with returns a list with those of the names that it lacks.
func with(list, names []string) []string { return append(without(list, names), names...) }

func without(list, names []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(name string) bool { return slices.Contains(names, name) })
}

// suits reports whether a value of `show` means anything for the data.
func (p *embedPart) suits(show string) bool {
	set := p.env.Data()
	switch show {
	case "plane", "tools":
		return set.OnPlane()
	case "pad":
		return set.HasImages()
	case "controls":
		return true
	}
	return slices.ContainsFunc(panel.Views(), func(view *panel.View) bool { return view.Show == show && view.Needs(set) })
}

func (p *embedPart) pointsLocked() bool { return slices.Contains(p.hide, "add") }

// shown returns the figure's `show`. Where the points are locked, it has no tools.
func (p *embedPart) shown() []string {
	if !p.pointsLocked() {
		return slices.Clone(p.show)
	}
	if rest := without(p.show, []string{"tools"}); len(rest) > 0 {
		return rest
	}
	return []string{"plane"}
}

func (p *embedPart) update() {
	env := p.env
	figure := *p.scene
	view := &figure.Settings.View
	if env.Player == nil { // A lesson's step says itself what it shows.
		view.Show = p.shown()
		view.Hide = slices.Clone(p.hide)
	}
	if view.Hides("play") {
		view.Autoplay = false // No reader could pause it.
	}
	var err error
	p.snippets, err = export.EmbedSnippets(&figure, env.Work.HasOwnLesson(), p.choices.Address, env.Words)
	p.refusal = sentences(env, err)
	losses, _ := splitLosses(p.snippets.LeftOut) // The note stands under the link.
	p.leftOut = sentences(env, losses...)
	view.Autoplay = false
	p.preview = env.Frame.Preview(export.AsEmbedded(&figure))
}

func (p *embedPart) layout(area *paint.Rect) {
	env := p.env
	if p.refusal != "" {
		warn(env, area, "share-embed-refusal", p.refusal)
		return
	}
	if env.Player == nil {
		flow := widget.Flow{Env: env, Area: area}
		p.panelChoices(&flow)
		if env.Data().OnPlane() {
			p.lockChoices(&flow)
		}
		area.CutTop(space.Large, 0)
	}
	copyRow(env, area, "share-element", p.snippets.Element, ui.Outlined)
	copyRow(env, area, "share-frame", p.snippets.Frame, ui.Outlined)
	warn(env, area, "share-embed-left-out", p.leftOut)
	p.showPreview(area.CutTop(p.previewHeight(area.W), 0))
}

func (p *embedPart) panelChoices(flow *widget.Flow) {
	env := p.env
	for _, option := range env.Options(scene.Lookup("show")) {
		if !p.suits(option.Value) {
			continue
		}
		on := slices.Contains(p.show, option.Value)
		isLocked := option.Value == "tools" && p.pointsLocked()
		if !flow.Checkbox(env.UI.ID("share-show-", option.Value), option.Label, option.Help, on && !isLocked) {
			continue
		}
		switch {
		case isLocked: // Whoever asks for the tools wants them to work.
			p.changeHidden(without, pointsLock)
			p.show = with(p.show, []string{"tools"})
		case !on || len(p.show) > 1: // The last panel stays.
			p.show = widget.Flipped(p.show, option.Value)
		}
		if !p.hasOwnPanels {
			p.choices.Show = p.show
		}
		p.update()
	}
}

func (p *embedPart) lockChoices(flow *widget.Flow) {
	for _, controls := range locks {
		id := p.env.UI.ID("share-allow-", controls[0])
		allowed := !slices.Contains(p.hide, controls[0])
		if !flow.Checkbox(id, p.env.Words.Get(id), "", allowed) {
			continue
		}
		if allowed {
			p.changeHidden(with, controls)
		} else {
			p.changeHidden(without, controls)
		}
		p.update()
	}
}

// changeHidden locks or unlocks controls, in this figure and in later ones.
func (p *embedPart) changeHidden(change func(list, names []string) []string, controls []string) {
	p.hide = change(p.hide, controls)
	p.choices.Hide = change(p.choices.Hide, controls)
}

// previewHeight is the embed's own, but for a short window, which leaves room for the rest of the dialog.
func (p *embedPart) previewHeight(width float32) float32 {
	const narrow, least, restHeight = 520, 320, 470
	switch {
	case width >= narrow:
		return paint.Clamp(p.env.UI.Screen.H-restHeight, least, export.ShortFigure)
	case p.env.Player != nil || gallery.Of(p.env.Work) != nil || export.Stacks(p.show):
		return export.TallFigure
	}
	return export.ShortFigure
}

func (p *embedPart) showPreview(r paint.Rect) {
	const frame = 3
	c := p.env.UI
	c.Add(ui.Node{ID: "share-preview", Role: ui.RoleImage, Label: p.env.Words.Get("share.preview"), Bounds: r})
	if p.env.Painting() {
		p.preview.Paint(r.Inset(frame, frame))
		c.List.Ring(r, ui.CardRadius, space.Line, c.Theme.Border)
	}
}
