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
	q := quality{least: 48, moving: 96, finest: 256, aim: 1200 * time.Microsecond, limit: 4 * time.Millisecond}
	key := gridKey{m.Net, m.Encoder, p.Theme, axes, pl.Part, m.Settings.View.HardRegions}
	unfinished = pl.sampler.advance(m, key, q, pl)

	clip := p.List.Clip(axes.Rect)
	xName, yName := m.Data.Columns[0], m.Data.Label
	switch {
	case m.Data.Dims == 1:
		p.List.Box(axes.Rect, planeRadius, p.Theme.Card.Mix(p.Theme.Text, 0.035))
	case pl.Part == NoPart && !m.Data.Regression():
		p.List.Field(&pl.field, axes.Rect, planeRadius, 1.1)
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
	if m.Data.Dims == 1 {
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
	if m.Data.Dims == 1 {
		return
	}
	pl.back.Resize(side, side+1)
	t := pl.sampler.key.theme
	var colors [10]paint.Color
	switch {
	case pl.Part.Column == m.Last() && m.Sizes[m.Last()] > 1:
		colors[1] = t.Card.Mix(t.Classes[pl.Part.Neuron], 0.6)
	case m.Data.Regression() || pl.Part != NoPart && pl.Part.Column < m.Last():
		colors[0], colors[1] = t.Card.Mix(t.Negative, 0.65), t.Card.Mix(t.Positive, 0.65)
	default:
		for class, color := range t.Classes {
			colors[class] = t.Card.Mix(color, 0.3)
		}
	}
	pl.back.PutPalette(t.Card, t.Text.Mix(t.Card, 0.2), colors[:])
}

func (pl *Plane) rows(m *Model, pass *sim.Pass, side, first, count int) {
	start, points := first*side, count*side
	part := pl.Part
	if part == NoPart && !m.Data.Regression() {
		sums, stride := pass.Sums(m.Last() - 1)
		pl.putClasses(sums, stride, m.Sizes[m.Last()], start, points)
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
		case m.Data.Dims == 1 && part.Column == m.Last():
			pl.heights[i] = m.Encoder.Value(v)
		case m.Data.Dims == 1:
			pl.heights[i] = v
		case bounded:
			pl.putSigned(start+i, v)
		default:
			pl.putSigned(start+i, squash(v))
		}
	}
}

func (pl *Plane) putSigned(i int, v float32) {
	if v < 0 {
		pl.back.PutField(i, 0, -v)
	} else {
		pl.back.PutField(i, 1, v)
	}
}

// putClasses takes a place's firmness from the winning sum's lead, which is smooth where the outputs are not.
func (pl *Plane) putClasses(sums []float32, stride, outputs, start, points int) {
	gain := float32(0.3)
	if pl.sampler.key.hard {
		gain = 12
	}
	for i := range points {
		row := sums[i*stride:][:outputs]
		if outputs == 1 {
			pl.putSigned(start+i, 2*gain*row[0])
			continue
		}
		winner, best, second := 0, row[0], float32(-1e30)
		for class := 1; class < len(row); class++ {
			if sum := row[class]; sum > best {
				winner, best, second = class, sum, best
			} else if sum > second {
				second = sum
			}
		}
		pl.back.PutField(start+i, winner, gain*(best-second))
	}
}

func (pl *Plane) finish(*Model) { swap(&pl.field, &pl.back) }
