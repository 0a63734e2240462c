package digits

import (
	"math"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
)

const stepsPerDigit = 12

// The page starts grey within an ellipse, and stays blank outside it. Lengths are in pixels, and ink runs from 0 to 1.
const (
	pageRadiusX  = 9
	pageRadiusY  = 11.5
	pageEdgeGain = 2 // how steeply the page fades toward the ellipse
	greyInk      = 0.4
	inkContrast  = 0.5 // the ink that a pixel of usual importance gains or loses
)

// DreamJob runs a model backwards, to picture its idea of each digit. It works out the gradient of "more of this digit,
// and less of the others" at the pixels, moves them a little that way, and repeats.
// Its zero value has nothing to do, until Follow gives it a model.
type DreamJob struct {
	// Images has one for each class.
	Images []Image
	// Pictures counts how often an image was finished.
	Pictures int
	// Epoch is the model's for the oldest of the images.
	Epoch float64

	model     snapshot
	stepsLeft int // over all the digits

	// The picture being made, and the sum of the gradients that led to it.
	ink, ascent [data.ImagePixels]float32
}

var _ job.Job = (*DreamJob)(nil)

// Follow begins the pictures anew where that is due: at once for another network, and after the last picture
// for weights that have changed. It is meant to be called before every Advance.
func (d *DreamJob) Follow(m *Model) {
	outdated := d.stepsLeft == 0 && d.model.isBehind(m)
	if len(d.Images) != len(m.Classes) {
		d.Images = make([]Image, len(m.Classes))
	}
	if !d.model.isOf(m) {
		d.Epoch = m.Epoch
	}
	if outdated || !d.model.isOf(m) {
		d.model.take(m, 1)
		d.stepsLeft = d.allSteps()
	}
}

func (d *DreamJob) allSteps() int { return stepsPerDigit * len(d.Images) }

// Advance works on the pictures, and reports whether all are finished.
func (d *DreamJob) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, d.step) }

// Progress returns the share of the steps that is taken.
func (d *DreamJob) Progress() float32 { return 1 - float32(d.stepsLeft)/float32(max(d.allSteps(), 1)) }

// Cancel forgets the model and its pictures.
func (d *DreamJob) Cancel() { *d = DreamJob{Pictures: d.Pictures} }

func (d *DreamJob) step() (done bool) {
	if d.stepsLeft == 0 {
		return true
	}
	taken := d.allSteps() - d.stepsLeft
	digit := taken / stepsPerDigit
	if taken%stepsPerDigit == 0 {
		clear(d.ascent[:])
		d.inkPage()
	}
	d.ascend(d.gradient(digit))
	d.inkPage()
	d.stepsLeft--
	if d.stepsLeft%stepsPerDigit == 0 {
		for i, ink := range d.ink {
			d.Images[digit][i] = byte(fullInk * ink)
		}
		d.Pictures++
	}
	if d.stepsLeft == 0 {
		d.Epoch = d.model.epoch
	}
	return d.stepsLeft == 0
}

// gradient returns the slope, at each pixel, of the digit's sum less the mean of the others'.
func (d *DreamJob) gradient(digit int) []float32 {
	pass := d.model.pass
	inputs := pass.Input(0)
	for i, ink := range d.ink {
		inputs[i] = d.model.levels[byte(fullInk*ink)]
	}
	pass.Run(1)
	return d.model.slopesOverAll(digit)
}

// ascend adds a gradient to those so far, scaled to the same size. It is blurred, which keeps the picture
// from becoming noise that only the network takes for a digit.
func (d *DreamJob) ascend(gradient []float32) {
	const (
		row     = data.ImageSide
		largest = 1e15 // A network that has diverged gives more, or NaN.
	)
	size := rootMeanSquare(gradient)
	usable := size > 0 && size < largest
	if !usable {
		return
	}
	for i := row; i < len(gradient)-row; i++ {
		neighbours := gradient[i-1] + gradient[i+1] + gradient[i-row] + gradient[i+row]
		d.ascent[i] += (2*gradient[i] + neighbours) / size
	}
}

// inkPage darkens and lightens the grey page by the gradients so far.
func (d *DreamJob) inkPage() {
	const middle = data.ImageSide / 2
	size := max(rootMeanSquare(d.ascent[:]), nearZero)
	for i, ascent := range d.ascent {
		x := float32(i%data.ImageSide-middle) / pageRadiusX
		y := float32(i/data.ImageSide-middle) / pageRadiusY
		onPage := withinUnit(pageEdgeGain * (1 - x*x - y*y))
		d.ink[i] = onPage * withinUnit(greyInk+inkContrast*ascent/size)
	}
}

func rootMeanSquare(numbers []float32) float32 {
	var sum float64
	for _, v := range numbers {
		sum += float64(v) * float64(v)
	}
	return float32(math.Sqrt(sum / float64(len(numbers))))
}
