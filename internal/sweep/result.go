package sweep

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/portrait"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene/losses"
)

// Measure is one of the scores of a run, by its key in JSON.
type Measure string

// The measures.
const (
	TrainLoss      Measure = "train_loss"
	TestLoss       Measure = "test_loss"
	ValidationLoss Measure = "validation_loss"
	TrainAccuracy  Measure = "train_accuracy"
	TestAccuracy   Measure = "test_accuracy"
	// A table's values have these too, in the label's units. They have no curves.
	TrainRMSE Measure = "train_rmse"
	TestRMSE  Measure = "test_rmse"
)

// Measures lists those that a run's status has.
var Measures = []Measure{TrainLoss, TestLoss, ValidationLoss, TrainAccuracy, TestAccuracy}

// IsAccuracy reports whether more of the measure is better.
func (m Measure) IsAccuracy() bool { return m == TrainAccuracy || m == TestAccuracy }

// Of returns the measure among a run's metrics, and whether they have it.
func (m Measure) Of(metrics run.Metrics) (value float64, present bool) {
	switch m {
	case TrainLoss:
		return metrics.Train.Loss, metrics.Train.HasLoss
	case TestLoss:
		return metrics.Test.Loss, metrics.Test.HasLoss
	case ValidationLoss:
		return metrics.Validation.Loss, metrics.Validation.HasLoss
	case TrainAccuracy:
		return metrics.Train.Accuracy, metrics.Train.HasAccuracy
	case TestAccuracy:
		return metrics.Test.Accuracy, metrics.Test.HasAccuracy
	}
	return 0, false
}

// At returns the measure at a point of a curve, or NaN where that lacks it.
func (m Measure) At(point losses.Point) float64 {
	switch m {
	case TrainLoss:
		return point.TrainLoss
	case TestLoss:
		return point.TestLoss
	case ValidationLoss:
		return point.ValidationLoss
	case TrainAccuracy:
		return point.TrainAccuracy
	case TestAccuracy:
		return point.TestAccuracy
	}
	return math.NaN()
}

// Result is what is kept of a run. It is never changed.
type Result struct {
	Epoch int `json:"epoch"`
	// Scores has the measures that the run has.
	Scores   map[Measure]float64 `json:"scores"`
	Diverged bool                `json:"diverged,omitempty"`
	// TestPoints is how many points were held out.
	TestPoints int               `json:"test-points"`
	Weights    string            `json:"weights_sha256"`
	Curve      Curve             `json:"curve"`
	Portrait   portrait.Portrait `json:"portrait"`
	// Status is there only where the job was asked for it, and is not stored.
	Status *lab.Status `json:"-"`
}

// ResultOf sums up a run as it is now, with its latest scores.
func ResultOf(timeline *history.Timeline) *Result {
	r := timeline.Run()
	present := timeline.Scene()
	result := &Result{
		Epoch:      r.Epoch(),
		Scores:     map[Measure]float64{},
		Diverged:   r.Diverged(),
		TestPoints: r.TestSize(),
		Weights:    present.WeightsSHA256(),
		Portrait:   portrait.Of(r),
	}
	for _, measure := range Measures {
		if value, has := measure.Of(r.Metrics()); has {
			result.Scores[measure] = value
		}
	}
	for rmse, loss := range map[Measure]Measure{TrainRMSE: TrainLoss, TestRMSE: TestLoss} {
		// A loss that float32 can just hold may be too large for it in the label's units.
		if value := float64(report.RMSE(result.Score(loss), r.Encoder())); hasUnits(r.Data()) && value <= math.MaxFloat32 {
			result.Scores[rmse] = value
		}
	}
	end := losses.Point{
		Epoch:              r.Epoch(),
		Place:              r.Position().Place,
		Time:               r.Time(),
		TrainLoss:          result.Score(TrainLoss),
		TestLoss:           result.Score(TestLoss),
		TrainAccuracy:      result.Score(TrainAccuracy),
		TestAccuracy:       result.Score(TestAccuracy),
		ValidationLoss:     result.Score(ValidationLoss),
		ValidationAccuracy: math.NaN(),
	}
	result.Curve = append(thinned(present.Journal().Losses, end.Time), end)
	return result
}

func hasUnits(set *data.Set) bool { return set.Regression() && set.Values != data.Range{} }

// Has reports whether the run has a measure.
func (r *Result) Has(measure Measure) bool { return !math.IsNaN(r.Score(measure)) }

// Score returns a measure, or NaN where the run lacks it.
func (r *Result) Score(measure Measure) float64 {
	if value, has := r.Scores[measure]; has {
		return value
	}
	return math.NaN()
}
