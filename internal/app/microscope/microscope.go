// Package microscope is the view that follows one point through a learning step, number by number.
package microscope

import (
	"slices"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func init() {
	panel.Register(panel.View{
		Name:     "microscope",
		Show:     "microscope",
		Needs:    (*data.Set).OnPlane,
		Room:     panel.WithSmallPlane,
		Pauses:   true,
		Settings: []string{"rate", "layers", "activation", "output", "bias", "learn-bias", "dropout"},
		New:      newView,
	})
}

type view struct {
	env *panel.Env
	// signals has the calculation and the place in it. Both are checked against the network by calculate.
	signals figure.Signals
	probe   analysis.Probe
	// calculated is what signals was worked out for.
	calculated calculationKey
	// suggested is the point to follow until the user picks one.
	suggested int

	// from is where the weight in focus comes from. Another layer may lack it; read it through sender.
	from      int
	steppedAt time.Duration
	// stepped says that this pass has gone to another step.
	stepped bool
	// applied says that this pass has changed the weights, and so begun again at the diagram.
	applied bool
	// pointed is the part that this pass has found under the pointer. It is lit from the next pass on.
	pointed figure.Part
	drag    widget.WeightDrag

	before boundary
	after  boundary
}

type calculationKey struct {
	weights  int
	points   int
	settings int
}

func newView(env *panel.Env) panel.Panel {
	v := &view{env: env, suggested: panel.NoPoint, pointed: figure.NoPart, drag: widget.NewWeightDrag()}
	if env.Player != nil {
		v.signals.Walk, v.from = env.Player.Opening()
	}
	return v
}

func isTyped(probe analysis.Probe) bool { return probe.Inputs != nil || probe.Targets != nil }

func sameProbe(a, b analysis.Probe) bool {
	return a.Point == b.Point && slices.Equal(a.Inputs, b.Inputs) && slices.Equal(a.Targets, b.Targets)
}

// wantedProbe returns the user's probe, or else, or if the data has lost its point, the suggested one.
func (v *view) wantedProbe() analysis.Probe {
	points := v.env.Data().Len()
	probe, chosen := v.env.Work.Probe()
	if chosen && (isTyped(probe) || probe.Point >= 0 && probe.Point < points) {
		return probe
	}
	if v.suggested == panel.NoPoint || v.suggested >= points {
		v.suggested = v.suggestPoint()
	}
	return analysis.Probe{Point: v.suggested}
}

// suggestPoint returns the hardest point. After a worksheet it returns the first, which the worksheet asked about.
func (v *view) suggestPoint() int {
	if player := v.env.Player; player != nil && player.Figure == lesson.Worksheet {
		return 0
	}
	return analysis.HardestPoint(v.env.Run())
}

// calculate brings the calculation, and the place in it, into step with the lab.
func (v *view) calculate() {
	env := v.env
	revisions := env.Lab.Revisions()
	key := calculationKey{weights: revisions.Weights, points: revisions.Points, settings: revisions.Settings}
	probe := v.wantedProbe()
	if key != v.calculated || !sameProbe(probe, v.probe) {
		calculation, err := analysis.NewMicroscope(env.Run(), probe)
		if err != nil {
			// The typed numbers no longer fit the network; the point's own always do.
			probe = analysis.Probe{Point: probe.Point}
			env.Work.SetProbe(probe)
			calculation, _ = analysis.NewMicroscope(env.Run(), probe)
		}
		v.signals.Microscope = calculation
		v.probe = probe
		v.calculated = key
	}
	v.signals.Walk = v.signals.Walk.Within(env.Sizes())
}

// sender returns where the weight in focus comes from, among what the present step's layer has.
func (v *view) sender() int {
	from := min(v.from, v.env.Sizes()[v.signals.Walk.Layer]-1)
	if !v.env.Settings().Bias {
		return max(from, 0)
	}
	return from
}

// shownPoint returns the point of the data whose inputs are followed, or panel.NoPoint.
func (v *view) shownPoint() int {
	if v.probe.Inputs != nil {
		return panel.NoPoint
	}
	return v.probe.Point
}

func (v *view) Layout(r paint.Rect) {
	const leastToPin = 200
	env := v.env
	v.calculate()
	env.Highlight.Picking = true
	env.Highlight.Picked = v.shownPoint()

	// The buttons stay in place while the rest scrolls, unless that would leave the rest no room.
	pinned := r.H >= leastToPin
	if pinned {
		bar := r.Inset(widget.ViewMargin(r), space.Medium)
		v.buttons(&bar)
		r.CutTop(bar.Y-r.Y, 0)
	}
	area, open := widget.BeginView(env, "microscope", r)
	if !pinned {
		v.buttons(&area)
	}
	v.signals.Lit = v.pointed
	v.pointed = figure.NoPart
	top := area.Y
	v.diagram(area.CutTop(v.diagramHeight(area.H), space.Large))
	if env.UI.Presenting {
		// A class cannot scroll, so the working comes before the notes.
		v.working(&area)
		v.probeRow(&area)
		v.scaling(&area)
	} else {
		v.scaling(&area)
		v.working(&area)
		v.probeRow(&area)
	}
	if v.applied || v.stepped && env.UI.Presenting {
		ui.ScrollToTop(env.UI, top-space.Medium)
	}
	v.stepped = false
	v.applied = false
	env.WantFrame(v.signals.Lit != v.pointed)
	open.End(area)
}

// diagramHeight returns the diagram's part of the view's height. Before a class it gives way to the working.
func (v *view) diagramHeight(room float32) float32 {
	const (
		share        = 0.47
		perNeuron    = 70
		least        = 190
		snug         = 250
		most         = 460
		usualWorking = 200
	)
	if v.env.UI.Presenting {
		needed := min(perNeuron*float32(max(slices.Max(v.env.Sizes()), 2)), least)
		return paint.Clamp(min(room*share, room-usualWorking), needed, most)
	}
	return paint.Clamp(room*share, paint.Clamp(room-space.Gap, least, snug), most)
}

// probeRow says which point is followed, and offers others.
func (v *view) probeRow(area *paint.Rect) {
	const leastForOneRow = 700
	env := v.env
	c := env.UI
	points := env.Data().Len()
	next := env.Button("next-point")
	next.Disabled = points == 0 || points == 1 && !isTyped(v.probe)
	buttons := env.Unhidden([]ui.Button{next, env.Button("copy-markdown")})
	if area.W < leastForOneRow {
		c.Paragraph("microscope-point", v.probeSentence(), area, space.Small, ui.Small, c.Theme.Muted)
	}
	row := area.CutTop(c.RowHeight(), 0)
	if area.W >= leastForOneRow {
		room := row.CutLeft(row.W-c.ButtonsWidth(buttons, space.Medium)-space.Medium, 0)
		c.Label("microscope-point", v.probeSentence(), room, ui.Small, paint.Left, c.Theme.Muted)
	}
	switch c.ButtonsRight(buttons, &row, space.Medium) {
	case "next-point":
		env.Work.SetProbe(analysis.Probe{Point: max(v.probe.Point+1, 0) % points})
	case "copy-markdown":
		env.Host.Copy(v.signals.Markdown(env.Words))
	}
}

func (v *view) probeSentence() string {
	env := v.env
	set := env.Data()
	point := v.probe.Point
	switch {
	case isTyped(v.probe):
		return env.Words.Get("microscope.typed")
	case point < 0 || point >= set.Len():
		return env.Words.Get("microscope.no-point")
	case !env.Shows("plane") && env.Hides("weight"):
		return env.Words.Get("microscope.fixed")
	case !env.Shows("plane"):
		return env.Words.Get("microscope.type")
	case set.Regression():
		return env.Text.Words("microscope.point.value", env.Text.Count(point+1))
	}
	return env.Text.Words("microscope.point.class", env.Text.Count(point+1), set.Classes[set.Class(point)])
}

func (v *view) Illustration() panel.Drawing {
	return func(pen figure.Pen, area paint.Rect) bool {
		v.calculate()
		signals := figure.Signals{Microscope: v.signals.Microscope, Walk: v.signals.Walk, Lit: figure.NoPart, Travel: 1}
		signals.ArrangeNamed(pen, area, v.env.InputNames())
		signals.Draw(pen, v.env.InputNames())
		return false
	}
}
