package lessons

import (
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab/run"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

var (
	inputStops = []float32{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}
	inputNames = []string{"x₁", "x₂", "x₃", "x₄"}
)

// Neuron shows the first hidden neuron, with its inputs on sliders. It stands for the plane.
func Neuron(env *panel.Env, r paint.Rect) {
	const (
		mostWidth    = 760
		mostHeight   = 560
		diagramShare = 0.52
		leastRow     = 48
		leastCurve   = 80
		mostCurve    = 420
	)
	c := env.UI
	text := env.Text
	inputs := env.Player.Inputs
	trace := env.Player.Trace()
	sum := trace.Layers[0].Sums[0]
	output := trace.Layers[0].Outputs[0]

	c.Card(r)
	r = widget.Centered(r, min(r.W-2*space.Gap, mostWidth), min(r.H-2*space.Large, mostHeight))
	diagram := r.CutTop(max(r.H*diagramShare, leastRow*float32(len(inputs))), space.Small)
	isCell := env.Figure() == lesson.Cell
	whole := diagram
	body := neuronBody(diagram, isCell)
	products := ""
	for i, input := range inputs {
		weight := run.Weight{From: i}.In(trace.Before)
		row := diagram.CutTop(diagram.H/float32(len(inputs)-i), 0)
		start := inputSlider(env, i, row)
		if isCell {
			drawDendrite(env, start, body.Center())
		}
		drawSynapse(env, start, body.Center(), weight, input)
		products = text.Join(products, text.Fixed(weight*input, 2), " + ")
	}
	bias := trace.Before.Bias(0, 0)
	withheld := env.Player.Withholds()
	var working string
	switch {
	case withheld:
		drawNeuron(env, body, 0, "?")
		working = text.Words("figure.neuron.asked", text.Fixed(bias, 2))
	case isCell:
		drawCell(env, whole, body, sum-bias, -bias, output)
		working = text.Words("figure.cell", strings.TrimSuffix(products, " + "), text.Fixed(sum-bias, 2), text.Fixed(-bias, 2), env.Brief(output))
	default:
		drawNeuron(env, body, output, text.Fixed(output, 3))
		working = text.Words("figure.neuron", products, text.Fixed(bias, 2), text.Fixed(sum, 2), text.Fixed(output, 3))
	}
	_, height := c.Type.Block(working, ui.Strong, r.W)
	line := r.CutTop(height, space.Small)
	c.Add(ui.Node{ID: "figure-note", Role: ui.RoleStatus, Label: working, Bounds: line})
	c.Type.Paragraph(&c.List, working, line, ui.Strong, paint.Center, c.Theme.Accent)
	if env.Painting() && !withheld && r.H > leastCurve {
		curve := env.Settings().Activation.Apply
		figure.Curve(env.Pen(), widget.Centered(r, min(r.W, mostCurve), r.H), curve, sum, "z", env.Words.Get("network.name.output"))
	}
}

// drawSynapse draws a connection with its weight written on it. It is brighter the stronger its input is.
func drawSynapse(env *panel.Env, from, to paint.Point, weight, input float32) {
	const thinnest, mostAdded, leastOpacity, pillAt = 1.5, 8, 0.25, 0.4
	c := env.UI
	ink := c.Theme.Positive
	if weight < 0 {
		ink = c.Theme.Negative
	}
	size := paint.Abs(weight)
	c.List.Line(from, to, thinnest+mostAdded*size/(size+1), ink.Fade(leastOpacity+(1-leastOpacity)*input))
	text := env.Text.Join("× ", env.Brief(weight))
	pill := paint.Around(from.Toward(to, pillAt), c.Type.Width(text, ui.Small)+space.Roomy, space.TextLine)
	c.List.Panel(pill, space.Medium, c.Theme.Card, c.Theme.Border)
	c.Caption(text, pill, ui.Small, paint.Center, c.Theme.Text)
}

// neuronBody returns the neuron's disc, near the diagram's right edge. A cell's leaves room for its axon.
func neuronBody(diagram paint.Rect, isCell bool) paint.Rect {
	const (
		across      = 7
		leastSide   = 52
		mostSide    = 84
		marginShare = 0.04
		axonShare   = 0.14
	)
	side := paint.Clamp(diagram.W/across, leastSide, mostSide)
	center := paint.Point{X: diagram.Right() - side/2 - diagram.W*marginShare, Y: diagram.Center().Y}
	if isCell {
		center.X -= diagram.W * axonShare
		side *= 1.2
	}
	return paint.Around(center, side, side)
}

func drawNeuron(env *panel.Env, body paint.Rect, output float32, label string) {
	const (
		leastTint   = 0.08
		tintRange   = 0.4
		lettersWide = 4.2
	)
	c := env.UI
	c.List.Box(body, body.W/2, c.Theme.Card.Mix(c.Theme.Positive, leastTint+tintRange*paint.Clamp(output, 0, 1)))
	c.List.Ring(body, body.W/2, space.Tiny, c.Theme.Positive)
	c.Caption(label, body, paint.Font{Size: uint8(body.W / lettersWide), Weight: paint.Bold}, paint.Center, c.Theme.Text)
}

// inputSlider sets the i-th input, and returns where its connection begins.
func inputSlider(env *panel.Env, i int, row paint.Rect) paint.Point {
	const (
		height      = 44
		nameWidth   = 22
		valueWidth  = 26
		sliderShare = 0.3
		cellShare   = 0.2
	)
	c := env.UI
	row = widget.Centered(row, row.W, height)
	sliderWidth := row.W * sliderShare
	if env.Figure() == lesson.Cell {
		sliderWidth = row.W * cellShare
	}
	slider := ui.Slider{
		ID:        c.ID("input-", env.Text.Int(i)),
		Label:     inputNames[i],
		Value:     env.Player.Inputs[i],
		ValueText: env.Text.Fixed(env.Player.Inputs[i], 1),
		Stops:     inputStops,
	}
	c.Caption(slider.Label, row.CutLeft(nameWidth, 0), paint.Font{Size: 15, Weight: paint.Medium}, paint.Left, c.Theme.Text)
	env.GestureOnPress(c.Aimed(slider.ID))
	if value, moved := c.Slider(slider, row.CutLeft(sliderWidth, space.Small)); moved {
		env.Work.EditStep(func(player *lesson.Player) { player.Inputs[i] = paint.Clamp(value, 0, 1) })
	}
	c.Caption(slider.ValueText, row.CutLeft(valueWidth, space.Small), ui.Heading, paint.Left, c.Theme.Text)
	return paint.Point{X: row.X, Y: row.Center().Y}
}
