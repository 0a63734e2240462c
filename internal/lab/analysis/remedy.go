package analysis

import (
	"strconv"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// Remedy is what a finding offers: changes of setting, and what to do after them.
type Remedy struct {
	Changes []scene.Change
	Then    Sequel
}

// Sequel is what a remedy does once its settings are changed.
type Sequel int

// The sequels.
const (
	GoOn       Sequel = iota
	Restart           // from the same starting weights
	NewWeights        // restart from others
	Pause
)

// advice makes a remedy for a run's settings.
type advice struct {
	label   string // a key of the string table
	changes func(*scene.Settings) []scene.Change
	then    Sequel
}

func fixed(namesAndValues ...string) func(*scene.Settings) []scene.Change {
	return func(*scene.Settings) []scene.Change { return scene.Changes(namesAndValues...) }
}

// rateText rounds a rate that was worked out, which would else read like 0.030000001.
func rateText(rate float32) string {
	const significantDigits = 3
	return strconv.FormatFloat(float64(rate), 'g', significantDigits, 32)
}

// usualRate is a rate at which an optimizer learns the built-in sets.
func usualRate(optimizer sim.Optimizer) float32 {
	switch optimizer {
	case sim.Adam:
		return 0.01
	case sim.Momentum:
		return 0.03
	}
	return 0.1
}

func calmRate(s *scene.Settings) string { return rateText(min(s.Rate, usualRate(s.Optimizer))) }

var (
	restartGently = &advice{"remedy.restart-gently", func(s *scene.Settings) []scene.Change {
		return scene.Changes("rate", rateText(max(min(s.Rate, 3*usualRate(s.Optimizer))/10, 1e-9)))
	}, Restart}
	useUsualRate = &advice{"remedy.usual-rate", func(s *scene.Settings) []scene.Change {
		return scene.Changes("rate", rateText(usualRate(s.Optimizer)))
	}, GoOn}
	drawNormal = &advice{"remedy.draw-normal", func(s *scene.Settings) []scene.Change {
		return scene.Changes("init", "normal", "rate", calmRate(s))
	}, NewWeights}
	centre = &advice{"remedy.centre", func(s *scene.Settings) []scene.Change {
		return scene.Changes("scale", "centered", "rate", calmRate(s))
	}, NewWeights}
	leak = &advice{"remedy.leak", func(s *scene.Settings) []scene.Change {
		return scene.Changes("activation", "leaky-relu", "init", "he", "rate", calmRate(s))
	}, NewWeights}
	bend = &advice{"remedy.bend", func(s *scene.Settings) []scene.Change {
		changes := scene.Changes("activation", "tanh")
		if len(s.Layers) == 0 {
			changes = append(changes, scene.Change{Name: "layers", Value: "6,6"})
		}
		return changes
	}, Restart}
	penalise = &advice{"remedy.penalise", func(s *scene.Settings) []scene.Change {
		rate := float32(0.01)
		if s.Penalty == sim.L2 {
			rate = min(max(rate, 3*s.PenaltyRate), 1)
		}
		return scene.Changes("penalty", "l2", "penalty-rate", rateText(rate))
	}, GoOn}
	useTanh     = &advice{"remedy.tanh", fixed("activation", "tanh"), GoOn}
	dropPenalty = &advice{"remedy.drop-penalty", fixed("penalty", "none"), Restart}
	useBest     = &advice{"remedy.best", fixed("preset", "best"), NewWeights}
	stop        = &advice{"remedy.stop", fixed(), Pause}
)
