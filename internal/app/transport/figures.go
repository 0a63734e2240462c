package transport

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// figures shows the epoch, and the accuracy or in regression the loss or the RMSE, of the network that the screen is about.
func (p *Panel) figures(row paint.Rect, font paint.Font) {
	const columns = 3
	env := p.env
	if widget.DownloadNote(env, row) {
		return
	}
	trainKey := "status.train"
	testKey := "status.test"
	if legend.InUnits(env.Data()) {
		trainKey = "status.train.rmse"
		testKey = "status.test.rmse"
	} else if env.Data().Regression() {
		trainKey = "status.train.loss"
		testKey = "status.test.loss"
	}
	epoch := widget.EpochText(env, env.Run().Time())
	train := env.ScoreText(env.Run().Metrics().Train)
	test := env.ScoreText(env.Run().Metrics().Test)
	certainty := run.CertaintyOf(env.Run(), env.Lab.Playing())
	if env.Work.Reader().ShowsReadyMade() {
		certainty = run.Certain
		epoch = panel.NoFigure
		train = panel.NoFigure
		test = p.readyMadeAccuracy()
	}
	theme := env.UI.Theme
	p.figure("epoch", "status.epoch", epoch, run.Certain, row.Column(0, columns, space.Tiny), font, theme.Text)
	p.figure("train-score", trainKey, train, certainty, row.Column(1, columns, space.Tiny), font, theme.Text)
	p.figure("test-score", testKey, test, certainty, row.Column(2, columns, space.Tiny), font, theme.Accent)
}

func (p *Panel) figure(id, key, value string, certainty run.Certainty, r paint.Rect, font paint.Font, color paint.Color) {
	const (
		titleHeight = 17
		leastSize   = 10
	)
	c := p.env.UI
	title := p.env.Words.Get(key)
	if certainty == run.Estimated && value != panel.NoFigure {
		value = p.env.Text.Words("status.estimated", value)
	}
	label := p.env.Text.Join(title, " ", value)
	if certainty == run.Pending {
		label = p.env.Text.Words("status.pending.spoken", label)
		title = p.env.Words.Get("status.pending")
		color = c.Theme.Muted
	}
	c.Add(ui.Node{ID: id, Role: ui.RoleText, Label: label, Bounds: r})
	c.Caption(title, r.CutTop(titleHeight, 0), ui.Small, paint.Left, c.Theme.Muted)
	for font.Size > leastSize && c.Type.Width(value, font) > r.W {
		font.Size--
	}
	c.Caption(value, r, font, paint.Left, color)
}

func (p *Panel) readyMadeAccuracy() string {
	set := p.env.Data()
	answers := p.env.Work.Reader().Answers()
	if len(answers) == 0 {
		return panel.NoFigure
	}
	right := 0
	for i, answer := range answers {
		if int(answer) == set.Class(digits.FirstTest(set)+i) {
			right++
		}
	}
	return p.env.PercentText(float64(right) / float64(len(answers)))
}
