package runs

import (
	"cmp"
	"slices"
	"strconv"

	"glassnet/internal/app/space"
	"glassnet/internal/figure/curves"
	"glassnet/internal/paint"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
)

// The names under which the workspace keeps how the runs are plotted.
const (
	measureChoice = "runs-measure"
	logChoice     = "runs-log"
	rowChoice     = "runs-row"
)

var plottable = []sweep.Measure{sweep.TestLoss, sweep.TrainLoss, sweep.TestAccuracy, sweep.TrainAccuracy}

// plotted says what the plot shows.
type plotted struct {
	measure sweep.Measure
	log     bool
	// row is the value of the first factor whose groups are drawn, where there are two.
	row   int
	theme *paint.Theme
}

// listMeasures notes those that some run has, or before any has ended all that the data allows.
func (v *view) listMeasures() {
	var results []*sweep.Result
	for i := range v.pins.rows {
		results = append(results, v.pins.rows[i].result)
	}
	if v.sheet != nil {
		for group := range v.sheet.groups {
			results = append(results, v.sheet.sweep.Repeats(group)...)
		}
	}
	v.steep = slices.ContainsFunc(results, fellSteeply)
	v.measures = slices.DeleteFunc(slices.Clone(plottable), func(measure sweep.Measure) bool {
		return !slices.ContainsFunc(results, func(result *sweep.Result) bool { return result != nil && result.Has(measure) })
	})
	if len(v.measures) == 0 {
		v.measures = slices.DeleteFunc(slices.Clone(plottable), func(measure sweep.Measure) bool {
			return measure.IsAccuracy() && v.env.Data().Regression()
		})
	}
}

// fellSteeply reports whether a run's test loss ends too far below its start to be read on a linear scale.
func fellSteeply(result *sweep.Result) bool {
	const times = 20
	return result != nil && result.Curve.At(sweep.TestLoss, 0) > times*result.Score(sweep.TestLoss)
}

// wanted returns the user's choices, as far as the runs allow them.
func (v *view) wanted(theme *paint.Theme) plotted {
	work := v.env.Work
	p := plotted{measure: sweep.Measure(work.Choice(measureChoice)), theme: theme}
	p.log = work.Choice(logChoice) == "true" || work.Choice(logChoice) != "false" && v.steep
	if !slices.Contains(v.measures, p.measure) {
		p.measure = v.measures[0]
	}
	if v.hasGrid() {
		p.row = max(v.sheet.verdict.Best, 0) / v.sheet.columns()
		if row, err := strconv.Atoi(cmp.Or(work.Choice(rowChoice), "0")); err == nil && row >= 1 && row <= len(v.sheet.labels[0]) {
			p.row = row - 1
		}
	}
	return p
}

func (v *view) hasGrid() bool { return v.sheet != nil && len(v.sheet.factors) == sweep.MaxFactors }

// fill gives a plot the lines of the sweep and of the pins.
func (v *view) fill(plot *curves.Plot, p plotted) {
	// A loss that explodes would flatten all the others, so the axis ends at so many times the loss at the start.
	const linearCeiling, logCeiling = 3, 100
	plot.Lines = nil
	if v.sheet != nil {
		plot.Lines = v.sheet.lines(p.theme, p.measure, p.row)
	}
	plot.Lines = append(plot.Lines, v.pins.lines(p.theme, p.measure)...)
	var start float64
	for _, line := range plot.Lines {
		if len(line.Points) > 0 && line.Points[0].High > start {
			start = line.Points[0].High
		}
	}
	switch {
	case p.measure.IsAccuracy():
		plot.Scale, plot.Ceiling = curves.Percent, 0
	case p.log:
		plot.Scale, plot.Ceiling = curves.Logarithmic, logCeiling*start
	default:
		plot.Scale, plot.Ceiling = curves.Linear, linearCeiling*start
	}
	plot.Changed()
}

// plotNote returns the key of what the lines are.
func (v *view) plotNote() string {
	switch {
	case v.sheet == nil:
		return "runs.note.pins"
	case v.sheet.sweep.Plan().Repeats == 1:
		return "runs.note.single"
	}
	return "runs.note.bands"
}

// layOutPlot fills a rectangle with the plot and its controls.
func (v *view) layOutPlot(r paint.Rect) {
	const logWidth = 100
	env := v.env
	c := env.UI
	v.chooseMeasure(r.CutTop(c.RowHeight(), space.Small))
	if v.hasGrid() {
		v.chooseRow(r.CutTop(c.RowHeight(), space.Small))
	}
	p := v.wanted(c.Theme)
	footer := r.CutBottom(c.RowHeight(), 0)
	if p != v.plotted {
		v.plotted = p
		v.fill(&v.chart.Plot, p)
	}
	v.chart.Layout(env, "runs-plot", env.Text.Words("runs.plot", p.measure.Name(env.Words)), r)
	if !p.measure.IsAccuracy() && c.Checkbox("runs-log", env.Words.Get("chart.log"), "", p.log, footer.CutRight(logWidth, space.Large)) {
		env.Work.SetChoice(logChoice, strconv.FormatBool(!p.log))
	}
	note := env.Words.Get(v.plotNote())
	_, height := c.Type.Block(note, ui.Small, footer.W)
	footer.CutTop(max(footer.H-height, 0)/2, 0)
	c.Paragraph("runs-plot-note", note, &footer, 0, ui.Small, c.Theme.Muted)
}

// chooseMeasure offers the measures as buttons, or as a list where they have no room.
func (v *view) chooseMeasure(row paint.Rect) {
	const padding = 12
	env := v.env
	c := env.UI
	chosen := v.wanted(c.Theme).measure
	v.options = v.options[:0]
	var width float32
	for _, measure := range v.measures {
		label := env.Words.Get(env.Text.Join("runs.plot.", measure.Key()))
		v.options = append(v.options, ui.Option{Value: string(measure), Label: label})
		width += c.Type.Width(label, ui.Strong) + padding
	}
	if width > row.W {
		list := ui.Select{ID: "runs-measure", Label: env.Words.Get("runs.measure"), Value: string(chosen), Options: v.options}
		if value, changed := c.Select(list, row); changed {
			env.Work.SetChoice(measureChoice, value)
		}
		return
	}
	spare := min((row.W-width)/float32(len(v.measures)), padding)
	for i, measure := range v.measures {
		b := ui.Button{ID: c.ID("runs-", measure.Key()), Label: v.options[i].Label, Style: ui.Quiet, Toggle: true, On: measure == chosen}
		if c.Button(b, row.CutLeft(c.Type.Width(b.Label, ui.Strong)+padding+spare, 0)) {
			env.Work.SetChoice(measureChoice, string(measure))
		}
	}
}

// chooseRow offers the first factor's values, since a whole grid has too many lines for one plot.
func (v *view) chooseRow(row paint.Rect) {
	env := v.env
	c := env.UI
	name := v.sheet.factors[0]
	v.rowOptions = v.rowOptions[:0]
	for i, label := range v.sheet.labels[0] {
		v.rowOptions = append(v.rowOptions, ui.Option{Value: c.ID(env.Text.Int(i + 1)), Label: label})
	}
	row.CutLeft(space.Medium, 0)
	c.Caption(name, row.CutLeft(min(c.Type.Width(name, ui.Body)+1, row.W/2), space.Large), ui.Body, paint.Left, c.Theme.Muted)
	list := ui.Select{ID: "runs-row", Label: name, Value: v.rowOptions[v.wanted(c.Theme).row].Value, Options: v.rowOptions}
	if value, changed := c.Select(list, row); changed {
		env.Work.SetChoice(rowChoice, value)
	}
}
