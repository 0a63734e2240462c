package sweep

import (
	"slices"

	"glassnet/internal/scene"
)

// outline is what a group's runs really get. The plan alone does not tell, since the data may overrule a preset.
type outline struct {
	output string
	// epochs is the most that a run trains.
	epochs      int
	hasPatience bool
	// otherPoints says that its points, or those held out, are not the first group's.
	otherPoints bool
}

func outlineOf(first *scene.Scene, epochs int) outline {
	settings := first.Settings
	if settings.StopEpoch > 0 {
		epochs = min(epochs, settings.StopEpoch)
	}
	return outline{output: settings.Text("output"), epochs: epochs, hasPatience: settings.Patience > 0}
}

// Epochs returns the most that any run trains, and whether the settings may end some runs sooner.
func (s *Sweep) Epochs() (most int, someEndSooner bool) {
	for _, group := range s.outlines {
		most = max(most, group.epochs)
	}
	return most, slices.ContainsFunc(s.outlines, func(group outline) bool { return group.epochs < most || group.hasPatience })
}

// mixesLosses reports whether the groups have different output layers, each with a loss of its own.
func (s *Sweep) mixesLosses() bool {
	return slices.ContainsFunc(s.outlines, func(group outline) bool { return group.output != s.outlines[0].output })
}
