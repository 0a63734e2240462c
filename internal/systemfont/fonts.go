package systemfont

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"glassnet/assets"
)

// preferred names a Thai font, as the choice would else fall on Noto Looped Thai, whose tone marks hit its vowels.
var preferred = fontscan.Query{Families: []string{fontscan.SansSerif, "Noto Sans Thai", fontscan.Emoji}}

// fonts chooses one of the computer's for each character.
type fonts struct {
	*fontscan.FontMap
	installed []fontscan.Footprint
}

// findFonts passes over failures: where no font can be read, each character is missing, and the user is told that.
func findFonts() *fonts {
	silent := log.New(io.Discard, "", 0)
	f := &fonts{FontMap: fontscan.NewFontMap(silent)}
	f.installed, _ = fontscan.SystemFonts(silent, indexFolder())
	_ = f.UseSystemFonts(indexFolder())
	// The map must never be empty.
	_ = f.AddFont(bytes.NewReader(assets.FontRegular), "glassnet", "glassnet")
	f.SetQuery(preferred)
	return f
}

// indexFolder returns where the list of the computer's fonts is kept, which spares later runs from reading them all.
func indexFolder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		folder = os.TempDir()
	}
	return filepath.Join(folder, "glassnet")
}

// ResolveFace returns a preferred font that has a character, or else any other. The library alone passes over fonts
// of symbols, and stops at one that lists the character without having a glyph for it.
func (f *fonts) ResolveFace(r rune) *font.Face {
	first := f.FontMap.ResolveFace(r)
	if hasGlyph(first, r) {
		return first
	}
	defer f.SetQuery(preferred)
	for _, other := range f.installed {
		if !other.Runes.Contains(r) {
			continue
		}
		f.SetQuery(fontscan.Query{Families: []string{other.Family}})
		if face := f.FontMap.ResolveFace(r); hasGlyph(face, r) {
			return face
		}
	}
	return first
}

func hasGlyph(face *font.Face, r rune) bool {
	id, _ := face.NominalGlyph(r)
	return canDraw(face, id)
}
