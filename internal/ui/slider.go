package ui

import (
	"strconv"

	"glassnet/internal/paint"
)

// Slider describes a slider that snaps to evenly spaced stops, so that its scale can be any shape.
type Slider struct {
	ID, Label, Help string
	Value           float32
	ValueText       string
	Stops           []float32 // rising; at least two
	Disabled        bool
}

// position returns the value's place among the stops, which is a fraction between two of them.
func (s *Slider) position() float32 {
	for i := len(s.Stops) - 2; i >= 0; i-- {
		if s.Value >= s.Stops[i] {
			return float32(i) + min(1, (s.Value-s.Stops[i])/(s.Stops[i+1]-s.Stops[i]))
		}
	}
	return 0
}

// Slider draws a slider, and returns its new value and whether there is one.
func (c *Context) Slider(s Slider, r paint.Rect) (float32, bool) {
	last := len(s.Stops) - 1
	in := c.Add(Node{
		ID: s.ID, Role: RoleSlider, Label: s.Label, Help: s.Help, Bounds: r, Disabled: s.Disabled,
		Value: c.Scratch.Exact(s.Value), ValueText: s.ValueText, Min: s.Stops[0], Max: s.Stops[last],
	})
	const knob = 16
	travel, position := r.Inset(knob/2, 0), s.position()
	stop := func(i float32) float32 { return s.Stops[int(paint.Clamp(i, 0, float32(last)))] }

	value := s.Value
	switch dx, dy := in.Arrow(); {
	case in.Kind == PointerUp, (in.Kind == PointerDown || in.Kind == PointerMove) && c.Dragging():
		value = stop(paint.Round((in.At.X - travel.X) / travel.W * float32(last)))
	case in.Kind == Change:
		if typed, err := strconv.ParseFloat(in.Text, 32); err == nil {
			value = float32(typed)
		}
	case dx > dy:
		value, c.used = stop(position+1), true
	case dx < dy:
		value, c.used = stop(position-0.001), true
	case in.Is("Home"):
		value, c.used = s.Stops[0], true
	case in.Is("End"):
		value, c.used = s.Stops[last], true
	}

	color := c.Theme.Accent
	if s.Disabled {
		color = c.Theme.Track
	}
	center := paint.Point{X: travel.X + travel.W*position/float32(last), Y: paint.Round(r.Center().Y)}
	track := paint.Rect{X: r.X, Y: center.Y - 2, W: r.W, H: 4}
	c.List.Box(track, 2, c.Theme.Track)
	c.List.Box(track.CutLeft(center.X-r.X, 0), 2, color)
	if in.Hovered || in.Pressed {
		c.List.Marker(paint.Disc, center, 12, color.Fade(0.16), 0, color)
	}
	c.List.Marker(paint.Disc, center, knob/2-2, c.Theme.Card, 2, color)
	c.FocusRing(in, paint.Around(center, knob, knob), knob/2)
	return value, value != s.Value
}
