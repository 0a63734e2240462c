// Package systemfont draws what Glassnet's own fonts lack with those of the computer, on the desktop and in the
// command line's pictures. The page leaves that to the browser, and must not import this package, which is large.
//
// Arabic joins its letters, Hindi reorders them, and Hebrew runs from the right, so a line is shaped as a whole.
// Each glyph that comes of it is given a private character, and from there on is set and drawn as any other.
package systemfont

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"

	"glassnet/assets"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// firstPrivate is the character of the first glyph. From it to the end of Unicode, all are for private use.
const firstPrivate = 0xf0000

// mostLines is how many shaped lines are remembered.
const mostLines = 4096

// Face is a [paint.Shaper]. It reads the computer's fonts only once a text needs them. It is for one goroutine.
type Face struct {
	inter, chinese *paint.OutlineFace
	lacked         map[rune]bool
	// shaper is nil until it is needed.
	shaper *shaper
	lines  map[string]string

	// glyphs are in the order of their private characters.
	glyphs     []glyph
	characters map[glyph]rune

	warn   func(error)
	warned map[language.Script]bool
}

// New returns a face. It calls warn when it first draws a box for a script that the computer has no font for.
func New(warn func(error)) *Face {
	return &Face{
		inter:      paint.NewOutlineFace(assets.FontRegular),
		chinese:    paint.NewOutlineFace(assets.FontChinese),
		lacked:     map[rune]bool{},
		lines:      map[string]string{},
		characters: map[glyph]rune{},
		warn:       warn,
		warned:     map[language.Script]bool{},
	}
}

// NeedsShaping reports whether Glassnet's own fonts lack a character.
func (f *Face) NeedsShaping(r rune) bool {
	lacked, known := f.lacked[r]
	if !known {
		lacked = !unicode.IsControl(r) && !f.inter.Has(r) && !f.chinese.Has(r)
		f.lacked[r] = lacked
	}
	return lacked
}

// Shape implements [paint.Shaper].
func (f *Face) Shape(line string) string {
	if shaped, known := f.lines[line]; known {
		return shaped
	}
	if f.shaper == nil {
		f.shaper = &shaper{fonts: findFonts()}
	}
	text := oneParagraph(line)
	var shaped strings.Builder
	for _, p := range inVisualOrder(text, f.NeedsShaping) {
		if !p.foreign {
			shaped.WriteString(p.ownText(text))
			continue
		}
		for _, g := range f.shaper.shape(text, p) {
			shaped.WriteRune(f.characterOf(g))
		}
	}
	if len(f.lines) >= mostLines {
		clear(f.lines)
	}
	f.lines[strings.Clone(line)] = shaped.String() // A pass's texts do not last.
	return shaped.String()
}

func (f *Face) characterOf(g glyph) rune {
	if r, known := f.characters[g]; known {
		return r
	}
	r := firstPrivate + rune(len(f.glyphs))
	if r > unicode.MaxRune {
		return '?'
	}
	f.glyphs = append(f.glyphs, g)
	f.characters[g] = r
	return r
}

// glyphOf returns nil for a character that [Face.Shape] did not make.
func (f *Face) glyphOf(r rune) *glyph {
	if index := int(r - firstPrivate); index >= 0 && index < len(f.glyphs) {
		return &f.glyphs[index]
	}
	return nil
}

// Advance implements [paint.Face].
func (f *Face) Advance(r rune) float32 {
	if g := f.glyphOf(r); g != nil {
		return g.advance
	}
	return f.chinese.Advance(r)
}

// Mask implements [paint.Face].
func (f *Face) Mask(r rune, size, shift float32) *image.Alpha {
	g := f.glyphOf(r)
	if g == nil {
		return f.chinese.Mask(r, size, shift)
	}
	if script := language.LookupScript(g.missing); g.face == nil && !f.warned[script] {
		f.warned[script] = true
		f.warn(words.Errorf("fonts.lacking", fmt.Sprintf("%U", g.missing)))
	}
	return g.mask(size, shift)
}
