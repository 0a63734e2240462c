package figure

import (
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

// Draw draws the figure, once it has been arranged. Names labels the inputs.
func (s *Signals) Draw(p Pen, names []string) {
	for l := range s.links {
		s.drawLink(p, l)
	}
	for column := range s.sizes {
		p.label(s.heading(p, column), s.center(column, 0).X, s.area.Y-headingRise)
		for neuron := range s.shown(column) {
			s.drawNeuron(p, NeuronAt(column, neuron), names)
		}
	}
	for l := range s.links {
		if s.WritesWeights(l.Column) {
			s.drawWeight(p, l)
		}
		if l.carries {
			s.drawSignal(p, l)
		}
	}
}

func (s *Signals) drawLink(p Pen, l link) {
	const (
		idleOpacity, carryingOpacity, glowOpacity = 0.16, 0.32, 0.22
		thinnest, mostAdded, pitchPerWidth        = 0.75, 7, 5
		halfWidthAt                               = 1.5
	)
	opacity := float32(idleOpacity)
	if l.focused || l.Part == s.Lit {
		opacity = 1
	} else if l.carries {
		opacity = carryingOpacity
	}
	if s.isDropped(l.Column-1, l.From) || s.isDropped(l.Column, l.Neuron) {
		opacity *= droppedOpacity
	}
	from, to := s.center(l.Column-1, l.From), s.center(l.Column, l.Neuron)
	if l.Part == s.Lit {
		p.List.Line(from, to, glowWidth, p.Theme.Accent.Fade(glowOpacity))
	}
	weight := l.Weight().In(s.Before)
	full := min(mostAdded, s.pitch(l.Column)/pitchPerWidth, s.pitch(l.Column-1)/pitchPerWidth)
	p.List.Line(from, to, thinnest+full*strength(weight, halfWidthAt), p.signColor(weight).Fade(opacity))
}

func (s *Signals) drawWeight(p Pen, l link) {
	ink, edge := p.Theme.Muted, p.Theme.Border
	if l.focused || l.Part == s.Lit {
		ink, edge = p.Theme.Text, p.Theme.Accent
	}
	text := p.Scratch.Precise(l.Weight().In(s.Before), shownDigits)
	p.pill(text, s.along(l.Part, weightPillAt), pillRadius, p.Theme.Card, edge, ink)
}

// drawSignal draws a dot that travels along a connection, and on one in focus the number that it carries.
func (s *Signals) drawSignal(p Pen, l link) {
	const smallestDot, mostAdded = 1.5, 3.5
	value := s.Signal(s.Walk.Stage, l.Weight())
	share := s.Travel
	color := p.Theme.Accent
	if s.Walk.Stage == analysis.StageBack {
		share = 1 - s.Travel
		color = p.Theme.Danger
	}
	if s.Travel < 1 {
		p.dot(s.along(l.Part, share), inQuarters(smallestDot+mostAdded*paint.Abs(squash(value))), 1, color)
	}
	opacity := 3*s.Travel - 2 // The number appears over the last third of the way.
	if !l.focused || opacity <= 0 {
		return
	}
	if at, fits := s.restingPlace(l.Part); fits {
		p.pill(s.signalText(p, value), at, pillHeight/2, color.Fade(opacity), paint.Color{}, p.Theme.OnAccent.Fade(opacity))
	}
}

// restingPlace is toward the far end of the focused neuron's connections, where they are furthest apart.
func (s *Signals) restingPlace(c Part) (at paint.Point, fits bool) {
	const (
		forwardAt, afterWeightAt, backAt = 0.33, 0.62, 0.72
		roomForOne, leastPitch           = 80, 1.6 * pillHeight
	)
	share := float32(forwardAt)
	needed := float32(roomForOne)
	farColumn := c.Column - 1
	if s.WritesWeights(c.Column) {
		share = afterWeightAt
		needed = roomForBoth
	}
	if s.Walk.Stage == analysis.StageBack {
		share = backAt
		farColumn = c.Column
	}
	return s.along(c, share), s.gap() >= needed && s.pitch(farColumn) >= leastPitch
}

func (s *Signals) signalText(p Pen, value float32) string {
	switch s.Walk.Stage {
	case analysis.StageBack:
		return p.Scratch.Join("← ", p.Scratch.Fixed(value, shownDigits))
	case analysis.StageUpdate:
		return p.Scratch.Join("Δ ", p.Scratch.Fixed(value, shownDigits+1))
	}
	return p.Scratch.Join(p.Scratch.Fixed(value, shownDigits), " →")
}

func (s *Signals) heading(p Pen, column int) string {
	const roomForWords = 70
	switch {
	case column == 0:
		return p.word("microscope.column.input")
	case s.isOutput(column):
		return p.word("microscope.column.output")
	case s.spacing < roomForWords:
		return p.Scratch.Int(column)
	}
	return p.Scratch.Words("microscope.column.hidden", p.Scratch.Int(column))
}

func (s *Signals) isOutput(column int) bool { return column == len(s.sizes)-1 }

// hasError reports whether the walk has come far enough to know a neuron's error.
func (s *Signals) hasError(part Part) bool {
	neuron := part.neuron()
	if s.isOutput(part.Column) && s.Walk.Reached(analysis.StageError, neuron) {
		return true
	}
	return part.Column > 0 && s.Walk.Reached(analysis.StageBack, neuron)
}

// NotePlace returns where a neuron's name or error is written, and whether there is room for that.
func (s *Signals) NotePlace(part Part) (at paint.Point, fits bool) {
	const leastSpacing, pastWeight = 90, 9
	size := s.diameter(part.Column)
	at = s.center(part.Column, part.Neuron)
	at.Y = at.Y + size/2 + noteHeight/2 + 1
	if s.hasError(part) && !s.isOutput(part.Column) && s.gap() < roomForBoth && s.WritesWeights(part.Column+1) {
		at.X -= pastWeight
	}
	return at, s.pitch(part.Column)-size >= noteHeight && s.spacing >= leastSpacing
}

func (s *Signals) drawNeuron(p Pen, part Part, names []string) {
	const (
		leastTint, tintByValue      = 0.06, 0.26
		leastErrorTint, tintByError = 0.04, 0.16
		targetGap                   = 12
	)
	t := p.Theme
	neuron := part.neuron()
	known := part.Column == 0 || s.Walk.Reached(analysis.StageForward, neuron)
	note, hasNote := s.NotePlace(part)
	value := run.Weight{Layer: part.Column, From: part.Neuron}.Input(s.Trace)
	fill := t.Card.Mix(p.signColor(value), leastTint+tintByValue*paint.Abs(squash(value)))
	ink := t.Text
	switch {
	case s.isDropped(part.Column, part.Neuron):
		fill = t.Card
		ink = t.Muted
	case !known:
		fill = t.Card
	case part.Column == 0 && s.nameRoom > 0:
		side := s.diameter(0)
		drawNameBeside(p, names[part.Neuron], paint.Around(s.center(0, part.Neuron), side, side), s.nameRoom)
	case part.Column == 0 && hasNote:
		p.label(names[part.Neuron], note.X, note.Y)
	case s.hasError(part) && hasNote:
		number := p.Scratch.Fixed(s.Layers[neuron.Layer].Errors[neuron.Index], shownDigits)
		p.text(p.Scratch.Words("microscope.error-is", number), note, labelFont, paint.Center, t.Danger)
	case s.hasError(part) && s.Walk.Stage == analysis.StageBack: // With no room below, the error takes the output's place.
		value = s.Layers[neuron.Layer].Errors[neuron.Index]
		fill = t.Card.Mix(t.Danger, leastErrorTint+tintByError*paint.Abs(squash(value)))
		ink = t.Danger
	}
	at := s.center(part.Column, part.Neuron)
	size := s.diameter(part.Column)
	r := paint.Around(at, size, size)
	drawDisc(p, r, fill, neuron == s.Walk.Neuron || part == s.Lit)
	if known {
		drawNumber(p, at, size, value, ink)
	}
	if s.isDropped(part.Column, part.Neuron) {
		const cornerShare = 0.146 // A square this much smaller on each side has its corners on the rim.
		strikeOut(p, r.Inset(size*cornerShare, size*cornerShare))
	}
	if s.isOutput(part.Column) && s.withTargets {
		target := p.Scratch.Words("microscope.target-is", p.Scratch.Precise(s.Targets[neuron.Index], shownDigits))
		p.text(target, paint.Point{X: r.Right() + targetGap, Y: at.Y}, labelFont, paint.Left, t.Muted)
	}
}

func drawDisc(p Pen, r paint.Rect, fill paint.Color, focused bool) {
	const focusMargin, focusWidth, edgeOpacity = 1.5, 2.5, 0.3
	p.List.Box(r, r.W/2, fill)
	if focused {
		p.List.Ring(r.Inset(-focusMargin, -focusMargin), r.W/2+focusMargin, focusWidth, p.Theme.Accent)
	} else {
		p.List.Ring(r, r.W/2, 1, p.Theme.Text.Fade(edgeOpacity))
	}
}

// furtherDigits returns how many digits a disc has room for after the first.
func furtherDigits(diameter float32) int {
	const firstDigitRoom, digitWidth = 12, 9
	return int(min((diameter-firstDigitRoom)/digitWidth, shownDigits))
}

// drawNumber writes a value in a disc, with as many decimals as fit.
func drawNumber(p Pen, at paint.Point, diameter, value float32, ink paint.Color) {
	const diameterPerFont, smallestFont, largestFont = 4.4, 10, 16
	further := furtherDigits(diameter)
	if further <= 0 {
		return
	}
	wholeDigits := len(p.Scratch.Int(int(paint.Abs(value))))
	decimals := max(1+further-wholeDigits, 0)
	p.text(p.Scratch.Fixed(value, decimals), at, boldFont(diameter/diameterPerFont, smallestFont, largestFont), paint.Center, ink)
}
