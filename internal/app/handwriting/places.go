package handwriting

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// places is the bar above the screen. It has the three places, the buttons that the present one lacks, and where
// there is room the chooser of the network.
type places struct {
	env     *panel.Env
	chooser chooser
}

// Work measures the ready-made network, for the chooser to show its accuracy.
func (p *places) Work(budget time.Duration) (busy bool) {
	reader := p.env.Work.Reader()
	if !reader.ShowsReadyMade() {
		return false
	}
	news, busy := reader.Examine(budget)
	if news {
		p.env.Frame.Repaint()
	}
	return busy
}

// Stop leaves the answers with the workspace.
func (p *places) Stop() {}

func (p *places) Layout(row paint.Rect) {
	const (
		leastForLongNames = 620
		leastForChooser   = 960
		chooserWidth      = 340
		noteWidth         = 260
	)
	env := p.env
	c := env.UI
	roomy := row.W >= leastForChooser
	p.placeButtons(&row, row.W >= leastForLongNames)
	if roomy && !env.Hides("model") {
		list := row.CutRight(chooserWidth, space.Large)
		name := env.Words.Get("model")
		c.Caption(name, row.CutRight(c.Type.Width(name, ui.Small)+1, space.Padding), ui.Small, paint.Right, c.Theme.Muted)
		p.chooser.layout(env, list, true)
	}
	p.runButtons(&row, roomy)
	if env.Frame.IsWide() && env.Work.DigitsPlace() == workspace.TryPlace {
		row.CutLeft(space.Large, 0)
		widget.DownloadNote(env, row.CutLeft(min(row.W, noteWidth), 0))
	}
}

func (p *places) placeButtons(row *paint.Rect, longNames bool) {
	env := p.env
	for _, place := range [...]workspace.DigitsPlace{workspace.TryPlace, workspace.TrainPlace, workspace.TeachPlace} {
		b := env.Toggle(env.UI.ID("place-", string(place)), place == env.Work.DigitsPlace())
		if !longNames {
			b.Label = env.Words.Get(env.Text.Join("place.short.", string(place)))
		} else if place == workspace.TrainPlace && hasOwnImages(env) {
			b.Label = env.Words.Get("place.train-own")
		}
		if !env.Hides(b.ID) && env.UI.ButtonLeft(b, row, space.Medium) {
			goTo(env, place)
		}
	}
}

func hasOwnImages(env *panel.Env) bool { return !env.Data().Drawn() && !env.Work.Images().WantsMNIST() }

// goTo leaves for other work where the place needs that. The tools take whichever network is on the screen.
func goTo(env *panel.Env, place workspace.DigitsPlace) {
	switch place {
	case workspace.TrainPlace:
		env.Leave(func() {
			env.Desk.EnterMNIST(place, func() { env.Desk.Present().Reader().Choose(workspace.OwnNetwork) })
		})
	case workspace.TeachPlace:
		env.Leave(func() { env.Desk.EnterDrawings(place, env.Words) })
	default:
		env.Work.ShowPlace(place)
	}
}

// runButtons are Undo and Redo where a network is made, and Play where there is no transport.
func (p *places) runButtons(row *paint.Rect, roomy bool) {
	env := p.env
	c := env.UI
	place := env.Work.DigitsPlace()
	var room [3]ui.Button
	buttons := room[:0]
	if place != workspace.TrainPlace {
		buttons = append(buttons, p.playButton(roomy))
	}
	if place != workspace.TryPlace {
		undo := env.IconButton("undo", ui.IconUndo, ui.Outlined)
		undo.Disabled = !env.Lab.CanUndo()
		redo := env.IconButton("redo", ui.IconRedo, ui.Outlined)
		redo.Disabled = !env.Lab.CanRedo()
		buttons = append(buttons, undo, redo)
	}
	buttons = env.Unhidden(buttons)
	for len(buttons) > 0 && c.ButtonsWidth(buttons, space.Medium) > row.W {
		buttons = buttons[:len(buttons)-1]
	}
	switch c.ButtonsRight(buttons, row, space.Medium) {
	case "undo":
		env.Apply(lab.Undo{})
	case "redo":
		env.Apply(lab.Redo{})
	case "play":
		// Whoever begins to train a network should see how it goes.
		if !env.Data().Drawn() && !hasLearnt(env) {
			env.Work.ShowPlace(workspace.TrainPlace)
		}
		env.TogglePlay()
	}
}

func (p *places) playButton(roomy bool) ui.Button {
	env := p.env
	b := env.IconButton("play", ui.IconPlay, ui.Outlined)
	if env.Lab.Playing() {
		b = env.IconButton("pause", ui.IconPause, ui.Outlined)
	} else if roomy && !env.Data().Drawn() {
		b = env.Button("train-yours")
	}
	b.ID = "play"
	b.Disabled = env.Data().Drawn() && env.Data().Len() == 0 && !env.Lab.Playing()
	return b
}

func hasLearnt(env *panel.Env) bool { return env.Run().Time() > 0 }
