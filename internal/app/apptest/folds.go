package apptest

// folds are the ids of the headings that hold the rarer settings.
var folds = [...]string{"memorising", "more-settings"}

// Unfold opens the folds on the screen, one after another, until a control is there.
func (u *User) Unfold(id string) {
	u.T.Helper()
	for _, fold := range folds {
		if !u.Has(id) && u.Has(fold) && !u.Node(fold).On {
			u.Click(fold)
		}
	}
}
