package systemfont

import (
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/words"
)

var testFont = paint.Font{Size: 24}

// setter draws with the computer's fonts, and keeps the warnings.
type setter struct {
	*paint.Typesetter
	face     *Face
	warnings []string
}

func newSetter() *setter {
	s := &setter{}
	s.face = New(func(warning error) { s.warnings = append(s.warnings, words.English.Explain(warning)) })
	s.Typesetter = paint.NewTypesetter(s.face)
	return s
}

// inked returns how many pixels a line darkens.
func (s *setter) inked(line string) (pixels int) {
	picture := image.NewRGBA(image.Rect(0, 0, 300, 50))
	room := paint.Rect{W: 300, H: 50}
	var list paint.List
	list.Reset(room)
	list.Box(room, 0, paint.Light.Card)
	s.Line(&list, line, room, testFont, paint.Left, paint.Light.Text)
	raster.Draw(picture, &list, s.Typesetter, 1)
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] < 200 {
			pixels++
		}
	}
	return pixels
}

// withFonts returns a setter, on a computer that has a font for each script.
func withFonts(t *testing.T) *setter {
	s := newSetter()
	s.inked("한אمहไ🦉")
	if s.warnings != nil && testing.Short() {
		t.Skip("make test installs the fonts")
	}
	return s
}

func TestEachScriptIsDrawn(t *testing.T) {
	s := withFonts(t)
	for _, name := range []string{"고양이", "חתול", "قطة", "बिल्ली", "แมว", "🦉", "❤️", "⛩"} {
		if pixels := s.inked(name); pixels < 50 || s.warnings != nil {
			t.Errorf("%s inks %d pixels, with the warnings %q", name, pixels, s.warnings)
		}
	}
}

func TestLettersJoinAndChangePlaces(t *testing.T) {
	s := withFonts(t)
	glyphs := func(line string) []rune { return []rune(s.face.Shape(line)) }
	if joined := glyphs("ببب"); slices.Contains(joined, glyphs("ب")[0]) || joined[0] == joined[len(joined)-1] {
		t.Errorf("an Arabic letter has the forms %x, and alone %x", joined, glyphs("ب"))
	}
	// The vowel sign is typed after its consonant, and drawn before it.
	if syllable := glyphs("कि"); len(syllable) != 2 || syllable[1] != glyphs("क")[0] {
		t.Errorf("a Hindi syllable is %x, and its consonant %x", syllable, glyphs("क"))
	}
	if s.Width("ที่", testFont) != s.Width("ท", testFont) {
		t.Error("Thai marks take room of their own")
	}
	if astronaut := glyphs("🧑‍🚀"); len(astronaut) != 1 {
		t.Errorf("a joined emoji is %x", astronaut)
	}
}

func TestRightToLeftTextTurnsAndItsNumbersDoNot(t *testing.T) {
	s := withFonts(t)
	asLatin := strings.NewReplacer(s.face.Shape("א"), "A", s.face.Shape("ב"), "B", s.face.Shape("ג"), "C")
	for typed, seen := range map[string]string{
		"אבג":              "CBA",
		"אב (ג) 12!":       "!12 (C) BA",
		"class אב 12 of 3": "class 12 BA of 3",
		"אב 1.5% ג, or 2":  "C 1.5% BA, or 2",
		"אב: 40 points":    "40 :BA points",
	} {
		if got := asLatin.Replace(s.face.Shape(typed)); got != seen {
			t.Errorf("%q is set as %q, not %q", typed, got, seen)
		}
	}
}

func TestAShapedTextWrapsWithinItsWidth(t *testing.T) {
	s := withFonts(t)
	text := strings.Repeat("قطة صغيرة बिल्ली ", 20)
	var list paint.List
	room := paint.Rect{W: 200, H: 5000}
	list.Reset(room)
	s.Paragraph(&list, text, room, testFont, paint.Left, paint.Light.Text)
	var lines []string
	for _, shape := range list.Shapes[1:] {
		lines = append(lines, shape.Text)
		if width := s.Width(shape.Text, testFont); width > room.W+1 {
			t.Errorf("%q is %v wide", shape.Text, width)
		}
	}
	if !slices.Equal(strings.Fields(strings.Join(lines, " ")), strings.Fields(text)) || len(lines) > 30 {
		t.Errorf("the lines are %q", lines)
	}
}

func TestACharacterThatNoFontHasIsABoxAndOneWarning(t *testing.T) {
	s := newSetter()
	const unassigned = "\U0005ffee"
	if s.inked(unassigned) == 0 || s.inked("a"+unassigned+unassigned) == 0 {
		t.Error("nothing is drawn")
	}
	if len(s.warnings) != 1 || !strings.Contains(s.warnings[0], "U+5FFEE") {
		t.Errorf("the warnings are %q", s.warnings)
	}
}

func TestEnglishAndChineseNeverReadTheComputersFonts(t *testing.T) {
	s := newSetter()
	if s.inked("Loss 损失 → 0.5\n") == 0 || s.face.shaper != nil {
		t.Error("they were read, or nothing is drawn")
	}
}

func TestThePageHasNoneOfThis(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "glassnet/cmd/playground", "glassnet/cmd/worker")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	packages, err := list.Output()
	if err != nil || strings.Contains(string(packages), "typesetting") {
		t.Errorf("the page is built of %s (%v)", packages, err)
	}
}

func FuzzShape(f *testing.F) {
	for _, line := range []string{"אב ١٢ abc", "\u202eab\u2067ג\u2069", "\u0301ि\xff\U000f0000", "\u200d\ufe0f", "א\n12 b"} {
		f.Add(line)
	}
	s := newSetter()
	f.Fuzz(func(t *testing.T, line string) {
		s.inked(line)
		covered := 0
		for _, p := range inVisualOrder(oneParagraph(line), s.face.NeedsShaping) {
			covered += p.end - p.start
		}
		if covered != len([]rune(line)) {
			t.Errorf("the pieces of %q have %d characters", line, covered)
		}
	})
}
