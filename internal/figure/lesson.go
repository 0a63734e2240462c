package figure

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

// Radius returns that of a neuron's disc.
func (s *Signals) Radius(neuron Part) float32 { return s.diameter(neuron.Column) / 2 }
