package raster

import (
	"image"
	"math"

	"glassnet/internal/paint"
)

// outside returns how far a place is outside a rounded rectangle.
func outside(at paint.Point, r paint.Rect, radius float32) float32 {
	radius = min(radius, r.W/2, r.H/2)
	// x and y are measured from the centre of the nearest corner's arc.
	x := paint.Abs(at.X-r.X-r.W/2) - r.W/2 + radius
	y := paint.Abs(at.Y-r.Y-r.H/2) - r.H/2 + radius
	if x > 0 && y > 0 {
		return paint.Point{X: x, Y: y}.Len() - radius
	}
	return max(x, y) - radius
}

// box draws a box or a ring. A shadow is drawn as a box, without its blur.
func (c *canvas) box(s *paint.Shape) {
	isRing := s.Kind == paint.KindBox && s.Width > 0
	// Most of a large box lies well within its edge, where there is no distance to work out.
	margin := s.Radius + s.Width + 1/c.scale
	core := paint.Rect{X: s.Rect.X + margin, Y: s.Rect.Y + margin, W: s.Rect.W - 2*margin, H: s.Rect.H - 2*margin}
	c.each(s.Rect, func(x, y int, at paint.Point) {
		if core.Contains(at) {
			if !isRing {
				c.cover(x, y, s.Fill)
			}
			return
		}
		distance := outside(at, s.Rect, s.Radius)
		coverage := c.inside(distance)
		if isRing {
			coverage -= c.inside(distance + s.Width)
		}
		c.blend(x, y, s.Fill, coverage)
	})
}

// path gives each pixel to the nearest of neighbouring segments, so that joints are not painted twice.
// A line thinner than a pixel is drawn fainter instead.
func (c *canvas) path(points []paint.Point, width float32, color paint.Color) {
	strength := min(width*c.scale, 1)
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		bounds := paint.Around(a.Toward(b, 0.5), paint.Abs(b.X-a.X)+width, paint.Abs(b.Y-a.Y)+width)
		c.each(bounds, func(x, y int, at paint.Point) {
			distance := at.DistanceToSegment(a, b)
			coverage := c.inside(distance - width/2)
			if coverage == 0 {
				return
			}
			if i > 1 && at.DistanceToSegment(points[i-2], a) <= distance {
				return
			}
			if i+1 < len(points) && at.DistanceToSegment(b, points[i+1]) < distance {
				return
			}
			c.blend(x, y, color, coverage*strength)
		})
	}
}

func (c *canvas) marker(s *paint.Shape) {
	center := paint.Point{X: s.Rect.X, Y: s.Rect.Y}
	side := 2 * (paint.MarkerReach*s.Radius + s.Width)
	c.each(paint.Around(center, side, side), func(x, y int, at paint.Point) {
		distance := s.Marker.Distance(at.Sub(center).Mul(1/s.Radius)) * s.Radius
		fill := c.inside(distance)
		rim := c.inside(distance - s.Width)
		// The rim's colour runs on under an opaque fill, which leaves no seam between them.
		if s.Fill.A < paint.Opaque {
			rim -= fill
		}
		c.blend(x, y, s.Edge, rim)
		c.blend(x, y, s.Fill, fill)
	})
}

func (c *canvas) text(s *paint.Shape) {
	pen := s.Rect.X
	var before rune
	for _, char := range c.typesetter.Shaped(s.Text) {
		kern, advance := c.typesetter.Place(s.Font, before, char)
		pen += kern
		if char > ' ' {
			c.glyph(s, char, pen)
		}
		pen += advance
		before = char
	}
}

// glyph draws one character of a text, with the pen at a distance from the left of the picture.
func (c *canvas) glyph(s *paint.Shape, char rune, pen float32) {
	whole, shift := math.Modf(float64(pen * c.scale))
	origin := image.Pt(int(whole), int(s.Rect.Y*c.scale+0.5))
	mask := c.typesetter.Face(char, s.Font.Weight).Mask(char, float32(s.Font.Size)*c.scale, float32(shift))
	area := mask.Rect.Add(origin).Intersect(c.pixels(c.clip))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			coverage := mask.AlphaAt(x-origin.X, y-origin.Y).A
			c.blend(x, y, s.Fill, float32(coverage)/paint.Opaque)
		}
	}
}
