package lab

import (
	"math"
	"slices"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const (
	curveSide = 81 // places along one weight
	gridSide  = 33 // places along each of two

	maxSurveyWork  = 300_000_000 // a larger survey uses a sample of the points
	surveyInterval = time.Second / 8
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

// Axis is one weight of a [Landscape].
type Axis struct {
	Weight
	Range data.Range
	Value float32
	Slope float32 // of the loss, at Value
	Step  float32 // what plain descent over all the points would add, at the present rate and rule
}

// Place returns the weight at one of the landscape's places on the axis.
func (a Axis) Place(index, side int) float32 {
	return a.Range.Min + (a.Range.Max-a.Range.Min)*float32(index)/float32(side-1)
}

// survey works a landscape out in slices, on a copy of the network.
type survey struct {
	weights []Weight
	done    *Landscape

	draft   *Landscape
	copy    *engine
	next    int // counts points within places; the slopes come first
	sum     float64
	pulls   [2]struct{ gradient, rule float64 }
	weighed int // the revision of the weights in draft or done
	beganAt time.Time
}

// Survey makes Work keep [Lab.Landscape] up to date for one or two weights. With none, it stops.
type Survey []Weight

func (c Survey) apply(l *Lab) error {
	if len(c) > 2 || len(c) == 2 && c[0] == c[1] {
		return words.Errorf("lab.bad-survey")
	}
	for _, w := range c {
		if err := w.check(l.setup); err != nil {
			return err
		}
	}
	switch {
	case len(c) == 0:
		l.survey = nil
	case l.survey == nil || !slices.Equal(l.survey.weights, c):
		l.survey = &survey{weights: slices.Clone(c), weighed: -1}
	}
	l.revisions.Metrics++
	return nil
}

// Landscape returns the latest complete landscape. It is nil until the first is ready, and while
// there are no training points or a chosen weight is gone.
func (l *Lab) Landscape() *Landscape {
	if l.survey == nil {
		return nil
	}
	return l.survey.done
}

// surveySlice does a slice of the survey, and reports whether any was due.
func (l *Lab) surveySlice(now time.Time, grain int) bool {
	s := l.survey
	if s == nil {
		return false
	}
	if s.draft == nil {
		l.notice()
		if s.weighed == l.revisions.Weights || l.canTrain() && now.Sub(s.beganAt).Abs() < surveyInterval {
			return false
		}
		s.weighed, s.beganAt = l.revisions.Weights, now
		if l.TrainingSize() == 0 || slices.ContainsFunc(s.weights, func(w Weight) bool { return w.check(l.setup) != nil }) {
			s.done = nil
			l.revisions.Metrics++
		} else {
			s.begin(l.Run)
		}
		return true
	}
	for points := l.pointsIn(2 * grain); points > 0 && s.draft != nil; {
		points -= s.step(points)
	}
	if s.draft == nil {
		l.revisions.Metrics++
	}
	return true
}

func (s *survey) begin(r *Run) {
	draft := &Landscape{Side: curveSide, Path: r.path(s.weights)}
	places := curveSide
	if len(s.weights) == 2 {
		draft.Side, places = gridSide, gridSide*gridSide
	}
	draft.Losses = make([]float32, 0, places+1)
	draft.Points = min(r.TrainingSize(), max(maxSurveyWork/(places*r.cost), 32))
	for a, w := range s.weights {
		axis := Axis{Weight: w, Value: r.weight(w)}
		if s.done != nil {
			axis.Range = s.done.Axes[a].Range
		}
		axis.frame(draft.Path, a)
		draft.Axes = append(draft.Axes, axis)
	}
	sampled := make([]bool, r.setup.Data.Len())
	for n := range draft.Points {
		sampled[r.samples.training[n*r.TrainingSize()/draft.Points]] = true
	}
	s.copy = newEngine(r.scene().WithPoints(r.setup.Data.Without(func(i int) bool { return !sampled[i] })), nil)
	s.draft, s.next, s.sum = draft, 0, 0
	clear(s.pulls[:])
}

// frame keeps the axis's range while the weight is well inside it, so that the picture holds still.
// A new range takes in the whole path.
func (a *Axis) frame(path [][2]float32, index int) {
	const room, far = 2.5, 1e30
	low, high := a.Value, a.Value
	for _, place := range path {
		low, high = min(low, place[index]), max(high, place[index])
	}
	low, high = min(max(low, -far), far), max(min(high, far), -far)
	margin := max(room, (high-low)/2, max(high, -low)/4)
	width := a.Range.Max - a.Range.Min
	if inside := a.Value > a.Range.Min+width/8 && a.Value < a.Range.Max-width/8; !inside || width > 3*(high-low+2*margin) {
		a.Range = data.Range{Min: low - margin, Max: high + margin}
	}
}

// path returns the weights' values over the run's past, as far back as the network has its present shape.
func (r *Run) path(weights []Weight) [][2]float32 {
	var place [2]float32
	for a, w := range weights {
		place[a] = r.weight(w)
	}
	path, shape := [][2]float32{place}, r.setup.Shape()
	for i := r.timeline.cursor; i >= 0; i-- {
		past := &r.timeline.states[i]
		if past.setup != r.setup && (!slices.Equal(past.setup.Shape(), shape) || past.setup.Settings.Bias != r.setup.Settings.Bias) {
			break
		}
		for a, w := range weights {
			place[a] = r.weightIn(past, w)
		}
		path = append(path, place)
	}
	slices.Reverse(path)
	return path
}

// step takes up to so many points further, and returns how many points' work it did.
func (s *survey) step(points int) int {
	draft := s.draft
	place, from := s.next/draft.Points-1, s.next%draft.Points
	if place < 0 {
		s.next++
		s.addPull(from)
		return 8
	}
	if from == 0 && place > 0 { // Place 0 is the weights' own.
		index := [2]int{(place - 1) % draft.Side, (place - 1) / draft.Side}
		for a, axis := range draft.Axes {
			s.copy.force(axis.Weight, axis.Place(index[a], draft.Side))
		}
	}
	to := min(from+points, draft.Points)
	s.copy.score(from, to, 1, func(_ int, loss float32, _ int) { s.sum += float64(loss) })
	if s.next += to - from; to == draft.Points {
		draft.Losses, s.sum = append(draft.Losses, finite(s.sum/float64(draft.Points))), 0
		if len(draft.Losses) == cap(draft.Losses) {
			s.finish()
		}
	}
	return to - from
}

func (s *survey) finish() {
	draft, points := s.draft, float64(s.draft.Points)
	draft.Loss, draft.Losses = draft.Losses[0], draft.Losses[1:]
	draft.Low, draft.High = slices.Min(draft.Losses), slices.Max(draft.Losses)
	for a := range draft.Axes {
		draft.Axes[a].Slope = finite(-s.pulls[a].gradient / points)
		draft.Axes[a].Step = finite(float64(s.copy.rate()) * s.pulls[a].rule / points)
	}
	s.done, s.draft, s.copy = draft, nil, nil
}

func finite(v float64) float32 {
	if math.IsNaN(v) {
		return math.MaxFloat32
	}
	return float32(min(max(v, -math.MaxFloat32), math.MaxFloat32))
}
