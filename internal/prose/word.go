package prose

import (
	"strings"
	"unicode/utf8"

	"glassnet/internal/paint"
)

// word is what a line cannot break within, and the space after it.
type word struct {
	box
	space float32
}

// wordList gathers pieces of text and formulas into words, none wider than widest if that can be helped.
type wordList struct {
	words    []word
	lastChar rune
	widest   float32
}

func splitWords(s setter, spans Spans, font paint.Font, widest float32) []word {
	list := wordList{words: make([]word, 1), lastChar: ' ', widest: widest}
	for _, span := range spans {
		if span.Math != nil {
			// A line breaks round a formula as it would round a Latin word.
			list.add(s.formula(span.Math, float32(font.Size)+inlineGrowth, true), "x")
		}
		list.addText(s, span, span.fontFrom(font))
	}
	return list.words
}

func (s *Span) fontFrom(font paint.Font) paint.Font {
	switch {
	case s.Bold:
		font.Weight = paint.Bold
	case s.Code:
		font.Weight = paint.Medium
	case s.Italic:
		font.Weight = paint.Italic
	}
	return font
}

func (l *wordList) last() *word { return &l.words[len(l.words)-1] }

// add starts a new word where the text of a piece allows that.
func (l *wordList) add(piece box, text string) {
	firstChar, _ := utf8.DecodeRuneInString(text)
	if l.last().space > 0 || paint.CanBreak(l.lastChar, firstChar) || l.last().width+piece.width > l.widest {
		l.words = append(l.words, word{})
	}
	l.last().append(piece)
	l.lastChar, _ = utf8.DecodeLastRuneInString(text)
}

func (l *wordList) addText(s setter, span Span, font paint.Font) {
	text := span.Words
	for text != "" {
		if strings.HasPrefix(text, " ") {
			l.last().space = s.typesetter.Width(" ", font)
			text = text[1:]
			continue
		}
		piece := text[:pieceLength(text)]
		set := s.words(piece, font)
		set.marks[0].link = span.Link
		set.marks[0].shaded = span.Code
		l.add(set, piece)
		text = text[len(piece):]
	}
}

// pieceLength returns how many bytes come before a line could break. A very long word can break in places.
func pieceLength(text string) int {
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
