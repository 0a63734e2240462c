package handwriting

import (
	"strconv"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// These are the parts that the tools have in common.

// sharp is how many texels wide a number is in a large picture of numbers.
const sharp = 8

// leastWideTool is the narrowest room in which a tool has large pictures and words.
const leastWideTool = 520

// dial is a whole number that a tool keeps with the work, under the id of its control.
type dial struct {
	id      string
	stops   []float32
	initial int
}

// evenStops returns those from low to high.
func evenStops(low, high, step int) (stops []float32) {
	for stop := low; stop <= high; stop += step {
		stops = append(stops, float32(stop))
	}
	return stops
}

func (d *dial) value(env *panel.Env) int {
	return d.within(choiceOr(env, d.id, d.initial))
}

func (d *dial) within(value int) int {
	return min(max(value, int(d.stops[0])), int(d.stops[len(d.stops)-1]))
}

func (d *dial) set(env *panel.Env, value int) {
	text := strconv.Itoa(d.within(value))
	if value == d.initial {
		text = ""
	}
	env.Work.SetChoice(d.id, text)
}

// layout cuts a slider off the top of area. Its words are those of the button with its id.
func (d *dial) layout(env *panel.Env, area *paint.Rect, valueText string) {
	const (
		mouseTrack = 20
		labelShare = 0.36
		valueWidth = 52
	)
	c := env.UI
	names := env.Button(d.id)
	var label, value, track paint.Rect
	if c.Large && c.Type.Width(names.Label, ui.Body) < area.W*labelShare {
		track = area.CutTop(c.RowHeight(), 0)
		label = track.CutLeft(track.W*labelShare, 0)
		value = track.CutRight(valueWidth, 0)
	} else {
		label = area.CutTop(space.TextLine, 0)
		value = label.CutRight(valueWidth, 0)
		track = area.CutTop(mouseTrack, space.Medium)
		if c.Large {
			track.H = c.RowHeight()
			area.CutTop(track.H-mouseTrack-space.Medium, 0)
		}
	}
	c.Caption(names.Label, label, ui.Body, paint.Left, c.Theme.Muted)
	c.Caption(valueText, value, ui.Strong, paint.Right, c.Theme.Text)
	slider := ui.Slider{ID: d.id, Label: names.Label, Help: names.Help, Value: float32(d.value(env)), ValueText: valueText, Stops: d.stops}
	if moved, changed := c.Slider(slider, track); changed {
		d.set(env, int(paint.Round(paint.Clamp(moved, d.stops[0], d.stops[len(d.stops)-1]))))
	}
}

// choiceOr returns a number that is kept with the work, or the fallback where there is none.
func choiceOr(env *panel.Env, name string, fallback int) int {
	text := env.Work.Choice(name)
	if text == "" {
		return fallback
	}
	value, err := strconv.Atoi(text)
	if err != nil {
		return fallback
	}
	return value
}

// awaitsDrawing reports whether a tool has nothing to work on, and then asks for a drawing.
func awaitsDrawing(env *panel.Env, r paint.Rect, key string) bool {
	const width = 420
	reader := env.Work.Reader()
	if _, confidences := reader.Answer(); confidences != nil {
		return false
	}
	c := env.UI
	scroll := widget.Scrolling(env, "awaits-drawing", r, max(space.Padding, (r.W-width)/2), max(space.Medium, r.H/2-width/4))
	area := &scroll.Content
	c.Paragraph("digits-note", env.Words.Get(key), area, space.Gap, ui.Body, c.Theme.Text)
	if example := env.StyledButton("tool-example", ui.Primary); env.Data().Len() > 0 && reader.Pad.Blank() && !env.Hides(example.ID) {
		row := area.CutTop(c.RowHeight(), 0)
		if c.Button(example, row.CutLeft(min(c.ButtonWidth(example), row.W), 0)) {
			putOnPad(env, digits.FirstTest(env.Data())%env.Data().Len())
		}
	}
	c.EndScroll(scroll)
	return true
}

// note cuts a tinted box of text off the top of area. A screen reader hears it when it changes.
func note(env *panel.Env, area *paint.Rect, text string) {
	c := env.UI
	_, height := c.Type.Block(text, ui.Body, area.W-2*space.Gap)
	box := area.CutTop(height+2*space.Roomy, space.Large)
	c.List.Box(box, ui.Radius, c.Theme.Wash)
	widget.Spoken(env, "digits-note", text, box.Inset(space.Gap, space.Roomy), ui.Body, c.Theme.Text)
}
