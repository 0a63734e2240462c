package figure

import (
	"time"

	"glassnet/internal/paint"
	"glassnet/sim"
)

const planeRadius = 8

// Plane draws what a network makes of every place, and the points on top.
type Plane struct {
	// Part is a neuron to show in place of the network's answer, or NoPart.
	Part  Part
	Marks Marks

	sampler     sampler
	field, back paint.Picture
	heights     [passRows]float32
	path        [passRows]paint.Point
	points      Points
}

// Draw reports whether a later frame would look better though nothing changes.
func (pl *Plane) Draw(p Pen, m *Model, axes Axes) (unfinished bool) {
	if !m.Has(pl.Part) {
		pl.Part = NoPart
	}
	q := quality{least: 48, moving: 96, finest: 256, aim: 900 * time.Microsecond, limit: 2500 * time.Microsecond}
	key := gridKey{m.Net, m.Encoder, p.Theme, axes, pl.Part, m.Settings.View.HardRegions}
	unfinished = pl.sampler.advance(m, key, q, pl)

	clip := p.List.Clip(axes.Rect)
	xName, yName := m.Data.Columns[0], m.Data.Label
	switch {
	case m.Data.IsCurve():
		p.List.Panel(axes.Rect, planeRadius, p.Theme.Card, p.Theme.Border)
	case pl.Part == NoPart:
		p.List.Field(&pl.field, axes.Rect, planeRadius, boundaryWidth(m))
	default:
		p.List.Field(&pl.field, axes.Rect, planeRadius, 0)
	}
	if m.Data.Dims > 1 {
		yName = m.Data.Columns[1]
	}
	axes.drawInside(p, xName, yName)
	pl.drawLine(p, m, axes)
	points := pointsKey{m.Data, axes, p.Theme, m.Settings.View.TestPoints}
	unfinished = pl.points.draw(p, points, m, pl.Marks) || unfinished
	if m.Data.IsCurve() {
		pl.drawCurve(p, axes)
	}
	p.List.RestoreClip(clip)
	return unfinished
}

func (pl *Plane) drawCurve(p Pen, axes Axes) {
	for i, height := range pl.heights {
		pl.path[i] = axes.Screen(axes.X.Min+(axes.X.Max-axes.X.Min)*float32(i)/(passRows-1), height)
	}
	color := p.Theme.Accent
	if pl.Part != NoPart {
		color = p.Theme.Positive
	}
	p.List.Path(pl.path[:], 2.5, color)
}

// drawLine dashes the line on which a first-layer neuron's sum is zero, where its inputs make that straight.
func (pl *Plane) drawLine(p Pen, m *Model, axes Axes) {
	if pl.Part.Column != 1 {
		return
	}
	for _, name := range m.Encoder.Names {
		if m.Data.Dims <= 2 && name != "x" && name != "y" {
			return
		}
	}
	// The sum is linear across the screen, so three places give all of it.
	r := axes.Rect
	center := r.Center()
	sum := pl.sumAt(m, axes, center)
	slope := paint.Point{X: pl.sumAt(m, axes, center.Add(paint.Point{X: 100})) - sum, Y: pl.sumAt(m, axes, center.Add(paint.Point{Y: 100})) - sum}.Mul(0.01)
	if length := slope.Len(); length > 0 && paint.Abs(sum) < length*(r.W+r.H) {
		nearest := center.Sub(slope.Mul(sum / length / length))
		along := paint.Point{X: -slope.Y, Y: slope.X}.Mul((r.W + r.H) / length)
		p.List.Dashes(nearest.Sub(along), nearest.Add(along), 1.5, 6, p.Theme.Text)
	}
}

func (pl *Plane) sumAt(m *Model, axes Axes, at paint.Point) float32 {
	inputs, _ := pl.sampler.pass.Inputs()
	x, y := axes.Place(at)
	m.Encoder.EncodeXY(inputs, x, y)
	sum := m.Value(Part{1, pl.Part.Neuron, Whole})
	for from, input := range inputs[:m.Sizes[0]] {
		sum += input * m.Value(Part{1, pl.Part.Neuron, from})
	}
	return sum
}

func (pl *Plane) begin(m *Model, side int) {
	if !m.Data.IsCurve() {
		beginField(&pl.back, side, pl.sampler.key.theme, m, pl.Part)
	}
}

func (pl *Plane) rows(m *Model, pass *sim.Pass, side, first, count int) {
	start, points := first*side, count*side
	part := pl.Part
	if part == NoPart && !m.Data.Regression() {
		sums, stride := pass.Sums(m.Last() - 1)
		gain := float32(softGain)
		if pl.sampler.key.hard {
			gain = hardGain
		}
		putClasses(&pl.back, sums, stride, m.Sizes[m.Last()], start, points, gain)
		return
	}
	if part == NoPart {
		part = Part{m.Last(), 0, Whole}
	}
	outputs, stride := columnOf(pass, part.Column)
	bounded := m.bounded(part.Column)
	for i := range points {
		v := outputs[i*stride+part.Neuron]
		switch {
		case m.Data.IsCurve() && part.Column == m.Last():
			pl.heights[i] = m.Encoder.Value(v)
		case m.Data.IsCurve():
			pl.heights[i] = v
		case bounded:
			putSigned(&pl.back, start+i, v)
		default:
			putSigned(&pl.back, start+i, squash(v))
		}
	}
}

func (pl *Plane) finish(*Model) { swap(&pl.field, &pl.back) }
