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
