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

const (
	knobSize, knobRim       = 16, 2
	trackHeight             = 4
	haloRadius, haloOpacity = 12, 0.16
)

type sliderValue struct {
	id    string
	value float32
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

func (s *Slider) lastPosition() float32 { return float32(len(s.Stops) - 1) }

// stopBefore returns the stop at a position, or else the one before it.
func (s *Slider) stopBefore(position float32) float32 {
	return s.Stops[int(paint.Clamp(position, 0, s.lastPosition()))]
}

// Slider draws a slider, and returns its new value and whether there is one.
// A drag that is cancelled gives back the value from before it.
func (c *Context) Slider(s Slider, r paint.Rect) (float32, bool) {
	in := c.Add(Node{
		ID: s.ID, Role: RoleSlider, Label: s.Label, Help: s.Help, Bounds: r, Disabled: s.Disabled,
		Value: c.Scratch.Exact(s.Value), ValueText: s.ValueText, Min: s.Stops[0], Max: s.Stops[len(s.Stops)-1],
	})
	travel := r.Inset(knobSize/2, 0)
	if in.Kind == PointerDown {
		c.valueAtPress = sliderValue{id: c.ID(s.ID), value: s.Value}
	}
	value := s.Value
	switch {
	case in.Kind == PointerCancel && c.valueAtPress.id == s.ID:
		value = c.valueAtPress.value
	case c.PointsAt(in):
		value = s.stopBefore(paint.Round((in.At.X - travel.X) / travel.W * s.lastPosition()))
	case in.Kind == Change:
		if given, err := strconv.ParseFloat(in.Text, 32); err == nil {
			value = float32(given)
		}
	default:
		if stop, moves := s.stopForKey(in.Event); moves {
			value = stop
			c.Use()
		}
	}
	s.draw(c, r, travel, in)
	return value, value != s.Value
}

func (s *Slider) stopForKey(e Event) (stop float32, moves bool) {
	const hair = 0.001
	switch {
	case e.Is("ArrowRight") || e.Is("ArrowUp"):
		return s.stopBefore(s.position() + 1), true
	case e.Is("ArrowLeft") || e.Is("ArrowDown"):
		return s.stopBefore(s.position() - hair), true
	case e.Is("Home"):
		return s.Stops[0], true
	case e.Is("End"):
		return s.Stops[len(s.Stops)-1], true
	}
	return 0, false
}

// draw puts the knob's centre within travel.
func (s *Slider) draw(c *Context, r, travel paint.Rect, in Input) {
	color := c.Theme.Accent
	if s.Disabled {
		color = c.Theme.Track
	}
	knob := paint.Point{X: travel.X + travel.W*s.position()/s.lastPosition(), Y: paint.Round(r.Center().Y)}
	track := paint.Rect{X: r.X, Y: knob.Y - trackHeight/2, W: r.W, H: trackHeight}
	c.List.Box(track, trackHeight/2, c.Theme.Track)
	c.List.Box(track.CutLeft(knob.X-r.X, 0), trackHeight/2, color)
	if in.Hovered || in.Pressed {
		c.List.Marker(paint.Disc, knob, haloRadius, color.Fade(haloOpacity), 0, color)
	}
	c.List.Marker(paint.Disc, knob, knobSize/2-knobRim, c.Theme.Card, knobRim, color)
	c.FocusRing(in, paint.Around(knob, knobSize, knobSize), knobSize/2)
}
