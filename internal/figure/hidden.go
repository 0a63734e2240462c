package figure

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/sim"
)

const (
	// The grid has so many lines each way, and each line so many places.
	gridLines, linePlaces = 13, 37
	gridPlaces            = 2 * gridLines * linePlaces
	mostBentPoints        = 600
	regionSide            = 48
)

// Hidden draws the plane's grid and points as the hidden layers bend them. A layer of more than two
// neurons is flattened: the last along the output's weights, and the others where they spread most.
type Hidden struct {
	net   *sim.Network
	pass  *sim.Pass
	shown hiddenKey
	// points are the indices of those drawn. The pass's rows are these, then the grid's places.
	points []int
	// spaces has one entry for the plane itself, then one for each hidden layer.
	spaces  []space
	regions paint.Picture
	sums    []float32
	path    [linePlaces]paint.Point
}

type hiddenKey struct {
	set     *data.Set
	theme   *paint.Theme
	weights int
}

// space is where one column puts the rows, and the ranges that hold them.
type space struct {
	// found is kept apart from the turned projection, so that the next fit can go on from it.
	found, turned projection
	places        []paint.Point
	x, y          data.Range
	fresh         bool
}

// Straight reports whether the last hidden layer's picture loses nothing that decides the answer.
func Straight(m *Model) bool { return m.Sizes[m.Last()] <= 3 || m.Sizes[m.Last()-1] <= 2 }

// Draw draws the space at a depth: 0 is the plane, 1 the first hidden layer, and a fraction is on the way.
func (h *Hidden) Draw(p Pen, m *Model, r paint.Rect, depth float32) {
	if key := (hiddenKey{m.Data, p.Theme, m.Weights}); key != h.shown || m.Net != h.net {
		h.shown = key
		h.run(m)
	}
	last := m.Last() - 1
	column := min(int(depth), last)
	before, after := h.space(m, column), h.space(m, min(column+1, last))
	from, to := Axes{r, before.x, before.y}, Axes{r, after.x, after.y}
	at := func(row int) paint.Point {
		a, b := before.places[row], after.places[row]
		return from.Screen(a.X, a.Y).Toward(to.Screen(b.X, b.Y), depth-float32(column))
	}

	p.List.Box(r, planeRadius, p.Theme.Card.Mix(p.Theme.Text, 0.03))
	if arrived := 4*(depth-float32(last)) + 1; arrived > 0 && last > 0 && Straight(m) {
		p.List.Field(&h.regions, r, planeRadius, boundaryWidth(m))
		p.List.Box(r, planeRadius, p.Theme.Card.Mix(p.Theme.Text, 0.03).Fade(1-arrived))
	}
	for line := range 2 * gridLines {
		for i := range h.path {
			h.path[i] = at(len(h.points) + line*linePlaces + i)
		}
		p.List.Path(h.path[:], 1, p.Theme.Text.Fade(0.2))
	}
	dots := pointsKey{set: m.Data, theme: p.Theme}
	for row, i := range h.points {
		dots.drawDot(p.List, m, i, at(row), min(PointRadius(m.Data, r)+0.5, 4))
	}
}

// run feeds the points and the grid forward.
func (h *Hidden) run(m *Model) {
	if m.Net != h.net {
		h.net, h.pass, h.spaces = m.Net, m.Net.NewPass(mostBentPoints+gridPlaces), make([]space, m.Last())
	}
	for i := range h.spaces {
		h.spaces[i].fresh = false
	}
	plane, count := &h.spaces[0], min(m.Data.Len(), mostBentPoints)
	plane.x, plane.y = m.Data.Plane()
	plane.places, plane.fresh, h.points = plane.places[:0], true, h.points[:0]
	for row := range count {
		i := row * m.Data.Len() / count
		m.Encoder.Encode(h.pass.Input(row), m.Data.Point(i))
		h.points, plane.places = append(h.points, i), append(plane.places, placeOf(m.Data, i))
	}
	unit := Axes{paint.Rect{W: 1, H: 1}, plane.x, plane.y}
	for i := range gridPlaces {
		at := paint.Point{X: float32(i/linePlaces/2) / (gridLines - 1), Y: float32(i%linePlaces) / (linePlaces - 1)}
		if i/linePlaces%2 == 1 {
			at.X, at.Y = at.Y, at.X
		}
		at.X, at.Y = unit.Place(at)
		m.Encoder.EncodeXY(h.pass.Input(count+i), at.X, at.Y)
		plane.places = append(plane.places, at)
	}
	plane.enclose()
	h.pass.Run(len(plane.places))
}

func (s *space) enclose() {
	low, high := s.places[0], s.places[0]
	for _, at := range s.places {
		low, high = paint.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, paint.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	s.x, s.y = padded(low.X, high.X, 0.05), padded(low.Y, high.Y, 0.05)
}

// space works out a column's places if the weights have changed since.
func (h *Hidden) space(m *Model, column int) *space {
	s := &h.spaces[column]
	if s.fresh {
		return s
	}
	s.fresh, s.places = true, s.places[:0]
	outputs, stride := columnOf(h.pass, column)
	guides, last := h.spaces[0].places, column == m.Last()-1
	// The points decide the view, unless they are too few to.
	c := cloud{outputs, stride, m.Sizes[column], len(h.points)}
	if c.rows < 10 {
		c.rows = len(guides)
	}
	s.found.resize(c.width)
	s.turned.resize(c.width)
	given := 0
	if last && Straight(m) {
		given = s.found.faceOutputs(m)
	}
	s.found.fit(c, given)
	copy(s.turned.mean, s.found.mean)
	for k, direction := range s.found.directions {
		copy(s.turned.directions[k], direction)
	}
	if c.width > 1 {
		s.turned.turnToward(c, guides)
	}
	for row := range guides {
		s.places = append(s.places, s.turned.of(c.row(row)))
	}
	if s.enclose(); last {
		h.shade(m, s)
	}
	return s
}

// faceOutputs sets the directions that decide between the outputs, and returns how many there are.
func (p *projection) faceOutputs(m *Model) (given int) {
	outputs := m.Sizes[m.Last()]
	given = min(max(outputs-1, 1), 2)
	for j := range p.mean {
		weights := m.Net.WeightsFrom(m.Last()-1, j)
		for k := range given {
			if p.directions[k][j] = weights[k]; outputs > 1 {
				p.directions[k][j] -= weights[outputs-1]
			}
		}
	}
	return given
}

// shade colours the last hidden layer's space by the outputs' sums, which are linear across it.
func (h *Hidden) shade(m *Model, s *space) {
	outputs, view := m.Sizes[m.Last()], Axes{paint.Rect{W: regionSide - 1, H: regionSide - 1}, s.x, s.y}
	h.sums = slices.Grow(h.sums[:0], regionSide*regionSide*outputs)[:regionSide*regionSide*outputs]
	for neuron := range outputs {
		weights := s.turned.scratch
		for j := range weights {
			weights[j] = m.Value(Part{m.Last(), neuron, j})
		}
		middle := m.Value(Part{m.Last(), neuron, Whole}) + dot(weights, s.turned.mean)
		slope := paint.Point{X: dot(weights, s.turned.directions[0]), Y: dot(weights, s.turned.directions[1])}
		for i := range regionSide * regionSide {
			x, y := view.Place(paint.Point{X: float32(i % regionSide), Y: float32(i / regionSide)})
			h.sums[i*outputs+neuron] = middle + slope.X*x + slope.Y*y
		}
	}
	beginField(&h.regions, regionSide, h.shown.theme, m, NoPart)
	h.regions.Version++
	putClasses(&h.regions, h.sums, outputs, outputs, 0, regionSide*regionSide, softGain)
}
