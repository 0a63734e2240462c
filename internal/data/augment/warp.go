package augment

import "glassnet/internal/data"

const (
	side    = data.ImageSide
	fullInk = 255

	fractionBits = 10
	// One is a pixel's length, in the units of a [Step].
	One = 1 << fractionBits
)

// Move writes an image to dst, so many pixels to the right and down. What leaves the square is lost.
func Move(dst, image []byte, right, down int) {
	clear(dst)
	left := max(right, 0)
	end := min(side+right, side)
	for y := max(down, 0); y < min(side+down, side) && left < end; y++ {
		copy(dst[y*side+left:y*side+end], image[(y-down)*side+left-right:])
	}
}

// Step is a distance across and down an image.
type Step struct{ X, Y int }

// Warp says from where in an image each pixel of its copy takes its ink.
type Warp struct {
	// Middle is where the copy's middle lies, from the image's.
	Middle Step
	// Right and Down are how far one goes in the image for each pixel of the copy.
	Right, Down Step
}

// Apply writes the warped image to dst.
func (w Warp) Apply(dst, image []byte) {
	const lastPixel = side - 1
	rowStart := Step{
		X: w.Middle.X + lastPixel*(One-w.Right.X-w.Down.X)/2,
		Y: w.Middle.Y + lastPixel*(One-w.Right.Y-w.Down.Y)/2,
	}
	var page framed
	page.put(image)
	for y := range side {
		at := rowStart
		for x := range side {
			dst[y*side+x] = page.inkAt(at)
			at.X += w.Right.X
			at.Y += w.Right.Y
		}
		rowStart.X += w.Down.X
		rowStart.Y += w.Down.Y
	}
}

// framed is an image with a blank pixel all round it, so that each of its own pixels has four neighbours.
type framed [side + 2][side + 2]byte

func (f *framed) put(image []byte) {
	for y := range side {
		copy(f[y+1][1:], image[y*side:][:side])
	}
}

// inkAt mixes the four pixels round a place.
func (f *framed) inkAt(at Step) byte {
	column := at.X>>fractionBits + 1
	row := at.Y>>fractionBits + 1
	if column < 0 || row < 0 || column > side || row > side {
		return 0
	}
	across := at.X & (One - 1)
	down := at.Y & (One - 1)
	top := int(f[row][column])*(One-across) + int(f[row][column+1])*across
	bottom := int(f[row+1][column])*(One-across) + int(f[row+1][column+1])*across
	return byte((top*(One-down) + bottom*down + One*One/2) >> (2 * fractionBits))
}

// Thicken widens each stroke by a pixel on both sides, or a share of that. A share below 0 thins it.
// The share is in the units of [One].
func Thicken(image []byte, share int) {
	var page framed
	page.put(image)
	for i, pixel := range image {
		row := i/side + 1
		column := i%side + 1
		above := page[row-1][column]
		below := page[row+1][column]
		left := page[row][column-1]
		right := page[row][column+1]
		change := max(pixel, above, below, left, right) - pixel
		if share < 0 {
			change = pixel - min(pixel, above, below, left, right)
		}
		image[i] = byte(int(pixel) + share*int(change)/One)
	}
}
