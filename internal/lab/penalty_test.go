package lab

import "testing"

// Without a penalty this network memorises its noisy points. With one, every optimizer should end at much the same loss.
func TestL1HoldsANetworkBackUnderEveryOptimizer(t *testing.T) {
	lossUnder := func(optimizer, rate, penalty string) float64 {
		l := start(t, "data", "blobs", "samples", "80", "noise", "50", "layers", "24,24",
			"optimizer", optimizer, "rate", rate, "penalty", penalty, "penalty-rate", "0.03")
		return *train(l, 2000).Status().TrainLoss
	}
	plain := lossUnder("sgd", "0.1", "l1")
	if free := lossUnder("adam", "0.01", "none"); plain < 0.15 || free > 0.02 {
		t.Fatalf("the loss is %v with the penalty under sgd, and %v with none", plain, free)
	}
	for optimizer, rate := range map[string]string{"momentum": "0.03", "adam": "0.01"} {
		if got := lossUnder(optimizer, rate, "l1"); !near(got, plain, 0.02) {
			t.Errorf("%s ends at %v, and sgd at %v", optimizer, got, plain)
		}
	}
}
