// Package raster draws a list of shapes into an image, with no display. It follows the shaders in render/.
package raster

import (
	"image"
	"math"

	"glassnet/internal/paint"
)

type canvas struct {
	*image.RGBA
	scale      float32
	clip       paint.Rect
	typesetter *paint.Typesetter
}

// Draw draws a list over an opaque image, with so many of its pixels to a logical one.
func Draw(dst *image.RGBA, list *paint.List, typesetter *paint.Typesetter, scale float32) {
	c := canvas{RGBA: dst, scale: scale, typesetter: typesetter}
	for i := range list.Shapes {
		switch s := &list.Shapes[i]; s.Kind {
		case paint.KindClip:
			c.clip = s.Rect
		case paint.KindBox, paint.KindShadow:
			c.box(s)
		case paint.KindPath:
			c.path(list.Points[s.From:s.To], s.Width, s.Fill)
		case paint.KindMarker:
			c.marker(s)
		case paint.KindText:
			c.text(s)
		case paint.KindPicture, paint.KindField:
			c.picture(s)
		case paint.KindLayer:
			Draw(dst, &s.Layer.List, typesetter, scale)
		}
	}
}

func (c *canvas) pixels(r paint.Rect) image.Rectangle {
	r = r.Intersect(c.clip)
	if r.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(int(r.X*c.scale), int(r.Y*c.scale), int(r.Right()*c.scale+0.99), int(r.Bottom()*c.scale+0.99)).Intersect(c.Rect)
}

// each visits the pixels in and just round a rectangle, with their middles in logical pixels.
func (c *canvas) each(r paint.Rect, visit func(x, y int, at paint.Point)) {
	area := c.pixels(r.Inset(-1, -1))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(x, y, paint.Point{X: (float32(x) + 0.5) / c.scale, Y: (float32(y) + 0.5) / c.scale})
		}
	}
}

// inside returns how much of a pixel is covered, that lies so far outside a shape.
func (c *canvas) inside(distance float32) float32 { return paint.Clamp(0.5-distance*c.scale, 0, 1) }

func (c *canvas) blend(x, y int, color paint.Color, coverage float32) {
	if coverage > 0 {
		p := c.Pix[c.PixOffset(x, y):][:4]
		mixed := paint.Color{R: p[0], G: p[1], B: p[2]}.Mix(color, coverage*float32(color.A)/255)
		p[0], p[1], p[2], p[3] = mixed.R, mixed.G, mixed.B, 255
	}
}

// outside returns how far a place is outside a rounded rectangle.
func outside(at paint.Point, r paint.Rect, radius float32) float32 {
	radius = min(radius, r.W/2, r.H/2)
	x, y := paint.Abs(at.X-r.X-r.W/2)-r.W/2+radius, paint.Abs(at.Y-r.Y-r.H/2)-r.H/2+radius
	if x > 0 && y > 0 {
		return paint.Point{X: x, Y: y}.Len() - radius
	}
	return max(x, y) - radius
}

func (c *canvas) box(s *paint.Shape) {
	c.each(s.Rect, func(x, y int, at paint.Point) {
		distance := outside(at, s.Rect, s.Radius)
		coverage := c.inside(distance)
		if s.Kind == paint.KindBox && s.Width > 0 {
			coverage -= c.inside(distance + s.Width)
		}
		c.blend(x, y, s.Fill, coverage)
	})
}

// path gives each pixel to the nearest of neighbouring segments, so that joints are not painted twice.
func (c *canvas) path(points []paint.Point, width float32, color paint.Color) {
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		c.each(paint.Around(a.Toward(b, 0.5), paint.Abs(b.X-a.X)+width, paint.Abs(b.Y-a.Y)+width), func(x, y int, at paint.Point) {
			distance := at.DistanceToSegment(a, b)
			if coverage := c.inside(distance - width/2); coverage > 0 && (i == 1 || distance < at.DistanceToSegment(points[i-2], a)) &&
				(i+1 == len(points) || distance <= at.DistanceToSegment(b, points[i+1])) {
				c.blend(x, y, color, coverage*min(width*c.scale, 1))
			}
		})
	}
}

func (c *canvas) marker(s *paint.Shape) {
	center, side := paint.Point{X: s.Rect.X, Y: s.Rect.Y}, 2*(paint.MarkerReach*s.Radius+s.Width)
	c.each(paint.Around(center, side, side), func(x, y int, at paint.Point) {
		distance := s.Marker.Distance(at.Sub(center).Mul(1/s.Radius)) * s.Radius
		c.blend(x, y, s.Edge, c.inside(distance-s.Width)-c.inside(distance)*float32(1-s.Fill.A/255))
		c.blend(x, y, s.Fill, c.inside(distance))
	})
}

func (c *canvas) text(s *paint.Shape) {
	pen, before, visible := s.Rect.X, rune(0), c.pixels(c.clip)
	for _, char := range s.Text {
		kern, advance := c.typesetter.Place(s.Font, before, char)
		whole, shift := math.Modf(float64((pen + kern) * c.scale))
		if pen, before = pen+kern+advance, char; char <= ' ' {
			continue
		}
		mask, origin := c.typesetter.Face(char, s.Font.Weight).Mask(char, float32(s.Font.Size)*c.scale, float32(shift)), image.Pt(int(whole), int(s.Rect.Y*c.scale+0.5))
		area := mask.Rect.Add(origin).Intersect(visible)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c.blend(x, y, s.Fill, float32(mask.AlphaAt(x-origin.X, y-origin.Y).A)/255)
			}
		}
	}
}

func (c *canvas) picture(s *paint.Shape) {
	p, source := s.Picture, s.Source
	if source.W < 2 || source.H < 2 || p.W < 2 {
		return
	}
	perPixel := paint.Point{X: (source.W - 1) / s.Rect.W, Y: (source.H - 1) / s.Rect.H}
	c.each(s.Rect, func(x, y int, at paint.Point) {
		u, v := paint.Clamp((at.X-s.Rect.X)*perPixel.X, 0, source.W-1.001), paint.Clamp((at.Y-s.Rect.Y)*perPixel.Y, 0, source.H-1.001)
		top, bottom := p.Row(int(source.X+u), int(source.Y+v), 2), p.Row(int(source.X+u), int(source.Y+v)+1, 2)
		u, v = u-float32(int(u)), v-float32(int(v))
		var color paint.Color
		if s.Kind == paint.KindPicture {
			color = top[0].Mix(top[1], u).Mix(bottom[0].Mix(bottom[1], u), v)
		} else {
			color = fieldColor(p, [4]paint.Color{top[0], top[1], bottom[0], bottom[1]}, u, v, perPixel.Mul(1/c.scale), s.Width*c.scale)
		}
		c.blend(x, y, color, c.inside(outside(at, s.Rect, s.Radius)))
	})
}

// fieldColor is render/field.kage, which explains it.
func fieldColor(field *paint.Picture, texels [4]paint.Color, u, v float32, perPixel paint.Point, boundary float32) paint.Color {
	region, other := texels[int(u+0.5)+2*int(v+0.5)].R, uint8(0)
	var s [4]float32
	for i, texel := range texels {
		if s[i] = paint.Firmness(texel); texel.R != region {
			s[i], other = -s[i], max(other, texel.R)
		}
	}
	mix := func(a, b, t float32) float32 { return a + (b-a)*t }
	level := mix(mix(s[0], s[1], u), mix(s[2], s[3], u), v)
	if level < 0 {
		level, region = -level, other
	}
	strength, line, palette := min(level, 1), float32(0), field.Row(0, field.H-1, field.W)
	if slope := (paint.Point{X: mix(s[1]-s[0], s[3]-s[2], v) * perPixel.X, Y: mix(s[2]-s[0], s[3]-s[1], u) * perPixel.Y}).Len(); boundary > 0 {
		if strength = 1 - (1-strength)*(1-strength); slope > 1e-6 {
			line = paint.Clamp(boundary/2+0.5-level/slope, 0, 1)
		}
	}
	return palette[0].Mix(palette[region+1], strength).Mix(palette[field.W-1], line)
}
