// Package overview shows all of a table's columns at once. It flattens the points, as the network takes them or as its
// last hidden layer gives them, onto the two directions in which they spread most.
package overview

import (
	"time"

	"glassnet/internal/figure/projection"
	"glassnet/internal/job"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/sim"
)

const (
	mostDrawn = 3000
	// The directions are found from a sample of the drawn points, with so many numbers in all.
	mostFittedNumbers = 120_000
	fits              = 8
	batchRows         = 64
)

// Overview is the job that finds the points' places, and then their picture.
type Overview struct {
	// Hidden says that it is of the last hidden layer, rather than of the inputs.
	Hidden bool
	// It draws every Stride-th point.
	Stride int
	// Shares are the parts of all the spread that lie along each direction.
	Shares [2]float64

	run    *run.Run
	pass   *sim.Pass
	layer  int // the last hidden one
	plane  projection.Plane
	sample projection.Cloud
	// The sample has every sampleStride-th point.
	sampleStride int
	fitted       int
	places       []paint.Point
}

// ShowsHidden reports whether a view of a run is of its last hidden layer. With none, that is the inputs.
func ShowsHidden(r *run.Run, view *scene.View) bool {
	return view.PlaneView == scene.LastHiddenLayer && len(r.Settings().Layers) > 0
}

// New begins it with the run's present weights. It goes on from a former one, which may be nil, so that the picture
// holds still during training.
func New(r *run.Run, view *scene.View, former *Overview) *Overview {
	sizes := r.Network().Config().Sizes
	o := &Overview{
		Hidden: ShowsHidden(r, view),
		Stride: slicing.StrideFor(r.Data().Len(), mostDrawn),
		run:    r,
		pass:   r.Network().Clone().NewPass(batchRows),
		layer:  r.Network().Layers() - 2,
	}
	width := sizes[0]
	if o.Hidden {
		width = sizes[o.layer+1]
	}
	if former != nil && former.Hidden == o.Hidden {
		o.plane.CopyFrom(&former.plane)
	}
	o.plane.Resize(width)
	o.sample = projection.Cloud{Stride: width, Width: width}
	o.sampleStride = slicing.StrideFor(r.Data().Len(), min(mostFittedNumbers/width, mostDrawn))
	return o
}

// Advance implements [job.Job].
func (o *Overview) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, o.step) }

// Progress implements [job.Job].
func (o *Overview) Progress() float32 {
	placed := float32(len(o.places)*o.Stride) / float32(max(o.run.Data().Len(), 1))
	return (float32(o.fitted)/fits + min(placed, 1)) / 2
}

// Cancel implements [job.Job].
func (o *Overview) Cancel() { o.sample = projection.Cloud{} }

func (o *Overview) step() (done bool) {
	points := o.run.Data().Len()
	switch {
	case o.fitted == 0 && o.sample.Rows*o.sampleStride < points:
		o.visitBatch(o.sample.Rows*o.sampleStride, o.sampleStride, func(numbers []float32) {
			o.sample.Numbers = append(o.sample.Numbers, numbers...)
			o.sample.Rows++
		})
	case o.fitted < fits:
		o.plane.Fit(o.sample, 0)
		o.fitted++
	case len(o.places)*o.Stride < points:
		o.visitBatch(len(o.places)*o.Stride, o.Stride, func(numbers []float32) {
			o.places = append(o.places, o.plane.Of(numbers))
		})
	default:
		o.measureShares()
		o.sample = projection.Cloud{}
		return true
	}
	return false
}

// visitBatch passes on the numbers of a few points: the first, and those after it so far apart.
func (o *Overview) visitBatch(first, stride int, visit func(numbers []float32)) {
	rows := 0
	for i := first; i < o.run.Data().Len() && rows < batchRows; i += stride {
		inputs, _ := o.run.Sample(i)
		copy(o.pass.Input(rows), inputs)
		rows++
	}
	batch := projection.Cloud{Width: len(o.plane.Mean), Rows: rows}
	batch.Numbers, batch.Stride = o.pass.Inputs()
	if o.Hidden {
		o.pass.Run(rows)
		batch.Numbers, batch.Stride = o.pass.Outputs(o.layer)
	}
	for row := range rows {
		visit(batch.Row(row))
	}
}

func (o *Overview) measureShares() {
	var across, up, all float64
	for row := range o.sample.Rows {
		numbers := o.sample.Row(row)
		at := o.plane.Of(numbers)
		across += float64(at.X) * float64(at.X)
		up += float64(at.Y) * float64(at.Y)
		for i, number := range numbers {
			offset := float64(number - o.plane.Mean[i])
			all += offset * offset
		}
	}
	o.Shares = [2]float64{across / all, up / all}
}

// place returns that of any point, drawn or not.
func (o *Overview) place(i int) (at paint.Point) {
	if i%o.Stride == 0 {
		return o.places[i/o.Stride]
	}
	o.visitBatch(i, o.run.Data().Len(), func(numbers []float32) { at = o.plane.Of(numbers) })
	return at
}
