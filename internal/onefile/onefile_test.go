package onefile_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/onefile"
	"glassnet/internal/onefile/onefiletest"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// largestProgram is all that the page's download may be.
const largestProgram = 5_000_000

func open(t *testing.T, source string) *workspace.Workspace {
	t.Helper()
	s, _, err := scene.Parse([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	work, _ := workspace.Open(s)
	return work
}

// write returns a page, and the keys of its notes or of its refusal.
func write(work *workspace.Workspace, site onefile.Site) (page []byte, keys string) {
	page, notes, err := onefile.Of(work, "https://example.org/", words.Chinese).Write(site)
	var list []string
	for _, note := range append(notes, err) {
		if message, found := errors.AsType[*words.Error](note); found {
			list = append(list, message.Key)
		}
	}
	return page, strings.Join(list, " ")
}

func TestAPageHoldsEveryByteOfTheSiteAndTheWorkWithinTheLimit(t *testing.T) {
	site := onefiletest.Site(t, largestProgram)
	work := open(t, "#data=penguins")
	page, keys := write(work, site)
	if keys != "" || len(page) >= onefile.MaxBytes {
		t.Fatalf("%d bytes, with %q", len(page), keys)
	}
	files := onefiletest.Files(t, page)
	for _, name := range onefile.Ingredients {
		if !bytes.Equal(files[name], site[name]) {
			t.Errorf("%s has changed", name)
		}
	}
	if !bytes.Equal(files["scene"], work.Encode()) {
		t.Error("the scene has changed")
	}
	if again, _ := write(work, files); !bytes.Equal(again, page) {
		t.Error("a page that is written from this one's files is another")
	}
}

func TestUsersTextsStayText(t *testing.T) {
	work := open(t, `{"glassnet": 1, "classes": ["</script><b>", "<!--"], "points": [[1, 2, 0], [-3, 1, 1]]}`)
	work.SetName("</title><i><!--FILES-->&")
	page, _ := write(work, onefiletest.Site(t, 100_000))
	if !bytes.Contains(page, []byte(`<html lang="zh">`)) || !bytes.Contains(page, []byte("<title>&lt;/title&gt;&lt;i&gt;&lt;!--FILES--&gt;&amp;</title>")) {
		t.Errorf("it begins with %s", page[:200])
	}
	const shellsTags, files = 5, 6
	if tags := bytes.Count(page, []byte("<")); tags != shellsTags+2*files {
		t.Errorf("it has %d tags", tags)
	}
}

func TestPointsThatWereLeftBehindStayPrivate(t *testing.T) {
	work := open(t, `{"glassnet": 1, "classes": ["secret", "b"], "points": [[1, 2, 0], [-3, 1, 1]]}`)
	if err := work.Apply(lab.SetTo("data", "xor")); err != nil || !bytes.Contains(work.Encode(), []byte("secret")) {
		t.Fatal("the work has not kept its points", err)
	}
	page, _ := write(work, onefiletest.Site(t, 100))
	if bytes.Contains(onefiletest.Files(t, page)["scene"], []byte("secret")) {
		t.Error("the page has them")
	}
}

func TestWhatHasNoRoomIsLeftOutWithANoteOrElseRefused(t *testing.T) {
	const (
		trained = "#samples=20&layers=64,64,64&optimizer=adam&autoplay=false"
		// A program of this size fills a page.
		full = onefile.MaxBytes * 4 / 5 * 960 / 961
	)
	for _, test := range []struct {
		source     string
		room       int
		keys       string
		hasNetwork bool
	}{
		{trained, 1_000_000, "", true},
		{trained, 200_000, "", false},
		{trained, 110_000, "one-file.without-history", false},
		{trained, 20_000, "one-file.too-large", false},
		{"#data=digits", 1_000_000, "one-file.without-images", true},
		{"#data=digits", 200_000, "export.no-ready-made", false},
		{"#data=digits&layers=8", 200_000, "one-file.without-images one-file.without-network", false},
	} {
		work := open(t, test.source)
		_ = work.Apply(lab.TrainFor{Epochs: 1})
		for work.Lab().Rushing() {
			work.Lab().Work(time.Now(), time.Millisecond)
		}
		if !slices.Contains([]string{trained, "#data=digits&layers=8"}, test.source) {
			work.Reader().Choose(workspace.ReadyMadeNetwork)
		}
		page, keys := write(work, onefiletest.Site(t, full-test.room))
		files := onefiletest.Files(t, page)
		if keys != test.keys || (files[digits.ModelFile] != nil) != test.hasNetwork || len(page) >= onefile.MaxBytes {
			t.Errorf("%+v: %d bytes, with %q", test, len(page), keys)
		}
		if test.source == trained && page != nil {
			s, warnings, err := scene.Decode(files["scene"])
			if err != nil || warnings != nil || s.WeightsSHA256() != work.Scene().WeightsSHA256() {
				t.Errorf("%+v: other weights, or %v %v", test, warnings, err)
			}
		}
	}
}

func TestAShellIsNotJoinedToAnotherBuildsProgram(t *testing.T) {
	site := onefiletest.Site(t, 100)
	site[onefile.Program][0]++
	if _, keys := write(open(t, "#data=xor"), site); keys != "one-file.mixed-builds" {
		t.Errorf("got %q", keys)
	}
}
