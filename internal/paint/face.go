package paint

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Face is a source of glyphs.
type Face interface {
	// Advance returns a character's width as a share of the font size.
	Advance(r rune) float32
	// Mask returns a character at a size in device pixels, moved right by a fraction of a pixel.
	// The mask's origin is the start of the baseline.
	Mask(r rune, size, shift float32) *image.Alpha
}

// OutlineFace is a Face read from an OpenType file.
type OutlineFace struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
}

// measuringSize is large enough for 26.6 fixed-point numbers to lose nothing.
const measuringSize = 256

// NewOutlineFace reads one of the fonts that are compiled in, and so panics on a bad file.
func NewOutlineFace(file []byte) *OutlineFace {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		panic(err)
	}
	return &OutlineFace{font: parsed}
}

// index returns 0, the font's own sign for a missing glyph, where it has none for r.
func (f *OutlineFace) index(r rune) sfnt.GlyphIndex {
	index, _ := f.font.GlyphIndex(&f.buffer, r)
	return index
}

// Has reports whether the font draws r.
func (f *OutlineFace) Has(r rune) bool { return f.index(r) != 0 }

// Advance implements Face.
func (f *OutlineFace) Advance(r rune) float32 {
	advance, _ := f.font.GlyphAdvance(&f.buffer, f.index(r), fixed.I(measuringSize), font.HintingNone)
	return float32(advance) / 64 / measuringSize
}

func (f *OutlineFace) kern(a, b rune) float32 {
	kern, _ := f.font.Kern(&f.buffer, f.index(a), f.index(b), fixed.I(measuringSize), font.HintingNone)
	return float32(kern) / 64 / measuringSize
}

// Mask implements Face.
func (f *OutlineFace) Mask(r rune, size, shift float32) *image.Alpha {
	segments, _ := f.font.LoadGlyph(&f.buffer, f.index(r), fixed.Int26_6(math.Round(float64(size)*64)), nil)
	if len(segments) == 0 {
		return &image.Alpha{}
	}
	extent := segments.Bounds()
	bounds := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil()+1, extent.Max.Y.Ceil())
	raster := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(p.X)/64+shift-float32(bounds.Min.X), float32(p.Y)/64-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(bounds)
	raster.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// thickened is the bold of a face that has only one weight.
type thickened struct{ Face }

// Mask smears a glyph to the right.
func (f thickened) Mask(r rune, size, shift float32) *image.Alpha {
	thin, reach := f.Face.Mask(r, size, shift), size/24
	bounds := thin.Rect
	bounds.Max.X += int(reach) + 1
	thick := image.NewAlpha(bounds)
	for y := range thin.Rect.Dy() {
		for x, coverage := range thin.Pix[y*thin.Stride:][:thin.Rect.Dx()] {
			for by := range int(reach) + 2 {
				at := &thick.Pix[y*thick.Stride+x+by]
				*at = uint8(min(float32(*at)+float32(coverage)*min(reach+1-float32(by), 1), 255))
			}
		}
	}
	return thick
}
