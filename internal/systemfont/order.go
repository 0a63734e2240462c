package systemfont

import (
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/harfbuzz"
	classes "golang.org/x/text/unicode/bidi"
)

// piece is a stretch of a line that runs one way, and is set all in our fonts or all in the computer's.
type piece struct {
	start, end int
	// level is that of Unicode's bidirectional algorithm: 0 for left to right, 1 for right to left,
	// and 2 for a number within that.
	level   bidi.Level
	foreign bool
}

func (p piece) fromTheRight() bool { return p.level%2 == 1 }

// ownText returns the characters of a piece in our own fonts, from left to right. Brackets turn with the text.
func (p piece) ownText(text []rune) string {
	own := string(text[p.start:p.end])
	if p.fromTheRight() {
		return classes.ReverseString(own)
	}
	return own
}

// oneParagraph returns a line's characters, with a space for any that would end a paragraph.
func oneParagraph(line string) []rune {
	text := []rune(line)
	for i, r := range text {
		if classOf(r) == classes.B {
			text[i] = ' '
		}
	}
	return text
}

func classOf(r rune) classes.Class {
	properties, _ := classes.LookupRune(r)
	return properties.Class()
}

// inVisualOrder returns a line's pieces from left to right.
func inVisualOrder(text []rune, isForeign func(rune) bool) []piece {
	var pieces []piece
	for _, run := range directionalRuns(text) {
		pieces = appendByFont(pieces, text, run, isForeign)
	}
	for _, level := range [...]bidi.Level{2, 1} {
		for start := 0; start < len(pieces); start++ {
			end := start
			for end < len(pieces) && pieces[end].level >= level {
				end++
			}
			slices.Reverse(pieces[start:end])
			start = end
		}
	}
	return pieces
}

var leadingNumber = regexp.MustCompile(`^[\p{Sc}%#]*\p{Nd}+([.,:/+\x{2212}\x{66b}\x{66c}-]\p{Nd}+)*[\p{Sc}%°]*`)

// directionalRuns divides a line where it turns. Our own sentences run from the left, whatever name they begin
// with, so a line runs from the right only if none of its letters runs from the left.
func directionalRuns(text []rune) []piece {
	has := func(wanted ...classes.Class) bool {
		return slices.ContainsFunc(text, func(r rune) bool { return slices.Contains(wanted, classOf(r)) })
	}
	direction := bidi.LeftToRight
	if has(classes.R, classes.AL) && !has(classes.L) {
		direction = bidi.RightToLeft
	}
	runs := new(bidi.Paragraph).Segment(text, direction)
	var pieces []piece
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		next := piece{start: run.Start, end: run.End, level: run.Level}
		// The library joins a number at the end of a right-to-left phrase with the text after it.
		if run.Level == 2 && direction == bidi.LeftToRight {
			number := leadingNumber.FindString(string(text[run.Start:run.End]))
			next.end = run.Start + utf8.RuneCountInString(number)
			pieces = append(pieces, next)
			next = piece{start: next.end, end: run.End}
		}
		pieces = append(pieces, next)
	}
	return slices.DeleteFunc(pieces, func(p piece) bool { return p.start == p.end })
}

// appendByFont appends the parts of a run. A mark or a joiner stays with the foreign letter before it.
func appendByFont(pieces []piece, text []rune, run piece, isForeign func(rune) bool) []piece {
	for i := run.start; i < run.end; i++ {
		r := text[i]
		clings := unicode.IsMark(r) || harfbuzz.IsDefaultIgnorable(r)
		if i > run.start {
			last := &pieces[len(pieces)-1]
			if last.foreign == isForeign(r) || last.foreign && clings {
				last.end++
				continue
			}
		}
		pieces = append(pieces, piece{start: i, end: i + 1, level: run.level, foreign: isForeign(r)})
	}
	return pieces
}
