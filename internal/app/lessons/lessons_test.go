package lessons_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/lesson"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

func TestALessonIsPlayedAndOpenedInThePlayground(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Launch(t, display, app.Start{Source: []byte("#lesson=1")})
		u.WantText("lesson-goal", "not yet")
		if u.Has("fold") {
			u.Click("fold")
		}
		u.Drag(u.At("slope", 0.5, 0.5), u.At("plane", 0.5, 0.5))
		u.WantText("lesson-goal", "done")
		u.Click("lesson-next")
		link := u.Do("link", "")
		apptest.Want(t, "an untouched step's link only names it", strings.HasSuffix(link, `lesson=1\u0026lesson-step=2"`), true)
		u.Click("correct", "correct")
		u.WantText("lesson-after", "2.9")
		u.Click("lesson-menu", "step-free")
		apptest.Want(t, "the playground's scene", fmt.Sprint(u.Workspace().Activity(), u.Lab().Data().Len(), u.Lab().View().Show), "playground2 []")

		u.FromHeader("lessons")
		u.WantText("lesson-after", "2.9")
		u.FromHeader("lessons")
		u.WantText("lesson-1", "2 of 4")
		u.Click("lesson-1")
		u.WantText("lesson-place", "step 3")
	})
}

func TestAStepIsFoundAsItWasLeft(t *testing.T) {
	u := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte("#lesson=6")})
	u.TypeInto("answer", "0.2")
	u.Do("set", `{"lesson": 9}`)
	u.Do("train", "3")
	trained := u.Hash()
	u.Click("lesson-next", "lesson-back")
	apptest.Want(t, "the network after Next and Back", u.Hash(), trained)
	u.Click("lesson-menu", "step-again")
	apptest.Want(t, "the epoch after starting again", u.Lab().Run().Epoch(), 0)
	u.Click("message-undo")
	apptest.Want(t, "the network after Undo", u.Hash(), trained)

	var link string
	apptest.Want(t, "the link's error", json.Unmarshal([]byte(u.Do("link", "")), &link), nil)
	for _, source := range [][]byte{[]byte(link), u.Document()} {
		u = apptest.Launch(t, apptest.Phone, app.Start{Source: source})
		u.WantText("lesson-place", "Lesson 9", "step 1")
		apptest.Want(t, "the network that was kept", u.Hash(), trained)
	}
	u.Do("set", `{"lesson": 6}`)
	apptest.Want(t, "the answer to another lesson, from the file", u.Node("answer").Value, "0.2")
}

func TestFiguresAndAnswersWorkByKeyboard(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=2")
	u.UI().SetFocus("line-0-1")
	u.Keys(slices.Repeat([]string{"ArrowDown"}, 13)...)
	u.WantText("figure-note", "3 of 4")
	u.Do("set", `{"lesson": 5, "lesson-step": 2}`)
	u.UI().SetFocus("plane")
	u.Keys("Enter", "ArrowRight", "ArrowRight", "Enter")
	apptest.Want(t, "the sketch's data", u.Lab().Settings().Data, "points")
	u.Do("set", `{"lesson": 6}`)
	u.TypeInto("answer", "0.156")
	u.WantText("lesson-goal", "not quite")
	u.TypeInto("answer", "−0,156")
	u.WantText("lesson-goal", "done")
}

func TestEveryStepIsLaidOutInBothLanguages(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		// Each screen takes one language, and the digits' steps are laid out without MNIST.
		language := words.English
		if display.Coarse {
			language = words.Chinese
		}
		u := apptest.Launch(t, display, app.Start{Source: []byte("#lesson=1"), Language: language.String()})
		u.Host.Offline = true
		for _, l := range lesson.BuiltIn(language) {
			for _, step := range l.Steps {
				u.Inspect()
				if step.Choices != nil {
					u.Click(fmt.Sprint("choice-", step.RightChoice))
					u.Inspect()
				}
				if task := u.Node("lesson-goal"); task.Visible().Empty() {
					t.Errorf("the task of %q is out of sight", step.Title)
				}
				u.WantText("step-title", step.Title)
				if step.Figure != "" && step.Figure != lesson.Sketch {
					u.Node("figure-note")
				}
				for _, control := range step.Controls {
					u.Node(control)
				}
				u.Click("lesson-next")
			}
		}
		u.Node("course-title")
	})
}

func TestATeachersLessonOpensFromAFileOrAnEmbed(t *testing.T) {
	const file = "# <b>Mine</b>\n## Only\n```\ndata: xor\ngoal: epoch >= 1\n```\n> Step once.\n"
	u := apptest.Visit(t, apptest.Laptop, "data=moons")
	u.Drop("mine.md", []byte(file))
	for _, u := range []*apptest.User{u, apptest.Launch(t, apptest.Phone, app.Start{Source: []byte(file), Embedded: true})} {
		u.WantText("lesson-title", "<b>Mine</b>")
		u.Do("train", "1")
		u.WantText("lesson-goal", "done")
		reopened := apptest.Launch(t, apptest.Phone, app.Start{Source: u.Document()})
		reopened.WantText("lesson-title", "<b>Mine</b>")
		reopened.WantText("lesson-goal", "done")
	}
	u.Click("playground")
	apptest.Want(t, "the playground's data", u.Lab().Settings().Data, "moons")
}
