package figure

import (
	"slices"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/paint"
)

const (
	// weightPillAt is how far along its connection a weight is written.
	weightPillAt = 0.24
	// roomForBoth is the length of a connection that can carry both its weight and its signal.
	roomForBoth = 170
	// pairGap is the length that is enough for its weight alone, between layers of two neurons.
	pairGap = 60
	// The room under a neuron for its error, and beside an output for its target.
	noteHeight, targetWidth = 22, 84
	// shownDigits is how many significant digits, or decimals, a number is written with.
	shownDigits = 3
)

// Signals draws the network under the microscope: each neuron with its number, and what one step sends along
// the connections.
type Signals struct {
	*analysis.Microscope
	Walk analysis.Walk
	Lit  Part
	// Travel is how far the step's signals have come, from 0 to 1.
	Travel float32
	// HidesTargets leaves out the targets, which otherwise stand beside the outputs where there is room.
	HidesTargets bool

	sizes []int
	// area reaches from the middle of the first column to that of the last, which lie spacing apart.
	area            paint.Rect
	spacing, widest float32
	withTargets     bool
	// nameRoom is left of the inputs. Where it is 0, their names stand below them.
	nameRoom float32
}

// ArrangeNamed is Arrange with room beside the inputs, for names that are too long to stand below them.
func (s *Signals) ArrangeNamed(p Pen, r paint.Rect, names []string) {
	const widestBelow = 44
	inner := r
	inner.CutTop(headingHeight, 0)
	s.nameRoom = roomForNames(p, inner, names, widestBelow)
	r.CutLeft(s.nameRoom, 0)
	s.Arrange(r)
}

// Arrange places the neurons.
func (s *Signals) Arrange(r paint.Rect) {
	const (
		roomyColumn                 = 150
		largestNeuron, neuronShare  = 76, 0.56
		largestSpacing, sideMargins = 320, 16
		leastBesideWeights          = 36
		// In less height, the weights of such small neurons would cover their errors.
		leastToShrink = 300
	)
	s.sizes = s.Before.Config().Sizes
	columns := float32(len(s.sizes))
	r.CutTop(headingHeight, 0)
	s.withTargets = !s.HidesTargets && r.W >= roomyColumn*columns
	if s.withTargets {
		r.CutRight(targetWidth, 0)
	}
	s.widest = min(largestNeuron, r.W/columns*neuronShare)
	// Neurons in pairs shrink a little, if that makes room for the weights between them.
	besideWeights := paint.Round((r.W-sideMargins-pairGap*(columns-1))/columns) - 1
	if slices.Max(s.sizes) <= 2 && besideWeights >= leastBesideWeights && r.H >= leastToShrink {
		s.widest = min(s.widest, besideWeights)
	}
	s.spacing = min((r.W-s.widest-sideMargins)/(columns-1), largestSpacing)
	s.area = paint.Around(r.Center(), s.spacing*(columns-1), r.H)
}

func (s *Signals) shown(column int) int { return min(s.sizes[column], mostShown) }

// gap returns the least length of a connection, from rim to rim.
func (s *Signals) gap() float32 { return s.spacing - s.widest }

// pitch returns the distance from one neuron's middle to the next one's in a column.
func (s *Signals) pitch(column int) float32 {
	const largest = 190
	return min(s.area.H/float32(s.shown(column)), largest)
}

func (s *Signals) diameter(column int) float32 {
	const pitchShare, noteGap, roomForNumber = 0.88, 6, 46
	size := min(s.widest, s.pitch(column)*pitchShare)
	for other := range s.sizes {
		// Columns match, unless that would leave no room for a number.
		size = min(size, max(s.pitch(other)-noteHeight-noteGap, roomForNumber))
	}
	return size
}

func (s *Signals) center(column, neuron int) paint.Point {
	return paint.Point{
		X: s.area.X + s.spacing*float32(column),
		Y: s.area.Center().Y + fromMiddle(neuron, s.shown(column))*s.pitch(column),
	}
}

// along returns the place that is a share of the way from a connection's sender's rim to its receiver's.
func (s *Signals) along(c Part, share float32) paint.Point {
	from, to := s.center(c.Column-1, c.From), s.center(c.Column, c.Neuron)
	length := to.Sub(from).Len()
	start := s.diameter(c.Column-1) / 2 / length
	end := 1 - s.diameter(c.Column)/2/length
	return from.Toward(to, start+(end-start)*share)
}

// link is a connection, and what it has to do with the walk's present step.
type link struct {
	Part
	carries, focused bool
}

// links yields the connections that are drawn: between wide layers only the ones in focus.
func (s *Signals) links(yield func(link) bool) {
	const mostBetweenLayers = 160
	for column := 1; column < len(s.sizes); column++ {
		few := s.shown(column-1)*s.sizes[column] <= mostBetweenLayers
		for from := range s.shown(column - 1) {
			for to := range s.sizes[column] {
				l := link{Part: Part{Column: column, Neuron: to, From: from}}
				l.carries, l.focused = s.Walk.Carries(l.Weight())
				drawn := few || l.focused || l.Part == s.Lit
				if drawn && !yield(l) {
					return
				}
			}
		}
	}
}

// WritesWeights reports whether all the weights that reach a column have room to be written.
func (s *Signals) WritesWeights(column int) bool {
	const roomyPitch, pairPitch = 100, 72
	pitch := min(s.pitch(column-1), s.pitch(column))
	if s.gap() >= roomForBoth && pitch >= roomyPitch {
		return true
	}
	betweenPairs := max(s.sizes[column-1], s.sizes[column]) <= 2
	return betweenPairs && s.gap() >= pairGap && pitch >= pairPitch
}

// WritesValues reports whether a column's neurons have room for their values with all the digits.
func (s *Signals) WritesValues(column int) bool {
	yieldsToErrors := s.Walk.Stage == analysis.StageBack && s.hasError(NeuronAt(column, 0)) && !s.WritesErrors(column)
	return furtherDigits(s.diameter(column)) == shownDigits && !yieldsToErrors
}

// WritesErrors reports whether a column's errors have room below its neurons.
func (s *Signals) WritesErrors(column int) bool {
	_, fits := s.NotePlace(NeuronAt(column, 0))
	return fits
}

// WritesTargets reports whether the targets stand beside the outputs.
func (s *Signals) WritesTargets() bool { return s.withTargets }

// Middle returns the middle of a part, for hanging a label on.
func (s *Signals) Middle(p Part) paint.Point {
	if p.IsConnection() {
		return s.along(p, 0.5)
	}
	return s.center(p.Column, p.Neuron)
}

// Distance returns how far a place is from a neuron's middle, or from a connection or the weight written on it.
func (s *Signals) Distance(p Part, at paint.Point) float32 {
	const pillWidth = 44
	if !p.IsConnection() {
		return at.Sub(s.Middle(p)).Len()
	}
	if s.WritesWeights(p.Column) && paint.Around(s.along(p, weightPillAt), pillWidth, pillHeight).Contains(at) {
		return 0
	}
	return at.DistanceToSegment(s.along(p, 0), s.along(p, 1))
}

// At returns the neuron at a place, or else the nearest drawn connection within reach, or NoPart.
func (s *Signals) At(at paint.Point, reach float32) Part {
	const diameterPerReach = 1.7 // Up and down it reaches a little beyond the rim, to leave no gap between neurons.
	for column := range s.sizes {
		size := s.diameter(column)
		for neuron := range s.shown(column) {
			off := at.Sub(s.center(column, neuron))
			if paint.Abs(off.X) <= max(size/2, reach) && paint.Abs(off.Y) <= size/diameterPerReach {
				return NeuronAt(column, neuron)
			}
		}
	}
	nearest := NoPart
	for l := range s.links {
		if distance := s.Distance(l.Part, at); distance < reach {
			nearest = l.Part
			reach = distance
		}
	}
	return nearest
}
