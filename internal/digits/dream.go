package digits

import (
	"math"
	"slices"

	"glassnet/internal/data"
)

const dreamSteps = 12

// Dream runs a model backwards. From each output it sends a wish for "more of this digit, less of the
// others" back to the pixels, moves them a little that way, and repeats.
type Dream struct {
	Images [data.MaxClasses]Image
	// Pictures counts how often an image was finished.
	Pictures int

	follower
	// done counts steps, over all the digits.
	done        int
	ink, wished [data.ImagePixels]float32
	wishes      [2][]float32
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
		clear(d.wished[:])
		d.climb(d.wished[:])
	}
	d.climb(d.wishOfPixels(digit))
	if d.done++; d.done%dreamSteps == 0 {
		d.Pictures++
		for i, ink := range d.ink {
			d.Images[digit][i] = byte(255 * ink)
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
	wish := slices.Grow(d.wishes[0][:0], data.MaxClasses)[:data.MaxClasses]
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

// climb adds a wish to those so far, and inks a grey page by their sum. Blur, and paper that stays blank
// toward its edges, keep it from becoming noise that only the network takes for a digit.
func (d *Dream) climb(wish []float32) {
	const side = data.ImageSide
	if size := rootMeanSquare(wish); size > 0 && size < 1e15 {
		for i := side; i < len(wish)-side; i++ {
			d.wished[i] += (2*wish[i] + wish[i-1] + wish[i+1] + wish[i-side] + wish[i+side]) / size
		}
	}
	size := max(rootMeanSquare(d.wished[:]), 1e-9)
	for i, wished := range d.wished {
		dx, dy := (float32(i%side)-14)/9, (float32(i/side)-14)/11.5
		middle := min(max(2*(1-dx*dx-dy*dy), 0), 1)
		d.ink[i] = middle * min(max(0.4+0.5*wished/size, 0), 1)
	}
}

func rootMeanSquare(v []float32) float32 {
	return float32(math.Sqrt(float64(dot(v, v)) / float64(len(v))))
}
