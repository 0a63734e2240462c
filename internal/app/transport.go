package app

import (
	"math"
	"strconv"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// speedStops are in epochs a second, but for the first and last, which stand for "point" and "max".
var speedStops = []float32{0, 0.1, 0.3, 1, 3, 10, 30, 60, 120, 300, 1000, 3000, 10000}

func (a *App) togglePlay() {
	if a.lab.Playing() {
		a.pause()
	} else {
		a.apply(lab.Play{})
	}
}

func (a *App) playButton(row *paint.Rect, size float32) {
	b := a.iconButton([2]string{"play", "pause"}[count(a.lab.Playing())], [2]ui.Icon{ui.IconPlay, ui.IconPause}[count(a.lab.Playing())], ui.Round)
	if b.ID = "play"; !a.hides(b.ID) && a.ui.Button(b, paint.Around(row.CutLeft(size, 8).Center(), size, size)) {
		a.togglePlay()
	}
}

// buttonRow cuts shared buttons off the left of a row.
func (a *App) buttonRow(row *paint.Rect, ids ...string) {
	c := &a.ui
	for _, id := range ids {
		if b := a.button(id); !a.hides(id) {
			if r := row.CutLeft(c.ButtonWidth(b), 6).Inset(0, (row.H-c.RowHeight())/2); c.Button(b, r) {
				a.press(id, r)
			}
		}
	}
}

func (a *App) wideTransport(area paint.Rect) {
	left := area.CutLeft(276, 24)
	row := left.CutTop(48, 2)
	a.playButton(&row, 44)
	a.buttonRow(&row, "step", "reset", "new-weights")
	a.speedControl(&left)

	middle := area.CutLeft(paint.Clamp(area.W*0.42, 250, 330), 16)
	a.figures(middle.CutTop(44, 4), ui.Figure)
	a.verdict(middle)
	a.showLoss(area)
}

func (a *App) compactTransport(row paint.Rect) {
	a.playButton(&row, row.H)
	if a.embedded {
		a.embedButtons(&row)
	} else {
		if row.W >= 400 {
			a.buttonRow(&row, "step")
		}
		a.buttonRow(&row, "reset")
	}
	row.CutLeft(8, 0)
	link := paint.Rect{}
	if a.embedded {
		link = a.fullLinkRoom(&row)
	}
	row.W = min(row.W, 300)
	a.figures(row.Inset(0, (row.H-40)/2), paint.Font{Size: uint8(paint.Clamp(row.W/12.5, 13, 18)), Weight: paint.Bold})
	if a.embedded {
		a.fullLink(link)
	}
}

func (a *App) lossTab(r paint.Rect) {
	c := &a.ui
	s := c.BeginScroll("loss-tab", r)
	s.Content = s.Content.Inset(gap, 6)
	if !a.shows("controls") || a.player() != nil || a.embedded && r.H < 260 {
		a.showLoss(s.Content.CutTop(r.H-12, 0))
		c.EndScroll(s)
		return
	}
	a.showLoss(s.Content.CutTop(max(r.H-3*c.RowHeight()-40, 104), 4))
	a.verdict(s.Content.CutTop(max(c.RowHeight(), 40), 2))
	a.speedControl(&s.Content)
	if row := s.Content.CutTop(c.RowHeight(), 6); !a.embedded {
		if !c.Has("step") {
			a.buttonRow(&row, "step")
		}
		a.buttonRow(&row, "new-weights")
	}
	c.EndScroll(s)
}

func (a *App) speedControl(area *paint.Rect) {
	c, setting, speed := &a.ui, scene.Lookup("speed"), a.lab.View().Speed
	if a.hides(setting.Name) || c.Has(setting.Name) {
		return
	}
	top := speedStops[len(speedStops)-1]
	value, shown := float32(speed), c.Scratch.Words("speed.epochs", c.Scratch.Short(float32(speed), 3))
	switch speed {
	case scene.SpeedPoint:
		value, shown = 0, a.settingWords(setting, "point")
	case scene.SpeedMax:
		value, shown = top, a.settingWords(setting, "max")
	}
	label, track := area.CutTop(20, 0), area.CutTop(20+24*float32(count(c.Large)), 4)
	c.Caption(a.settingWords(setting, ""), label, ui.Body, paint.Left, c.Theme.Muted)
	c.Caption(shown, label, ui.Strong, paint.Right, c.Theme.Text)
	s := ui.Slider{ID: setting.Name, Label: a.settingWords(setting, ""), Help: a.settingHelp(setting, ""), Value: value, ValueText: shown, Stops: speedStops}
	switch value, moved := c.Slider(s, track); {
	case !moved:
	case value <= 0:
		a.set(setting.Name, "point")
	case value >= top:
		a.set(setting.Name, "max")
	default:
		a.set(setting.Name, strconv.FormatFloat(float64(value), 'g', 3, 32))
	}
}

// figures shows the epoch, and the accuracy or, in regression, the loss.
func (a *App) figures(row paint.Rect, font paint.Font) {
	if a.downloadNote(row) {
		return
	}
	c, metrics := &a.ui, a.lab.Metrics()
	suffix := [2]string{"", ".loss"}[count(a.lab.Data().Regression())]
	epoch := c.Scratch.Count(a.lab.Epoch())
	if millions := float32(a.lab.Epoch()) / 1e6; millions >= 1 {
		epoch = c.Scratch.Words("status.millions", c.Scratch.Short(millions, 3))
	} else if a.onDigits() {
		epoch = c.Scratch.Fixed(float32(math.Floor(100*a.lab.Time())/100), 2)
	}
	for i, f := range [...]struct{ id, key, value string }{
		{"epoch", "status.epoch", epoch},
		{"train-score", c.Scratch.Join("status.train", suffix), a.scoreText(metrics.Train)},
		{"test-score", c.Scratch.Join("status.test", suffix), a.scoreText(metrics.Test)},
	} {
		r := row.Column(i, 3, 2)
		c.Add(ui.Node{ID: f.id, Role: ui.RoleText, Label: c.Scratch.Join(words.Get(f.key), " ", f.value), Bounds: r})
		c.Caption(words.Get(f.key), r.CutTop(17, 0), ui.Small, paint.Left, c.Theme.Muted)
		fitted := font
		for fitted.Size > 10 && c.Type.Width(f.value, fitted) > r.W {
			fitted.Size--
		}
		c.Caption(f.value, r, fitted, paint.Left, [2]paint.Color{c.Theme.Text, c.Theme.Accent}[count(i == 2)])
	}
}

func (a *App) scoreText(score lab.Score) string {
	switch s := &a.ui.Scratch; {
	case score.HasAccuracy:
		return s.Join(s.Fixed(float32(100*score.Accuracy), 1), "%")
	case score.HasLoss:
		return s.Fixed(float32(score.Loss), 4)
	}
	return "–"
}

func (a *App) lossText(score lab.Score) string {
	if !score.HasLoss {
		return "–"
	}
	return a.ui.Scratch.Short(float32(score.Loss), 3)
}

// finding returns the diagnosis to show, or nil.
func (a *App) finding() *lab.Finding {
	if a.hides("diagnosis") || !a.shows("loss") {
		return nil
	}
	if findings := a.lab.Diagnosis(); len(findings) > 0 {
		return &findings[0]
	}
	return nil
}

// verdict says in a sentence how the run is going, and offers the remedy where there is one.
func (a *App) verdict(r paint.Rect) {
	c, metrics := &a.ui, a.lab.Metrics()
	node := ui.Node{ID: "diagnosis", Role: ui.RoleStatus}
	text, color := c.Scratch.Words("status.losses", a.lossText(metrics.Train), a.lossText(metrics.Test)), c.Theme.Muted
	var remedy paint.Rect
	finding := a.finding()
	switch {
	case finding != nil:
		text, color, node.Label = finding.Sentence(), c.Theme.Text, finding.Sentence()
		if finding.Code != lab.Converged || a.lab.Playing() {
			width := c.ButtonWidth(ui.Button{Label: finding.RemedyLabel()})
			if r.H >= 48 && !c.Large {
				remedy = r.CutBottom(18, -4)
				remedy.X, remedy.Y, remedy.W = remedy.X-8, remedy.Y+3, width
			} else {
				remedy = r.CutRight(width, 6)
			}
		}
	case a.onDigits() && a.lab.Position() == lab.Position{}:
		text = words.Get("digits.untrained")
	case a.lab.TrainingSize() == 0:
		text = words.Get("status.no-points")
	}
	node.Bounds = r
	c.Add(node)
	c.Type.Paragraph(&c.List, text, r, paint.Font{Size: ui.Small.Size - uint8(count(c.Large))}, paint.Left, color)
	if !remedy.Empty() && c.Button(ui.Button{ID: "remedy", Label: finding.RemedyLabel(), Help: finding.Sentence(), Style: ui.Linked}, remedy) {
		a.apply(finding.Remedy())
	}
}
