package onepage_test

import (
	"bytes"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/digits"
	"glassnet/internal/onefile/onefiletest"
	"glassnet/internal/store"
	"glassnet/internal/ui"
)

// exported returns the scene of the page that the menu saves.
func exported(u *apptest.User) []byte {
	u.Host.Files = onefiletest.Site(u.T, 100)
	u.FromHeader("export")
	u.Click("export-html")
	u.Wait()
	for name, page := range u.Host.Saved {
		if strings.HasSuffix(name, ".html") {
			return onefiletest.Files(u.T, page)["scene"]
		}
	}
	u.T.Fatal("no page was saved")
	return nil
}

func read(t *testing.T, display ui.Display, held []byte, shelf *store.Memory) *apptest.User {
	host := apptest.NewHost()
	host.Shelf = shelf
	return apptest.LaunchOn(t, host, display, app.Start{Held: held, HasAddress: true})
}

func TestAReaderGoesOnWithTheirWorkAndCanStartOver(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		author := apptest.Visit(t, display, "data=moons")
		author.Do("train", "3")
		held, shelf := exported(author), store.NewMemory()

		reader := read(t, display, held, shelf)
		apptest.Want(t, "the first weights", reader.Hash(), author.Hash())
		reader.Do("train", "2")
		reader.Close()

		again := read(t, display, held, shelf)
		apptest.Want(t, "the weights on another day", again.Hash(), reader.Hash())
		again.FromHeader("open")
		again.Click("open-held")
		apptest.Want(t, "the weights after Start over", again.Hash(), author.Hash())
	})
}

func TestAnAssignmentIsGivenWithNobodysWork(t *testing.T) {
	source, err := assets.Assignments.ReadFile("assignments/en/smallest-network.md")
	apptest.Want(t, "the error", err, nil)
	teacher := apptest.Launch(t, apptest.Laptop, app.Start{Source: source, Name: "task.md"})
	teacher.TypeInto("student", "the-teacher")
	teacher.Do("train", "5")
	held := exported(teacher)
	apptest.Want(t, "it names the teacher", bytes.Contains(held, []byte("the-teacher")), false)

	student := read(t, apptest.Laptop, held, store.NewMemory())
	student.TypeInto("student", "s1")
	apptest.Want(t, "the epoch", student.Lab().Run().Epoch(), 0)
	apptest.Want(t, "the assignment", student.Workspace().Assignment().Version(), teacher.Workspace().Assignment().Version())
}

func TestABuiltInLessonOpensAtItsStep(t *testing.T) {
	author := apptest.Visit(t, apptest.Laptop, "lesson=3&lesson-step=2")
	reader := read(t, apptest.Laptop, exported(author), store.NewMemory())
	apptest.Want(t, "the place", reader.Workspace().Place(), author.Workspace().Place())
}

func TestAPageOfDigitsSaysWhatItLacksAndOffersNoRetry(t *testing.T) {
	host := apptest.NewHost()
	host.Files = map[string][]byte{}
	for _, name := range digits.Files {
		host.Files[name] = nil
	}
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Held: []byte("#data=digits"), HasAddress: true})
	u.Wait()
	u.WantText("download", "no MNIST images")
	apptest.Want(t, "Retry", u.Has("retry"), false)
	apptest.Want(t, "playing", u.Lab().Playing(), false)
}

func TestWithoutTheSiteNothingIsSaved(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.FromHeader("export")
	u.Click("export-html")
	u.Wait()
	u.WantText("message", "could not be written")
	apptest.Want(t, "files", len(u.Host.Saved), 0)
}
