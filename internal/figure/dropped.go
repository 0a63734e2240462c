package figure

import (
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

// droppedOpacity is what remains of a neuron that dropout leaves out, and of its connections.
const droppedOpacity = 0.12

// Dropped tells, by layer and neuron, which ones dropout leaves out. It may be shorter than the network.
type Dropped [][]bool

func (d Dropped) has(column, neuron int) bool {
	layer := column - 1
	return layer >= 0 && layer < len(d) && neuron < len(d[layer]) && d[layer][neuron]
}

func (s *Signals) isDropped(column, neuron int) bool {
	return column > 0 && s.Drops(run.Neuron{Layer: column - 1, Index: neuron})
}

// strikeOut draws a cross from corner to corner.
func strikeOut(p Pen, r paint.Rect) {
	const width = 1.25
	p.List.Line(paint.Point{X: r.X, Y: r.Y}, paint.Point{X: r.Right(), Y: r.Bottom()}, width, p.Theme.Muted)
	p.List.Line(paint.Point{X: r.X, Y: r.Bottom()}, paint.Point{X: r.Right(), Y: r.Y}, width, p.Theme.Muted)
}
