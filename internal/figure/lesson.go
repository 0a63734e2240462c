package figure

import "glassnet/internal/paint"

// DrawParts draws, for a curve with one hidden layer, what each neuron adds to it. The plane must have been drawn.
func (pl *Plane) DrawParts(p Pen, m *Model, axes Axes) {
	const mostParts, width, opacity = 32, 1.25, 0.55
	pass := pl.sampler.pass
	inputs, stride := pass.Inputs()
	step := (axes.X.Max - axes.X.Min) / (curvePlaces - 1)
	m.Encoder.EncodeRow(inputs, stride, curvePlaces, axes.X.Min, step, 0)
	pass.Run(curvePlaces)
	outputs, stride := pass.Outputs(0)
	for neuron := range min(m.Sizes[1], mostParts) {
		weight := pl.sampler.net.Weight(1, neuron, 0)
		for i := range curvePlaces {
			added := m.Encoder.Value(weight*outputs[i*stride+neuron]) - m.Encoder.Value(0)
			pl.path[i] = axes.Screen(axes.X.Min+float32(i)*step, added)
		}
		color := p.Theme.Classes[neuron%len(p.Theme.Classes)]
		p.List.Path(pl.path[:curvePlaces], width, color.Fade(opacity))
	}
	pl.drawCurve(p, axes)
}

// Synapse draws a connection with its weight written on it. It is brighter the stronger its input is.
func Synapse(p Pen, from, to paint.Point, weight, input float32) {
	const thinnest, mostAdded, leastOpacity, pillAt = 1.5, 8, 0.25, 0.3
	opacity := leastOpacity + (1-leastOpacity)*paint.Clamp(input, 0, 1)
	p.List.Line(from, to, thinnest+mostAdded*strength(weight, 1), p.signColor(weight).Fade(opacity))
	text := p.Scratch.Join("× ", p.Scratch.Short(weight, shownDigits))
	p.pill(text, from.Toward(to, pillAt), pillRadius, p.Theme.Card, p.Theme.Border, p.Theme.Text)
}
