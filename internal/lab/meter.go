package lab

import (
	"math"
	"slices"

	"glassnet/internal/data"
)

// Score is how well the network does on one part of the points.
type Score struct {
	Loss        float64 // the mean over the points, without the penalty
	Accuracy    float64 // 0 to 1
	HasLoss     bool    // false with no points, or where the loss is not finite
	HasAccuracy bool    // false also in regression
}

// Metrics are the scores on the training points and on those held out.
type Metrics struct{ Train, Test Score }

// Unknown is the predicted class of a point that has not been measured, or has a value.
const Unknown = -1

// meter scores the network in slices. Training waits for it, so all slices see the same weights.
type meter struct {
	metrics    Metrics
	predicted  []int8
	overflowed bool

	fresh   bool // the metrics are those of the present weights and points
	running bool
	// rough measures only a sample of a large set of images, as befits a network that is still moving.
	rough   bool
	next    int // the point to measure next
	tallies [2]tally
	since   int // points trained on since the last measurement
}

type tally struct {
	loss          float64
	points, right int
}

func (t tally) score(regression bool) Score {
	if t.points == 0 || math.IsNaN(t.loss) || math.IsInf(t.loss, 0) {
		return Score{}
	}
	score := Score{Loss: t.loss / float64(t.points), HasLoss: true}
	if !regression {
		score.Accuracy, score.HasAccuracy = float64(t.right)/float64(t.points), true
	}
	return score
}

// reset follows an edit. Earlier predictions stay, so that marks do not flicker while points are added.
func (m *meter) reset(points *data.Set) {
	m.fresh, m.running, m.rough, m.overflowed = false, false, false, false
	if points.Len() < len(m.predicted) || points.Regression() {
		m.predicted = m.predicted[:0]
	}
	m.predicted = slices.Grow(m.predicted, points.Len()-len(m.predicted))
	for len(m.predicted) < points.Len() {
		m.predicted = append(m.predicted, Unknown)
	}
}

func (m *meter) outdate(points int) {
	m.fresh = false
	m.since += points
}

func (m *meter) start(rough bool) { m.running, m.rough, m.next, m.tallies = true, rough, 0, [2]tally{} }

// The most training images that are measured, and the most of either kind in a rough measurement.
const measuredImages, roughImages = 10_000, 1000

// stretch returns where the present run of points ends, and how far apart those are that count.
func (r *Run) stretch() (end, stride int) {
	set, most := r.setup.Data, measuredImages
	if r.meter.rough {
		most = roughImages
	}
	switch training := r.TrainingSize(); {
	case set.Images == nil:
	case r.meter.next < training:
		return training, (training + most - 1) / most
	case r.meter.rough:
		return set.Len(), max((set.Len()-training)/(2*most), 1)
	}
	return set.Len(), 1
}

// measuringGap returns how many points of training make another measurement cheap beside them.
func (r *Run) measuringGap() int {
	if r.setup.Data.Images != nil {
		return min(2*r.setup.Data.Len(), 15*roughImages)
	}
	return 2 * r.setup.Data.Len()
}

// measure scores up to so many more points, and reports whether any are left.
func (r *Run) measure(points int) (more bool) {
	m, set := &r.meter, r.setup.Data
	end, stride := r.stretch()
	end = min(m.next+points*stride, end)
	r.score(m.next, end, stride, func(i int, loss float32, class int) {
		part := &m.tallies[count(set.HeldOut[i])]
		part.loss += float64(loss)
		part.points++
		if !set.Regression() {
			m.predicted[i] = int8(class)
			part.right += count(class == set.Class(i))
		}
	})
	if m.next = end; end < set.Len() {
		return true
	}
	m.metrics = Metrics{m.tallies[0].score(set.Regression()), m.tallies[1].score(set.Regression())}
	m.overflowed = m.tallies[0].points > 0 && !m.metrics.Train.HasLoss
	m.fresh, m.running, m.since = !m.rough || set.Images == nil, false, 0
	if moment := &r.timeline.moments; len(*moment) > 0 && r.timeline.states[r.timeline.cursor].is(r.engine) {
		(*moment)[r.timeline.cursor].Metrics = m.metrics
	}
	r.metricChanges++
	return false
}

// measureNow brings the metrics up to date, however long that takes.
func (r *Run) measureNow() {
	if r.meter.fresh {
		return
	}
	if !r.meter.running || r.meter.rough {
		r.meter.start(false)
	}
	for r.measure(r.setup.Data.Len()) {
		continue
	}
}

// Metrics returns the latest scores, which during training are a few frames old.
func (r *Run) Metrics() Metrics { return r.meter.metrics }

// Predicted returns the class that the network last gave point i, or [Unknown].
func (r *Run) Predicted(i int) int {
	if class := int(r.meter.predicted[i]); class < len(r.setup.Data.Classes) {
		return class
	}
	return Unknown
}

// Mistaken reports whether the network last gave point i a class other than its own.
func (r *Run) Mistaken(i int) bool {
	class := r.Predicted(i)
	return class != Unknown && class != r.setup.Data.Class(i)
}

// Confusion counts points by their own class, then by the predicted one.
type Confusion [data.MaxClasses][data.MaxClasses]int

// Confusion returns the confusion matrices of the training points and of those held out.
func (r *Run) Confusion() (train, test Confusion) {
	set := r.setup.Data
	for i, held := range set.HeldOut {
		switch class := r.Predicted(i); {
		case class == Unknown:
		case held:
			test[set.Class(i)][class]++
		default:
			train[set.Class(i)][class]++
		}
	}
	return train, test
}
