package prose

import (
	"slices"

	"glassnet/internal/paint"
)

// box is set material. Its marks are placed from the left end of its baseline.
type box struct {
	width, above, below float32
	marks               []mark
}

// mark is a text, or else a line from at to end.
type mark struct {
	at, end paint.Point
	text    string
	font    paint.Font
}

// put adds another box with its baseline starting at x, y.
func (b *box) put(other box, x, y float32) {
	for _, m := range other.marks {
		m.at, m.end = m.at.Add(paint.Point{X: x, Y: y}), m.end.Add(paint.Point{X: x, Y: y})
		b.marks = append(b.marks, m)
	}
	b.width, b.above, b.below = max(b.width, x+other.width), max(b.above, other.above-y), max(b.below, other.below+y)
}

// stroke draws through places, given as x and y in turn.
func (b *box) stroke(xy ...float32) {
	for i := 2; i < len(xy); i += 2 {
		b.marks = append(b.marks, mark{at: paint.Point{X: xy[i-2], Y: xy[i-1]}, end: paint.Point{X: xy[i], Y: xy[i+1]}})
	}
}

type setter struct{ *paint.Typesetter }

func (s setter) words(text string, font paint.Font) box {
	return box{s.Width(text, font), 0.78 * float32(font.Size), 0.22 * float32(font.Size), []mark{{text: text, font: font}}}
}

// formula sets a node at a size. Small says that it is a script, or a fraction within a line of words.
func (s setter) formula(n *Node, size float32, small bool) (b box) {
	font := paint.Font{Size: uint8(max(size, 9) + 0.5)}
	// Fractions and matrices are centred on the height of a minus sign.
	axis := -0.3 * size
	switch n.Kind {
	case Variable:
		font.Weight = paint.Italic
		b = s.words(n.Text, font)
		b.width += 0.04 * size
	case Number, Name, Sign:
		if b = s.words(n.Text, font); n.Text == "," && size > 11 {
			b.width += 0.2 * size
		}
	case Operator, Relation:
		space := size * [...]float32{0.2, 0.28}[n.Kind-Operator]
		b.put(s.words(n.Text, font), space, 0)
		b.width += space
	case Row:
		for _, part := range n.Parts {
			b.put(s.formula(part, size, small), b.width, 0)
		}
	case Fraction:
		if small {
			size *= 0.8
		}
		top, bottom := s.formula(n.Parts[0], size, true), s.formula(n.Parts[1], size, true)
		b.width = max(top.width, bottom.width) + 6
		b.put(top, (b.width-top.width)/2, axis-top.below-2)
		b.put(bottom, (b.width-bottom.width)/2, axis+bottom.above+3)
		b.stroke(1.5, axis, b.width-1.5, axis)
	case Root:
		inner, lead := s.formula(n.Parts[0], size, small), 0.7*size
		b.put(inner, lead, 0)
		b.width, b.above = b.width+1, b.above+1
		b.stroke(1, axis+1, 0.25*lead, axis, 0.5*lead, inner.below-1, 0.9*lead, -b.above, b.width, -b.above)
	case Scripts:
		b = s.formula(n.Parts[0], size, small)
		for i, x := 1, b.width; i <= 2; i++ {
			if n.Parts[i] != nil {
				b.put(s.formula(n.Parts[i], 0.72*size, true), x+0.5, [...]float32{1: 0.24 * size, 2: -0.4 * size}[i])
			}
		}
	case Matrix:
		b = s.matrix(n, size, axis)
	}
	return b
}

func (s setter) matrix(n *Node, size, axis float32) (b box) {
	cells, widths := make([]box, len(n.Parts)), make([]float32, n.Columns)
	pitch := 1.4 * size
	for i, part := range n.Parts {
		cells[i] = s.formula(part, size, true)
		widths[i%n.Columns] = max(widths[i%n.Columns], cells[i].width)
		pitch = max(pitch, cells[i].above+cells[i].below+4)
	}
	half := pitch * float32(len(cells)/n.Columns) / 2
	y := -half + pitch/2
	for row := range slices.Chunk(cells, n.Columns) {
		x := float32(7)
		for column, cell := range row {
			b.put(cell, x+(widths[column]-cell.width)/2, y)
			x += widths[column] + 0.7*size
		}
		y += pitch
	}
	b.width, b.above, b.below = b.width+7, half-axis, half+axis
	for _, side := range [...][2]float32{{2, 5.5}, {b.width - 2, b.width - 5.5}} {
		b.stroke(side[1], -b.above, side[0], -b.above, side[0], b.below, side[1], b.below)
	}
	return b
}
