package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
)

const (
	// The atlas starts small, and grows once it is full, as it soon is with large Chinese text.
	smallAtlas, largeAtlas = 1024, 2048
	// largestSprite bounds a glyph's or marker's side in device pixels.
	largestSprite = 320
	// glyphShifts is how many places within a pixel a glyph is rasterised for.
	glyphShifts = 3
)

// spriteKey is all that an image in the atlas depends on. It is one number, because a map finds those soonest.
//
//	bits 32-63  the character or marker
//	bits 16-31  its size, in quarter pixels
//	bits 1-15   its variant: a glyph's weight and shift, or a marker's rim in quarter pixels
//	bit 0       set for a marker
type spriteKey uint64

const (
	symbolShift            = 32
	sizeShift              = 16
	variantShift           = 1
	markerBit    spriteKey = 1
)

func quarters(pixels float32) int { return int(pixels*4 + 0.5) }

func makeKey(symbol rune, size float32, variant int) spriteKey {
	return spriteKey(symbol)<<symbolShift | spriteKey(quarters(size))<<sizeShift | spriteKey(variant)<<variantShift
}

// glyphKey is for a character that starts a fraction of the way into a pixel.
func glyphKey(char rune, weight paint.Weight, size, fraction float32) spriteKey {
	shift := min(int(fraction*glyphShifts), glyphShifts-1)
	return makeKey(char, size, int(weight)*glyphShifts+shift)
}

func markerKey(m paint.Marker, radius, rim float32) spriteKey {
	return makeKey(rune(m), radius, quarters(rim)) | markerBit
}

// draw makes the image that the key stands for.
func (key spriteKey) draw(typesetter *paint.Typesetter) *image.RGBA {
	symbol := rune(key >> symbolShift)
	size := float32(uint16(key>>sizeShift)) / 4
	variant := int(uint16(key) >> variantShift)
	if key&markerBit != 0 {
		return markerPixels(paint.Marker(symbol), size, float32(variant)/4)
	}
	weight := paint.Weight(variant / glyphShifts)
	shift := (float32(variant%glyphShifts) + 0.5) / glyphShifts
	return glyphPixels(typesetter.Face(symbol, weight).Mask(symbol, size, shift))
}

type sprite struct {
	area   paint.Rect // relative to the glyph's or marker's origin
	source paint.Point
}

// atlas keeps glyphs and markers in one image, in rows. Red is the shape's coverage and green its rim's.
type atlas struct {
	typesetter *paint.Typesetter
	image      *ebiten.Image
	side       int
	sprites    map[spriteKey]sprite
	next       image.Point
	rowHeight  int
}

func newAtlas(typesetter *paint.Typesetter) atlas {
	return atlas{typesetter: typesetter, image: newTexture(image.Pt(smallAtlas, smallAtlas)), side: smallAtlas, sprites: map[spriteKey]sprite{}}
}

func (a *atlas) find(key spriteKey) (sprite, bool) {
	s, found := a.sprites[key]
	return s, found
}

func (a *atlas) nearlyFull() bool { return a.next.Y+a.rowHeight+largestSprite > a.side }

// makeRoom empties the atlas, and may give it another image.
func (a *atlas) makeRoom() {
	a.clear()
	if a.side < largeAtlas {
		a.image.Deallocate()
		a.image = newTexture(image.Pt(largeAtlas, largeAtlas))
		a.side = largeAtlas
	}
}

func (a *atlas) clear() {
	clear(a.sprites)
	a.next = image.Point{}
	a.rowHeight = 0
}

// add draws a sprite. One that is blank or too large takes no room, and is not shown.
func (a *atlas) add(key spriteKey) sprite {
	pixels := key.draw(a.typesetter)
	var s sprite
	if !pixels.Rect.Empty() && max(pixels.Rect.Dx(), pixels.Rect.Dy()) <= largestSprite {
		s = a.place(pixels)
	}
	a.sprites[key] = s
	return s
}

func (a *atlas) place(pixels *image.RGBA) sprite {
	size := pixels.Rect.Size()
	if a.next.X+size.X > a.side {
		a.next = image.Pt(0, a.next.Y+a.rowHeight)
		a.rowHeight = 0
	}
	corner := a.next
	a.next.X += size.X
	a.rowHeight = max(a.rowHeight, size.Y)

	room := image.Rectangle{Min: corner, Max: corner.Add(size)}
	a.image.SubImage(room).(*ebiten.Image).WritePixels(pixels.Pix)
	return sprite{
		area:   paint.Rect{X: float32(pixels.Rect.Min.X), Y: float32(pixels.Rect.Min.Y), W: float32(size.X), H: float32(size.Y)},
		source: paint.Point{X: float32(corner.X), Y: float32(corner.Y)},
	}
}

func glyphPixels(mask *image.Alpha) *image.RGBA {
	// Unhinted stems look washed out when blended in sRGB; a little gamma restores their weight.
	const gamma = 0.85
	pixels := image.NewRGBA(mask.Rect)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			coverage := math.Pow(float64(mask.AlphaAt(x, y).A)/paint.Opaque, gamma)
			pixels.SetRGBA(x, y, color.RGBA{R: uint8(paint.Opaque*coverage + 0.5), A: paint.Opaque})
		}
	}
	return pixels
}

func markerPixels(m paint.Marker, radius, rim float32) *image.RGBA {
	reach := int(radius*paint.MarkerReach+rim) + 1
	pixels := image.NewRGBA(image.Rect(-reach, -reach, reach, reach))
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			middle := paint.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5}
			outside := radius * m.Distance(middle.Mul(1/radius))
			fill := paint.Clamp(0.5-outside, 0, 1)
			withRim := paint.Clamp(0.5+rim-outside, 0, 1)
			pixels.SetRGBA(x, y, color.RGBA{R: uint8(paint.Opaque * fill), G: uint8(paint.Opaque * (withRim - fill)), A: paint.Opaque})
		}
	}
	return pixels
}
