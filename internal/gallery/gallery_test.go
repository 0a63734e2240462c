package gallery_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"glassnet/assets"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

func TestEachSceneHasAQuestionAndTwoSentencesInEachLanguage(t *testing.T) {
	sentenceEnd := regexp.MustCompile(`\.( |$)|。`)
	for _, entry := range gallery.Entries() {
		if gallery.Named(entry.Name) != entry || entry.Name == workspace.WholeGallery {
			t.Errorf("the name %s is taken", entry.Name)
		}
		for _, language := range words.Languages {
			if question := entry.Question.In(language); !strings.HasSuffix(question, "?") && !strings.HasSuffix(question, "？") {
				t.Errorf("%s asks %q", entry.Name, question)
			}
			if answer := entry.Answer.In(language); len(sentenceEnd.FindAllString(answer, -1)) != 2 {
				t.Errorf("%s answers %q", entry.Name, answer)
			}
		}
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	inter, chinese := paint.NewOutlineFace(assets.FontRegular), paint.NewOutlineFace(assets.FontChinese)
	for _, char := range string(assets.Gallery) {
		if !unicode.IsSpace(char) && !inter.Has(char) && !chinese.Has(char) {
			t.Errorf("no font has %c", char)
		}
	}
}

func TestAShortLinkGivesTheWholeScene(t *testing.T) {
	for _, entry := range gallery.Entries() {
		s, warnings, err := gallery.Parse([]byte(gallery.LinkTo(entry.Name, "https://example.org/net/#old")))
		if err != nil || warnings != nil || string(s.Encode()) != string(entry.Scene().Encode()) {
			t.Errorf("%s comes back otherwise: %v %v", entry.Name, warnings, err)
		}
	}
}

func TestSettingsBesideTheKeyWin(t *testing.T) {
	for _, link := range []string{"#gallery=dead-relus&rate=0.1&lang=zh", "rate=0.1&amp;Gallery=Dead-ReLUs&amp;lang=zh."} {
		s, warnings, err := gallery.Parse([]byte(link))
		if err != nil || warnings != nil {
			t.Fatal(link, warnings, err)
		}
		got := s.Settings.Text("activation") + " " + s.Settings.Text("rate") + " " + s.Settings.Text("lang") + " " + workspace.GalleryChoiceOf(s)
		if got != "relu 0.1 zh dead-relus" {
			t.Errorf("%s gives %s", link, got)
		}
	}
}

func TestAnUnknownSceneIsRefusedByName(t *testing.T) {
	if _, _, err := gallery.Parse([]byte("#gallery=unicorns")); err == nil || !strings.Contains(words.English.Explain(err), "unicorns") {
		t.Errorf("the answer is %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, link := range []string{"#gallery=xor&rate=1", "gallery=all", "#gallery=&pack=%26&v=2", "#gallery=luck&n=0&data=digits"} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		if s, _, err := gallery.Parse([]byte(link)); (s == nil) == (err == nil) {
			t.Errorf("%q gives %v and %v", link, s, err)
		}
	})
}
