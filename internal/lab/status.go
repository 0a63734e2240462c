package lab

import (
	"glassnet/internal/lab/analysis"
	"glassnet/sim"
)

// Status is a run's figures, as `glassnet train --json` prints them. A missing figure is nil.
type Status struct {
	Epoch            int             `json:"epoch"`
	TrainLoss        *float64        `json:"train_loss"`
	TestLoss         *float64        `json:"test_loss"`
	TrainAccuracy    *float64        `json:"train_accuracy"`
	TestAccuracy     *float64        `json:"test_accuracy"`
	ValidationLoss   *float64        `json:"validation_loss"`
	BestEpoch        *int            `json:"best_epoch"`
	Parameters       int             `json:"parameters"`
	SamplesPerSecond float64         `json:"samples_per_second"`
	Kernel           string          `json:"kernel"`
	WeightsSHA256    string          `json:"weights_sha256"`
	Diagnosis        []analysis.Code `json:"diagnosis"`
}

// Measure brings the metrics up to date, however long that takes.
func (l *Lab) Measure() {
	l.timeline.Measure()
	l.updateRevisions()
}

// Status calls [Lab.Measure], and returns the figures. It allocates.
func (l *Lab) Status() Status {
	l.Measure()
	metrics := l.Run().Metrics()
	status := UnmeasuredStatus(l)
	status.TrainLoss = optional(metrics.Train.Loss, metrics.Train.HasLoss)
	status.TestLoss = optional(metrics.Test.Loss, metrics.Test.HasLoss)
	status.TrainAccuracy = optional(metrics.Train.Accuracy, metrics.Train.HasAccuracy)
	status.TestAccuracy = optional(metrics.Test.Accuracy, metrics.Test.HasAccuracy)
	status.ValidationLoss = optional(metrics.Validation.Loss, metrics.Validation.HasLoss)
	for _, finding := range l.diagnoser.Settle(l.timeline) {
		status.Diagnosis = append(status.Diagnosis, finding.Code)
	}
	return status
}

// UnmeasuredStatus returns a lab's status without the scores and the diagnosis, which may take long. It allocates.
func UnmeasuredStatus(l *Lab) Status {
	return Status{
		Epoch:            l.Run().Epoch(),
		BestEpoch:        optional(l.Run().BestEpoch()),
		Parameters:       l.Run().Network().ParameterCount(),
		SamplesPerSecond: l.throughput.pointsPerSecond(),
		Kernel:           sim.Kernel(),
		WeightsSHA256:    l.Run().Scene().WeightsSHA256(),
		Diagnosis:        []analysis.Code{},
	}
}

func optional[T any](value T, present bool) *T {
	if !present {
		return nil
	}
	return &value
}
