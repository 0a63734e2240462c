package paint

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// Shaper is a fallback face for scripts whose characters cannot be set one by one, from the left.
type Shaper interface {
	Face
	// NeedsShaping reports whether a line with this character must be shaped.
	NeedsShaping(r rune) bool
	// Shape returns characters that look as the line should when they are set one by one, from the left.
	// Some are private to the face.
	Shape(line string) string
}

func (t *Typesetter) needsShaping(r rune) bool {
	return r >= utf8.RuneSelf && t.shaper != nil && t.shaper.NeedsShaping(r)
}

// Shaped returns the characters with which a line is drawn, from the left. For most lines they are its own.
func (t *Typesetter) Shaped(line string) string {
	if t.shaper != nil && strings.ContainsFunc(line, t.needsShaping) {
		return t.shaper.Shape(line)
	}
	return line
}

// fitShaped is fit for a text in which a character's width depends on those round it, so that each length that is
// tried is shaped anew. It tries short ones first, as a paragraph may be far longer than its line.
func (t *Typesetter) fitShaped(text string, font Font, width float32) (length int, used float32) {
	const firstTry = 64
	// start returns the text up to a length, less any part of a character.
	start := func(length int) string {
		for length < len(text) && length > 0 && !utf8.RuneStart(text[length]) {
			length--
		}
		return text[:min(length, len(text))]
	}
	widthOf := func(line string) (total float32) {
		var before rune
		for _, char := range t.Shaped(line) {
			kern, advance := t.Place(font, before, char)
			total += kern + advance
			before = char
		}
		return total
	}
	tooLong := firstTry
	for widthOf(start(tooLong)) <= width {
		if tooLong >= len(text) {
			return len(text), widthOf(text)
		}
		tooLong *= 2
	}
	fitting := start(sort.Search(tooLong, func(length int) bool { return widthOf(start(length+1)) > width }))
	return len(fitting), widthOf(fitting)
}
