package history

import (
	"math"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/scene/losses"
)

// What [Moment.Change] says of a change that is not a setting.
const (
	ChangedPoints  = scene.PointsSubject
	ChangedWeights = scene.WeightsSubject
	StoppedEarly   = scene.StoppedSubject
)

// Moment is a point on the loss history. It comes after any edits at its position.
type Moment struct {
	At      run.Position
	Time    float64 // At, in epochs and their fractions
	Metrics run.Metrics
	// Change is what the user changed here: a setting's name, ChangedPoints, ChangedWeights, StoppedEarly, or "".
	Change string
}

func (m Moment) lossPoint() losses.Point {
	train, test, validation := m.Metrics.Train, m.Metrics.Test, m.Metrics.Validation
	return losses.Point{
		Epoch:              m.At.Epoch,
		Place:              m.At.Place,
		Time:               m.Time,
		TrainLoss:          orNaN(train.Loss, train.HasLoss),
		TestLoss:           orNaN(test.Loss, test.HasLoss),
		TrainAccuracy:      orNaN(train.Accuracy, train.HasAccuracy),
		TestAccuracy:       orNaN(test.Accuracy, test.HasAccuracy),
		ValidationLoss:     orNaN(validation.Loss, validation.HasLoss),
		ValidationAccuracy: orNaN(validation.Accuracy, validation.HasAccuracy),
	}
}

func orNaN(value float64, present bool) float64 {
	if !present {
		return math.NaN()
	}
	return value
}

func positionOf(point losses.Point) run.Position {
	return run.Position{Epoch: point.Epoch, Place: point.Place}
}

func momentOf(point losses.Point, change string) Moment {
	metrics := run.Metrics{
		Train:      scoreOf(point.TrainLoss, point.TrainAccuracy),
		Test:       scoreOf(point.TestLoss, point.TestAccuracy),
		Validation: scoreOf(point.ValidationLoss, point.ValidationAccuracy),
	}
	return Moment{At: positionOf(point), Time: point.Time, Metrics: metrics, Change: change}
}

func scoreOf(loss, accuracy float64) run.Score {
	var score run.Score
	if !math.IsNaN(loss) {
		score.Loss = loss
		score.HasLoss = true
	}
	if !math.IsNaN(accuracy) {
		score.Accuracy = accuracy
		score.HasAccuracy = true
	}
	return score
}
