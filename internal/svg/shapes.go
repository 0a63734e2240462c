package svg

import (
	"fmt"

	"glassnet/internal/paint"
)

// box writes a box or a ring. A shadow is written as a box, without its blur.
func (d *document) box(s *paint.Shape) {
	if s.Rect.Empty() {
		return
	}
	hasHole := s.Kind == paint.KindBox && s.Width > 0 && 2*s.Width < min(s.Rect.W, s.Rect.H)
	if !hasHole {
		d.add("<rect %s %s/>", rectangle(s.Rect, s.Radius), filled(s.Fill))
		return
	}
	// A ring lies inside its edge, and a stroke on both sides of its line.
	half := s.Width / 2
	d.add(`<rect %s %s stroke-linejoin="miter"/>`, rectangle(s.Rect.Inset(half, half), s.Radius-half), outlined(s.Width, s.Fill))
}

func (d *document) path(places []paint.Point, width float32, c paint.Color) {
	d.add(`<path d="%s" %s/>`, through(places), outlined(width, c))
}

// marker defines each kind once, since a plane has hundreds that are alike.
func (d *document) marker(s *paint.Shape) {
	var parts string
	switch {
	case s.Width == 0 || s.Edge.A == 0:
	case s.Fill.A == paint.Opaque: // The fill covers the inner half of the stroke.
		parts = markerShape(s.Marker, s.Radius, outlined(2*s.Width, s.Edge))
	default:
		parts = markerShape(s.Marker, s.Radius+s.Width/2, outlined(s.Width, s.Edge))
	}
	if s.Fill.A > 0 {
		parts += markerShape(s.Marker, s.Radius, filled(s.Fill))
	}
	d.add(`<use xlink:href="#%s" x="%s" y="%s"/>`, d.define("g", parts), number(s.Rect.X), number(s.Rect.Y))
}

func markerShape(marker paint.Marker, radius float32, attributes string) string {
	if marker == paint.Disc {
		return fmt.Sprintf(`<circle r="%s" %s/>`, number(radius), attributes)
	}
	return fmt.Sprintf(`<path d="%sZ" %s/>`, through(marker.Outline(radius)), attributes)
}
