package figure

import (
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

const (
	pillHeight = 20
	// weightPillAt is how far along its connection a weight is written.
	weightPillAt = 0.24
	// roomForBoth is the length of a connection that can carry both its weight and its signal.
	roomForBoth = 170
	// The room under a neuron for its error, and beside an output for its target.
	noteHeight, targetWidth = 22, 84
)

var pillFont = paint.Font{Size: 11, Weight: paint.Medium}

// Signals draws the network under the microscope: each neuron with its number, and what one step sends along
// the connections.
type Signals struct {
	*lab.Microscope
	Walk lab.Walk
	Lit  Part
	// Travel is how far the step's signals have come, from 0 to 1.
	Travel float32

	sizes           []int
	area            paint.Rect
	spacing, widest float32
	withTargets     bool
}

// Arrange places the neurons.
func (s *Signals) Arrange(r paint.Rect) {
	s.sizes = s.Before.Config().Sizes
	r.CutTop(22, 0)
	if s.withTargets = r.W >= 150*float32(len(s.sizes)); s.withTargets {
		r.CutRight(targetWidth, 0)
	}
	s.widest = min(76, r.W/float32(len(s.sizes))*0.56)
	s.spacing = min((r.W-s.widest-16)/float32(len(s.sizes)-1), 320)
	s.area = paint.Around(r.Center(), s.spacing*float32(len(s.sizes)-1), r.H)
}

func (s *Signals) shown(column int) int { return min(s.sizes[column], mostShown) }

func (s *Signals) pitch(column int) float32 { return min(s.area.H/float32(s.shown(column)), 190) }

func (s *Signals) diameter(column int) float32 {
	size := min(s.widest, s.pitch(column)*0.88)
	for other := range s.sizes {
		// Columns match, unless that would leave no room for a number.
		size = min(size, max(s.pitch(other)-noteHeight-6, 46))
	}
	return size
}

func (s *Signals) center(column, neuron int) paint.Point {
	return paint.Point{X: s.area.X + s.spacing*float32(column), Y: s.area.Center().Y + (float32(neuron)-float32(s.shown(column)-1)/2)*s.pitch(column)}
}

// along returns the place that is a share of the way from a connection's sender's rim to its receiver's.
func (s *Signals) along(c Part, share float32) paint.Point {
	from, to := s.center(c.Column-1, c.From), s.center(c.Column, c.Neuron)
	length := to.Sub(from).Len()
	start, end := s.diameter(c.Column-1)/2/length, 1-s.diameter(c.Column)/2/length
	return from.Toward(to, start+(end-start)*share)
}

// connections passes on those that are drawn: between wide layers only the ones in focus.
func (s *Signals) connections(each func(c Part, carries, focused bool)) {
	for column := 1; column < len(s.sizes); column++ {
		sparse := s.shown(column-1)*s.sizes[column] <= 160
		for from := range s.shown(column - 1) {
			for to := range s.sizes[column] {
				c := Part{column, to, from}
				if carries, focused := s.Walk.Carries(c.Weight()); sparse || focused || c == s.Lit {
					each(c, carries, focused)
				}
			}
		}
	}
}

// hasWeightPills reports whether all the weights that reach a column have room to be written.
func (s *Signals) hasWeightPills(column int) bool {
	length, pitch := s.spacing-s.widest, min(s.pitch(column-1), s.pitch(column))
	return length >= roomForBoth && pitch >= 100 || length >= 60 && pitch >= 72 && max(s.sizes[column-1], s.sizes[column]) <= 2
}

// Draw draws the figure, once it has been arranged. Names labels the inputs.
func (s *Signals) Draw(p Pen, names []string) {
	s.connections(func(c Part, carries, focused bool) {
		weight, opacity := c.Weight().In(s.Before), float32(0.16)
		if focused || c == s.Lit {
			opacity = 1
		} else if carries {
			opacity = 0.32
		}
		from, to := s.center(c.Column-1, c.From), s.center(c.Column, c.Neuron)
		if c == s.Lit {
			p.List.Line(from, to, 11, p.Theme.Accent.Fade(0.22))
		}
		width := 0.75 + min(7, s.pitch(c.Column)/5, s.pitch(c.Column-1)/5)*paint.Abs(weight)/(paint.Abs(weight)+1.5)
		p.List.Line(from, to, width, p.signColor(weight).Fade(opacity))
	})
	for column := range s.sizes {
		s.drawHeading(p, column)
		for neuron := range s.shown(column) {
			s.drawNeuron(p, Part{column, neuron, Whole}, names)
		}
	}
	s.connections(func(c Part, carries, focused bool) {
		if s.hasWeightPills(c.Column) {
			ink, edge := p.Theme.Muted, p.Theme.Border
			if focused || c == s.Lit {
				ink, edge = p.Theme.Text, p.Theme.Accent
			}
			p.pill(p.Scratch.Short(c.Weight().In(s.Before), 3), s.along(c, weightPillAt), 6, p.Theme.Card, edge, ink)
		}
		if carries {
			s.drawSignal(p, c, focused)
		}
	})
}

func (p Pen) pill(text string, at paint.Point, radius float32, fill, edge, ink paint.Color) {
	r := paint.Around(at, p.Type.Width(text, pillFont)+14, pillHeight)
	p.List.Panel(r, radius, fill, edge)
	p.Type.Line(p.List, text, r, pillFont, paint.Center, ink)
}

func (s *Signals) drawSignal(p Pen, c Part, focused bool) {
	value, share, color := s.Signal(s.Walk.Stage, c.Weight()), s.Travel, p.Theme.Accent
	// A signal comes to rest where the focused neuron's connections are furthest apart.
	text, rest, other := p.Scratch.Join(p.Scratch.Fixed(value, 3), " →"), float32(0.33), c.Column-1
	needed := float32(80)
	if s.hasWeightPills(c.Column) {
		rest, needed = 0.62, roomForBoth
	}
	switch s.Walk.Stage {
	case lab.StageBack:
		text, rest, other = p.Scratch.Join("← ", p.Scratch.Fixed(value, 3)), 0.72, c.Column
		share, color = 1-share, p.Theme.Danger
	case lab.StageUpdate:
		text = p.Scratch.Join("Δ ", p.Scratch.Fixed(value, 4))
	default:
	}
	if s.Travel < 1 {
		radius := paint.Round(4*(1.5+3.5*paint.Abs(squash(value)))) / 4
		p.List.Marker(paint.Disc, s.along(c, share), radius, color, 1, p.Theme.Card)
	}
	if shown := 3*s.Travel - 2; focused && shown > 0 && s.spacing-s.widest >= needed && s.pitch(other) >= 1.6*pillHeight {
		p.pill(text, s.along(c, rest), pillHeight/2, color.Fade(shown), paint.Color{}, p.Theme.OnAccent.Fade(shown))
	}
}

func (s *Signals) drawHeading(p Pen, column int) {
	name := words.Get("microscope.column.output")
	switch {
	case column == 0:
		name = words.Get("microscope.column.input")
	case column == len(s.sizes)-1:
	case s.spacing < 70:
		name = p.Scratch.Int(column)
	default:
		name = p.Scratch.Words("microscope.column.hidden", p.Scratch.Int(column))
	}
	p.text(name, paint.Point{X: s.center(column, 0).X, Y: s.area.Y - 12}, labelFont, paint.Center, p.Theme.Muted)
}

func (s *Signals) drawNeuron(p Pen, part Part, names []string) {
	t, n := p.Theme, lab.Neuron{Layer: part.Column - 1, Index: part.Neuron}
	at, size, output := s.center(part.Column, part.Neuron), s.diameter(part.Column), part.Column == len(s.sizes)-1
	known := part.Column == 0 || s.Walk.Reached(lab.StageForward, n)
	blamed := part.Column > 0 && s.Walk.Reached(lab.StageBack, n) || output && s.Walk.Reached(lab.StageError, n)
	hasNote := s.pitch(part.Column)-size >= noteHeight && s.spacing >= 90
	note := paint.Point{X: at.X, Y: at.Y + size/2 + noteHeight/2 + 1}
	if blamed && !output && s.spacing-s.widest < roomForBoth && s.hasWeightPills(part.Column+1) {
		note.X -= 9 // clear of the weight that is written beside it
	}

	value := lab.Weight{Layer: part.Column, From: part.Neuron}.Input(s.Trace)
	fill, ink := t.Card.Mix(p.signColor(value), 0.06+0.26*paint.Abs(squash(value))), t.Text
	switch {
	case !known:
		fill = t.Card
	case part.Column == 0 && hasNote:
		p.text(names[part.Neuron], note, labelFont, paint.Center, t.Muted)
	case blamed && hasNote:
		p.text(p.Scratch.Words("microscope.error-is", p.Scratch.Fixed(s.Layers[n.Layer].Errors[n.Index], 3)), note, labelFont, paint.Center, t.Danger)
	case blamed && s.Walk.Stage == lab.StageBack:
		value = s.Layers[n.Layer].Errors[n.Index]
		fill, ink = t.Card.Mix(t.Danger, 0.04+0.16*paint.Abs(squash(value))), t.Danger
	}
	r := paint.Around(at, size, size)
	p.List.Box(r, size/2, fill)
	if n == s.Walk.Neuron || part == s.Lit {
		p.List.Ring(r.Inset(-1.5, -1.5), size/2+1.5, 2.5, t.Accent)
	} else {
		p.List.Ring(r, size/2, 1, t.Text.Fade(0.3))
	}
	if decimals := int(min((size-12)/9, 3)); known && decimals > 0 {
		font := paint.Font{Size: uint8(paint.Clamp(size/4.4, 10, 16)), Weight: paint.Bold}
		p.text(p.Scratch.Fixed(value, max(decimals-len(p.Scratch.Int(int(paint.Abs(value))))+1, 0)), at, font, paint.Center, ink)
	}
	if output && s.withTargets {
		target := p.Scratch.Words("microscope.target-is", p.Scratch.Short(s.Targets[n.Index], 3))
		p.text(target, paint.Point{X: r.Right() + 12, Y: at.Y}, labelFont, paint.Left, t.Muted)
	}
}

// At returns the neuron at a place, or else the nearest drawn connection within reach, or NoPart.
func (s *Signals) At(at paint.Point, reach float32) Part {
	for column := range s.sizes {
		for neuron := range s.shown(column) {
			if d := at.Sub(s.center(column, neuron)); paint.Abs(d.X) <= max(s.diameter(column)/2, reach) && paint.Abs(d.Y) <= s.diameter(column)/1.7 {
				return Part{column, neuron, Whole}
			}
		}
	}
	nearest := NoPart
	s.connections(func(c Part, _, _ bool) {
		distance := at.DistanceToSegment(s.along(c, 0), s.along(c, 1))
		if s.hasWeightPills(c.Column) && paint.Around(s.along(c, weightPillAt), 44, pillHeight).Contains(at) {
			distance = 0
		}
		if distance < reach {
			nearest, reach = c, distance
		}
	})
	return nearest
}
