package widget

import (
	"strconv"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Dial is a whole number that a tool keeps with the work, under the id of its control.
type Dial struct {
	ID      string
	Stops   []float32
	Initial int
}

// EvenStops returns those from low to high.
func EvenStops(low, high, step int) (stops []float32) {
	for stop := low; stop <= high; stop += step {
		stops = append(stops, float32(stop))
	}
	return stops
}

// Value returns the number, within the stops.
func (d *Dial) Value(env *panel.Env) int {
	return d.within(ChoiceOr(env, d.ID, d.Initial))
}

func (d *Dial) within(value int) int {
	return min(max(value, int(d.Stops[0])), int(d.Stops[len(d.Stops)-1]))
}

// Set keeps a number with the work, unless it is the initial one.
func (d *Dial) Set(env *panel.Env, value int) {
	text := strconv.Itoa(d.within(value))
	if value == d.Initial {
		text = ""
	}
	env.Work.SetChoice(d.ID, text)
}

// Layout cuts a slider off the top of area. Its words are those of the button with its id.
func (d *Dial) Layout(env *panel.Env, area *paint.Rect, valueText string) {
	const (
		mouseTrack = 20
		labelShare = 0.36
		valueWidth = 52
	)
	c := env.UI
	names := env.Button(d.ID)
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
	slider := ui.Slider{ID: d.ID, Label: names.Label, Help: names.Help, Value: float32(d.Value(env)), ValueText: valueText, Stops: d.Stops}
	if moved, changed := c.Slider(slider, track); changed {
		d.Set(env, int(paint.Round(paint.Clamp(moved, d.Stops[0], d.Stops[len(d.Stops)-1]))))
	}
}

// ChoiceOr returns a number that is kept with the work, or the fallback where there is none.
func ChoiceOr(env *panel.Env, name string, fallback int) int {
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
