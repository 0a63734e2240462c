package systemfont

import (
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shapingSize is the font size at which text is shaped, which is large enough for rounding to lose nothing.
const shapingSize = fixed.Int26_6(1024 << 6)

// shaper turns characters into the glyphs of the computer's fonts.
type shaper struct {
	fonts     *fonts
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
}

// shape returns the glyphs of a piece of a line, from left to right.
func (s *shaper) shape(text []rune, p piece) []glyph {
	whole := shaping.Input{Text: text, RunStart: p.start, RunEnd: p.end, Direction: di.DirectionLTR, Size: shapingSize}
	if p.fromTheRight() {
		whole.Direction = di.DirectionRTL
	}
	runs := s.segmenter.Split(whole, s.fonts)
	if p.fromTheRight() {
		slices.Reverse(runs)
	}
	var glyphs []glyph
	for _, run := range runs {
		for _, shaped := range s.harfbuzz.ShapeNoExtents(run).Glyphs {
			character := text[shaped.TextIndex()]
			switch {
			case canDraw(run.Face, shaped.GlyphID):
				glyphs = append(glyphs, glyph{
					face:    run.Face,
					id:      shaped.GlyphID,
					advance: shareOf(shaped.Advance),
					right:   shareOf(shaped.XOffset),
					up:      shareOf(shaped.YOffset),
				})
			case !harfbuzz.IsDefaultIgnorable(character):
				glyphs = append(glyphs, glyph{missing: character, advance: boxAdvance})
			}
		}
	}
	return glyphs
}

func shareOf(length fixed.Int26_6) float32 { return float32(length) / float32(shapingSize) }

// canDraw is false for a font's sign for a missing character, and for a glyph that is nothing but layers of colour.
func canDraw(face *font.Face, id font.GID) bool {
	if _, isColoured := face.GlyphDataColor(id); isColoured {
		outline, _ := face.GlyphDataOutline(id)
		return len(outline.Segments) > 0
	}
	return id != 0
}
