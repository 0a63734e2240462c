package sim

import (
	"glassnet/internal/exact"
	"glassnet/sim/internal/kernel"
)

// No program has more steps than so many for each layer, and a few that belong to no layer.
const (
	stepsPerLayer = 14
	extraSteps    = 13
)

// Pass feeds many points through a network at once, and keeps every layer's numbers.
// It always uses the network's present weights.
type Pass struct {
	net   *Network
	batch []signals
	room  int // in rows

	lists sparseInputs // empty where the inputs are too few

	forward kernel.Program
	// How the last Run went, and so what forward is made for.
	rowsRun   int
	ranSparse bool

	// These are made by the first SendBack.
	backward    kernel.Program
	inputErrors kernel.Matrix
}

// NewPass returns a pass with room for so many rows. A few hundred run fastest.
func (n *Network) NewPass(rows int) *Pass {
	if rows < 0 {
		fail("NewPass got %d rows, and needs 0 or more", rows)
	}
	p := &Pass{net: n, room: rows}
	inputs := kernel.NewMatrix(rows, n.inputCount())
	for _, width := range n.config.Sizes[1:] {
		s := signals{inputs: inputs, sums: kernel.NewMatrix(rows, width), outputs: kernel.NewMatrix(rows, width)}
		p.batch = append(p.batch, s)
		inputs = s.outputs
	}
	if n.inputCount() >= fewestSparseInputs {
		p.lists = newSparseInputs(rows, n.inputCount())
	}
	p.begin(&p.forward, 0)
	return p
}

// newLearningPass returns a pass that also has the room that backpropagation needs.
func (n *Network) newLearningPass(rows int) *Pass {
	p := n.NewPass(rows)
	p.makeRoomForErrors()
	if n.inputCount() >= fewestSparseInputs {
		p.lists.byInput = kernel.NewSparse(n.inputCount(), rows)
	}
	return p
}

func (p *Pass) makeRoomForErrors() {
	for l := range p.batch {
		s := &p.batch[l]
		s.errors = kernel.NewMatrix(p.room, s.outputs.Cols)
		s.deltas = kernel.NewMatrix(p.room, s.outputs.Cols)
		if l > 0 {
			s.makeRoomToSendBack()
		}
	}
}

func (s *signals) makeRoomToSendBack() {
	inputs := s.inputs.Cols
	neurons := s.outputs.Cols
	s.shares = kernel.NewMatrix(inputs, neurons)
	s.weightSums = kernel.NewMatrix(1, neurons)
	s.transposed = kernel.NewMatrix(neurons, inputs)
}

// begin empties a program, and makes the signals so many rows tall for the steps to come.
func (p *Pass) begin(program *kernel.Program, rows int) {
	// The kernels check no bounds, so every program comes through here.
	if rows < 0 || rows > p.room {
		fail("Run got %d rows, and the pass has room for 0 to %d", rows, p.room)
	}
	program.Reset(p.mostSteps())
	for l := range p.batch {
		s := &p.batch[l]
		s.inputs.Rows = rows
		s.sums.Rows = rows
		s.outputs.Rows = rows
		s.errors.Rows = rows
		s.deltas.Rows = rows
		s.lists = nil
		s.dropout = nil
		if l > 0 {
			s.inputs = p.batch[l-1].outputs
		}
	}
}

func (p *Pass) mostSteps() int { return stepsPerLayer*len(p.batch) + extraSteps }

func (p *Pass) last() *signals { return &p.batch[len(p.batch)-1] }

// Input returns a row's inputs, to be filled in before Run.
func (p *Pass) Input(row int) []float32 {
	checkIndex("Input", "row", row, p.room)
	return p.batch[0].inputs.Row(row)
}

// Run feeds the first rows forward.
func (p *Pass) Run(rows int) { p.run(rows, false) }

// RunPoints feeds points of a set forward, a row for each: the first, and those after it so far apart. It gives the bits
// that Run would, and is quicker where most inputs are zero. What the rows' inputs hold afterwards means nothing.
func (p *Pass) RunPoints(data *Dataset, first, apart, rows int) {
	checkLength("RunPoints", "inputs in each point", data.width, p.net.inputCount())
	checkIndex("RunPoints", "row", rows-1, p.room)
	checkIndex("RunPoints", "point", first, data.Len())
	checkIndex("RunPoints", "point", first+(rows-1)*apart, data.Len())
	sparse := p.net.skipsZeros(data)
	inputs := &p.batch[0].inputs
	for row := range rows {
		point := first + row*apart
		switch {
		case sparse:
			p.lists.points[row] = int32(point)
		case data.holdsBytes():
			data.widen(inputs.Row(row), point)
		default:
			copy(inputs.Row(row), data.inputs[point*data.width:])
		}
	}
	if sparse {
		p.lists.list(data, p.lists.points[:rows])
	}
	p.run(rows, sparse)
}

func (p *Pass) run(rows int, sparse bool) {
	if rows != p.rowsRun || sparse != p.ranSparse {
		p.begin(&p.forward, rows)
		if sparse {
			p.batch[0].lists = &p.lists
		}
		p.net.feedforward(&p.forward, p.batch)
		p.rowsRun = rows
		p.ranSparse = sparse
	}
	if rows > 0 {
		p.forward.Run(1, 0)
	}
}

// Inputs returns all the rows' inputs: input i of a row is at row*stride + i.
func (p *Pass) Inputs() (numbers []float32, stride int) {
	return p.batch[0].inputs.Data, p.batch[0].inputs.Stride
}

// Sums returns a layer's weighted sums with their biases: neuron j of a row is at row*stride + j.
func (p *Pass) Sums(layer int) (numbers []float32, stride int) {
	p.net.checkLayer("Sums", layer)
	return p.batch[layer].sums.Data, p.batch[layer].sums.Stride
}

// Outputs returns a layer's outputs, laid out as Sums are.
func (p *Pass) Outputs(layer int) (numbers []float32, stride int) {
	p.net.checkLayer("Outputs", layer)
	return p.batch[layer].outputs.Data, p.batch[layer].outputs.Stride
}

// Class returns the class that the network gives a row of the last Run; the first, where several tie.
func (p *Pass) Class(row int) int {
	checkIndex("Class", "row", row, p.rowsRun)
	sums := p.last().sums.Row(row)
	if p.net.config.Output == TanhOutput && sums[0] > 0 {
		return 1
	}
	return indexOfLargest(sums)
}

func indexOfLargest(numbers []float32) int {
	largest := 0
	for i, v := range numbers {
		if v > numbers[largest] {
			largest = i
		}
	}
	return largest
}

// Loss returns the loss of a row of the last Run, against its label: a class's index, or for LinearOutput a value.
func (p *Pass) Loss(row int, label float32) float32 {
	checkIndex("Loss", "row", row, p.rowsRun)
	if !p.net.takesLabel(label) {
		p.net.failLabel("Loss", "row", row, label)
	}
	if p.net.config.Output == Softmax {
		return p.crossEntropy(row, int(label))
	}
	target := outputKinds[p.net.config.Output].target
	var squares float32
	for neuron, output := range p.last().outputs.Row(row) {
		difference := target.For(label, float32(neuron)) - output
		squares += float32(difference * difference)
	}
	return squares / 2
}

// crossEntropy is -ln of a class's probability. It goes by way of the likeliest class, and so stays finite.
func (p *Pass) crossEntropy(row, class int) float32 {
	sums := p.last().sums.Row(row)
	probabilities := p.last().outputs.Row(row)
	likeliest := indexOfLargest(sums)
	return sums[likeliest] - sums[class] - exact.Log(probabilities[likeliest])
}

// SendBack gives the last layer these deltas, in the first row of the last Run, and backpropagates them on to the inputs.
// Under [Gradient] it returns the slope of Σ deltas[j]·sums[j], over that layer, with respect to each input.
//
// The result holds until the next call. It changes no weight, and only a pass's first call allocates.
func (p *Pass) SendBack(deltas []float32, rule Rule) (inputErrors []float32) {
	checkIndex("SendBack", "row", 0, p.rowsRun)
	checkLength("SendBack", "deltas", len(deltas), p.net.outputCount())
	checkChoice("SendBack", rule)
	if p.inputErrors.Data == nil {
		p.makeRoomForErrors()
		p.batch[0].makeRoomToSendBack()
		p.inputErrors = kernel.NewMatrix(1, p.net.inputCount())
	}
	copy(p.last().errors.Row(0), deltas)
	copy(p.last().deltas.Row(0), deltas)

	p.begin(&p.backward, 1)
	p.net.backpropagate(&p.backward, p.batch, rule)
	p.net.sendBack(&p.backward, p.batch, 0, rule, p.inputErrors)
	p.backward.Run(1, 0)
	return p.inputErrors.Row(0)
}
