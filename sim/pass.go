package sim

import (
	"glassnet/internal/exact"
	"glassnet/sim/internal/kernel"
)

// stepsPerLayer bounds a layer's steps in any program, and extraSteps those of no layer.
const stepsPerLayer, extraSteps = 9, 12

// Pass feeds many points through a network at once, and keeps every layer's numbers.
// It always uses the network's present weights.
type Pass struct {
	net     *Network
	batch   []signals
	room    int
	program kernel.Program
	// prepared is the number of rows that the program is for.
	prepared int
}

// NewPass returns a pass with room for so many rows. A few hundred run fastest.
func (n *Network) NewPass(rows int) *Pass {
	p := &Pass{net: n, room: rows}
	inputs := kernel.NewMatrix(rows, n.config.Sizes[0])
	for _, width := range n.config.Sizes[1:] {
		s := signals{inputs: inputs, sums: kernel.NewMatrix(rows, width), outputs: kernel.NewMatrix(rows, width)}
		p.batch, inputs = append(p.batch, s), s.outputs
	}
	p.begin(&p.program, 0)
	return p
}

// withWayBack adds the room that backpropagation needs.
func (p *Pass) withWayBack() *Pass {
	for l := range p.batch {
		s := &p.batch[l]
		inputs, width := s.inputs.Cols, s.outputs.Cols
		s.errors, s.deltas = kernel.NewMatrix(p.room, width), kernel.NewMatrix(p.room, width)
		if l > 0 {
			s.shares, s.weightSums, s.transposed = kernel.NewMatrix(inputs, width), kernel.NewMatrix(1, width), kernel.NewMatrix(width, inputs)
		}
	}
	return p
}

// begin empties a program, and makes the signals so many rows tall for the steps to come.
func (p *Pass) begin(program *kernel.Program, rows int) {
	if rows < 0 || rows > p.room {
		panic("sim: more rows than the pass has room for")
	}
	program.Reset(stepsPerLayer*len(p.batch) + extraSteps)
	for l := range p.batch {
		s := &p.batch[l]
		s.inputs.Rows, s.sums.Rows, s.outputs.Rows, s.errors.Rows, s.deltas.Rows = rows, rows, rows, rows, rows
	}
}

func (p *Pass) last() *signals { return &p.batch[len(p.batch)-1] }

// Input returns a row's inputs, to be filled in before Run.
func (p *Pass) Input(row int) []float32 { return p.batch[0].inputs.Row(row) }

// Run feeds the first rows forward.
func (p *Pass) Run(rows int) {
	if rows != p.prepared {
		p.begin(&p.program, rows)
		p.net.feedforward(&p.program, p.batch)
		p.prepared = rows
	}
	if rows > 0 {
		p.program.Run(1, 0)
	}
}

// Inputs returns all the rows' inputs: input i of a row is at row*stride + i.
func (p *Pass) Inputs() (numbers []float32, stride int) {
	return p.batch[0].inputs.Data, p.batch[0].inputs.Stride
}

// Sums returns a layer's weighted sums with their biases: neuron j of a row is at row*stride + j.
func (p *Pass) Sums(layer int) (numbers []float32, stride int) {
	return p.batch[layer].sums.Data, p.batch[layer].sums.Stride
}

// Outputs returns a layer's outputs, laid out as Sums are.
func (p *Pass) Outputs(layer int) (numbers []float32, stride int) {
	return p.batch[layer].outputs.Data, p.batch[layer].outputs.Stride
}

// Class returns the class that the network gives a row; the first, where several tie.
func (p *Pass) Class(row int) int {
	sums, class := p.last().sums.Row(row), 0
	if p.net.config.Output == TanhOutput && sums[0] > 0 {
		return 1
	}
	for i, sum := range sums {
		if sum > sums[class] {
			class = i
		}
	}
	return class
}

// Loss returns a row's loss against its label: a class's index, or for LinearOutput a value.
func (p *Pass) Loss(row int, label float32) float32 {
	output := p.net.config.Output
	if output == Softmax {
		return p.surprise(row, int(label))
	}
	var squares float32
	for neuron, o := range p.last().outputs.Row(row) {
		e := output.Target(label, neuron) - o
		squares += float32(e * e)
	}
	return squares / 2
}

// surprise is -ln of a class's probability. It goes by way of the likeliest class, and so stays finite.
func (p *Pass) surprise(row, class int) float32 {
	sums, likeliest := p.last().sums.Row(row), p.Class(row)
	return sums[likeliest] - sums[class] - exact.Log(p.last().outputs.Row(row)[likeliest])
}
