package lab

// Status is a run's figures, as `glassnet train --json` prints them. A missing figure is nil.
type Status struct {
	Epoch            int      `json:"epoch"`
	TrainLoss        *float64 `json:"train_loss"`
	TestLoss         *float64 `json:"test_loss"`
	TrainAccuracy    *float64 `json:"train_accuracy"`
	TestAccuracy     *float64 `json:"test_accuracy"`
	SamplesPerSecond float64  `json:"samples_per_second"`
	Kernel           string   `json:"kernel"`
	WeightsSHA256    string   `json:"weights_sha256"`
	Diagnosis        []Code   `json:"diagnosis"`
}

// Measure brings the metrics up to date, however long that takes.
func (l *Lab) Measure() {
	l.verify()
	l.measureNow()
	l.notice()
}

// Status measures the present weights, however long that takes. It allocates.
func (l *Lab) Status() Status {
	l.Measure()
	optional := func(v float64, present bool) *float64 {
		if !present {
			return nil
		}
		return &v
	}
	train, test := l.Metrics().Train, l.Metrics().Test
	status := Status{
		Epoch:     l.Epoch(),
		TrainLoss: optional(train.Loss, train.HasLoss), TrainAccuracy: optional(train.Accuracy, train.HasAccuracy),
		TestLoss: optional(test.Loss, test.HasLoss), TestAccuracy: optional(test.Accuracy, test.HasAccuracy),
		Kernel: kernelName(), WeightsSHA256: l.Scene().WeightsSHA256(), Diagnosis: []Code{},
	}
	if l.trainingTime > 0 {
		status.SamplesPerSecond = float64(l.trained) / l.trainingTime.Seconds()
	}
	for _, finding := range l.diagnose() {
		status.Diagnosis = append(status.Diagnosis, finding.Code)
	}
	return status
}
