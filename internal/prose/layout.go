package prose

import (
	"strings"
	"unicode/utf8"

	"glassnet/internal/paint"
)

// Layout is a text set to a width. It sets the text anew only when that or the width changes.
type Layout struct {
	// Plain is the text as it would be read aloud.
	Plain string

	first *Paragraph
	width float32
	page  box
}

// Set returns the text's height.
func (l *Layout) Set(t *paint.Typesetter, text Text, width float32, size uint8) (height float32) {
	if len(text) == 0 {
		*l = Layout{}
	} else if l.first != &text[0] || l.width != width {
		*l = Layout{Plain: text.Plain(), first: &text[0], width: width}
		for i, p := range text {
			if i > 0 {
				l.page.below += 0.6 * float32(size)
			}
			l.setParagraph(setter{t}, p, size)
		}
	}
	return paint.Round(l.page.below)
}

func (l *Layout) addLine(line box, x float32, size uint8) {
	const leading = 0.26
	l.page.put(line, x, paint.Round(l.page.below+max(line.above, 0.78*float32(size))+leading*float32(size)))
	l.page.below += leading * float32(size)
}

func (l *Layout) setParagraph(s setter, p Paragraph, size uint8) {
	if p.Display {
		l.setDisplay(s, p.Spans[0].Math, size)
		return
	}
	var line box
	for _, word := range s.unbreakables(p, size, l.width) {
		if line.width > 0 && line.width+word.width > l.width {
			l.addLine(line, 0, size)
			line = box{}
		}
		line.put(word.box, line.width, 0)
		line.width += word.space
	}
	l.addLine(line, 0, size)
}

// setDisplay centres a formula. One that is too wide breaks before a relation, and then shrinks.
func (l *Layout) setDisplay(s setter, formula *Node, size uint8) {
	var line box
	flush := func() {
		l.addLine(line, max(paint.Round((l.width-line.width)/2), 0), size)
		line = box{}
	}
	for parts := formula.Parts; len(parts) > 0; {
		end := 1
		for end < len(parts) && (parts[end].Kind != Relation || parts[end-1].Kind == Relation) {
			end++
		}
		side := &Node{Kind: Row, Parts: parts[:end]}
		piece := s.formula(side, float32(size)+1, false)
		for smaller := float32(size); piece.width > l.width && smaller >= 9; smaller-- {
			piece = s.formula(side, smaller, false)
		}
		if line.width > 0 && line.width+piece.width > l.width {
			flush()
		}
		line.put(piece, line.width, 0)
		parts = parts[end:]
	}
	flush()
}

// word is what a line cannot break within, and the space after it.
type word struct {
	box
	space float32
}

func (s setter) unbreakables(p Paragraph, size uint8, widest float32) []word {
	all, last := []word{{}}, ' '
	// add breaks before a piece where its first character allows that.
	add := func(piece box, first, final rune) {
		if current := all[len(all)-1]; current.space > 0 || paint.CanBreak(last, first) || current.width+piece.width > widest {
			all = append(all, word{})
		}
		current := &all[len(all)-1]
		current.put(piece, current.width, 0)
		last = final
	}
	for _, span := range p.Spans {
		if span.Math != nil {
			add(s.formula(span.Math, float32(size)+0.5, true), 'x', 'x')
		}
		font := paint.Font{Size: size}
		if span.Bold {
			font.Weight = paint.Bold
		}
		for text := span.Words; text != ""; {
			if trimmed := strings.TrimLeft(text, " "); trimmed != text {
				text, all[len(all)-1].space = trimmed, s.Width(" ", font)
				continue
			}
			piece := text[:wordLength(text)]
			first, _ := utf8.DecodeRuneInString(piece)
			final, _ := utf8.DecodeLastRuneInString(piece)
			add(s.words(piece, font), first, final)
			text = text[len(piece):]
		}
	}
	return all
}

// wordLength returns how many bytes come before a line could break.
func wordLength(text string) int {
	const longest = 24
	var last rune
	for i, char := range text {
		if i > 0 && (paint.CanBreak(last, char) || i >= longest) {
			return i
		}
		last = char
	}
	return len(text)
}

// Draw draws the text with its top left corner at a place.
func (l *Layout) Draw(list *paint.List, at paint.Point, color paint.Color) {
	for _, m := range l.page.marks {
		if from, to := at.Add(m.at), at.Add(m.end); m.text != "" {
			list.Text(m.text, from, m.font, color)
		} else if from.Y == to.Y {
			list.Box(paint.Rect{X: min(from.X, to.X), Y: from.Y - 0.5, W: paint.Abs(to.X - from.X), H: 1}, 0, color)
		} else {
			list.Line(from, to, 1.1, color)
		}
	}
}
