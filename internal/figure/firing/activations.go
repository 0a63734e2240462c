// Package firing draws a network that has read an image, and the numbers inside it.
package firing

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

const (
	// mostTraced is how many of a layer's neurons are joined to the next.
	mostTraced = 6
	traceWidth = 1.25
	litRing    = 2
	// headingHeight is the room above the figure for its columns' names, whose middles are headingRise above it.
	headingHeight, headingRise = 22, 12
	// mostInAColumn is how many outputs stand in one column, each with its name.
	mostInAColumn = 10
	// A trace has the first opacity at least, and the lines from one neuron share the second.
	leastTraceOpacity, sharedTraceOpacity = 0.25, 0.45
)

// Activations draws a network that has read an image: every neuron by how strongly it fires, and lines from
// those that do most for the answer.
type Activations struct {
	// Lit is the neuron pointed at, and Chosen the one whose sum is shown. Either may be NoPart.
	Lit, Chosen figure.Part

	input   paint.Rect
	blocks  []block // one for each layer
	gallery figure.Gallery
}

// block is a layer's neurons, in rows.
type block struct {
	paint.Rect
	count, across int
	pitch         float32
	// stretch is how much wider than tall each neuron is, to have room for a name.
	stretch float32
}

// packBlock finds the rows that make the neurons largest.
func packBlock(room paint.Rect, count int) block {
	const mostAcross, largestPitch = 40, 26
	b := block{count: count, across: 1}
	for across := 1; across <= mostAcross; across++ {
		pitch := min(room.W/float32(across), room.H/float32(rowsFor(count, across)), largestPitch)
		if pitch > b.pitch {
			b.across = across
			b.pitch = pitch
		}
	}
	b.Rect = paint.Around(room.Center(), b.pitch*float32(b.across), b.pitch*float32(rowsFor(count, b.across)))
	return b
}

func (b block) cell(neuron int) paint.Rect {
	column, row := neuron%b.across, neuron/b.across
	return paint.Rect{X: b.X + float32(column)*b.pitch, Y: b.Y + float32(row)*b.pitch, W: b.pitch + b.stretch, H: b.pitch}
}

func rowsFor(count, across int) int { return (count + across - 1) / across }

func within(v, low, high int) int { return min(max(v, low), high) }

// label centres a column's name on a place.
func label(p figure.Pen, text string, x, y float32) {
	const room = 200
	p.Type.Line(p.List, text, paint.Around(paint.Point{X: x, Y: y}, room, 0), paint.Font{Size: 12}, paint.Center, p.Theme.Muted)
}

func squareRoot(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// Arrange places the layers. The hidden ones share the width by the square roots of their sizes.
func (f *Activations) Arrange(p figure.Pen, r paint.Rect, m *digits.Model) {
	const (
		gapsShare, inputShare       = 0.3, 0.15 // of the width
		smallestInput, largestInput = 42, 112
	)
	r.CutTop(headingHeight, 0)
	sizes := m.Net.Config().Sizes
	hidden := sizes[1 : len(sizes)-1]
	gap := r.W * gapsShare / float32(len(hidden)+1)
	side := paint.Clamp(r.W*inputShare, smallestInput, largestInput)
	f.input = paint.Around(r.CutLeft(side, gap).Center(), side, side)
	outputs := cutOutputs(p, &r, m.Classes, gap)

	var shares float32
	for _, count := range hidden {
		shares += squareRoot(float32(count))
	}
	width := r.W - gap*float32(len(hidden)-1)
	f.blocks = f.blocks[:0]
	for _, count := range hidden {
		room := r.CutLeft(width*squareRoot(float32(count))/shares, gap)
		f.blocks = append(f.blocks, packBlock(room, count))
	}
	f.blocks = append(f.blocks, outputs)
}

// cutOutputs cuts the room for the outputs off the right: a column, or a block where that has no room.
func cutOutputs(p figure.Pen, r *paint.Rect, classes []string, gap float32) block {
	const (
		largestOutput, margin = 38, 8
		leastStrip            = 40   // has room for the heading
		mostShare             = 0.25 // of the width
		leastPitch            = 11   // has room for a name
	)
	if len(classes) > mostInAColumn || r.H < leastPitch*float32(len(classes)) {
		return packBlock(r.CutRight(r.W*mostShare, gap), len(classes))
	}
	b := block{count: len(classes), across: 1, pitch: min(r.H/float32(len(classes)), largestOutput)}
	for _, name := range classes {
		wanted := min(p.Type.Width(name, b.font())+b.pitch/2, r.W*mostShare)
		b.stretch = max(b.stretch, wanted-b.pitch)
	}
	strip := r.CutRight(max(b.pitch+b.stretch+margin, leastStrip), gap)
	b.Rect = paint.Around(strip.Center(), b.pitch+b.stretch, b.pitch*float32(b.count))
	return b
}

func (b block) font() paint.Font {
	const smallest, largest = 9, 15
	return paint.Font{Size: uint8(paint.Clamp(b.pitch/2-1, smallest, largest)), Weight: paint.Bold}
}

// At returns the neuron at a place, or NoPart.
func (f *Activations) At(at paint.Point) figure.Part {
	for layer, b := range f.blocks {
		column, row := int((at.X-b.X)/(b.pitch+b.stretch)), int((at.Y-b.Y)/b.pitch)
		if neuron := row*b.across + column; b.Contains(at) && neuron < b.count {
			return figure.NeuronAt(layer+1, neuron)
		}
	}
	return figure.NoPart
}

// Moved returns the neuron that arrow keys lead to.
func (f *Activations) Moved(from figure.Part, dx, dy int) figure.Part {
	column := within(from.Column, 1, len(f.blocks))
	b := f.blocks[column-1]
	if place := from.Neuron%b.across + dx; place < 0 || place >= b.across {
		return figure.NeuronAt(within(column+dx, 1, len(f.blocks)), 0)
	}
	return figure.NeuronAt(column, within(from.Neuron+dx+dy*b.across, 0, b.count-1))
}

// Cell returns a neuron's square.
func (f *Activations) Cell(neuron figure.Part) paint.Rect {
	return f.blocks[neuron.Column-1].cell(neuron.Neuron)
}

// Draw draws the figure, once it has been arranged. Blank says that there is nothing to read.
func (f *Activations) Draw(p figure.Pen, m *digits.Model, reading *digits.Reading, image *digits.Image, blank bool) {
	label(p, p.Scratch.Int(data.ImagePixels), f.input.Center().X, f.input.Y-headingRise)
	figure.Pixels(p, image[:], f.input)
	last := len(f.blocks) - 1
	for layer, b := range f.blocks[:last] {
		b.drawHidden(p, reading.Outputs(layer))
	}
	if !blank {
		f.trace(p, m, reading)
	}
	f.blocks[last].drawOutputs(p, reading.Outputs(last), m.Classes, blank)
	f.ring(p, f.Chosen)
	f.drawLit(p, m)
}

func (b block) drawHidden(p figure.Pen, outputs []float32) {
	const restingTint = 0.07
	label(p, p.Scratch.Int(b.count), b.Center().X, b.Y-headingRise)
	margin, radius := b.pitch/12, b.pitch/4
	resting := p.Theme.Card.Mix(p.Theme.Text, restingTint)
	strongest := max(slices.Max(outputs), -slices.Min(outputs), 1)
	for neuron, output := range outputs {
		// The square root lets a weak neuron show beside a strong one.
		glow := paint.Clamp(squareRoot(paint.Abs(output)/strongest), 0, 1)
		p.List.Box(b.cell(neuron).Inset(margin, margin), radius, resting.Mix(SignColor(p.Theme, output), glow))
	}
}

func (b block) drawOutputs(p figure.Pen, outputs []float32, classes []string, blank bool) {
	const (
		margin, edgeOpacity = 1.5, 0.25
		darkFill            = 0.6 // from here on the name is written in the light colour
	)
	label(p, p.Scratch.Language.Get("microscope.column.output"), b.Center().X, b.Y-headingRise)
	for class, output := range outputs {
		if blank {
			output = 0
		}
		ink := p.Theme.Text
		if output > darkFill {
			ink = p.Theme.OnAccent
		}
		r := b.cell(class).Inset(margin, margin)
		p.List.Panel(r, r.H/2, p.Theme.Card.Mix(p.Theme.Accent, paint.Clamp(output, 0, 1)), p.Theme.Text.Fade(edgeOpacity))
		p.Type.Line(p.List, classes[class], b.cell(class), b.font(), paint.Center, ink)
	}
}

// traced is the neurons of one layer that the trace goes through.
type traced struct {
	neurons [mostTraced]int
	count   int
}

func (t *traced) list() []int { return t.neurons[:t.count] }

func (t *traced) add(neuron int) {
	t.neurons[t.count] = neuron
	t.count++
}

// trace goes back from the answer, to the neurons of each layer that add most to those found in the next.
func (f *Activations) trace(p figure.Pen, m *digits.Model, reading *digits.Reading) {
	const ringWidth = 1.5
	answer, _ := reading.Answer()
	var later traced
	later.add(answer)
	for layer := len(f.blocks) - 2; layer >= 0; layer-- {
		outputs := reading.Outputs(layer)
		earlier := mainContributors(m, layer, outputs, later.list())
		color := p.Theme.Accent.Fade(leastTraceOpacity + sharedTraceOpacity/float32(later.count))
		for _, from := range earlier.list() {
			cell := f.blocks[layer].cell(from)
			for _, to := range later.list() {
				if outputs[from]*m.Net.Weight(layer+1, from, to) > 0 {
					p.List.Line(cell.Center(), f.blocks[layer+1].cell(to).Center(), traceWidth, color)
				}
			}
			p.List.Ring(cell.Inset(-1, -1), cell.W/3, ringWidth, p.Theme.Accent)
		}
		later = earlier
	}
	start := paint.Point{X: f.input.Right(), Y: f.input.Center().Y}
	for _, neuron := range later.list() {
		p.List.Line(start, f.blocks[0].cell(neuron).Center(), traceWidth, p.Theme.Accent.Fade(sharedTraceOpacity))
	}
}

// mainContributors returns the neurons of a layer that add most to some of the next, the greatest first.
func mainContributors(m *digits.Model, layer int, outputs []float32, receivers []int) (found traced) {
	for range mostTraced {
		best := -1
		var most float32
		for from, output := range outputs {
			var contribution float32
			for _, to := range receivers {
				contribution += output * m.Net.Weight(layer+1, from, to)
			}
			if contribution > most && !slices.Contains(found.list(), from) {
				best = from
				most = contribution
			}
		}
		if best < 0 {
			break
		}
		found.add(best)
	}
	return found
}

// drawLit rings the neuron pointed at. One of the first layer shows its weights below the input, unless a sum is open.
func (f *Activations) drawLit(p figure.Pen, m *digits.Model) {
	const weightsGap = 8
	f.ring(p, f.Lit)
	if f.Lit.Column == 1 && f.Chosen == figure.NoPart {
		below := f.input
		below.Y = f.input.Bottom() + weightsGap
		f.gallery.Begin(1)
		f.gallery.PutWeights(p.Theme, 0, m.Net, f.Lit.Neuron)
		f.gallery.Draw(p, 0, below)
	}
}

func (f *Activations) ring(p figure.Pen, neuron figure.Part) {
	if neuron != figure.NoPart {
		cell := f.Cell(neuron)
		p.List.Ring(cell.Inset(-litRing, -litRing), cell.H/2, litRing, p.Theme.Text)
	}
}
