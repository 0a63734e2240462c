package figure

import (
	"slices"
	"time"

	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// sides are the sizes that a grid may have. Keeping to a few spares the renderer new textures.
var sides = [...]int{12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384}

// passRows is how many places go through the network at once.
const passRows = 384

// longestWait is how long a frame may take over a picture that has an older one to stand in for it.
const longestWait = 20 * time.Millisecond

// gridKey is all that a picture depends on but the weights. A picture with another key is useless.
type gridKey struct {
	net     *sim.Network
	encoder *scene.Encoder
	theme   *paint.Theme
	axes    Axes
	part    Part
	hard    bool
}

// quality bounds a grid's side, and the time that it may take of a frame.
type quality struct {
	// While the weights move, the side is from least to moving. At rest it is refined up to finest.
	least, moving, finest int
	// narrowest holds even where there is no time for it.
	narrowest int
	// aim is the time by which a moving grid's side is chosen. A grid goes on in the next frame after limit.
	aim, limit time.Duration
}

// picturer turns the network's numbers on a grid into a picture.
type picturer interface {
	begin(m *Model, side int)
	// rows takes so many whole rows of the grid, starting at first.
	rows(m *Model, pass *sim.Pass, side, first, count int)
	finish()
}

// sampler runs a grid over the plane through a network, coarse to fine and across frames if need be.
// It works on a copy, so that a picture shows one moment of training.
type sampler struct {
	key     gridKey
	net     *sim.Network // the copy
	pass    *sim.Pass
	weights int
	// side is of the grid in hand, which is complete once row reaches it.
	side, row int
	// refining says that the grid in hand only improves on one of the same weights.
	refining bool
	// cost is the mean time of a point, in nanoseconds.
	cost float32
}

// advance reports whether the picture is not yet the best there can be.
func (s *sampler) advance(m *Model, key gridKey, q quality, out picturer) (unfinished bool) {
	// With a new key there is no picture to show meanwhile, so the first grid is finished in this frame.
	urgent := key != s.key
	done := s.row == s.height(m)
	switch {
	case urgent:
		hasPicture := key.net == s.key.net
		s.setKey(m, key)
		s.start(m, min(s.movingSide(q), max(s.affordable(q.limit), q.narrowest)), out)
		// Where even the narrowest grid would hold the screen up, the old picture is better than a wait.
		urgent = !hasPicture || q.narrowest <= s.affordable(longestWait)
	case m.Weights != s.weights && (done || s.refining):
		s.start(m, s.movingSide(q), out)
	case !done: // The grid in hand goes on.
	case m.Moving || s.side >= q.finest:
		return false
	default:
		s.start(m, s.finerSide(q), out)
		s.refining = true
	}
	s.work(m, out, q.limit, urgent)
	if s.row < s.height(m) {
		return true
	}
	out.finish()
	return m.Weights != s.weights || !m.Moving && s.side < q.finest
}

func (s *sampler) setKey(m *Model, key gridKey) {
	// Until it has been measured, the cost is about what WebAssembly takes.
	const baseCost, parametersPerNanosecond = 100, 4
	if key.net != s.key.net {
		s.net = m.Net.Clone()
		s.pass = s.net.NewPass(passRows)
		s.cost = baseCost + float32(m.Net.ParameterCount())/parametersPerNanosecond
	}
	s.key = key
}

// work goes on with the grid until it is complete or, unless it is urgent, the time is up.
func (s *sampler) work(m *Model, out picturer, limit time.Duration, urgent bool) {
	const smoothing = 0.1
	began := time.Now()
	height := s.height(m)
	places := 0
	for s.row < height && (urgent || time.Since(began) < limit) {
		count := min(passRows/s.side, height-s.row)
		s.run(m, count)
		out.rows(m, s.pass, s.side, s.row, count)
		s.row += count
		places += count * s.side
	}
	// A pause for the collector or the system must not coarsen the next hundred frames.
	measured := min(float32(time.Since(began))/float32(max(places, 1)), 2*s.cost)
	s.cost += smoothing * (measured - s.cost)
}

// sideFrom returns the smallest side that is no less than the given one.
func sideFrom(least int) int {
	place, _ := slices.BinarySearch(sides[:], least)
	return sides[place]
}

// finerSide doubles the side, but goes no further than it must to reach the finest.
func (s *sampler) finerSide(q quality) int {
	next := s.side * 3 / 2
	return sideUpTo(min(2*s.side, max(q.finest, next)))
}

// height is one row for a curve, which has no second input.
func (s *sampler) height(m *Model) int {
	if m.Data.IsCurve() {
		return 1
	}
	return s.side
}

func (s *sampler) movingSide(q quality) int {
	side := within(s.affordable(q.aim), max(q.least, q.narrowest), q.moving)
	// Staying put while the cost hovers round a threshold stops the picture from flickering.
	if !s.refining && s.side > side && s.side <= min(s.affordable(q.aim*3/2), q.moving) {
		return s.side
	}
	return side
}

// affordable returns the largest side whose grid takes no more than a time.
func (s *sampler) affordable(budget time.Duration) int {
	best := sides[0]
	for _, side := range sides {
		if float32(side*side)*s.cost <= float32(budget) {
			best = side
		}
	}
	return best
}

func sideUpTo(limit int) int {
	best := sides[0]
	for _, side := range sides {
		if side <= limit {
			best = side
		}
	}
	return best
}

func (s *sampler) start(m *Model, side int, out picturer) {
	if m.Data.IsCurve() {
		side = passRows
	}
	s.net.CopyFrom(m.Net)
	s.weights = m.Weights
	s.side = side
	s.row = 0
	s.refining = false
	out.begin(m, side)
}

// run feeds the next so many rows through the network.
func (s *sampler) run(m *Model, count int) {
	a := s.key.axes
	stepX := (a.X.Max - a.X.Min) / float32(s.side-1)
	stepY := (a.Y.Max - a.Y.Min) / float32(s.side-1)
	inputs, stride := s.pass.Inputs()
	for row := range count {
		y := a.Y.Max - float32(s.row+row)*stepY
		m.Encoder.EncodeRow(inputs[row*s.side*stride:], stride, s.side, a.X.Min, stepX, y)
	}
	s.pass.Run(count * s.side)
}

// swap shows the picture that has been drawn at the back.
func swap(shown, back *paint.Picture) {
	back.Version = shown.Version + 1
	*shown, *back = *back, *shown
}
