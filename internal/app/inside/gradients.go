package inside

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/curves"
	"glassnet/internal/figure/layers"
	"glassnet/internal/lab/gradients"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func init() {
	view := panel.View{
		Name:     "gradients",
		Show:     "gradients",
		Needs:    (*data.Set).OnPlane,
		Room:     panel.WithSmallPlane,
		Settings: []string{"layers", "activation", "init", "optimizer", "rate"},
		New:      func(env *panel.Env) panel.Panel { return &gradientsView{env: env} },
	}
	panel.Register(view)
	view.Needs = (*data.Set).HasImages
	view.Room = panel.Beside
	panel.Register(view)
}

const (
	// While the run trains, the present is surveyed this far apart, and further where that would take a large share
	// of the time.
	surveyInterval = time.Second / 8
	restPerSurvey  = 15

	// measureChoice keeps the chosen measure with the work.
	measureChoice = "gradients"
)

// gradientsView shows how much each layer learns, and what its weights and outputs look like.
type gradientsView struct {
	env     *panel.Env
	tracker gradients.Tracker
	lines   layers.Lines
	chart   widget.Chart

	surveyed      int // the revision of the document
	surveyedEpoch float64
	nextSurvey    time.Time
}

// Work keeps the survey up to date, and fills in the past.
func (v *gradientsView) Work(budget time.Duration) (busy bool) {
	l := v.env.Lab
	changes := v.tracker.Changes()
	began := time.Now()
	outdated := changes == 0 || v.surveyed != l.Revisions().Document
	if outdated && (!l.Playing() || began.After(v.nextSurvey)) {
		v.tracker.Look(l.Timeline())
		v.surveyed = l.Revisions().Document
		v.surveyedEpoch = l.Run().Time()
		v.nextSurvey = began.Add(max(surveyInterval, restPerSurvey*time.Since(began)))
	}
	busy = v.tracker.Changes() > 0 && !v.tracker.Advance(budget, !l.Playing())
	if v.tracker.Changes() != changes {
		v.env.Frame.Repaint()
	}
	return busy
}

// Stop lets go of the copies of the run.
func (v *gradientsView) Stop() { *v = gradientsView{env: v.env} }

func (v *gradientsView) measure() layers.Measure {
	if v.env.Work.Choice(measureChoice) == "step" {
		return layers.Step
	}
	return layers.Gradient
}

func (v *gradientsView) table() layers.Table {
	return layers.Table{Survey: v.tracker.Survey(), Measure: v.measure()}
}

func (v *gradientsView) Layout(r paint.Rect) {
	env := v.env
	c := env.UI
	area, view := widget.BeginView(env, "gradients", r)
	switch {
	case env.Work.Reader().ShowsReadyMade():
		c.Paragraph("gradients-sentence", env.Words.Get("gradients.ready-made"), &area, 0, ui.Body, c.Theme.Muted)
	case v.tracker.Survey() != nil:
		v.sentence(&area)
		v.figures(&area)
	case env.Run().TrainingSize() == 0:
		c.Paragraph("gradients-sentence", env.Words.Get("gradients.no-points"), &area, 0, ui.Body, c.Theme.Muted)
	}
	view.End(area)
}

// sentence has room for the longest that it may become, so that nothing jumps while the run trains.
func (v *gradientsView) sentence(area *paint.Rect) {
	env := v.env
	c := env.UI
	text := widget.Dated(env, v.surveyedEpoch, layers.Sentence(env.Text, v.tracker.Survey()))
	longest := widget.Dated(env, v.surveyedEpoch, env.Text.Words("gradients.flow.starved", "1,000,000"))
	width := area.W - 2*space.Roomy
	_, height := c.Type.Block(text, ui.Body, width)
	_, usual := c.Type.Block(longest, ui.Body, width)
	box := area.CutTop(max(height, usual)+2*space.Large, space.Large)
	c.List.Box(box, ui.Radius, c.Theme.Wash)
	inside := widget.Centered(box, width, height)
	c.Paragraph("gradients-sentence", text, &inside, 0, ui.Body, c.Theme.Text)
}

// figures cuts the plot and the table off the top of area: side by side where it is wide, and else stacked.
func (v *gradientsView) figures(area *paint.Rect) {
	const leastPlot, stackedPlot = 250, 280
	env := v.env
	c := env.UI
	note := env.Words.Get("gradients.note")
	table := v.table()
	tableWidth, beside := tableBeside(area.W)
	var plotRoom, tableRoom paint.Rect
	if beside {
		_, noteHeight := c.Type.Block(note, ui.Small, area.W)
		room := max(area.H-noteHeight-space.Large-space.Line, leastPlot)
		plotRoom = area.CutTop(max(room, table.Height(room)), space.Large)
		tableRoom = plotRoom.CutRight(tableWidth, widget.BesideGap)
		tableRoom.H = table.Height(room)
	} else {
		plotRoom = area.CutTop(paint.Clamp(area.H, leastPlot, stackedPlot), space.Large)
		tableRoom = area.CutTop(table.Height(area.H), space.Large)
	}
	v.measureButtons(plotRoom.CutTop(c.RowHeight(), space.Small))
	v.showPlot(plotRoom)
	v.showTable(tableRoom)
	c.Paragraph("gradients-note", note, area, 0, ui.Small, c.Theme.Muted)
}

// tableBeside returns the table's width where it has room beside the plot.
func tableBeside(room float32) (width float32, fits bool) {
	const share, least, most, leastPlot = 0.48, 340, 560, 260
	width = paint.Clamp(paint.Round(room*share), least, most)
	return width, room-width-widget.BesideGap >= leastPlot
}

func (v *gradientsView) measureButtons(row paint.Rect) {
	env := v.env
	buttons := [...]ui.Button{
		env.Toggle("gradient-size", v.measure() == layers.Gradient),
		env.Toggle("step-size", v.measure() == layers.Step),
	}
	switch widget.SqueezedButtons(env.UI, buttons[:], &row, space.Small) {
	case "gradient-size":
		env.Work.SetChoice(measureChoice, "")
	case "step-size":
		env.Work.SetChoice(measureChoice, "step")
	}
}

func (v *gradientsView) showPlot(r paint.Rect) {
	env := v.env
	v.lines.Follow(&v.chart.Plot, env.Pen(), &v.tracker, v.measure())
	v.chart.Layout(env, "gradients-plot", env.Text.Words("gradients.plot", v.measure().Title(env.Text)), r)
}

// showTable also gives each row in words, for screen readers.
func (v *gradientsView) showTable(r paint.Rect) {
	env := v.env
	text := env.Text
	table := v.table()
	for l := range table.Survey.Layers {
		layer := &table.Survey.Layers[l]
		share, kind := layers.Stuck(text, layer)
		name := layers.Name(text, l, len(table.Survey.Layers))
		label := text.Words("gradients.row", name, layers.SizeText(text, layer.Gradient), layers.SizeText(text, layer.Step), share, kind)
		env.UI.Add(ui.Node{ID: env.UI.ID("gradients-layer-", text.Int(l+1)), Role: ui.RoleText, Label: label, Bounds: table.Row(r, l)})
	}
	if env.Painting() {
		table.Draw(env.Pen(), r)
	}
}

func (v *gradientsView) Illustration() panel.Drawing {
	if v.tracker.Survey() == nil || v.env.Work.Reader().ShowsReadyMade() {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		sentence := layers.Sentence(pen.Scratch, v.tracker.Survey())
		_, height := pen.Type.Block(sentence, ui.Body, area.W)
		pen.Type.Paragraph(pen.List, sentence, area.CutTop(height, space.Gap), ui.Body, paint.Left, pen.Theme.Text)
		table := v.table()
		width, _ := tableBeside(area.W)
		tableRoom := area.CutRight(width, widget.BesideGap)
		tableRoom.H = min(table.Height(area.H), area.H)
		table.Draw(pen, tableRoom)

		title := pen.Scratch.Words("gradients.plot", table.Measure.Title(pen.Scratch))
		pen.Type.Line(pen.List, title, area.CutTop(space.HeadingLine, 0), ui.Small, paint.Left, pen.Theme.Muted)
		var plot curves.Plot
		new(layers.Lines).Follow(&plot, pen, &v.tracker, table.Measure)
		plot.Draw(pen, area)
		return false
	}
}
