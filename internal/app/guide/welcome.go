package guide

import (
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// welcomeStrip returns the id of the button that was pressed, or "".
func (p *Panel) welcomeStrip(area *paint.Rect) string {
	env := p.env
	p.buttons = append(p.buttons[:0],
		env.Button("tour"),
		env.StyledButton("first-lesson", ui.Primary),
		env.IconButton("welcome-close", ui.IconClose, ui.Quiet),
	)
	strip := widget.Strip{ID: "welcome", Title: p.whatHappens(), Text: p.whatToTry(), Buttons: p.buttons}
	return strip.Layout(env, area)
}

// whatHappens follows the run, so that it stays true whatever the visitor does under it.
func (p *Panel) whatHappens() string {
	env := p.env
	set := env.Data()
	switch {
	case set.Len() == 0:
		return env.Words.Get("welcome.empty")
	case env.Lab.Playing():
		return env.Text.Words("welcome.learning", p.task())
	}
	return env.Text.Words("welcome.paused", p.task())
}

func (p *Panel) task() string {
	env := p.env
	classes := len(env.Data().Classes)
	switch {
	case env.Data().Regression():
		return env.Words.Get("welcome.task.values")
	case classes == 1:
		return env.Words.Get("welcome.task.one")
	case classes == 2:
		return env.Words.Get("welcome.task.two")
	case classes == 3:
		return env.Words.Get("welcome.task.three")
	}
	return env.Text.Words("welcome.task.many", env.Text.Int(classes))
}

func (p *Panel) whatToTry() string {
	env := p.env
	if env.Highlights.PlaneShape.Empty() || !p.planeAdds() {
		return env.Words.Get("welcome.try-tour")
	}
	add := env.Words.Get("welcome.click")
	if env.Display.Coarse {
		add = env.Words.Get("welcome.tap")
	}
	switch {
	case env.Data().Len() == 0:
		return add
	case env.Data().IsCurve():
		return env.Text.Words("welcome.line", add)
	case widget.StripIsNarrow(env.UI.Screen):
		return env.Text.Words("welcome.colours.short", add)
	}
	return env.Text.Words("welcome.colours", add)
}
