package lab

import (
	"fmt"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// remedy is a command that a finding offers: changes of setting, then perhaps one more command.
type remedy struct {
	label   string // a key of the string table
	changes func(*scene.Settings) Set
	then    Command
}

func fixed(namesAndValues ...string) func(*scene.Settings) Set {
	return func(*scene.Settings) Set { return SetTo(namesAndValues...) }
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

func calmRate(s *scene.Settings) string { return fmt.Sprint(min(s.Rate, usualRate(s.Optimizer))) }

var (
	restartGently = &remedy{"remedy.restart-gently", func(s *scene.Settings) Set {
		return SetTo("rate", fmt.Sprint(max(min(s.Rate, 3*usualRate(s.Optimizer))/10, 1e-9)))
	}, Reset{}}
	useUsualRate = &remedy{"remedy.usual-rate", func(s *scene.Settings) Set {
		return SetTo("rate", fmt.Sprint(usualRate(s.Optimizer)))
	}, nil}
	drawNormal = &remedy{"remedy.draw-normal", func(s *scene.Settings) Set {
		return SetTo("init", "normal", "rate", calmRate(s))
	}, NewWeights{}}
	centre = &remedy{"remedy.centre", func(s *scene.Settings) Set {
		return SetTo("scale", "centered", "rate", calmRate(s))
	}, NewWeights{}}
	leak = &remedy{"remedy.leak", func(s *scene.Settings) Set {
		return SetTo("activation", "leaky-relu", "init", "he", "rate", calmRate(s))
	}, NewWeights{}}
	bend = &remedy{"remedy.bend", func(s *scene.Settings) Set {
		changes := SetTo("activation", "tanh")
		if len(s.Layers) == 0 {
			changes = append(changes, scene.Change{Name: "layers", Value: "6,6"})
		}
		return changes
	}, Reset{}}
	penalise = &remedy{"remedy.penalise", func(s *scene.Settings) Set {
		rate := float32(0.01)
		if s.Penalty == sim.L2 {
			rate = min(max(rate, 3*s.PenaltyRate), 1)
		}
		return SetTo("penalty", "l2", "penalty-rate", fmt.Sprint(rate))
	}, nil}
	useTanh     = &remedy{"remedy.tanh", fixed("activation", "tanh"), nil}
	dropPenalty = &remedy{"remedy.drop-penalty", fixed("penalty", "none"), Reset{}}
	useBest     = &remedy{"remedy.best", fixed("preset", "best"), NewWeights{}}
	stop        = &remedy{"remedy.stop", fixed(), Pause{}}
)

func (r *remedy) apply(l *Lab) error {
	if !l.undo.inGesture {
		l.undo.inGesture = true
		defer func() { l.undo.inGesture, l.undo.joining = false, false }()
	}
	wasStopped := l.stopped
	if err := r.changes(l.Settings()).apply(l); err != nil || r.then == nil {
		return err
	}
	if wasStopped {
		l.pace.mode = playing // The user did not ask for that pause.
	}
	return r.then.apply(l)
}
