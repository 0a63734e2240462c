package raster

import "glassnet/internal/paint"

// cell is the four texels round a place.
type cell struct {
	texels [4]paint.Color
	// u and v are the place's shares of the way from the left texels to the right, and from the top to the bottom.
	u, v float32
}

// The corners of a cell.
const (
	topLeft = iota
	topRight
	bottomLeft
	bottomRight
)

// cellAt returns the cell round a place, which is given in texels from the corner of a picture's source.
func cellAt(p *paint.Picture, source paint.Rect, u, v float32) cell {
	const lastCell = 1.001 // keeps a place on the far edge inside the last cell
	u = paint.Clamp(u, 0, source.W-lastCell)
	v = paint.Clamp(v, 0, source.H-lastCell)
	x, y := int(source.X+u), int(source.Y+v)
	top, bottom := p.Row(x, y, 2), p.Row(x, y+1, 2)
	return cell{
		texels: [4]paint.Color{top[0], top[1], bottom[0], bottom[1]},
		u:      u - float32(int(u)),
		v:      v - float32(int(v)),
	}
}

func (c *cell) blend() paint.Color {
	top := c.texels[topLeft].Mix(c.texels[topRight], c.u)
	bottom := c.texels[bottomLeft].Mix(c.texels[bottomRight], c.u)
	return top.Mix(bottom, c.v)
}

func (c *cell) nearest() paint.Color {
	column, row := int(c.u+0.5), int(c.v+0.5)
	return c.texels[2*row+column]
}

// picture draws a picture or a field.
func (c *canvas) picture(s *paint.Shape) {
	if s.Source.W < 2 || s.Source.H < 2 || s.Picture.W < 2 {
		return
	}
	texelsPerUnit := paint.Point{X: (s.Source.W - 1) / s.Rect.W, Y: (s.Source.H - 1) / s.Rect.H}
	texelsPerPixel := texelsPerUnit.Mul(1 / c.scale)
	c.each(s.Rect, func(x, y int, at paint.Point) {
		round := cellAt(s.Picture, s.Source, (at.X-s.Rect.X)*texelsPerUnit.X, (at.Y-s.Rect.Y)*texelsPerUnit.Y)
		var color paint.Color
		if s.Kind == paint.KindPicture {
			color = round.blend()
		} else {
			color = round.fieldColor(s.Picture, texelsPerPixel, s.Width*c.scale)
		}
		c.blend(x, y, color, c.inside(outside(at, s.Rect, s.Radius)))
	})
}

// fieldColor is render/field.kage, which explains it. The boundary's width is in pixels.
func (c *cell) fieldColor(field *paint.Picture, texelsPerPixel paint.Point, boundary float32) paint.Color {
	region := c.nearest().R
	var otherRegion uint8
	var signed [4]float32
	for corner, texel := range c.texels {
		signed[corner] = paint.Firmness(texel)
		if texel.R != region {
			signed[corner] = -signed[corner]
			otherRegion = max(otherRegion, texel.R)
		}
	}
	level := mix(mix(signed[topLeft], signed[topRight], c.u), mix(signed[bottomLeft], signed[bottomRight], c.u), c.v)
	if level < 0 {
		level = -level
		region = otherRegion
	}

	strength := min(level, 1)
	var line float32
	if boundary > 0 {
		const flat = 1e-6
		strength = 1 - (1-strength)*(1-strength)
		slope := paint.Point{
			X: mix(signed[topRight]-signed[topLeft], signed[bottomRight]-signed[bottomLeft], c.v) * texelsPerPixel.X,
			Y: mix(signed[bottomLeft]-signed[topLeft], signed[bottomRight]-signed[topRight], c.u) * texelsPerPixel.Y,
		}.Len()
		if slope > flat {
			line = paint.Clamp(boundary/2+0.5-level/slope, 0, 1)
		}
	}
	palette := field.Row(0, field.H-1, field.W)
	neutral, boundaryColor := palette[0], palette[field.W-1]
	return neutral.Mix(palette[region+1], strength).Mix(boundaryColor, line)
}

func mix(a, b, t float32) float32 { return a + (b-a)*t }
