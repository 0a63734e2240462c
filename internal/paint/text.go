package paint

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"glassnet/assets"
)

// Weight is how heavy a font is.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
	Italic // for the letters of formulas, and for emphasis
	weightCount
)

// Font is a size in logical pixels and a weight.
type Font struct {
	Size   uint8
	Weight Weight
}

// LineHeight returns the distance between the lines of a paragraph.
func (f Font) LineHeight() float32 { return Round(float32(f.Size) * lineSpacing) }

// These are shares of the font size.
const (
	lineSpacing = 1.42
	capHeight   = 0.727
)

// widthSlack lets a text fit a width that was measured for it and then rounded.
const widthSlack = 0.5

// Align places text along a rectangle.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Typesetter measures and places text in Inter, and in a fallback face where Inter lacks a character.
type Typesetter struct {
	faces                  [weightCount]*OutlineFace
	fallback, boldFallback Face
	// shaper is the fallback again, or nil if that cannot shape.
	shaper Shaper
	// ASCII pairs are looked up in a table, which is far quicker than a map in WebAssembly.
	ascii [weightCount][utf8.RuneSelf][utf8.RuneSelf]spacing
	other map[pair]spacing
}

type pair struct {
	weight       Weight
	before, char rune
}

// spacing is in shares of the font size.
type spacing struct{ kern, advance float32 }

// NewTypesetter returns a Typesetter with the given fallback.
func NewTypesetter(fallback Face) *Typesetter {
	t := &Typesetter{fallback: fallback, boldFallback: thickened{Face: fallback}, other: map[pair]spacing{}}
	t.shaper, _ = fallback.(Shaper)
	for weight, file := range [][]byte{assets.FontRegular, assets.FontMedium, assets.FontBold, assets.FontItalic} {
		t.faces[weight] = NewOutlineFace(file)
	}
	return t
}

// Face returns the face that draws r.
func (t *Typesetter) Face(r rune, weight Weight) Face {
	if t.faces[weight].Has(r) {
		return t.faces[weight]
	}
	switch weight {
	case Bold:
		return t.boldFallback
	case Italic: // It has letters alone.
		return t.Face(r, Regular)
	}
	return t.fallback
}

// Place returns, for a character that follows another (0 at the start), how far the pen moves before
// drawing it and after.
func (t *Typesetter) Place(font Font, before, char rune) (kern, advance float32) {
	key := pair{weight: font.Weight, before: before, char: char}
	var s spacing
	if before < utf8.RuneSelf && char < utf8.RuneSelf {
		known := &t.ascii[font.Weight][before][char]
		if known.advance == 0 {
			*known = t.measure(key)
		}
		s = *known
	} else {
		var known bool
		s, known = t.other[key]
		if !known {
			s = t.measure(key)
			t.other[key] = s
		}
	}
	return s.kern * float32(font.Size), s.advance * float32(font.Size)
}

func (t *Typesetter) measure(p pair) spacing {
	if unicode.IsControl(p.char) {
		p.char = ' '
	}
	return spacing{kern: t.faces[p.weight].kern(p.before, p.char), advance: t.Face(p.char, p.weight).Advance(p.char)}
}

// fit returns how many bytes of text fit into width, and how wide they are.
func (t *Typesetter) fit(text string, font Font, width float32) (length int, used float32) {
	var before rune
	for i, char := range text {
		if t.needsShaping(char) {
			return t.fitShaped(text, font, width)
		}
		kern, advance := t.Place(font, before, char)
		if used+kern+advance > width {
			return i, used
		}
		used = used + kern + advance
		before = char
	}
	return len(text), used
}

// Width returns the width of a line of text.
func (t *Typesetter) Width(text string, font Font) float32 {
	_, width := t.fit(text, font, math.MaxFloat32)
	return width
}

// Line sets one line in the middle of r's height, ending it with an ellipsis where it is too long.
// It returns the width used.
func (t *Typesetter) Line(l *List, text string, r Rect, font Font, align Align, c Color) float32 {
	const ellipsis = "…"
	length, width := t.fit(text, font, r.W+widthSlack)
	var tail float32
	if length < len(text) {
		tail = t.Width(ellipsis, font)
		length, width = t.fit(text, font, r.W-tail)
	}
	start := Point{X: r.X, Y: r.Y + (r.H+capHeight*float32(font.Size))/2}
	spare := r.W - width - tail
	switch align {
	case Center:
		start.X += spare / 2
	case Right:
		start.X += spare
	}
	if tail == 0 {
		l.add(Shape{Kind: KindText, Text: text, Rect: Rect{X: start.X, Y: start.Y}, Font: font, Align: align, Fill: c})
		return width
	}
	l.Text(text[:length], start, font, c)
	start.X += width
	l.Text(ellipsis, start, font, c)
	return width + tail
}

// IsWide reports whether a character is Chinese, or of another script that is written without spaces.
func IsWide(r rune) bool { return r >= '\u2e80' && r < '\ufff0' }

// CanBreak reports whether a line may end between two characters: at a space, or beside a Chinese
// character, unless that would part a bracket or a stop from its word.
func CanBreak(last, next rune) bool {
	if next == ' ' {
		return true
	}
	if !IsWide(last) && !IsWide(next) {
		return false
	}
	closes := unicode.IsPunct(next) && !opens(next)
	return !opens(last) && !closes
}

// opens reports whether r is an opening bracket or quotation mark.
func opens(r rune) bool { return unicode.In(r, unicode.Ps, unicode.Pi) }

// nextLine breaks where it may, and anywhere where there is no such place.
func (t *Typesetter) nextLine(text string, font Font, width float32) (line, rest string) {
	length, _ := t.fit(text, font, width+widthSlack)
	if newline := strings.IndexByte(text[:min(length+1, len(text))], '\n'); newline >= 0 {
		return text[:newline], text[newline+1:]
	}
	if length == len(text) {
		return text, ""
	}
	for end := length; end > 0; {
		last, size := utf8.DecodeLastRuneInString(text[:end])
		next, _ := utf8.DecodeRuneInString(text[end:])
		if CanBreak(last, next) {
			return text[:end], strings.TrimLeft(text[end:], " ")
		}
		end -= size
	}
	if length == 0 {
		_, length = utf8.DecodeRuneInString(text)
	}
	return text[:length], text[length:]
}

// Block returns the size of text wrapped to a width.
func (t *Typesetter) Block(text string, font Font, width float32) (w, h float32) {
	for text != "" {
		var line string
		line, text = t.nextLine(text, font, width)
		w = max(w, t.Width(line, font))
		h += font.LineHeight()
	}
	return w, h
}

// Paragraph sets text from the top of r, wrapped to its width. The last line that fits takes an ellipsis.
func (t *Typesetter) Paragraph(l *List, text string, r Rect, font Font, align Align, c Color) {
	for text != "" {
		line, rest := t.nextLine(text, font, r.W)
		row := r.CutTop(font.LineHeight(), 0)
		isLast := r.H < font.LineHeight()-1
		if isLast {
			t.Line(l, text, row, font, align, c)
			return
		}
		t.Line(l, line, row, font, align, c)
		text = rest
	}
}
