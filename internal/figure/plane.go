package figure

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/sim"
)

const (
	planeRadius = 8
	curveWidth  = 2.5
)

var planeQuality = quality{least: 48, moving: 96, finest: 256, aim: 900 * time.Microsecond, limit: 2500 * time.Microsecond}

// Plane draws what a network makes of every place, and the points on top.
type Plane struct {
	// Part is a neuron to show in place of the network's answer, or NoPart.
	Part  Part
	Marks Marks

	sampler sampler
	// field is the picture that is shown, while back is being made. A curve has heights instead.
	field, back paint.Picture
	heights     [passRows]float32
	path        [passRows]paint.Point
	points      points
}

// Draw reports whether a later frame would look better though nothing changes.
func (pl *Plane) Draw(p Pen, m *Model, axes Axes) (unfinished bool) {
	coarse := pl.DrawGround(p, m, axes)
	return pl.DrawPoints(p, m, axes) || coarse
}

// DrawGround is the first half of Draw: the regions and the axes. A key that is drawn after it hides no point.
func (pl *Plane) DrawGround(p Pen, m *Model, axes Axes) (unfinished bool) {
	if !m.Has(pl.Part) {
		pl.Part = NoPart
	}
	key := gridKey{net: m.Net, encoder: m.Encoder, theme: p.Theme, axes: axes, part: pl.Part, hard: m.Settings.View.HardRegions}
	q := planeQuality
	q.narrowest = sideFrom(len(m.Data.Classes) + paint.PaletteEnds)
	coarse := pl.sampler.advance(m, key, q, pl)

	clip := p.List.Clip(axes.Rect)
	switch {
	case m.Data.IsCurve():
		p.List.Panel(axes.Rect, planeRadius, p.Theme.Card, p.Theme.Border)
	case pl.Part == NoPart:
		p.List.Field(&pl.field, axes.Rect, planeRadius, boundaryWidth(m))
	default:
		p.List.Field(&pl.field, axes.Rect, planeRadius, 0)
	}
	names := axes.drawInside(p, m.Data)
	if pl.Part.Column == 1 && hasPlainInputs(m) {
		pl.drawZeroLine(p, m, axes)
	}
	// A name gives way along the edge that has no ticks.
	names[0].clearOfPoints(m.Data, axes, paint.Point{Y: -1}).draw(p)
	names[1].clearOfPoints(m.Data, axes, paint.Point{X: 1}).draw(p)
	p.List.RestoreClip(clip)
	return coarse
}

// DrawPoints is the second half of Draw.
func (pl *Plane) DrawPoints(p Pen, m *Model, axes Axes) (unfinished bool) {
	clip := p.List.Clip(axes.Rect)
	lagging := pl.points.draw(p, m, axes, pl.Marks)
	if m.Data.IsCurve() {
		pl.drawCurve(p, axes)
	}
	p.List.RestoreClip(clip)
	return lagging
}

// clearOfPoints moves a word a little way in a direction, if it is then under no point. A letter stays.
func (n axisName) clearOfPoints(set *data.Set, axes Axes, direction paint.Point) axisName {
	const step, steps, margin = 8, 6, 11
	if len(n.text) <= 1 || set.Len() > fewRings {
		return n
	}
	for i := range steps {
		moved := n
		moved.line.X += direction.X * step * float32(i)
		moved.line.Y += direction.Y * step * float32(i)
		if !hasPoint(moved.line.Inset(-margin, -margin), set, axes) {
			return moved
		}
	}
	return n
}

func hasPoint(r paint.Rect, set *data.Set, axes Axes) bool {
	for i := range set.Len() {
		if r.Contains(axes.Point(set, i)) {
			return true
		}
	}
	return false
}

func (pl *Plane) drawCurve(p Pen, axes Axes) {
	for i, height := range pl.heights {
		pl.path[i] = axes.Screen(axes.X.Min+(axes.X.Max-axes.X.Min)*float32(i)/(passRows-1), height)
	}
	color := p.Theme.Accent
	if pl.Part != NoPart {
		color = p.Theme.Positive
	}
	p.List.Path(pl.path[:], curveWidth, color)
}

// hasPlainInputs reports whether the inputs are the coordinates themselves, and none is a square or a sine.
func hasPlainInputs(m *Model) bool {
	if m.Data.HasText() {
		return false
	}
	if m.Data.Dims > 2 {
		return true
	}
	for _, name := range m.Encoder.Names {
		if name != "x" && name != "y" {
			return false
		}
	}
	return true
}

// drawZeroLine dashes the line on which a first-layer neuron's sum is zero.
func (pl *Plane) drawZeroLine(p Pen, m *Model, axes Axes) {
	const step, width, dash = 100, 1.5, 6
	// The sum is linear across the screen, so three places give all of it.
	center := axes.Rect.Center()
	sum := pl.sumAt(m, axes, center)
	slope := paint.Point{
		X: pl.sumAt(m, axes, center.Add(paint.Point{X: step})) - sum,
		Y: pl.sumAt(m, axes, center.Add(paint.Point{Y: step})) - sum,
	}.Mul(1.0 / step)
	steepness := slope.Len()
	reach := axes.Rect.W + axes.Rect.H
	if paint.Abs(sum) < steepness*reach {
		nearest := center.Sub(slope.Mul(sum / steepness / steepness))
		along := paint.Point{X: -slope.Y, Y: slope.X}.Mul(reach / steepness)
		p.List.Dashes(nearest.Sub(along), nearest.Add(along), width, dash, p.Theme.Text)
	}
}

func (pl *Plane) sumAt(m *Model, axes Axes, at paint.Point) float32 {
	inputs, _ := pl.sampler.pass.Inputs()
	x, y := axes.Place(at)
	m.Encoder.EncodeXY(inputs, x, y)
	sum := m.Value(NeuronAt(1, pl.Part.Neuron))
	for from, input := range inputs[:m.Sizes[0]] {
		sum += input * m.Value(Part{Column: 1, Neuron: pl.Part.Neuron, From: from})
	}
	return sum
}

func (pl *Plane) begin(m *Model, side int) {
	if !m.Data.IsCurve() {
		beginField(&pl.back, side, pl.sampler.key.theme, m, pl.Part)
	}
}

func (pl *Plane) rows(m *Model, pass *sim.Pass, side, first, count int) {
	start, places := first*side, count*side
	switch {
	case pl.Part != NoPart:
		pl.putNeuron(m, pass, pl.Part, start, places)
	case m.Data.Regression():
		pl.putNeuron(m, pass, NeuronAt(m.Last(), 0), start, places)
	default:
		gain := float32(softGain)
		if pl.sampler.key.hard {
			gain = hardGain
		}
		sums, stride := pass.Sums(m.Last() - 1)
		putClasses(&pl.back, sums, stride, m.outputs(), start, places, gain)
	}
}

// putNeuron pictures what one neuron gave for so many places of the grid, from start on.
func (pl *Plane) putNeuron(m *Model, pass *sim.Pass, neuron Part, start, places int) {
	outputs, stride := columnOf(pass, neuron.Column)
	bounded, isCurve := m.bounded(neuron.Column), m.Data.IsCurve()
	for i := range places {
		output := outputs[i*stride+neuron.Neuron]
		switch {
		case isCurve && neuron.Column == m.Last():
			pl.heights[i] = m.Encoder.Value(output)
		case isCurve:
			pl.heights[i] = output
		case bounded:
			putSigned(&pl.back, start+i, output)
		default:
			putSigned(&pl.back, start+i, squash(output))
		}
	}
}

func (pl *Plane) finish() { swap(&pl.field, &pl.back) }
