package figure

import (
	"time"

	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// sides are the sizes that a grid may have. Keeping to a few spares the renderer new textures.
var sides = [...]int{12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384}

const passRows = 384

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
	least, moving, finest int
	// aim is the time by which a moving grid's side is chosen. A grid goes on in the next frame after limit.
	aim, limit time.Duration
}

// picturer turns the network's numbers on a grid into a picture.
type picturer interface {
	begin(m *Model, side int)
	// rows takes so many whole rows of the grid, starting at first.
	rows(m *Model, pass *sim.Pass, side, first, count int)
	finish(m *Model)
}

// sampler runs a grid over the plane through a network, coarse to fine and across frames if need be.
// It works on a copy, so that a picture shows one moment of training.
type sampler struct {
	key     gridKey
	copy    *sim.Network
	pass    *sim.Pass
	weights int
	// side is of the grid in hand, which is complete once row reaches it.
	side, row int
	refining  bool
	// cost is the mean time of a point, in nanoseconds.
	cost float32
}

// advance reports whether the picture is not yet the best there can be.
func (s *sampler) advance(m *Model, key gridKey, q quality, out picturer) (unfinished bool) {
	fresh, done := key != s.key, s.row == s.height(m)
	switch {
	case fresh:
		if key.net != s.key.net {
			s.copy = m.Net.Clone()
			s.pass = s.copy.NewPass(passRows)
			// About what WebAssembly takes, until it has been measured.
			s.cost = 100 + float32(m.Net.ParameterCount())/4
		}
		s.key = key
		s.start(m, min(s.movingSide(q), s.affordable(q.limit)), out)
	case m.Weights != s.weights && (done || s.refining):
		s.start(m, s.movingSide(q), out)
	case !done:
	case m.Moving || s.side >= q.finest:
		return false
	default:
		s.start(m, sideUpTo(min(2*s.side, max(q.finest, s.side*3/2))), out)
		s.refining = true
	}

	began, points := time.Now(), 0
	for height := s.height(m); s.row < height && (fresh || time.Since(began) < q.limit); {
		count := min(passRows/s.side, height-s.row)
		s.run(m, count)
		out.rows(m, s.pass, s.side, s.row, count)
		s.row, points = s.row+count, points+count*s.side
	}
	// A pause for the collector or the system must not coarsen the next hundred frames.
	s.cost += 0.1 * (min(float32(time.Since(began))/float32(max(points, 1)), 2*s.cost) - s.cost)
	if s.row < s.height(m) {
		return true
	}
	out.finish(m)
	return m.Weights != s.weights || !m.Moving && s.side < q.finest
}

// height is one row for a curve, which has no second input.
func (s *sampler) height(m *Model) int {
	if m.Data.IsCurve() {
		return 1
	}
	return s.side
}

func (s *sampler) movingSide(q quality) int {
	side := min(max(s.affordable(q.aim), q.least), q.moving)
	// Staying put while the cost hovers round a threshold stops the picture from flickering.
	if !s.refining && s.side > side && s.side <= min(s.affordable(q.aim*3/2), q.moving) {
		return s.side
	}
	return side
}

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
	s.copy.CopyFrom(m.Net)
	s.weights, s.side, s.row, s.refining = m.Weights, side, 0, false
	out.begin(m, side)
}

func (s *sampler) run(m *Model, count int) {
	a := s.key.axes
	stepX, stepY := (a.X.Max-a.X.Min)/float32(s.side-1), (a.Y.Max-a.Y.Min)/float32(s.side-1)
	inputs, stride := s.pass.Inputs()
	for row := range count {
		m.Encoder.EncodeRow(inputs[row*s.side*stride:], stride, s.side, a.X.Min, stepX, a.Y.Max-float32(s.row+row)*stepY)
	}
	s.pass.Run(count * s.side)
}

// swap shows the picture that has been drawn at the back.
func swap(shown, back *paint.Picture) {
	back.Version = shown.Version + 1
	*shown, *back = *back, *shown
}
