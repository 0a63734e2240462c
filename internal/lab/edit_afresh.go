package lab

// SetAfresh is [Set], after which training starts again from the weights that the seed gives. So the new network
// follows from its settings alone, and not from the shapes that it has had before.
type SetAfresh Set

func (c SetAfresh) apply(l *Lab) error {
	next, _, err := l.present().With(c...)
	if err != nil {
		return err
	}
	l.restart(next.FromSeed(), l.comparison.pinned, runStep)
	l.setView(next.Settings.View)
	return nil
}

// SetAndReset is [Set] and [Reset] as one undo step.
type SetAndReset Set

func (c SetAndReset) apply(l *Lab) error {
	next, _, err := l.present().Restarted().With(c...)
	if err != nil {
		return err
	}
	l.restart(next, l.comparison.pinned, runStep)
	l.setView(next.Settings.View)
	return nil
}
