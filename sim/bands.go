package sim

import "glassnet/sim/internal/kernel"

// Once the first layer skips zeros, much of a step is spent waiting for memory: the weights, their gradients and
// the optimizer's two means do not all fit in the cache.

const (
	// mostBands keeps the program short, and fewestInBand keeps the steps worth their overhead.
	mostBands    = 16
	fewestInBand = 4096 // weights
	// stepsPerBand is one for the gradients, and at most four of optimize.
	stepsPerBand = 5
)

// optimizeInBands does what descend and optimize do for a whole batch. It takes the first layer's weights a band of
// inputs at a time, and every band keeps its gradients in the same small place.
func (t *Trainer) optimizeInBands(p *kernel.Program, batch []signals, step, rate float32) {
	layers := t.gradients.layers
	first := layers[0].weights
	bandRows := max(first.Rows/mostBands, fewestInBand/first.Stride) + 1
	for row := 0; row < first.Rows; row += bandRows {
		band := first.Top(min(bandRows, first.Rows-row))
		p.AddSparse(band, batch[0].lists.byInput.From(row), batch[0].deltas, step)
		t.optimize(p, row*band.Stride, band.Data[:band.Rows*band.Stride], rate)
	}

	descendWeights(p, batch[1:], layers[1:], step)
	if t.net.config.Bias && !t.options.FixedBiases {
		descendBiases(p, batch, layers, step)
	}
	if rest := t.learntGradients()[len(first.Data):]; len(rest) > 0 {
		t.optimize(p, len(first.Data), rest, rate)
	}
}
