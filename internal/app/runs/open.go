package runs

import (
	"slices"
	"strings"

	"glassnet/internal/app/space"
	"glassnet/internal/figure/tile"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// canOpen is false in a lesson's step, whose scene is the lesson's own.
func (v *view) canOpen() bool { return v.env.Offers("open-run") }

// picture makes a run's picture a button, and reports whether it was pressed. That of the open run has a ring.
func (v *view) picture(id, name, label string, r paint.Rect) (pressed bool) {
	const ringWidth = 2
	c := v.env.UI
	if !v.canOpen() {
		c.Add(ui.Node{ID: id, Role: ui.RoleImage, Label: label, Bounds: r})
		return false
	}
	in := c.Add(ui.Node{ID: id, Role: ui.RoleButton, Label: label, Help: label, Bounds: r, Cursor: ui.CursorPointer})
	if in.Hovered || name == v.openRunName() {
		c.List.Ring(r, tile.Radius, ringWidth, c.Theme.Accent)
	}
	c.FocusRing(in, r, tile.Radius)
	return in.Kind == ui.Activate
}

// offerRun opens one of the sweep's runs by training it again from its start, which gives it its whole journal.
func (v *view) offerRun(run int, r paint.Rect) {
	env := v.env
	sh := v.sheet
	plan := sh.sweep.Plan()
	title := sh.groups[run/plan.Repeats].title
	repeat := env.Text.Int(run%plan.Repeats + 1)
	label := env.Text.Words("runs.run", title, repeat, sh.scoresOf(env.Text, run))
	name := env.Text.Words("runs.run-name", title, repeat)
	if v.picture(env.UI.ID("run-", env.Text.Int(run+1)), name, label, r) {
		first, epochs := sh.sweep.StartOf(run)
		if v.open(first, strings.Clone(name)) { // The name outlives the frame's scratch text.
			env.Apply(lab.TrainFor{Epochs: epochs})
		}
	}
}

// openRunName is that of the run that a figure has beside the view, or "" unless it came from a picture.
func (v *view) openRunName() string {
	if v.env.Can.ShowAll {
		return ""
	}
	return v.env.Work.Experiments().RunName(v.env.Lab)
}

// nameOpenRun cuts off the top of area the name of the open run, if it has one.
func (v *view) nameOpenRun(area *paint.Rect, margin float32) {
	env := v.env
	name := v.openRunName()
	if name == "" {
		return
	}
	text := area.Inset(margin, 0)
	env.UI.Paragraph("open-run-name", env.Text.Words("runs.open-now", name), &text, space.Small, ui.Heading, env.UI.Theme.Text)
	area.CutTop(text.Y-area.Y, 0)
}

func (v *view) offerPinned(row *pinRow, places pinPlaces) {
	env := v.env
	c := env.UI
	label := env.Text.Words("runs.pin", row.name, row.settings, row.progress, row.train, row.test)
	if row.pin == nil {
		c.Add(ui.Node{ID: "pin-compared", Role: ui.RoleText, Label: label, Bounds: places.whole})
		return
	}
	number := env.Text.Int(row.pin.Number)
	if v.picture(c.ID("pin-", number), row.name, label, places.picture) {
		v.open(row.pin.Scene(), row.name)
	}
	remove := ui.Button{ID: c.ID("unpin-", number), Label: env.Text.Words("runs.unpin", row.name), Icon: ui.IconClose, Style: ui.Quiet}
	places.remove.X += space.Medium
	if !env.Hides("pin-run") && c.Button(remove, places.remove) {
		env.Desk.Message.OfferUndo(words.Errorf("runs.unpinned", row.pin.Number), env.Work.Experiments().Unpin(row.pin))
	}
}

// errAwaitingImages refuses to open a run. It is taken back when the images arrive.
var errAwaitingImages = words.Errorf("runs.awaiting-images")

// hasImages reports whether the work has images to give to a run that came from a file.
func (v *view) hasImages() bool {
	return v.env.Settings().Data == scene.Digits && v.env.Data().Len() > 0
}

// open puts a run in the playground, and goes there. A figure that has no plane gets one.
func (v *view) open(run *scene.Scene, name string) (opened bool) {
	env := v.env
	if run.Settings.Data == scene.Digits && run.Data.Len() == 0 { // No file holds images.
		if !v.hasImages() {
			env.Desk.Message.Refuse(errAwaitingImages)
			return false
		}
		run = run.WithImages(env.Data().AllImages())
	}
	shown := *env.Lab.View()
	if !env.Shows("plane") {
		stage := "plane"
		if run.Data.HasImages() {
			stage = "pad"
		}
		shown.Show = append(slices.Clip(shown.Show), stage)
	}
	present := env.Lab.Scene()
	replacesWork := present.HasOwnWeights() || replacesPoints(run, present)
	hadRunInSight := !env.Lab.View().ShowsOnly("runs")
	env.Work.OpenRun(run, shown)
	env.Work.SetView("")
	env.Desk.Message.Outdate()
	env.Work.Experiments().NameRun(env.Lab, name)
	switch {
	case hadRunInSight && replacesWork:
		env.Desk.Message.OfferUndo(words.Errorf("runs.opened", name), func() { env.Apply(lab.Undo{}) })
	case hadRunInSight: // Another view may now take this one's place.
		env.Desk.Message.Tell(words.Errorf("runs.open-now", name))
	}
	return true
}

// replacesPoints reports whether a run brings points of its own in the place of the user's, be those in use or kept.
func replacesPoints(run, present *scene.Scene) bool {
	own := present.KeptPoints
	if present.Settings.Data == scene.OwnPoints {
		own = present.Data
	}
	return run.Settings.Data == scene.OwnPoints && own != nil && own.Len() > 0 && own != run.Data
}
