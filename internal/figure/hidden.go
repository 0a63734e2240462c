package figure

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/figure/projection"
	"glassnet/internal/paint"
	"glassnet/internal/scene/slicing"
	"glassnet/sim"
)

const (
	// The grid has so many lines each way, and each line so many places.
	gridLines, linePlaces = 13, 37
	gridPlaces            = 2 * gridLines * linePlaces
	mostBentPoints        = 600
	// regionSide is that of the grid on which the last hidden layer's space is coloured. Every class fits its palette.
	regionSide = data.MaxClasses + paint.PaletteEnds
)

// Hidden draws the plane's grid and points as the hidden layers bend them. A layer of more than two
// neurons is flattened: the last along the output's weights, and the others where they spread most.
type Hidden struct {
	shown hiddenKey
	pass  *sim.Pass
	// points are the indices of those drawn. The pass's rows are these, then the grid's places.
	points []int
	// spaces has one entry for the plane itself, then one for each hidden layer.
	spaces  []space
	regions paint.Picture

	sums, weights []float32
	path          [linePlaces]paint.Point
}

// hiddenKey is all that the spaces depend on.
type hiddenKey struct {
	net     *sim.Network
	weights int
	slice   *slicing.Slice
	theme   *paint.Theme
}

// space is where one column puts the rows, and the ranges that hold them.
type space struct {
	// found is kept apart from the turned projection, so that the next fit can go on from it.
	found, turned projection.Plane
	places        []paint.Point
	x, y          data.Range
	upToDate      bool
}

// Straight reports whether the last hidden layer's picture loses nothing that decides the answer.
// Two directions are enough to decide among three classes.
func Straight(m *Model) bool { return m.outputs() <= 3 || m.Sizes[m.Last()-1] <= 2 }

// Draw draws the space at a depth: 0 is the plane, 1 the first hidden layer, and a fraction is on the way.
func (h *Hidden) Draw(p Pen, m *Model, r paint.Rect, depth float32) {
	const (
		backgroundTint, lineOpacity = 0.03, 0.2
		largestPoint                = 4
		fadeIn                      = 0.25 // the regions appear over this much of the way to the last layer
	)
	h.follow(m, p.Theme)
	last := m.Last() - 1
	column := min(int(depth), last)
	before, after := h.space(m, column), h.space(m, min(column+1, last))
	from, to := before.axes(r), after.axes(r)
	onScreen := func(row int) paint.Point {
		a, b := before.places[row], after.places[row]
		return from.Screen(a.X, a.Y).Toward(to.Screen(b.X, b.Y), depth-float32(column))
	}

	background := p.Theme.Card.Mix(p.Theme.Text, backgroundTint)
	p.List.Box(r, planeRadius, background)
	arrived := (depth-float32(last))/fadeIn + 1
	if arrived > 0 && last > 0 && Straight(m) {
		p.List.Field(&h.regions, r, planeRadius, boundaryWidth(m))
		p.List.Box(r, planeRadius, background.Fade(1-arrived))
	}
	for line := range 2 * gridLines {
		for i := range h.path {
			h.path[i] = onScreen(len(h.points) + line*linePlaces + i)
		}
		p.List.Path(h.path[:], 1, p.Theme.Text.Fade(lineOpacity))
	}
	radius := min(PointRadius(m.Data, r)+0.5, largestPoint)
	for row, i := range h.points {
		DrawPoint(p.List, p.Theme, m, i, onScreen(row), radius)
	}
}

// follow feeds the points and the grid forward, if anything has changed.
func (h *Hidden) follow(m *Model, theme *paint.Theme) {
	key := hiddenKey{net: m.Net, weights: m.Weights, slice: m.Slice, theme: theme}
	if key == h.shown {
		return
	}
	if key.net != h.shown.net {
		h.pass = m.Net.NewPass(mostBentPoints + gridPlaces)
		h.spaces = make([]space, m.Last())
	}
	h.shown = key
	for i := range h.spaces {
		h.spaces[i].upToDate = false
	}
	plane := &h.spaces[0]
	plane.places = plane.places[:0]
	h.addPoints(m, plane)
	h.addGrid(m, plane)
	plane.finish()
	h.pass.Run(len(plane.places))
}

func (h *Hidden) addPoints(m *Model, plane *space) {
	count := min(m.Data.Len(), mostBentPoints)
	h.points = h.points[:0]
	for row := range count {
		i := row * m.Data.Len() / count
		m.Encoder.Encode(h.pass.Input(row), m.Data.Point(i))
		h.points = append(h.points, i)
		x, y := m.Slice.Place(m.Data, i)
		plane.places = append(plane.places, paint.Point{X: x, Y: y})
	}
}

// addGrid adds an upright line and a level one in turn.
func (h *Hidden) addGrid(m *Model, plane *space) {
	unit := WholeAxes(paint.Rect{W: 1, H: 1}, m.Data, m.Slice.Columns)
	add := func(share paint.Point) {
		x, y := unit.Place(share)
		m.Encoder.EncodeXY(h.pass.Input(len(plane.places)), x, y)
		plane.places = append(plane.places, paint.Point{X: x, Y: y})
	}
	for line := range gridLines {
		offset := float32(line) / (gridLines - 1)
		for i := range linePlaces {
			add(paint.Point{X: offset, Y: float32(i) / (linePlaces - 1)})
		}
		for i := range linePlaces {
			add(paint.Point{X: float32(i) / (linePlaces - 1), Y: offset})
		}
	}
}

func (s *space) axes(r paint.Rect) Axes { return Axes{Rect: r, X: s.x, Y: s.y} }

// finish finds the ranges, once the places are known.
func (s *space) finish() {
	const margin = 0.05
	low, high := s.places[0], s.places[0]
	for _, at := range s.places {
		low = paint.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}
		high = paint.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	s.x, s.y = padded(low.X, high.X, margin), padded(low.Y, high.Y, margin)
	s.upToDate = true
}

// space works out a column's places if the weights have changed since.
func (h *Hidden) space(m *Model, column int) *space {
	const fewestPoints = 10
	s := &h.spaces[column]
	if s.upToDate {
		return s
	}
	onPlane := h.spaces[0].places
	// The points decide the view, unless they are too few to.
	cloud := projection.Cloud{Width: m.Sizes[column], Rows: len(h.points)}
	if cloud.Rows < fewestPoints {
		cloud.Rows = len(onPlane)
	}
	cloud.Numbers, cloud.Stride = columnOf(h.pass, column)
	isLast := column == m.Last()-1

	s.found.Resize(cloud.Width)
	given := 0
	if isLast && Straight(m) {
		given = faceOutputs(&s.found, m)
	}
	s.found.Fit(cloud, given)
	s.turned.CopyFrom(&s.found)
	if cloud.Width > 1 {
		s.turned.TurnToward(cloud, onPlane)
	}
	s.places = s.places[:0]
	for row := range onPlane {
		s.places = append(s.places, s.turned.Of(cloud.Row(row)))
	}
	s.finish()
	if isLast {
		h.colorRegions(m, s)
	}
	return s
}

// faceOutputs sets the directions that decide between the outputs, and returns how many there are.
// They are a lone output's weights, or else how the first outputs' weights differ from the last one's.
func faceOutputs(plane *projection.Plane, m *Model) (given int) {
	outputs := m.outputs()
	given = within(outputs-1, 1, len(plane.Directions))
	for from := range plane.Mean {
		weights := m.Net.WeightsFrom(m.Last()-1, from)
		for k := range given {
			plane.Directions[k][from] = weights[k]
			if outputs > 1 {
				plane.Directions[k][from] -= weights[outputs-1]
			}
		}
	}
	return given
}

// colorRegions colours the last hidden layer's space by the outputs' sums, which are linear across it.
func (h *Hidden) colorRegions(m *Model, s *space) {
	const places = regionSide * regionSide
	outputs := m.outputs()
	view := s.axes(paint.Rect{W: regionSide - 1, H: regionSide - 1})
	h.sums = slices.Grow(h.sums[:0], places*outputs)[:places*outputs]
	for neuron := range outputs {
		h.weights = h.weights[:0]
		for from := range s.turned.Mean {
			h.weights = append(h.weights, m.Value(Part{Column: m.Last(), Neuron: neuron, From: from}))
		}
		atMean := m.Value(NeuronAt(m.Last(), neuron)) + projection.Dot(h.weights, s.turned.Mean)
		slopeX := projection.Dot(h.weights, s.turned.Directions[0])
		slopeY := projection.Dot(h.weights, s.turned.Directions[1])
		for i := range places {
			x, y := view.Place(paint.Point{X: float32(i % regionSide), Y: float32(i / regionSide)})
			h.sums[i*outputs+neuron] = atMean + slopeX*x + slopeY*y
		}
	}
	beginField(&h.regions, regionSide, h.shown.theme, m, NoPart)
	h.regions.Version++
	putClasses(&h.regions, h.sums, outputs, outputs, 0, places, softGain)
}
