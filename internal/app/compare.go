package app

import (
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// comparePanel races a pinned run against the present one.
type comparePanel struct {
	planes [2]figure.Plane
	model  figure.Model
	// differences are the settings in which the runs differ, as of a revision.
	differences []*scene.Setting
	of          lab.Revisions
}

func (a *App) compareBody(area *paint.Rect) {
	c, p, rival := &a.ui, &a.inside.compare, a.lab.Rival()
	pin, key := a.button("pin"), "compare.unpinned"
	if pin.Style = ui.Primary; a.lab.Pinned() {
		pin, key = a.button("unpin"), [2]string{"compare.pinned", "compare.racing"}[count(rival != nil)]
	}
	pin.ID = "pin"
	_, height := c.Type.Block(words.Get(key), ui.Small, area.W-c.ButtonWidth(pin)-12)
	row := area.CutTop(max(c.RowHeight(), height), 8)
	button := row.CutLeft(c.ButtonWidth(pin), 12).Inset(0, (row.H-c.RowHeight())/2)
	pin.Disabled = a.player() != nil && a.player().Pinned
	switch pressed := c.Button(pin, button); {
	case pressed && a.lab.Pinned():
		a.apply(lab.Unpin{})
	case pressed:
		a.apply(lab.Pin{})
	}
	row = row.Inset(0, (row.H-height)/2)
	c.Paragraph("compare-text", words.Get(key), &row, 0, ui.Small, c.Theme.Text)

	if rival = a.lab.Rival(); rival != nil && (p.of.Edits != a.lab.Revisions().Edits || p.differences == nil) {
		p.differences, p.of = a.lab.Differences(), a.lab.Revisions()
	} else if rival == nil {
		p.differences = nil
	}
	side := min((area.W-gap)/2, max(area.H-210, 170))
	pair := area.CutTop(side+62, 8)
	pair = paint.Around(pair.Center(), 2*side+gap, pair.H)
	if rival == nil && a.lab.Pinned() {
		rival = a.lab.Timeline() // The two are one until a setting changes.
	}
	a.racer(0, rival, pair.Column(0, 2, gap))
	a.racer(1, a.lab.Timeline(), pair.Column(1, 2, gap))
	if !c.Has("timeline") {
		a.showLoss(area.CutTop(paint.Clamp(area.H, 130, 260), 0))
	}
}

// racer draws the pinned run, which may be nil, on side 0 and the present one on side 1.
func (a *App) racer(side int, run *lab.Run, r paint.Rect) {
	c, p := &a.ui, &a.inside.compare
	id, color := [2]string{"pinned", "present"}[side], [2]paint.Color{figure.RivalColor(c.Theme), c.Theme.Accent}[side]
	title := r.CutTop(20, 0)
	c.List.Box(paint.Around(title.CutLeft(14, 6).Center(), 14, 3), 1.5, color)
	c.Heading(c.Scratch.Join("compare-", id), words.Get(c.Scratch.Join("compare.run.", id)), title, ui.Heading)
	caption, score := r.CutTop(18, 4), r.CutBottom(20, 0)
	if run == nil {
		c.List.Box(r, ui.Radius, c.Theme.Card.Mix(c.Theme.Text, 0.04))
		return
	}
	text := ""
	for _, setting := range p.differences {
		text = c.Scratch.Join(text, ", ", a.settingWords(setting, ""), " ", setting.Text(run.Run().Settings()))
	}
	c.Label(c.Scratch.Join("compare-", id, "-settings"), text[min(2, len(text)):], caption, ui.Small, paint.Left, c.Theme.Text)
	metrics := run.Run().Metrics()
	c.Label(c.Scratch.Join("compare-", id, "-score"), c.Scratch.Words("compare.scores", a.scoreText(metrics.Train), a.scoreText(metrics.Test)), score, ui.Small, paint.Left, c.Theme.Muted)
	if !a.painting() {
		return
	}
	model := &a.model
	if run != a.lab.Timeline() {
		model = &p.model
		model.Follow(run.Run(), a.lab.Settings(), run.Run().WeightChanges(), a.lab.Playing())
	}
	p.planes[side].Part = figure.NoPart
	a.wantFrame(p.planes[side].Draw(a.pen(), model, figure.PlaneAxes(r, run.Run().Data(), a.lab.View().Window)))
}
