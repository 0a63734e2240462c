package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
)

const (
	atlasSize = 1024
	// largestSprite bounds a glyph's or marker's side in device pixels.
	largestSprite = 192
	// glyphShifts is how many places within a pixel a glyph is rasterised for.
	glyphShifts = 3
)

// spriteKey packs what an image in the atlas depends on: the character or marker in the high half, then
// its size in quarter pixels, a variant (weight and shift, or the rim), and whether it is a marker.
type spriteKey uint64

func makeKey(what rune, size float32, variant int, marker spriteKey) spriteKey {
	return spriteKey(what)<<32 | spriteKey(size*4+0.5)<<16 | spriteKey(variant)<<1 | marker
}

func glyphKey(char rune, weight paint.Weight, size, fraction float32) spriteKey {
	return makeKey(char, size, int(weight)*glyphShifts+min(int(fraction*glyphShifts), glyphShifts-1), 0)
}

func markerKey(m paint.Marker, radius, rim float32) spriteKey {
	return makeKey(rune(m), radius, int(rim*4+0.5), 1)
}

type sprite struct {
	area   paint.Rect // relative to the glyph's or marker's origin
	source paint.Point
}

// atlas keeps glyphs and markers in one image, in rows. Red is the shape's coverage and green its rim's.
type atlas struct {
	typesetter *paint.Typesetter
	image      *ebiten.Image
	sprites    map[spriteKey]sprite
	next       image.Point
	rowHeight  int
}

func newAtlas(typesetter *paint.Typesetter) atlas {
	return atlas{typesetter: typesetter, image: newTexture(image.Pt(atlasSize, atlasSize)), sprites: map[spriteKey]sprite{}}
}

func (a *atlas) find(key spriteKey) (sprite, bool) {
	s, found := a.sprites[key]
	return s, found
}

func (a *atlas) nearlyFull() bool { return a.next.Y+a.rowHeight+largestSprite > atlasSize }

func (a *atlas) clear() {
	clear(a.sprites)
	a.next, a.rowHeight = image.Point{}, 0
}

func (a *atlas) add(key spriteKey) sprite {
	what, size, variant := rune(key>>32), float32(uint16(key>>16))/4, int(uint16(key)>>1)
	var pixels *image.RGBA
	if key&1 == 1 {
		pixels = markerPixels(paint.Marker(what), size, float32(variant)/4)
	} else {
		shift := (float32(variant%glyphShifts) + 0.5) / glyphShifts
		pixels = glyphPixels(a.typesetter.Face(what, paint.Weight(variant/glyphShifts)).Mask(what, size, shift))
	}
	var s sprite
	if b := pixels.Rect; !b.Empty() && max(b.Dx(), b.Dy()) <= largestSprite {
		if a.next.X+b.Dx() > atlasSize {
			a.next, a.rowHeight = image.Pt(0, a.next.Y+a.rowHeight), 0
		}
		a.image.SubImage(b.Sub(b.Min).Add(a.next)).(*ebiten.Image).WritePixels(pixels.Pix)
		s.area = paint.Rect{X: float32(b.Min.X), Y: float32(b.Min.Y), W: float32(b.Dx()), H: float32(b.Dy())}
		s.source = paint.Point{X: float32(a.next.X), Y: float32(a.next.Y)}
		a.next.X, a.rowHeight = a.next.X+b.Dx(), max(a.rowHeight, b.Dy())
	}
	a.sprites[key] = s
	return s
}

func glyphPixels(mask *image.Alpha) *image.RGBA {
	pixels := image.NewRGBA(mask.Rect)
	for i, coverage := range mask.Pix {
		// Unhinted stems look washed out when blended in sRGB; a little gamma restores their weight.
		pixels.Pix[4*i] = uint8(255*math.Pow(float64(coverage)/255, 0.85) + 0.5)
		pixels.Pix[4*i+3] = 255
	}
	return pixels
}

func markerPixels(m paint.Marker, radius, rim float32) *image.RGBA {
	reach := int(radius*paint.MarkerReach+rim) + 1
	pixels := image.NewRGBA(image.Rect(-reach, -reach, reach, reach))
	for i := range 4 * reach * reach {
		at := paint.Point{X: float32(i%(2*reach)-reach) + 0.5, Y: float32(i/(2*reach)-reach) + 0.5}
		outside := radius * m.Distance(at.Mul(1/radius))
		inner, outer := paint.Clamp(0.5-outside, 0, 1), paint.Clamp(0.5+rim-outside, 0, 1)
		pixels.Pix[4*i], pixels.Pix[4*i+1], pixels.Pix[4*i+3] = uint8(255*inner), uint8(255*(outer-inner)), 255
	}
	return pixels
}
