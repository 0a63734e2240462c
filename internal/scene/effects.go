package scene

import "slices"

// What follows lets a marker see what an edit does, and which weights need no edit at all.

// Changes returns the settings that the edit changes.
func (e *Edit) Changes() []Change { return slices.Clone(e.settings) }

// ChangesPoints reports whether the edit adds, moves, removes or describes points.
func (e *Edit) ChangesPoints() bool { return e.points != nil }

// BringsNumbers reports whether the edit holds weights of its own, or anything else that training would turn into
// weights. Forgetting brings none.
func (e *Edit) BringsNumbers() bool {
	setsWeights := e.seededStart || e.start != nil || e.network != nil
	setsMemory := e.memory != nil && !sameMemory(*e.memory, Progress{})
	setsBest := e.best != nil && e.best.Exists()
	return setsWeights || setsMemory || setsBest
}

// FromSeed returns the scene untrained, with the weights that its seed and draw give, and no connection cut.
func (s *Scene) FromSeed() *Scene {
	next := *s
	next.initializeWeights()
	return next.WithDraw(s.Settings.Draw)
}
