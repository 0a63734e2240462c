package prose

import (
	"slices"

	"glassnet/internal/paint"
)

// box is set material. Its marks are placed from the left end of its baseline.
type box struct {
	width, above, below float32
	marks               []mark
	// shades lie behind blocks of code.
	shades []paint.Rect
}

// mark is a text whose baseline runs from at to end, or else a line there.
type mark struct {
	at, end paint.Point
	text    string
	font    paint.Font
	// link is where a text leads, and shaded puts it on a tint, as code is.
	link   string
	shaded bool
}

// put adds another box with its baseline starting at x, y.
func (b *box) put(other box, x, y float32) {
	offset := paint.Point{X: x, Y: y}
	for _, m := range other.marks {
		m.at, m.end = m.at.Add(offset), m.end.Add(offset)
		b.marks = append(b.marks, m)
	}
	for _, shade := range other.shades {
		b.shades = append(b.shades, moved(shade, offset))
	}
	b.width = max(b.width, x+other.width)
	b.above = max(b.above, other.above-y)
	b.below = max(b.below, other.below+y)
}

// append adds another box at the end of the baseline.
func (b *box) append(other box) { b.put(other, b.width, 0) }

// stroke draws through places.
func (b *box) stroke(places ...paint.Point) {
	for i := 1; i < len(places); i++ {
		b.marks = append(b.marks, mark{at: places[i-1], end: places[i]})
	}
}

// These are shares of the font size.
const (
	ascent, descent = 0.78, 0.22
	// axisHeight is that of a minus sign, on which fractions and matrices are centred.
	axisHeight                     = 0.3
	italicSpace, commaSpace        = 0.04, 0.2
	operatorGap, relationGap       = 0.2, 0.28
	inlineFraction, scriptSize     = 0.8, 0.72
	subscriptDrop, superscriptRise = 0.24, 0.4
)

// smallestFont is the least size at which a formula can be read.
const smallestFont = 9

// setter makes boxes.
type setter struct{ typesetter *paint.Typesetter }

func (s setter) words(text string, font paint.Font) box {
	width := s.typesetter.Width(text, font)
	return box{
		width: width,
		above: ascent * float32(font.Size),
		below: descent * float32(font.Size),
		marks: []mark{{text: text, font: font, end: paint.Point{X: width}}},
	}
}

// formula sets a node at a size. Cramped says that it is in a script, a fraction or a line of words.
func (s setter) formula(n *Node, size float32, cramped bool) box {
	switch n.Kind {
	case Row:
		var row box
		for i, part := range n.Parts {
			if i > 0 && runTogether(n.Parts[i-1], part) {
				row.width += commaSpace * size
			}
			row.append(s.formula(part, size, cramped))
		}
		return row
	case Fraction:
		return s.fraction(n, size, cramped)
	case Root:
		return root(s.formula(n.Parts[0], size, cramped), size)
	case Hat:
		return hat(s.formula(n.Parts[0], size, cramped), size)
	case Scripts:
		return s.scripts(n, size, cramped)
	case Matrix:
		return s.matrix(n, size)
	}
	return s.symbol(n, size)
}

// runTogether reports whether a function's name and its neighbour would read as one word, as in "t log p".
func runTogether(left, right *Node) bool {
	isFunction := func(n *Node) bool { return n.Kind == Name && symbols[n.Text].Kind == Name }
	isOperand := func(n *Node) bool { return n.Kind == Variable || n.Kind == Hat || n.Kind == Scripts }
	return isFunction(left) && isOperand(right) || isOperand(left) && isFunction(right)
}

func (s setter) symbol(n *Node, size float32) box {
	const largestScript = 11
	font := paint.Font{Size: uint8(max(size, smallestFont) + 0.5)}
	var before, after float32
	switch {
	case n.Kind == Variable:
		font.Weight = paint.Italic
		after = italicSpace * size
	case n.Kind == Operator:
		before = operatorGap * size
		after = before
	case n.Kind == Relation:
		before = relationGap * size
		after = before
	case n.Text == "," && size > largestScript:
		after = commaSpace * size
	}
	var b box
	b.put(s.words(n.Text, font), before, 0)
	b.width += after
	return b
}

func (s setter) fraction(n *Node, size float32, cramped bool) box {
	const margin, barMargin, gapAbove, gapBelow = 3, 1.5, 2, 3
	bar := -axisHeight * size
	if cramped {
		size *= inlineFraction
	}
	top := s.formula(n.Parts[numerator], size, true)
	bottom := s.formula(n.Parts[denominator], size, true)
	b := box{width: max(top.width, bottom.width) + 2*margin}
	b.put(top, (b.width-top.width)/2, bar-top.below-gapAbove)
	b.put(bottom, (b.width-bottom.width)/2, bar+bottom.above+gapBelow)
	b.stroke(paint.Point{X: barMargin, Y: bar}, paint.Point{X: b.width - barMargin, Y: bar})
	return b
}

func root(inner box, size float32) box {
	const signWidth = 0.7
	sign := signWidth * size
	axis := -axisHeight * size
	var b box
	b.put(inner, sign, 0)
	b.width++
	b.above++
	// A short tick up, down to the foot, up to the top, and along it.
	b.stroke(
		paint.Point{X: 1, Y: axis + 1},
		paint.Point{X: 0.25 * sign, Y: axis},
		paint.Point{X: 0.5 * sign, Y: inner.below - 1},
		paint.Point{X: 0.9 * sign, Y: -b.above},
		paint.Point{X: b.width, Y: -b.above},
	)
	return b
}

func hat(b box, size float32) box {
	const halfWidth, height, slant = 0.17, 0.15, 0.06 // shares of the size
	middle := b.width/2 + slant*size
	foot := -b.above + height*size/2
	b.above += height * size / 2
	b.stroke(
		paint.Point{X: middle - halfWidth*size, Y: foot},
		paint.Point{X: middle, Y: -b.above},
		paint.Point{X: middle + halfWidth*size, Y: foot},
	)
	return b
}

func (s setter) scripts(n *Node, size float32, cramped bool) box {
	const gap = 0.5
	b := s.formula(n.Parts[base], size, cramped)
	x := b.width + gap
	if below := n.Parts[subscript]; below != nil {
		b.put(s.formula(below, scriptSize*size, true), x, subscriptDrop*size)
	}
	if above := n.Parts[superscript]; above != nil {
		b.put(s.formula(above, scriptSize*size, true), x, -superscriptRise*size)
	}
	return b
}

func (s setter) matrix(n *Node, size float32) box {
	const (
		leastPitch, columnGap = 1.4, 0.7 // shares of the size
		rowGap, bracketRoom   = 4, 7
		// How far from the edge a bracket's back and its tips are.
		backInset, tipInset = 2, 5.5
	)
	cells := make([]box, len(n.Parts))
	widths := make([]float32, n.Columns)
	pitch := leastPitch * size
	for i, part := range n.Parts {
		cells[i] = s.formula(part, size, true)
		widths[i%n.Columns] = max(widths[i%n.Columns], cells[i].width)
		pitch = max(pitch, cells[i].above+cells[i].below+rowGap)
	}
	halfHeight := pitch * float32(len(cells)/n.Columns) / 2
	var b box
	y := -halfHeight + pitch/2
	for row := range slices.Chunk(cells, n.Columns) {
		x := float32(bracketRoom)
		for column, cell := range row {
			b.put(cell, x+(widths[column]-cell.width)/2, y)
			x += widths[column] + columnGap*size
		}
		y += pitch
	}
	b.width += bracketRoom
	b.above = halfHeight + axisHeight*size
	b.below = halfHeight - axisHeight*size
	b.bracket(backInset, tipInset)
	b.bracket(b.width-backInset, b.width-tipInset)
	b.width += operatorGap * size // Matrices often stand side by side.
	return b
}

// bracket draws a square one, as tall as the box.
func (b *box) bracket(back, tips float32) {
	b.stroke(
		paint.Point{X: tips, Y: -b.above},
		paint.Point{X: back, Y: -b.above},
		paint.Point{X: back, Y: b.below},
		paint.Point{X: tips, Y: b.below},
	)
}
