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

// fixedOne is the number 1 in 26.6 fixed point, in which fonts are measured.
const fixedOne = 64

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
	return float32(advance) / fixedOne / measuringSize
}

func (f *OutlineFace) kern(a, b rune) float32 {
	kern, _ := f.font.Kern(&f.buffer, f.index(a), f.index(b), fixed.I(measuringSize), font.HintingNone)
	return float32(kern) / fixedOne / measuringSize
}

// Mask implements Face.
func (f *OutlineFace) Mask(r rune, size, shift float32) *image.Alpha {
	segments, _ := f.font.LoadGlyph(&f.buffer, f.index(r), fixed.Int26_6(math.Round(float64(size)*fixedOne)), nil)
	return OutlineMask(segments, shift)
}

// OutlineMask fills an outline that is given in pixels, moved right by a fraction of one.
func OutlineMask(segments sfnt.Segments, shift float32) *image.Alpha {
	if len(segments) == 0 {
		return &image.Alpha{}
	}
	extent := segments.Bounds()
	bounds := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil()+1, extent.Max.Y.Ceil())
	raster := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i] = float32(p.X)/fixedOne + shift - float32(bounds.Min.X)
			y[i] = float32(p.Y)/fixedOne - float32(bounds.Min.Y)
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

// thickenedPer is the font size at which a stroke of the bold is one pixel wider.
const thickenedPer = 24

// Mask smears a glyph to the right.
func (f thickened) Mask(r rune, size, shift float32) *image.Alpha {
	thin := f.Face.Mask(r, size, shift)
	reach := size / thickenedPer
	bounds := thin.Rect
	bounds.Max.X += int(reach) + 1
	thick := image.NewAlpha(bounds)
	for y := range thin.Rect.Dy() {
		row := thin.Pix[y*thin.Stride:][:thin.Rect.Dx()]
		for x, coverage := range row {
			for step := range int(reach) + 2 {
				share := min(reach+1-float32(step), 1)
				pixel := &thick.Pix[y*thick.Stride+x+step]
				*pixel = uint8(min(float32(*pixel)+float32(coverage)*share, Opaque))
			}
		}
	}
	return thick
}
