// Package raster draws a list of shapes into an image, with no display. It follows the shaders in render/.
package raster

import (
	"image"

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
		s := &list.Shapes[i]
		switch s.Kind {
		case paint.KindClip:
			c.clip = s.Rect
		case paint.KindBox, paint.KindShadow:
			c.box(s)
		case paint.KindPath:
			c.path(list.Points[s.From:s.To], s.Width, s.Fill)
		case paint.KindMarker:
			c.marker(s)
		case paint.KindText:
			if c.reaches(s) {
				c.text(s)
			}
		case paint.KindPicture, paint.KindField:
			c.picture(s)
		case paint.KindLayer:
			// A layer has clips of its own, and stays within this list's too.
			Draw(dst.SubImage(c.pixels(c.clip)).(*image.RGBA), &s.Layer.List, typesetter, scale)
		}
	}
}

// reaches reports whether a line of text may touch the image's rows, which can be a strip of the whole picture.
func (c *canvas) reaches(text *paint.Shape) bool {
	reach := text.Font.LineHeight()
	return !c.pixels(paint.Rect{X: c.clip.X, Y: text.Rect.Y - reach, W: c.clip.W, H: 2 * reach}).Empty()
}

// pixels returns those that a rectangle touches, within the clip and the image.
func (c *canvas) pixels(r paint.Rect) image.Rectangle {
	r = r.Intersect(c.clip)
	if r.Empty() {
		return image.Rectangle{}
	}
	const roundUp = 0.99 // not quite 1, so that a rounding error adds no pixel
	from := image.Pt(int(r.X*c.scale), int(r.Y*c.scale))
	to := image.Pt(int(r.Right()*c.scale+roundUp), int(r.Bottom()*c.scale+roundUp))
	return image.Rectangle{Min: from, Max: to}.Intersect(c.Rect)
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

// cover lays a colour over a whole pixel.
func (c *canvas) cover(x, y int, color paint.Color) {
	if color.A < paint.Opaque {
		c.blend(x, y, color, 1)
		return
	}
	*(*[4]byte)(c.Pix[c.PixOffset(x, y):]) = [4]byte{color.R, color.G, color.B, color.A}
}

// blend lays a colour over the share of a pixel that it covers.
func (c *canvas) blend(x, y int, color paint.Color, coverage float32) {
	if coverage > 0 {
		pixel := c.Pix[c.PixOffset(x, y):][:4]
		under := paint.Color{R: pixel[0], G: pixel[1], B: pixel[2]}
		mixed := under.Mix(color, coverage*float32(color.A)/paint.Opaque)
		pixel[0] = mixed.R
		pixel[1] = mixed.G
		pixel[2] = mixed.B
		pixel[3] = paint.Opaque
	}
}
