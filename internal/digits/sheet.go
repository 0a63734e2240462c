package digits

import (
	"math"

	"glassnet/internal/data"
)

const (
	// box is the side of the square into which MNIST's digits were scaled, before being centred by mass.
	box = 20
	// fine is how many times more finely a drawing is worked on than it ends up.
	fine      = 6
	sheetSide = box * fine
	// penWidth is that of a usual stroke in MNIST, in its pixels.
	penWidth = 2.5

	// fullInk is the darkest pixel of an Image.
	fullInk = 255
	// nearZero stands in for a divisor of zero.
	nearZero = 1e-9
)

// Image is one input of the network.
type Image [data.ImagePixels]byte

// sheet holds ink from 0 to 1 for the box, finely, row by row.
type sheet [sheetSide][sheetSide]float32

func withinUnit(v float32) float32 { return min(max(v, 0), 1) }

// onSheet returns the rows, or the columns, from one place up to another that the sheet has.
func onSheet(from, to float32) (first, end int) { return max(int(from), 0), min(int(to), sheetSide) }

// line inks every pixel whose middle is within radius of the line from a to b.
func (s *sheet) line(a, b Place, radius float32) {
	top, bottom := onSheet(min(a.Y, b.Y)-radius-1, max(a.Y, b.Y)+radius+2)
	left, right := onSheet(min(a.X, b.X)-radius-1, max(a.X, b.X)+radius+2)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			middle := Place{X: float32(x) + 0.5, Y: float32(y) + 0.5}
			if squaredDistanceToLine(middle, a, b) <= radius*radius {
				s[y][x] = 1
			}
		}
	}
}

func squaredDistanceToLine(p, a, b Place) float32 {
	line := b.minus(a)
	toP := p.minus(a)
	along := withinUnit(toP.dot(line) / max(line.dot(line), nearZero))
	away := toP.minus(line.times(along))
	return away.dot(away)
}

// blot inks a square that reaches so far each way from its middle.
func (s *sheet) blot(middle Place, reach, ink float32) {
	top, bottom := onSheet(middle.Y-reach+0.5, middle.Y+reach+0.5)
	left, right := onSheet(middle.X-reach+0.5, middle.X+reach+0.5)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			s[y][x] = max(s[y][x], ink)
		}
	}
}

// centred shrinks the sheet, and moves it by whole pixels so that its centre of mass is in the image's middle.
func (s *sheet) centred() *Image {
	var small [box][box]float32
	var mass, momentX, momentY float32
	for y := range s {
		for x, ink := range s[y] {
			small[y/fine][x/fine] += ink / (fine * fine)
			mass += ink
			momentX += ink * float32(x/fine)
			momentY += ink * float32(y/fine)
		}
	}
	left := marginBefore(momentX / max(mass, nearZero))
	top := marginBefore(momentY / max(mass, nearZero))
	var picture Image
	for y := range small {
		for x, ink := range small[y] {
			picture[(top+y)*data.ImageSide+left+x] = byte(fullInk*min(ink, 1) + 0.5)
		}
	}
	return &picture
}

// marginBefore returns the margin that brings a place in the box nearest to the image's middle, with all of the box inside.
func marginBefore(centre float32) int {
	wanted := int(math.Round(float64(data.ImageSide/2 - centre)))
	return min(max(wanted, 0), data.ImageSide-box)
}
