package prose

import "glassnet/internal/paint"

// Layout is a text set to a width. It sets the text anew only when that or the width changes.
type Layout struct {
	// Plain is the text as it would be read aloud.
	Plain string

	first *Paragraph
	width float32
	page  box
}

// These are shares of the font size.
const paragraphGap, leading = 0.6, 0.26

// Formulas are set a little larger than words, as italics look smaller.
const inlineGrowth, displayGrowth = 0.5, 1

// Set returns the text's height.
func (l *Layout) Set(t *paint.Typesetter, text Text, width float32, size uint8) (height float32) {
	if len(text) == 0 {
		*l = Layout{}
		return 0
	}
	if l.first != &text[0] || l.width != width {
		*l = Layout{Plain: text.Plain(), first: &text[0], width: width}
		s := setter{typesetter: t}
		for i, p := range text {
			if i > 0 {
				l.page.below += paragraphGap * float32(size)
			}
			if p.Display {
				l.setDisplay(s, p.Spans[0].Math, size)
			} else {
				l.setParagraph(s, p, size)
			}
		}
	}
	return paint.Round(l.page.below)
}

func (l *Layout) addLine(line box, x float32, size uint8) {
	baseline := l.page.below + max(line.above, ascent*float32(size)) + leading*float32(size)
	l.page.put(line, x, paint.Round(baseline))
	l.page.below += leading * float32(size)
}

func (l *Layout) addCenteredLine(line box, size uint8) {
	l.addLine(line, max(paint.Round((l.width-line.width)/2), 0), size)
}

// overflows reports whether a piece must start a new line.
func (l *Layout) overflows(line, piece box) bool {
	return line.width > 0 && line.width+piece.width > l.width
}

func (l *Layout) setParagraph(s setter, p Paragraph, size uint8) {
	var line box
	for _, word := range splitWords(s, p, size, l.width) {
		if l.overflows(line, word.box) {
			l.addLine(line, 0, size)
			line = box{}
		}
		line.append(word.box)
		line.width += word.space
	}
	l.addLine(line, 0, size)
}

// setDisplay centres a formula. One that is too wide breaks before a relation, and then shrinks.
func (l *Layout) setDisplay(s setter, formula *Node, size uint8) {
	var line box
	for _, side := range sides(formula) {
		piece := s.formula(side, float32(size)+displayGrowth, false)
		for smaller := float32(size); piece.width > l.width && smaller >= smallestFont; smaller-- {
			piece = s.formula(side, smaller, false)
		}
		if l.overflows(line, piece) {
			l.addCenteredLine(line, size)
			line = box{}
		}
		line.append(piece)
	}
	l.addCenteredLine(line, size)
}

// sides cuts a row before each relation, or run of them.
func sides(row *Node) []*Node {
	var all []*Node
	for i, part := range row.Parts {
		if i == 0 || part.Kind == Relation && row.Parts[i-1].Kind != Relation {
			all = append(all, &Node{Kind: Row})
		}
		side := all[len(all)-1]
		side.Parts = append(side.Parts, part)
	}
	return all
}

// Draw draws the text with its top left corner at a place.
func (l *Layout) Draw(list *paint.List, at paint.Point, color paint.Color) {
	const strokeWidth = 1.1
	for _, m := range l.page.marks {
		from, to := at.Add(m.at), at.Add(m.end)
		switch {
		case m.text != "":
			list.Text(m.text, from, m.font, color)
		case from.Y == to.Y: // A box is snapped to whole pixels, which keeps a bar sharp.
			list.Box(paint.Rect{X: min(from.X, to.X), Y: from.Y - 0.5, W: paint.Abs(to.X - from.X), H: 1}, 0, color)
		default:
			list.Line(from, to, strokeWidth, color)
		}
	}
}
