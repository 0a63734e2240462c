package digits

import (
	"slices"

	"glassnet/internal/data"
)

const dreamSteps = 20

// Dream runs a model backwards. From each output it sends a wish for "more of this digit, less of the
// others" back to the pixels, moves them a little that way, and repeats.
type Dream struct {
	Images [data.MaxClasses]Image
	// Pictures counts how often an image was finished.
	Pictures int

	follower
	// done counts steps, over all the digits.
	done      int
	ink, next [data.ImagePixels]float32
	wishes    [2][]float32
}

// Advance takes one step for one digit, and reports whether the images are still behind the model.
func (d *Dream) Advance(m *Model) (more bool) {
	const all = dreamSteps * data.MaxClasses
	if d.source != m.Net || d.done == all && d.outdated(m) {
		d.catchUp(m, 1)
		d.done = 0
	}
	if d.done == all {
		return false
	}
	digit := d.done / dreamSteps
	if d.done%dreamSteps == 0 {
		clear(d.ink[:])
	}
	d.climb(d.wishOfPixels(digit))
	if d.done++; d.done%dreamSteps == 0 {
		d.Pictures++
		darkest := max(slices.Max(d.ink[:]), 1e-6)
		for i, ink := range d.ink {
			d.Images[digit][i] = byte(255 * min(1.3*ink/darkest, 1))
		}
	}
	return true
}

// wishOfPixels returns the slope, at each pixel, of the digit's sum less the mean of the others'.
func (d *Dream) wishOfPixels(digit int) []float32 {
	for i, ink := range d.ink {
		d.pass.Input(0)[i] = d.levels[int(255*ink)]
	}
	d.pass.Run(1)
	config := d.copy.Config()
	wish := append(d.wishes[0][:0], make([]float32, data.MaxClasses)...)
	for output := range wish {
		wish[output] = -1.0 / (data.MaxClasses - 1)
	}
	wish[digit], d.wishes[0] = 1, wish
	for layer := d.copy.Layers() - 1; layer >= 0; layer-- {
		back := d.wishes[1][:0]
		for from := range config.Sizes[layer] {
			slope := float32(1)
			if layer > 0 {
				// A little always gets through, or a step function would send nothing back.
				sums, _ := d.pass.Sums(layer - 1)
				slope = config.Activation.Slope(sums[from]) + 0.01
			}
			back = append(back, slope*dot(d.copy.WeightsFrom(layer, from), wish))
		}
		wish, d.wishes = back, [2][]float32{back, wish}
	}
	return wish
}

func dot(a, b []float32) (sum float32) {
	for i, v := range b[:len(a)] {
		sum += v * a[i]
	}
	return sum
}

// climb follows the wish, while blur and fading keep the picture like ink on paper. Left alone it would
// become noise that only the network takes for a digit.
func (d *Dream) climb(wish []float32) {
	const side, margin = data.ImageSide, (data.ImageSide - box) / 2
	strongest := max(slices.Max(wish), -slices.Min(wish))
	if !(strongest > 0 && strongest < 1e30) {
		return
	}
	for y := margin; y < side-margin; y++ {
		for x := margin; x < side-margin; x++ {
			i := y*side + x
			around := (d.ink[i-1] + d.ink[i+1] + d.ink[i-side] + d.ink[i+side]) / 4
			dx, dy := (float32(x)-13.5)/11, (float32(y)-13.5)/14
			d.next[i] = min(max(0.6*d.ink[i]+0.38*around+0.25*wish[i]/strongest*max(1-dx*dx-dy*dy, 0)-0.008, 0), 1)
		}
	}
	d.ink = d.next
}
