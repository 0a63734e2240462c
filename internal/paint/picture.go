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
	p.W, p.H, p.texels = w, h, p.texels[:w*h]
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
	level := int32(math.Sqrt(float64(Clamp(firmness/fieldRange, 0, 1))) * 65535)
	p.texels[i] = Color{uint8(region), uint8(level >> 8), uint8(level), 255}
}

// PutPalette sets a field's colours: of no firmness, of the boundary, and of each region.
func (p *Picture) PutPalette(neutral, boundary Color, regions []Color) {
	row := p.Row(0, p.H-1, p.W)
	row[0], row[p.W-1] = neutral, boundary
	copy(row[1:p.W-1], regions)
}

// Firmness returns that of a field's texel.
func Firmness(texel Color) float32 {
	root := float32(int(texel.G)<<8|int(texel.B)) / 65535
	return root * root * fieldRange
}
