package run

import (
	"math"
	"slices"

	"glassnet/internal/data"
)

// Precision says how many images a measurement looks at. Other points are always all measured.
type Precision int

// The precisions.
const (
	Exact Precision = iota // every test image, and an even sample of the training images
	Rough                  // a small sample of both, as befits a network that is still moving
)

const (
	exactTrainingImages = 10_000
	roughTrainingImages = 1000
	roughTestImages     = 2000

	// Training on twice the points that were measured makes another measurement cheap beside it.
	measuringGapFactor = 2
	measuringGapImages = 15_000
)

// measurement scores the network in slices. Training must wait for it, so that all slices see the same weights.
type measurement struct {
	metrics    Metrics
	predicted  []int8
	overflowed bool
	fresh      bool // the metrics are exact, and of the present weights and points
	attempted  bool // a measurement has ended since the last change that was not training
	since      int  // points trained on since the last measurement

	running                 bool
	precision               Precision
	next                    int // the point to measure next
	nextJudged              int // likewise, among the validation points
	train, test, validation tally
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
		score.Accuracy = float64(t.right) / float64(t.points)
		score.HasAccuracy = true
	}
	return score
}

// reset follows an edit. Earlier predictions stay, so that marks do not flicker while points are added.
func (m *measurement) reset(points *data.Set) {
	*m = measurement{metrics: m.metrics, predicted: m.predicted, since: m.since}
	if points.Len() < len(m.predicted) || points.Regression() {
		m.predicted = m.predicted[:0]
	}
	m.predicted = slices.Grow(m.predicted, points.Len()-len(m.predicted))
	for len(m.predicted) < points.Len() {
		m.predicted = append(m.predicted, Unknown)
	}
}

func (m *measurement) outdate(points int) {
	m.fresh = false
	m.since += points
}

// Measured reports whether the metrics are exact, and those of the present weights.
func (r *Run) Measured() bool { return r.measurement.fresh }

// Measuring reports whether a measurement has been started and not finished.
func (r *Run) Measuring() bool { return r.measurement.running }

// LacksMetrics reports whether there are no scores to show, and nothing has been tried to get some.
func (r *Run) LacksMetrics() bool {
	return !r.measurement.metrics.Train.HasLoss && !r.measurement.attempted
}

// TrainedSinceMeasured returns how many points have been trained on since the last measurement.
func (r *Run) TrainedSinceMeasured() int { return r.measurement.since }

// MeasuringGap returns how many points of training make another measurement cheap beside them.
func (r *Run) MeasuringGap() int {
	gap := measuringGapFactor * r.Data().Len()
	if r.Data().HasImages() {
		return min(gap, measuringGapImages)
	}
	return gap
}

// StartMeasuring begins a measurement, which [Run.MeasureSome] carries on.
func (r *Run) StartMeasuring(precision Precision) {
	m := &r.measurement
	m.running = true
	m.precision = precision
	m.next = 0
	m.train = tally{}
	m.test = tally{}
	m.nextJudged = 0
	m.validation = tally{}
}

// MeasureSome scores up to so many more points, and reports whether any are left.
func (r *Run) MeasureSome(points int) (more bool) {
	m := &r.measurement
	if m.nextJudged < r.ValidationSize() {
		m.validateSome(r, points)
		return true
	}
	span := m.unmeasuredSpan(r)
	span.To = min(span.To, span.From+points*span.Stride)
	r.Score(span, func(verdict Verdict) { m.count(r, verdict) })
	m.next = span.To
	if m.next < r.Data().Len() {
		return true
	}
	regression := r.Data().Regression()
	m.metrics = Metrics{Train: m.train.score(regression), Test: m.test.score(regression), Validation: m.validation.score(regression)}
	m.overflowed = m.train.points > 0 && !m.metrics.Train.HasLoss
	m.fresh = m.precision == Exact || !r.Data().HasImages()
	m.attempted = true
	m.running = false
	m.since = 0
	r.metricChanges++
	return false
}

func (m *measurement) validateSome(r *Run, points int) {
	stride := 1
	if m.precision == Rough && r.Data().HasImages() {
		stride = max(r.ValidationSize()/roughTestImages, 1)
	}
	end := min(m.nextJudged+points*stride, r.ValidationSize())
	for m.nextJudged < end {
		m.nextJudged = m.validation.addValidation(r, Span{From: m.nextJudged, To: end, Stride: stride})
	}
}

// unmeasuredSpan returns the next points to measure that lie evenly apart.
func (m *measurement) unmeasuredSpan(r *Run) Span {
	span := Span{From: m.next, To: r.Data().Len(), Stride: 1}
	if !r.Data().HasImages() {
		return span
	}
	training := r.Data().Len() - r.TestSize()
	if m.next >= training {
		if m.precision == Rough {
			span.Stride = max((span.To-training)/roughTestImages, 1)
		}
		return span
	}
	most := exactTrainingImages
	if m.precision == Rough {
		most = roughTrainingImages
	}
	return Span{From: m.next, To: training, Stride: (training + most - 1) / most}
}

func (m *measurement) count(r *Run, verdict Verdict) {
	set := r.Data()
	if !set.Regression() {
		m.predicted[verdict.Point] = int8(verdict.Class)
	}
	if r.Validates(verdict.Point) {
		return // Those are scored apart.
	}
	part := &m.train
	if set.HeldOut[verdict.Point] {
		part = &m.test
	}
	part.loss += float64(verdict.Loss)
	part.points++
	if verdict.Class == set.Class(verdict.Point) {
		part.right++
	}
}

// Measure brings the metrics up to date, however long that takes.
func (r *Run) Measure() {
	r.CheckFinite()
	if r.Measured() {
		return
	}
	if !r.Measuring() || r.measurement.precision == Rough {
		r.StartMeasuring(Exact)
	}
	for r.MeasureSome(r.Data().Len()) {
		continue
	}
}
