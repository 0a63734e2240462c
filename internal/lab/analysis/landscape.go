package analysis

import (
	"math"
	"slices"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/words"
	"glassnet/sim"
)

const (
	curveSide = 81 // places along one weight
	gridSide  = 33 // places along each of two

	// Work is counted as in package run. A larger landscape than this uses a sample of the points.
	maxLandscapeWork = 300_000_000
	fewestPoints     = 32
	stepWork         = 200_000
	landscapeRows    = 128 // points scored at once
)

// Landscape is the training loss against one or two weights, with all others held still.
type Landscape struct {
	Axes []Axis
	Side int // evenly spaced places on each axis, from its Min to its Max
	// Losses has Side values, or Side rows of them with the first axis running along each row.
	// One too large to hold is math.MaxFloat32.
	Losses    []float32
	Low, High float32 // among Losses
	Loss      float32 // at the weights' own values
	// Path is where the weights have been, oldest first, ending at their values.
	Path   [][2]float32
	Points int // how many training points the losses are the mean of
}

// LandscapeJob works a landscape out on a copy of the run, which may train on meanwhile.
type LandscapeJob struct {
	landscape *Landscape // nil once cancelled
	sample    *run.Run   // the run as it was, with only the points that count
	moved     *sim.Network
	pass      *sim.Pass // of moved

	slopePoints int     // how many points have been added to the slopes
	pulls       [2]pull // for each axis
	scored      int     // how many points have been scored at the present place
	lossSum     float64 // of those
	losses      []float32
}

// pull sums how hard the points pull at a weight.
type pull struct{ byGradient, byRule float64 }

var _ job.Job = (*LandscapeJob)(nil)

// NewLandscapeJob begins the landscape of one weight, or two different ones. Where previous, which may be nil,
// is of the same weights, its ranges are kept if they can be, so that the picture holds still.
func NewLandscapeJob(timeline *history.Timeline, weights []run.Weight, previous *Landscape) (*LandscapeJob, error) {
	r := timeline.Run()
	if err := checkAxes(r, weights); err != nil {
		return nil, err
	}
	landscape := &Landscape{Side: curveSide, Path: pathOf(timeline, weights)}
	if len(weights) == 2 {
		landscape.Side = gridSide
	}
	for a, w := range weights {
		axis := Axis{Weight: w, Value: w.In(r.Network())}
		if previous != nil && len(previous.Axes) == len(weights) && previous.Axes[a].Weight == w {
			axis.Range = previous.Axes[a].Range
		}
		landscape.Axes = append(landscape.Axes, axis)
	}
	affordable := maxLandscapeWork / (landscape.places() * r.Cost())
	landscape.Points = min(r.TrainingSize(), max(affordable, fewestPoints))

	j := &LandscapeJob{landscape: landscape, sample: sampleOf(r, landscape.Points)}
	j.moved = j.sample.Network().Clone()
	j.pass = j.moved.NewPass(landscapeRows)
	return j, nil
}

func checkAxes(r *run.Run, weights []run.Weight) error {
	switch {
	case !r.Data().OnPlane():
		return words.Errorf("lab.images")
	case len(weights) == 0 || len(weights) > 2 || len(weights) == 2 && weights[0] == weights[1]:
		return words.Errorf("lab.bad-landscape")
	case r.TrainingSize() == 0:
		return words.Errorf("lab.no-points")
	}
	for _, w := range weights {
		if err := w.Check(r.Setup()); err != nil {
			return err
		}
	}
	return nil
}

// sampleOf returns a copy of a run that has only so many of its training points, evenly chosen.
func sampleOf(r *run.Run, points int) *run.Run {
	chosen := make([]bool, r.Data().Len())
	for n := range points {
		chosen[r.TrainingPoints()[n*r.TrainingSize()/points]] = true
	}
	return run.New(r.Scene().WithPoints(r.Data().Without(func(i int) bool { return !chosen[i] })))
}

// pathOf returns the weights' values over the run's past, as far back as the network has its present shape.
func pathOf(timeline *history.Timeline, weights []run.Weight) [][2]float32 {
	r := timeline.Run()
	var place [2]float32
	for a, w := range weights {
		place[a] = w.In(r.Network())
	}
	path := [][2]float32{place}
	shape := r.Setup().Shape()
	for state := range timeline.PastStates {
		setup := state.Setup()
		if setup != r.Setup() && (!slices.Equal(setup.Shape(), shape) || setup.Settings.Bias != r.Settings().Bias) {
			break
		}
		for a, w := range weights {
			place[a] = state.Weight(w)
		}
		path = append(path, place)
	}
	slices.Reverse(path)
	return path
}

func (l *Landscape) places() int {
	if len(l.Axes) == 2 {
		return l.Side * l.Side
	}
	return l.Side
}

// LossNear returns the height of one weight's curve at a value, or at the end that is nearest to it.
func (l *Landscape) LossNear(value float32) float32 {
	last := float32(l.Side - 1)
	span := l.Axes[0].Range
	place := min(max((value-span.Min)/(span.Max-span.Min)*last, 0), last)
	left := min(max(int(place), 0), l.Side-2)
	share := place - float32(left)
	return (1-share)*l.Losses[left] + share*l.Losses[left+1]
}

// Advance works for about as long as the budget, and reports whether the job has ended.
func (j *LandscapeJob) Advance(budget time.Duration) (done bool) {
	return j.sample == nil || job.Repeat(budget, j.step)
}

// Progress returns the share that is done.
func (j *LandscapeJob) Progress() float32 {
	if j.sample == nil {
		return 1
	}
	return float32(len(j.losses)) / float32(j.landscape.places()+1)
}

// Cancel ends the job with no result.
func (j *LandscapeJob) Cancel() { *j = LandscapeJob{} }

// Result returns the landscape once the job is done, and nil before.
func (j *LandscapeJob) Result() *Landscape {
	if j.sample != nil {
		return nil
	}
	return j.landscape
}

// step works first on the slopes, then on the loss at the weights' own values, and then on each place in turn.
func (j *LandscapeJob) step() (done bool) {
	points := j.landscape.Points
	if j.slopePoints < points {
		j.addPulls(j.slopePoints)
		j.slopePoints++
		if j.slopePoints == points {
			j.frameAxes()
		}
		return false
	}
	span := run.Span{From: j.scored, To: min(j.scored+j.sample.PointsIn(stepWork), points), Stride: 1}
	j.sample.ScoreWith(j.pass, landscapeRows, span, func(verdict run.Verdict) { j.lossSum += float64(verdict.Loss) })
	j.scored = span.To
	if j.scored < points {
		return false
	}
	j.losses = append(j.losses, toFinite(j.lossSum/float64(points)))
	j.scored = 0
	j.lossSum = 0
	if next := len(j.losses) - 1; next < j.landscape.places() {
		j.moveTo(next)
		return false
	}
	j.finish()
	return true
}

func (j *LandscapeJob) addPulls(point int) {
	net := j.sample.Network()
	inputs, label := j.sample.Sample(point)
	targets := j.sample.Targets(label)
	byGradient := net.Trace(inputs, targets, sim.Gradient)
	byRule := byGradient
	if rule := j.sample.Settings().Rule; rule != sim.Gradient {
		byRule = net.Trace(inputs, targets, rule)
	}
	for a, axis := range j.landscape.Axes {
		j.pulls[a].byGradient += pullAt(axis.Weight, byGradient)
		j.pulls[a].byRule += pullAt(axis.Weight, byRule)
	}
}

func pullAt(w run.Weight, trace *sim.Trace) float64 {
	return float64(trace.Layers[w.Layer].Deltas[w.To]) * float64(w.Input(trace))
}

// moveTo gives the weights the values of a place, even where they are cut.
func (j *LandscapeJob) moveTo(place int) {
	side := j.landscape.Side
	indices := [2]int{place % side, place / side}
	for a, axis := range j.landscape.Axes {
		w, value := axis.Weight, axis.Place(indices[a], side)
		if w.From == run.BiasInput {
			j.moved.SetBias(w.Layer, w.To, value)
			continue
		}
		j.moved.SetCut(w.Layer, w.From, w.To, false)
		j.moved.SetWeight(w.Layer, w.From, w.To, value)
	}
}

// frameAxes follows the slopes, so that the step that they call for ends within the plot.
func (j *LandscapeJob) frameAxes() {
	l := j.landscape
	for a := range l.Axes {
		l.Axes[a].Slope = toFinite(-j.pulls[a].byGradient / float64(l.Points))
		l.Axes[a].Step = toFinite(float64(j.sample.Rate()) * j.pulls[a].byRule / float64(l.Points))
		l.Axes[a].frame(l.Path, a)
	}
}

func (j *LandscapeJob) finish() {
	l := j.landscape
	l.Loss = j.losses[0]
	l.Losses = j.losses[1:]
	l.Low = slices.Min(l.Losses)
	l.High = slices.Max(l.Losses)
	*j = LandscapeJob{landscape: l}
}

func toFinite(v float64) float32 {
	if math.IsNaN(v) {
		return math.MaxFloat32
	}
	return float32(min(max(v, -math.MaxFloat32), math.MaxFloat32))
}
