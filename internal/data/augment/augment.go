// Package augment changes images as another hand might have written them, so that a network never sees one twice.
//
// All its arithmetic is on whole numbers, and so gives the same bits on every platform.
package augment

import "math/rand/v2"

// Kind is a value of the setting `augment`.
type Kind int

// The kinds, in the order of [Names].
const (
	None    Kind = iota
	Shift        // by whole pixels
	Distort      // shifted a little, turned, stretched, slanted, and with a heavier or lighter pen
)

// Names are those of the kinds.
var Names = []string{"none", "shift", "distort"}

// MostShift is how many pixels [Shift] moves an image each way. MNIST's digits have that much room round them.
const MostShift = 4

// The most that [Distort] does, either way.
const (
	mostDrift   = 2 * One        // in pixels
	mostTurn    = One * 25 / 100 // in radians
	mostStretch = One * 15 / 100
	mostSlant   = One * 20 / 100
	mostWeight  = One * 60 / 100
)

// Apply writes a changed copy of an image to dst. The change depends only on the seed, the epoch and the image's index.
func (k Kind) Apply(dst, image []byte, seed int64, epoch, index int) {
	const indexBits = 32
	var dice dice
	dice.source.Seed(uint64(seed), uint64(epoch)<<indexBits|uint64(index))
	switch k {
	case None:
		copy(dst, image)
	case Shift:
		right := dice.within(MostShift)
		down := dice.within(MostShift)
		Move(dst, image, right, down)
	case Distort:
		dice.warp().Apply(dst, image)
		press(dst, dice.within(mostWeight))
	}
}

type dice struct{ source rand.PCG }

// within returns a whole number from -limit to limit.
func (d *dice) within(limit int) int { return int(d.source.Uint64()%uint64(2*limit+1)) - limit }

// warp takes a small turn for its own sine, and 1 for its cosine.
func (d *dice) warp() Warp {
	turn := d.within(mostTurn)
	var w Warp
	w.Right.X = One + d.within(mostStretch)
	w.Right.Y = turn
	w.Down.X = -turn + d.within(mostSlant)
	w.Down.Y = One + d.within(mostStretch)
	w.Middle.X = d.within(mostDrift)
	w.Middle.Y = d.within(mostDrift)
	return w
}

// press makes the grey edges of strokes darker, or with a weight below 0 lighter.
func press(image []byte, weight int) {
	for i, pixel := range image {
		if pixel != 0 {
			ink := int(pixel)
			image[i] = byte(ink + weight*ink*(fullInk-ink)/(fullInk*One))
		}
	}
}
