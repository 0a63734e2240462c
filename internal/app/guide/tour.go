package guide

import (
	"glassnet/internal/app/desk"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// nextKey goes on to the next stop, from wherever the focus is.
const nextKey = "n"

// tourStrip returns the id of the button that was pressed, or "".
func (p *Panel) tourStrip(tour *desk.Tour, area *paint.Rect) string {
	env := p.env
	text := env.Text
	at := &stops[tour.Stop]
	if tour.Arrival == nil {
		p.arrive(tour)
	}
	tour.Done = tour.Done || at.isDone(env, tour.Arrival)

	strip := widget.Strip{
		ID:      "tour",
		Title:   text.Words("tour.title", text.Int(tour.Stop+1), text.Int(len(stops)), env.Words.Get(text.Join(at.key, ".title"))),
		Text:    env.Words.Get(text.Join(at.key, ".do")),
		Later:   env.Words.Get(text.Join(at.key, ".done")),
		Buttons: p.tourButtons(tour),
		Spoken:  true,
	}
	if env.UI.ByKeyboard {
		strip.Text = env.Words.Get(text.Join(at.key, ".keys"))
		strip.Later = text.Words("tour.next-key", strip.Later)
	}
	if tour.Stop == 0 && tour.Practises() {
		strip.Text = text.Words("tour.practice", strip.Text)
	}
	if tour.Done {
		strip.Text, strip.Later = strip.Later, strip.Text
	}
	return strip.Layout(env, area)
}

func (p *Panel) arrive(tour *desk.Tour) {
	at := &stops[tour.Stop]
	p.env.Work.SetView(at.view)
	if at.plays && !p.env.Lab.Playing() {
		p.env.Apply(lab.Play{})
	}
	tour.Arrival = arrivalOf(p.env)
	p.target = ""
	p.focused = ""
}

func isLast(tour *desk.Tour) bool { return tour.Stop == len(stops)-1 }

func (p *Panel) tourButtons(tour *desk.Tour) []ui.Button {
	env := p.env
	p.buttons = p.buttons[:0]
	switch {
	case !tour.Done:
		p.buttons = append(p.buttons, env.Button("tour-skip"))
	case !isLast(tour):
		p.buttons = append(p.buttons, env.StyledButton("tour-next", ui.Primary))
	case tour.Practises():
		p.buttons = append(p.buttons, env.StyledButton("tour-back", ui.Primary))
	default:
		p.buttons = append(p.buttons, env.StyledButton("first-lesson", ui.Primary))
	}
	p.buttons = append(p.buttons, env.IconButton("tour-close", ui.IconClose, ui.Quiet))
	return p.buttons
}

// goOn goes to the next stop, or after the last ends the tour.
func (p *Panel) goOn(tour *desk.Tour) {
	if isLast(tour) {
		p.env.Leave(p.env.Desk.Guide.EndTour)
		return
	}
	tour.Stop++
	tour.Arrival = nil
	tour.Done = false
}

// Finish comes after the panels. It takes the tour's key, and rings the control that the stop is about.
// That control gets the focus too, which brings it into sight, and the keyboard to it.
func (p *Panel) Finish() {
	const ringWidth = 3
	env := p.env
	c := env.UI
	tour := env.Desk.Guide.Tour
	if tour == nil || tour.Arrival == nil || c.Presenting {
		return
	}
	if env.Shortcut().Is(nextKey) {
		c.Use()
		p.goOn(tour)
		return
	}
	if tour.Done || env.Frame.HasDialog() {
		return
	}
	target, found := firstOnScreen(c, stops[tour.Stop].targets)
	if !found {
		return
	}
	// A control can be scrolled to only once a pass before has placed it.
	if target.ID == p.target && target.ID != p.focused {
		p.focused = target.ID
		c.SetFocus(target.ID)
		env.WantFrame(true)
	}
	env.WantFrame(target.ID != p.target)
	p.target = target.ID
	if r := target.Visible(); !r.Empty() {
		c.List.Ring(r.Inset(-space.Small, -space.Small), ui.CardRadius, ringWidth, c.Theme.Accent)
	}
}

func firstOnScreen(c *ui.Context, ids []string) (node ui.Node, found bool) {
	for _, id := range ids {
		for _, n := range c.Nodes() {
			if n.ID == id {
				return n, true
			}
		}
	}
	return ui.Node{}, false
}
