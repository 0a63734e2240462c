package present_test

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/scene"
)

// scan reads the code off a picture of the screen, with a reader that is not ours.
func scan(u *apptest.User) string {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, u.Photograph()); err != nil {
		u.T.Fatal(err)
	}
	path := filepath.Join(u.T.TempDir(), "screen.png")
	if err := os.WriteFile(path, encoded.Bytes(), 0o600); err != nil {
		u.T.Fatal(err)
	}
	link, err := exec.Command("zbarimg", "--nodbus", "--quiet", "--raw", path).Output()
	if err != nil {
		u.T.Fatal("zbarimg: ", err)
	}
	return strings.TrimSpace(string(link))
}

// follow opens the code's dialog, and returns the scene that its link leads to.
func follow(u *apptest.User, says ...string) *scene.Scene {
	u.T.Helper()
	u.FromHeader("present")
	u.Click("present-code", "present-copy")
	u.Inspect()
	u.WantText("present-code-holds", says...)
	apptest.Want(u.T, "the link is short enough", len(u.Host.Copied) <= 1000, true)
	opened, warnings, err := scene.Parse([]byte(u.Host.Copied))
	if err != nil || warnings != nil {
		u.T.Fatal(err, warnings)
	}
	return opened
}

func TestTheCodeOfASmallTrainedSceneScansAndGivesItsWeights(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil && testing.Short() {
		t.Skip("make test installs zbarimg")
	}
	u := apptest.Visit(t, apptest.Laptop, "data=blobs&layers=&theme=dark&text-size=125")
	u.Do("train", "2")
	opened := follow(u, "this scene")
	apptest.Want(t, "the weights", opened.WeightsSHA256(), u.Hash())
	apptest.Want(t, "the text size", opened.Settings.View.TextSize, 100)
	apptest.Want(t, "the scanned link", scan(u), u.Host.Copied)

	u = apptest.Visit(t, apptest.Phone, "lang=zh")
	follow(u, "这个场景")
	apptest.Want(t, "the link scanned off a phone", scan(u), u.Host.Copied)
}

func TestTheCodeOfALargeSceneGivesItsSettingsUntrainedAndSaysSo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=spiral&layers=8,8&rate=0.03&seed=7")
	start := u.Hash()
	u.Do("train", "2")
	opened := follow(u, "its settings, untrained")
	apptest.Want(t, "the starting weights", opened.WeightsSHA256(), start)
	apptest.Want(t, "the settings that differ", len(opened.Settings.Differences(u.Lab().Settings())), 0)
}

func TestTheCodeSaysWhereItLeavesOutATableOrWhatWasDoneInALesson(t *testing.T) {
	table := "a,b,c,kind\n"
	for row := range 400 {
		table += fmt.Sprintf("%d,%d,%d,k%d\n", row*row%997, row*31%89, row, row%2)
	}
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("mine.csv", []byte(table))
	u.Click("import")
	u.Do("pause", "")
	apptest.Want(t, "the points", follow(u, "without your data").Data.Len(), 0)

	u = apptest.Visit(t, apptest.Laptop, "lesson=10&lesson-step=2")
	u.Do("train", "20")
	view := follow(u, "afresh").Settings.View
	apptest.Want(t, "the step", [2]int{view.Lesson, view.LessonStep}, [2]int{10, 2})
}

func TestTheCodeAndShareHaveOneAddress(t *testing.T) {
	u := present(t, apptest.Laptop, "")
	u.Click("present-code")
	u.TypeInto("present-address", "http://localhost:8080/")
	apptest.Want(t, "a warning", u.Has("present-address-warning"), true)
	u.TypeInto("present-address", "https://school.example/"+strings.Repeat("x", 3000))
	u.WantText("present-code-holds", "too long")
	u.TypeInto("present-address", "https://school.example/net/")
	u.Click("present-copy")
	apptest.Want(t, "the link's site", strings.HasPrefix(u.Host.Copied, "https://school.example/net/#"), true)
	u.Keys("PageDown")
	apptest.Want(t, "a click only closes the code", u.Has("present-code-dialog") || u.Lab().Playing(), false)
	u.Click("present-leave")
	u.FromHeader("share")
	apptest.Want(t, "Share's site", u.Node("share-address").Value, "https://school.example/net/")
}

func TestAGallerySceneHasItsShortLinkUntilItIsChangedAndLeadsToTheNext(t *testing.T) {
	u := present(t, apptest.Laptop, "gallery=xor")
	u.Do("train", "5")
	u.Click("present-code", "present-copy")
	apptest.Want(t, "the short link", strings.HasSuffix(u.Host.Copied, "#gallery=xor"), true)
	u.Keys("Escape")
	u.Click("gallery-next", "gallery-next")
	u.WantText("gallery-title", "spiral")
	apptest.Want(t, "its own panels", u.Has("plane") && u.Has("network"), true)
	u.Inspect()
	u.Click("plane", "present-code", "present-copy")
	apptest.Want(t, "the short link after a change", strings.Contains(u.Host.Copied, "#gallery="), false)
}

func TestTheCodeOfAnAssignmentSaysThatItHoldsNoWork(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("week.md", []byte("# Week\n\n```step\nassignment: true\n```\n\n## Why?\n\n> Say why.\n"))
	follow(u, "nobody's work")
}
