package figure

import "glassnet/internal/paint"

// DrawParts draws, for a curve with one hidden layer, what each neuron adds to it. The plane must have been drawn.
func (pl *Plane) DrawParts(p Pen, m *Model, axes Axes) {
	const places, most = 97, 32
	pass := pl.sampler.pass
	inputs, stride := pass.Inputs()
	step := (axes.X.Max - axes.X.Min) / (places - 1)
	m.Encoder.EncodeRow(inputs, stride, places, axes.X.Min, step, 0)
	pass.Run(places)
	outputs, stride := pass.Outputs(0)
	for neuron := range min(m.Sizes[1], most) {
		for i := range places {
			part := pl.sampler.copy.Weight(1, neuron, 0) * outputs[i*stride+neuron]
			pl.path[i] = axes.Screen(axes.X.Min+float32(i)*step, m.Encoder.Value(part)-m.Encoder.Value(0))
		}
		p.List.Path(pl.path[:places], 1.25, p.Theme.Classes[neuron%len(p.Theme.Classes)].Fade(0.55))
	}
	pl.drawCurve(p, axes)
}

// Synapse draws a connection with its weight written on it. It is brighter the stronger its input is.
func Synapse(p Pen, from, to paint.Point, weight, input float32) {
	p.List.Line(from, to, 1.5+8*paint.Abs(weight)/(paint.Abs(weight)+1), p.signColor(weight).Fade(0.25+0.75*paint.Clamp(input, 0, 1)))
	p.pill(p.Scratch.Join("× ", p.Scratch.Short(weight, 3)), from.Toward(to, 0.3), 6, p.Theme.Card, p.Theme.Border, p.Theme.Text)
}
