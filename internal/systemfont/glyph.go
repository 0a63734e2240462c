package systemfont

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"glassnet/internal/paint"
)

// boxAdvance is the width of the box that stands for a missing character, as a share of the font size.
const boxAdvance = 0.7

// glyph is one of a font's, as a line places it. Its lengths are shares of the font size.
type glyph struct {
	// face is nil where no font has the character, which is then the missing one.
	face    *font.Face
	id      font.GID
	missing rune

	advance   float32
	right, up float32
}

// mask draws the glyph as [paint.Face] asks.
func (g *glyph) mask(size, shift float32) *image.Alpha {
	if g.face == nil {
		return boxMask(size)
	}
	origin := paint.Point{X: shift + g.right*size, Y: -g.up * size}
	perUnit := size / float32(g.face.Upem())
	if bitmap, found := g.face.GlyphDataBitmap(g.id); found && bitmap.Format == font.PNG {
		return g.pictureMask(bitmap.Data, origin, perUnit)
	}
	outline, _ := g.face.GlyphDataOutline(g.id)
	return paint.OutlineMask(inPixels(outline, origin, perUnit), 0)
}

var operations = map[opentype.SegmentOp]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo,
	opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo,
	opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

// inPixels converts an outline from its font's units, in which y grows upward.
func inPixels(outline font.GlyphOutline, origin paint.Point, perUnit float32) sfnt.Segments {
	toFixed := func(pixels float32) fixed.Int26_6 { return fixed.Int26_6(paint.Round(pixels * float32(fixed.I(1)))) }
	segments := make(sfnt.Segments, len(outline.Segments))
	for i, segment := range outline.Segments {
		segments[i].Op = operations[segment.Op]
		for j, p := range segment.ArgsSlice() {
			segments[i].Args[j] = fixed.Point26_6{X: toFixed(origin.X + p.X*perUnit), Y: toFixed(origin.Y - p.Y*perUnit)}
		}
	}
	return segments
}

// pictureMask draws an emoji in the one colour that a text has. The darker a part of it is, the more ink it takes.
func (g *glyph) pictureMask(file []byte, origin paint.Point, perUnit float32) *image.Alpha {
	const leastInk = 0.15
	picture, err := png.Decode(bytes.NewReader(file))
	extents, hasExtents := g.face.GlyphExtents(g.id)
	if err != nil || !hasExtents {
		return boxMask(perUnit * float32(g.face.Upem()))
	}
	left := origin.X + extents.XBearing*perUnit
	top := origin.Y - extents.YBearing*perUnit
	whole := func(pixels float32) int { return int(paint.Round(pixels)) }
	bounds := image.Rect(whole(left), whole(top), whole(left+extents.Width*perUnit), whole(top-extents.Height*perUnit))
	scaled := image.NewRGBA(bounds)
	draw.CatmullRom.Scale(scaled, bounds, picture, picture.Bounds(), draw.Src, nil)
	mask := image.NewAlpha(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			pixel := scaled.RGBAAt(x, y)
			// The pixel's colour is multiplied by its alpha already.
			light := color.GrayModel.Convert(pixel).(color.Gray).Y
			mask.SetAlpha(x, y, color.Alpha{A: uint8(max(float32(pixel.A)-(1-leastInk)*float32(light), 0))})
		}
	}
	return mask
}

// boxMask draws an empty box, about as large as a capital letter.
func boxMask(size float32) *image.Alpha {
	const (
		margin = 0.1
		height = 0.72
		stroke = 0.07
	)
	pixels := func(share float32) int { return int(math.Ceil(float64(share * size))) }
	bounds := image.Rect(pixels(margin), -pixels(height), pixels(boxAdvance-margin), 0)
	mask := image.NewAlpha(bounds)
	draw.Draw(mask, bounds, image.Opaque, image.Point{}, draw.Src)
	draw.Draw(mask, bounds.Inset(pixels(stroke)), image.Transparent, image.Point{}, draw.Src)
	return mask
}
