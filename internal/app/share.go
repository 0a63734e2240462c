package app

type shareDialog struct{}

func (a *App) beginShare()     {}
func (a *App) showShare() bool { return false }
