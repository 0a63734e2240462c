package widget

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/figure"
	"glassnet/internal/figure/curves"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
)

// The names under which the workspace keeps how the large plot is drawn.
const (
	accuracyChoice = "loss-accuracy"
	linearChoice   = "loss-linear"
)

// largeLoss is the loss plot in a dialog, for reading values off it. Training goes on behind it.
type largeLoss struct {
	env   *panel.Env
	chart Chart
	// drawn says what the chart's lines are of.
	drawn largeKey
}

type largeKey struct {
	metrics int
	scale   curves.Scale
	theme   *paint.Theme
}

func (l *largeLoss) scale() curves.Scale {
	switch work := l.env.Work; {
	case work.Choice(accuracyChoice) == "true" && !l.env.Data().Regression():
		return curves.Percent
	case work.Choice(linearChoice) == "true":
		return curves.Linear
	}
	return curves.Logarithmic
}

// Layout implements [panel.Dialog].
func (l *largeLoss) Layout() (open bool) {
	const (
		width                = 1040
		leastPlot, mostPlot  = 150, 560
		roundRows, roundRest = 3, 90 // what the dialog needs beside the plot
	)
	env := l.env
	c := env.UI
	dialog, open := c.BeginDialog("loss-dialog", env.Words.Get("large.title"), width)
	area := &dialog.Content
	l.switches(area.CutTop(c.RowHeight(), space.Small))
	if key := (largeKey{metrics: env.Lab.Revisions().Metrics, scale: l.scale(), theme: c.Theme}); key != l.drawn {
		l.drawn = key
		l.fill(c.Theme)
	}
	title := env.Words.Get("large.summary.loss")
	if l.chart.Scale == curves.Percent {
		title = env.Words.Get("large.summary.accuracy")
	}
	height := paint.Clamp(min(c.Screen.H-roundRows*c.RowHeight()-roundRest, area.W), leastPlot, mostPlot)
	l.chart.Layout(env, "loss-plot", title, area.CutTop(height, space.Small))

	footer := area.CutTop(c.RowHeight(), 0)
	if c.ButtonLeft(env.Button("loss-csv"), &footer, space.Gap) {
		SaveCSV(env, "loss", lossCSV(env))
	}
	if len(env.Work.Experiments().Pins()) > 0 {
		note := env.Words.Get("large.pins")
		_, height := c.Type.Block(note, ui.Small, footer.W)
		footer = Centered(footer, footer.W, height)
		c.Paragraph("loss-note", note, &footer, 0, ui.Small, c.Theme.Muted)
	}
	c.EndDialog(dialog)
	return open
}

// LossDrawing returns the large plot as the user has left it, or nil while the network on the screen has no curve.
func LossDrawing(env *panel.Env) panel.Drawing {
	if len(shownMoments(env.Lab.Timeline())) < 2 || env.Work.Reader().ShowsReadyMade() {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		plot := &largeLoss{env: env}
		plot.fill(pen.Theme)
		heading := env.Button("large-loss").Label
		if plot.chart.Scale == curves.Percent {
			heading = env.Button("large-accuracy").Label
		}
		pen.Type.Line(pen.List, heading, area.CutTop(space.HeadingLine, 0), ui.Small, paint.Left, pen.Theme.Muted)
		plot.chart.Draw(pen, area)
		return false
	}
}

func (l *largeLoss) switches(row paint.Rect) {
	const logWidth = 100
	env := l.env
	c := env.UI
	scale := l.scale()
	if !env.Data().Regression() {
		if c.ButtonLeft(env.Toggle("large-loss", scale != curves.Percent), &row, space.Small) {
			env.Work.SetChoice(accuracyChoice, "")
		}
		if c.ButtonLeft(env.Toggle("large-accuracy", scale == curves.Percent), &row, space.Gap) {
			env.Work.SetChoice(accuracyChoice, "true")
		}
	}
	isLog := scale == curves.Logarithmic
	if scale != curves.Percent && c.Checkbox("loss-log", env.Words.Get("chart.log"), "", isLog, row.CutLeft(logWidth, 0)) {
		env.Work.SetChoice(linearChoice, strconv.FormatBool(isLog))
	}
}

// shownMoments returns a run's history, with the present at its end where that lies beyond.
func shownMoments(timeline *history.Timeline) []history.Moment {
	moments := timeline.Moments()
	r := timeline.Run()
	if !moments[len(moments)-1].At.Before(r.Position()) {
		return moments
	}
	return append(slices.Clip(moments), history.Moment{At: r.Position(), Time: r.Time(), Metrics: r.Metrics()})
}

func lossOf(score run.Score) float64 {
	if !score.HasLoss {
		return math.NaN()
	}
	return score.Loss
}

func accuracyOf(score run.Score) float64 {
	if !score.HasAccuracy {
		return math.NaN()
	}
	return score.Accuracy
}

func (l *largeLoss) fill(theme *paint.Theme) {
	env := l.env
	valueOf, pinned := lossOf, sweep.TestLoss
	l.chart.Scale = l.scale()
	if l.chart.Scale == curves.Percent {
		valueOf, pinned = accuracyOf, sweep.TestAccuracy
	}
	train := curves.Line{Name: env.Words.Get("loss.train"), Color: theme.Text}
	test := curves.Line{Name: env.Words.Get("loss.test"), Color: theme.Accent}
	validation := curves.Line{Name: env.Words.Get("loss.validation"), Color: curves.ValidationColor(theme)}
	for _, moment := range shownMoments(env.Lab.Timeline()) {
		train.Add(moment.Time, valueOf(moment.Metrics.Train))
		test.Add(moment.Time, valueOf(moment.Metrics.Test))
		validation.Add(moment.Time, valueOf(moment.Metrics.Validation))
	}
	// The history may have passed over the very epoch that counts.
	if epoch, found := env.Run().BestEpoch(); found {
		if metrics, known := scoresOfBest(env.Lab.Past(), epoch); known {
			train.Insert(float64(epoch), valueOf(metrics.Train))
			test.Insert(float64(epoch), valueOf(metrics.Test))
			validation.Insert(float64(epoch), valueOf(metrics.Validation))
		} else if l.chart.Scale != curves.Percent {
			validation.Insert(float64(epoch), float64(env.Run().Scene().Progress.Best.Loss))
		}
	}
	lines := []curves.Line{train, test, validation}
	if timeline := env.Lab.Rival(); timeline != nil {
		rival := curves.Line{Name: env.Words.Get("loss.rival.test"), Color: figure.RivalColor(theme), Dashed: true}
		for _, moment := range shownMoments(timeline) {
			rival.Add(moment.Time, valueOf(moment.Metrics.Test))
		}
		lines = append(lines, rival)
	}
	for _, pin := range env.Work.Experiments().Pins() {
		name := env.Words.Format("loss.pin.test", PinName(env.Words, pin))
		lines = append(lines, DashedLine(name, PinColor(theme, pin), pin.Result, pinned))
	}
	l.chart.Lines = slices.DeleteFunc(lines, func(line curves.Line) bool { return line.IsBlank() })
	l.chart.Marks = l.marks()
	l.chart.Changed()
}

// scoresOfBest returns those of the early stop at which the best epoch's weights came back, if there was one.
func scoresOfBest(past []history.Moment, bestEpoch int) (metrics run.Metrics, known bool) {
	for _, moment := range past {
		if moment.Change == history.StoppedEarly && moment.At.Epoch > bestEpoch {
			return moment.Metrics, true
		}
	}
	return run.Metrics{}, false
}

// marks are the best epoch and each change that was made on the way, in order.
func (l *largeLoss) marks() []curves.Mark {
	env := l.env
	var marks []curves.Mark
	if epoch, found := env.Run().BestEpoch(); found {
		marks = append(marks, curves.Mark{Time: float64(epoch), Name: env.Words.Format("large.best", epoch)})
	}
	for _, moment := range env.Lab.History() {
		if scene.Lookup(moment.Change) != nil {
			marks = append(marks, curves.Mark{Time: moment.Time, Name: env.Words.Get("setting." + moment.Change)})
		} else if moment.Change != "" {
			marks = append(marks, curves.Mark{Time: moment.Time, Name: env.Words.Get("large.changed." + moment.Change)})
		}
	}
	slices.SortStableFunc(marks, func(a, b curves.Mark) int { return cmp.Compare(a.Time, b.Time) })
	return marks
}

// lossCSV returns a row for each point of the run's curves.
func lossCSV(env *panel.Env) []byte {
	rows := [][]string{{
		"epoch", "train_loss", "test_loss", "validation_loss", "train_accuracy", "test_accuracy", "validation_accuracy", "changed",
	}}
	for _, moment := range shownMoments(env.Lab.Timeline()) {
		row := []string{strconv.FormatFloat(moment.Time, 'f', -1, 64)}
		for _, valueOf := range []func(run.Score) float64{lossOf, accuracyOf} {
			for _, score := range []run.Score{moment.Metrics.Train, moment.Metrics.Test, moment.Metrics.Validation} {
				row = append(row, sweep.NumberCell(valueOf(score)))
			}
		}
		rows = append(rows, append(row, moment.Change))
	}
	return sweep.WriteCSV(rows)
}
