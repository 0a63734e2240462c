package paint

import (
	"math"
	"unsafe"
)

// Picture is an opaque image that its owner rewrites; Version must change when it does.
//
// A field is a picture of regions, whose boundary can be drawn sharply at any size. Each texel is a
// region's number and how firmly it belongs there. One more row, the last, holds the colours.
type Picture struct {
	W, H    int
	Version uint64
	texels  []Color
}

// Resize sets the size, keeping the memory where it can.
func (p *Picture) Resize(w, h int) {
	if cap(p.texels) < w*h {
		p.texels = make([]Color, w*h)
	}
	p.W, p.H = w, h
	p.texels = p.texels[:w*h]
}

// Row returns n texels from x, y on, to be written.
func (p *Picture) Row(x, y, n int) []Color { return p.texels[y*p.W+x:][:n] }

// Bytes returns the texels as RGBA bytes, without copying.
func (p *Picture) Bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(p.texels))), 4*len(p.texels))
}

// fieldRange is the greatest firmness that a field tells apart. render/field.kage has it too.
const fieldRange = 64

// PutField sets the i-th texel of a field. Firmness is 0 on a boundary; colour is full from 1 on.
// Its square root is stored, which keeps the boundary smooth where all values are faint.
func (p *Picture) PutField(i, region int, firmness float32) {
	level := int32(math.Sqrt(float64(Clamp(firmness/fieldRange, 0, 1))) * math.MaxUint16)
	p.texels[i] = Color{R: uint8(region), G: uint8(level >> 8), B: uint8(level), A: Opaque}
}

// PaletteEnds is how much wider than its number of regions a field must be, for its palette to hold them all.
const PaletteEnds = 2

// PutPalette sets a field's colours: of no firmness, of the boundary, and of each region.
func (p *Picture) PutPalette(neutral, boundary Color, regions []Color) {
	row := p.Row(0, p.H-1, p.W)
	row[0] = neutral
	copy(row[1:p.W-1], regions)
	row[p.W-1] = boundary
}

// Firmness returns that of a field's texel.
func Firmness(texel Color) float32 {
	root := float32(int(texel.G)<<8|int(texel.B)) / math.MaxUint16
	return root * root * fieldRange
}
