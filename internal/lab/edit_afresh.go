package lab

import "glassnet/internal/scene"

// SetAfresh is [Set], after which training starts again from the weights that the seed gives. So the new network
// follows from its settings alone, and not from the shapes that it has had before.
type SetAfresh Set

func (c SetAfresh) apply(l *Lab) error {
	next, _, err := l.present().With(c...)
	if err != nil {
		return err
	}
	startAgain(l, next.FromSeed())
	return nil
}

// SetAndReset is [Set] and [Reset] as one undo step.
type SetAndReset Set

func (c SetAndReset) apply(l *Lab) error {
	next, _, err := l.present().Restarted().With(c...)
	if err != nil {
		return err
	}
	startAgain(l, next)
	return nil
}

// startAgain starts a scene's run, with that scene's view. The pinned run stays.
func startAgain(l *Lab, next *scene.Scene) {
	l.restart(next, l.comparison.pinned, runStep)
	l.setView(next.Settings.View)
}
