package inside

import (
	"slices"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func init() {
	panel.Register(panel.View{
		Name:     "landscape",
		Show:     "landscape",
		Needs:    (*data.Set).OnPlane,
		Room:     panel.BesideIfWide,
		Settings: []string{"rate", "batch", "optimizer", "layers", "speed"},
		New:      newLandscape,
	})
}

// landscapeInterval spaces out the landscapes of a network that is training.
const landscapeInterval = time.Second / 8

// landscape plots the loss against the weights that the user picks in a diagram.
type landscape struct {
	env    *panel.Env
	figure figure.Landscape
	picker *widget.Diagram
	// picked are the weights last picked, the newer first. The network may have lost them; read them through parts.
	picked [2]figure.Part
	both   bool
	ball   ball

	job *analysis.LandscapeJob // nil between landscapes
	// latest is the last complete landscape. Read it through result.
	latest      *analysis.Landscape
	latestEpoch float64
	// begun says what the job, or else the latest landscape, is of.
	begun      landscapeKey
	begunAt    time.Time
	begunEpoch float64
}

// newLandscape begins with the weights that a lesson's step follows, if there are any.
func newLandscape(env *panel.Env) panel.Panel {
	l := &landscape{env: env, picker: widget.NewDiagram(env)}
	if env.Player != nil {
		for i, w := range env.Player.Follows {
			l.picked[i] = figure.Part{Column: w.Layer + 1, Neuron: w.To, From: w.From}
		}
		l.both = len(env.Player.Follows) == len(l.picked)
	}
	return l
}

type landscapeKey struct {
	parts    [2]figure.Part
	revision int
}

// spareParts stand in for weights that the network does not have.
var spareParts = [...]figure.Part{
	{Column: 1},
	{Column: 1, From: 1},
	{Column: 1, From: figure.Whole},
	{Column: 1, Neuron: 1},
	{Column: 2},
}

// parts returns the one or two different weights to plot, which the network has.
func (l *landscape) parts() []figure.Part {
	usable := func(i int, part figure.Part) bool { return l.env.HasWeight(part) && (i == 0 || part != l.picked[0]) }
	for i := range l.picked {
		for _, spare := range spareParts {
			if !usable(i, l.picked[i]) && usable(i, spare) {
				l.picked[i] = spare
			}
		}
	}
	if l.both && usable(1, l.picked[1]) {
		return l.picked[:]
	}
	return l.picked[:1]
}

// result returns the latest landscape if it is of the weights to plot, and else nil.
func (l *landscape) result() *analysis.Landscape {
	same := func(axis analysis.Axis, part figure.Part) bool { return axis.Weight == part.Weight() }
	if l.latest == nil || l.env.Run().TrainingSize() == 0 || !slices.EqualFunc(l.latest.Axes, l.parts(), same) {
		return nil
	}
	return l.latest
}

// Work keeps the landscape up to date with the weights.
func (l *landscape) Work(budget time.Duration) (busy bool) {
	key := landscapeKey{revision: l.env.Lab.Revisions().Weights}
	copy(key.parts[:], l.parts())
	recent := l.env.Lab.Playing() && time.Since(l.begunAt) < landscapeInterval
	if key.parts != l.begun.parts || l.job == nil && key != l.begun && !recent {
		l.begin(key)
	}
	if l.job != nil && l.job.Advance(budget) {
		l.latest = l.job.Result()
		l.latestEpoch = l.begunEpoch
		l.job = nil
		l.env.Frame.Repaint()
		return key != l.begun && !l.env.Lab.Playing()
	}
	return l.job != nil
}

func (l *landscape) begin(key landscapeKey) {
	var weights []run.Weight
	for _, part := range l.parts() {
		weights = append(weights, part.Weight())
	}
	l.begun = key
	l.begunAt = time.Now()
	l.begunEpoch = l.env.Run().Time()
	// With no training points there is no job, and no landscape.
	l.job, _ = analysis.NewLandscapeJob(l.env.Lab.Timeline(), weights, l.latest)
}

func (l *landscape) Stop() {
	if l.job != nil {
		l.job.Cancel()
	}
	l.job = nil
	l.latest = nil
	l.begun = landscapeKey{}
}

func (l *landscape) Layout(r paint.Rect) {
	const (
		factsHeight  = 38
		factsRoom    = factsHeight + space.Large
		leastPlot    = 250
		pickerShare  = 0.36
		leastPicker  = 230
		mostPicker   = 420
		pickerHeight = 230
	)
	area, view := widget.BeginView(l.env, "landscape", r)
	l.buttons(area.CutTop(l.env.UI.RowHeight(), space.Medium))
	plotHeight := paint.Clamp(area.H-factsRoom, leastPlot, area.W+factsRoom)
	plot, picker := widget.SideBySide(&area, plotHeight, paint.Clamp(area.W*pickerShare, leastPicker, mostPicker), pickerHeight)
	facts := plot.CutBottom(factsHeight, space.Tiny)
	l.plot(plot)
	l.facts(facts)
	picker.H = min(picker.H, mostPicker)
	l.pick(picker, picker.Y > plot.Y)
	view.End(area)
}

func (l *landscape) buttons(row paint.Rect) {
	env := l.env
	c := env.UI
	descend := env.Button("descend")
	var descendRoom paint.Rect
	if !env.Hides("weight") {
		descendRoom = row.CutRight(c.ButtonWidth(descend), space.Small)
	}
	counts := []ui.Button{env.Toggle("one-weight", !l.both), env.Toggle("two-weights", l.both)}
	if id := widget.SqueezedButtons(c, counts, &row, space.Small); id != "" {
		l.both = id == "two-weights"
	}
	result := l.result()
	descend.Disabled = result == nil
	if !env.Hides("weight") && c.Button(descend, descendRoom) {
		var to [2]float32
		for i, axis := range result.Axes {
			to[i] = axis.Value + axis.Step
		}
		l.moveWeights(to)
	}
}

// moveWeights gives the plotted weights new values, as one step to undo.
func (l *landscape) moveWeights(to [2]float32) {
	l.env.BeginGesture()
	for i, part := range l.parts() {
		l.env.SetWeight(part, to[i])
	}
}

func (l *landscape) axisNames() (x, y string) {
	parts := l.parts()
	if len(parts) == 1 {
		return l.env.WeightName(parts[0]), l.env.Words.Get("landscape.loss")
	}
	return l.env.WeightName(parts[0]), l.env.WeightName(parts[1])
}

func (l *landscape) plot(r paint.Rect) {
	env := l.env
	c := env.UI
	l.ball.hint.Layout(env, "ball-hint", "finger.ball", &r)
	xName, yName := l.axisNames()
	in := c.Add(ui.Node{
		ID:       "landscape",
		Role:     ui.RoleCanvas,
		Label:    env.Text.Words("landscape.summary", xName, yName),
		Help:     env.Words.Get("landscape.keys"),
		Bounds:   r,
		Cursor:   ui.CursorCrosshair,
		Guarded:  true,
		Disabled: env.Hides("weight"),
	})
	result := l.result()
	if result == nil {
		return
	}
	l.figure.Arrange(r, result)
	dx, dy := in.Arrow()
	if l.ball.handle(env, in, l.figure.Ball) {
		x, y := l.figure.Axes.Place(widget.Nearest(in.At, l.figure.Axes.Rect))
		l.moveWeights([2]float32{widget.Hundredths(x), widget.Hundredths(y)})
	} else if dx != 0 || dy != 0 {
		to := [2]float32{widget.KeyStep * float32(dx), widget.KeyStep * float32(-dy)}
		for i, part := range l.parts() {
			to[i] += env.Model().Value(part)
		}
		l.moveWeights(to)
		c.Use()
	}
	if env.Painting() {
		l.figure.Draw(env.Pen(), r, result, xName, yName)
		l.ball.drawHalo(env, in, l.figure.Ball)
		widget.InnerFocusRing(env, in, r)
	}
}

func (l *landscape) facts(r paint.Rect) {
	env := l.env
	text := ""
	switch result := l.result(); {
	case env.Run().TrainingSize() == 0:
		text = env.Words.Get("status.no-points")
	case result == nil:
	case len(result.Axes) == 1:
		axis := result.Axes[0]
		text = env.Text.Words("landscape.one", env.Brief(axis.Value), env.Brief(result.Loss), env.Brief(axis.Slope), env.Brief(axis.Step))
	default:
		text = env.Text.Words("landscape.two", env.Brief(result.Loss), env.Brief(result.Axes[0].Step), env.Brief(result.Axes[1].Step))
	}
	if l.result() != nil {
		text = widget.Dated(env, l.latestEpoch, text)
	}
	env.UI.Paragraph("landscape-facts", text, &r, 0, ui.Small, env.UI.Theme.Text)
}

// pick shows the network, in which a click picks a weight to plot. Below the plot it may be out of sight, so there
// its hints come after it.
func (l *landscape) pick(r paint.Rect, belowPlot bool) {
	const mostNode = 40
	env := l.env
	c := env.UI
	hints := &r
	if belowPlot {
		hints = new(r.CutBottom(space.SectionLine+space.Small+space.SmallLine, 0))
	}
	title := hints.CutTop(space.SectionLine, space.Small)
	c.Label("landscape-hint", env.Words.Get("landscape.pick"), title, ui.Small, paint.Center, c.Theme.Muted)
	l.picker.Drag.Hint(env, "network-hint", hints)
	l.picker.Figure.Arrange(env.Pen(), r.Inset(space.Small, space.Small), env.Sizes(), mostNode, env.InputNames())
	l.picker.Figure.Marked = l.parts()
	if pick, chosen := l.picker.Layout(r); chosen && env.HasWeight(pick.Part) && pick.Part != l.picked[0] {
		l.picked = [2]figure.Part{pick.Part, l.picked[0]}
	}
}

func (l *landscape) Illustration() panel.Drawing {
	result := l.result()
	if result == nil {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		xName, yName := l.axisNames()
		new(figure.Landscape).Draw(pen, area, result, xName, yName)
		return false
	}
}
