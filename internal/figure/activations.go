package figure

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// mostTraced is how many of a layer's neurons are joined to the next.
const mostTraced = 6

// Activations draws a network that has read an image: every neuron by how strongly it fires, and lines from
// those that do most for the answer.
type Activations struct {
	// Lit is the neuron pointed at, or NoPart.
	Lit Part

	input   paint.Rect
	blocks  []block
	gallery Gallery
}

// block is a layer's neurons, in rows.
type block struct {
	paint.Rect
	count, across int
	pitch         float32
}

func (b block) cell(neuron int) paint.Rect {
	return paint.Rect{X: b.X + float32(neuron%b.across)*b.pitch, Y: b.Y + float32(neuron/b.across)*b.pitch, W: b.pitch, H: b.pitch}
}

// Arrange places the layers.
func (f *Activations) Arrange(r paint.Rect, sizes []int) {
	r.CutTop(22, 0)
	hidden := sizes[1 : len(sizes)-1]
	pitch, spacing := min(r.H/data.MaxClasses, 38), r.W*0.3/float32(len(hidden)+1)
	side := paint.Clamp(r.W*0.15, 42, 112)
	f.input = paint.Around(r.CutLeft(side, spacing).Center(), side, side)
	outputs := block{paint.Around(r.CutRight(pitch+8, spacing).Center(), pitch, pitch*data.MaxClasses), data.MaxClasses, 1, pitch}
	var total float32
	share := func(count int) float32 { return float32(math.Sqrt(float64(count))) }
	for _, count := range hidden {
		total += share(count)
	}
	f.blocks = f.blocks[:0]
	width := r.W - spacing*float32(len(hidden)-1)
	for _, count := range hidden {
		room, best := r.CutLeft(width*share(count)/total, spacing), block{count: count, across: 1}
		for across := 1; across <= 40; across++ {
			if pitch := min(room.W/float32(across), room.H/float32((count+across-1)/across), 26); pitch > best.pitch {
				best.across, best.pitch = across, pitch
			}
		}
		best.Rect = paint.Around(room.Center(), best.pitch*float32(best.across), best.pitch*float32((count+best.across-1)/best.across))
		f.blocks = append(f.blocks, best)
	}
	f.blocks = append(f.blocks, outputs)
}

// At returns the neuron at a place, or NoPart.
func (f *Activations) At(at paint.Point) Part {
	for layer, b := range f.blocks {
		if neuron := int((at.Y-b.Y)/b.pitch)*b.across + int((at.X-b.X)/b.pitch); b.Contains(at) && neuron < b.count {
			return Part{layer + 1, neuron, Whole}
		}
	}
	return NoPart
}

// Moved returns the neuron that arrow keys lead to.
func (f *Activations) Moved(from Part, dx, dy int) Part {
	from.Column = min(max(from.Column, 1), len(f.blocks))
	b := f.blocks[from.Column-1]
	if column := from.Neuron%b.across + dx; column < 0 || column >= b.across {
		return Part{min(max(from.Column+dx, 1), len(f.blocks)), 0, Whole}
	}
	return Part{from.Column, min(max(from.Neuron+dx+dy*b.across, 0), b.count-1), Whole}
}

// Cell returns a neuron's square.
func (f *Activations) Cell(neuron Part) paint.Rect {
	return f.blocks[neuron.Column-1].cell(neuron.Neuron)
}

// Draw draws the figure, once it has been arranged. Blank says that there is nothing to read.
func (f *Activations) Draw(p Pen, m *digits.Model, reading *digits.Reading, image *digits.Image, blank bool) {
	last := len(f.blocks) - 1
	answer, _ := reading.Answer()
	heading := func(text string, over paint.Rect) {
		p.text(text, paint.Point{X: over.Center().X, Y: over.Y - 12}, labelFont, paint.Center, p.Theme.Muted)
	}
	heading(p.Scratch.Int(data.ImagePixels), f.input)
	Pixels(p, image[:], f.input)
	for layer, b := range f.blocks[:last] {
		heading(p.Scratch.Int(b.count), b.Rect)
		outputs := reading.Outputs(layer)
		strongest := max(slices.Max(outputs), -slices.Min(outputs), 1)
		for neuron, output := range outputs {
			fill := p.Theme.Card.Mix(p.Theme.Text, 0.07).Mix(p.signColor(output), paint.Clamp(float32(math.Sqrt(float64(paint.Abs(output)/strongest))), 0, 1))
			p.List.Box(b.cell(neuron).Inset(b.pitch/12, b.pitch/12), b.pitch/4, fill)
		}
	}
	if !blank {
		f.trace(p, m, reading, answer)
	}
	heading(words.Get("microscope.column.output"), f.blocks[last].Rect)
	for digit, output := range reading.Outputs(last) {
		r, ink := f.blocks[last].cell(digit).Inset(1.5, 1.5), p.Theme.Text
		if blank {
			output = 0
		} else if output > 0.6 {
			ink = p.Theme.OnAccent
		}
		p.List.Panel(r, r.W/2, p.Theme.Card.Mix(p.Theme.Accent, paint.Clamp(output, 0, 1)), p.Theme.Text.Fade(0.25))
		p.text(p.Scratch.Int(digit), r.Center(), paint.Font{Size: uint8(paint.Clamp(r.W/2, 9, 15)), Weight: paint.Bold}, paint.Center, ink)
	}
	f.drawLit(p, m)
}

// trace goes back from the answer, to the neurons of each layer that add most to those found in the next.
func (f *Activations) trace(p Pen, m *digits.Model, reading *digits.Reading, answer int) {
	var room [2][mostTraced]int
	later := append(room[0][:0], answer)
	for layer := len(f.blocks) - 2; layer >= 0; layer-- {
		outputs, earlier := reading.Outputs(layer), room[(len(f.blocks)-1-layer)%2][:0]
		gift := func(from int) (sum float32) {
			for _, to := range later {
				sum += outputs[from] * m.Net.Weight(layer+1, from, to)
			}
			return sum
		}
		for range min(mostTraced, len(outputs)) {
			best, most := -1, float32(0)
			for from := range outputs {
				if given := gift(from); given > most && !slices.Contains(earlier, from) {
					best, most = from, given
				}
			}
			if best >= 0 {
				earlier = append(earlier, best)
			}
		}
		for _, from := range earlier {
			cell := f.blocks[layer].cell(from)
			for _, to := range later {
				if outputs[from]*m.Net.Weight(layer+1, from, to) > 0 {
					p.List.Line(cell.Center(), f.blocks[layer+1].cell(to).Center(), 1.25, p.Theme.Accent.Fade(0.25+0.45/float32(len(later))))
				}
			}
			p.List.Ring(cell.Inset(-1, -1), cell.W/3, 1.5, p.Theme.Accent)
		}
		later = earlier
	}
	for _, neuron := range later {
		p.List.Line(paint.Point{X: f.input.Right(), Y: f.input.Center().Y}, f.blocks[0].cell(neuron).Center(), 1.25, p.Theme.Accent.Fade(0.45))
	}
}

// drawLit rings the neuron pointed at. One of the first layer shows its weights below the input.
func (f *Activations) drawLit(p Pen, m *digits.Model) {
	if f.Lit.Column < 1 || f.Lit.Column > len(f.blocks) || f.Lit.Neuron >= f.blocks[f.Lit.Column-1].count {
		return
	}
	cell := f.Cell(f.Lit)
	p.List.Ring(cell.Inset(-2, -2), cell.W/2, 2, p.Theme.Text)
	if f.Lit.Column == 1 {
		f.gallery.Begin(1)
		f.gallery.PutWeights(p.Theme, 0, m.Net, f.Lit.Neuron)
		f.gallery.Draw(p, 0, paint.Rect{X: f.input.X, Y: f.input.Bottom() + 8, W: f.input.W, H: f.input.H})
	}
}
