package app

import (
	"fmt"
	"slices"
	"testing"

	"glassnet/internal/lesson"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

func (u *user) goTo(activity string) {
	if u.display.Width < tabsWidth {
		u.click("menu")
	}
	u.click(activity)
}

func TestALessonIsPlayedRememberedAndOpenedInThePlayground(t *testing.T) {
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		store := &memory{items: map[string][]byte{}}
		u := launch(t, display, Start{Source: []byte("#lesson=1")}, store)
		u.wantText("lesson-goal", "not yet")
		u.drag(u.at("slope", 0.5, 0.5), u.at("plane", 0.5, 0.5))
		u.wantText("lesson-goal", "done")
		u.click("lesson-next", "correct", "correct")
		u.wantText("lesson-after", "2.9")
		want(t, "the link", u.call("link", ""), `"https://example.org/net/#v=1\u0026n=0\u0026data=pinwheel\u0026layers=6,6\u0026activation=tanh\u0026rate=0.1\u0026batch=10\u0026lesson=1\u0026lesson-step=2"`)
		u.click("lesson-menu", "step-free")
		want(t, "the playground's scene", fmt.Sprint(u.activity(), u.lab.Data().Len(), u.lab.View().Show), "0 2 []")

		u = launch(t, display, Start{}, store)
		u.goTo("lessons")
		u.wantText("lesson-1", "2 of 3")
		u.click("lesson-1")
		u.wantText("lesson-place", "step 3")
	})
}

func TestFiguresAndAnswersWorkByKeyboard(t *testing.T) {
	u := visit(t, desk, "lesson=2")
	u.ui.SetFocus("line-0-1")
	u.keys(slices.Repeat([]string{"ArrowDown"}, 13)...)
	u.wantText("figure-note", "3 of 4")
	u.call("set", `{"lesson": 5, "lesson-step": 2}`)
	u.ui.SetFocus("plane")
	u.keys("Enter", "ArrowRight", "ArrowRight", "Enter")
	want(t, "the sketch's data", u.lab.Settings().Data, "points")
	u.call("set", `{"lesson": 6}`)
	u.typeInto("answer", "0.156")
	u.wantText("lesson-goal", "not quite")
	u.typeInto("answer", "−0,156")
	u.wantText("lesson-goal", "done")
}

func TestEveryStepIsLaidOutInBothLanguages(t *testing.T) {
	defer words.Use("en")
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		for _, language := range []string{"en", "zh"} {
			u := launch(t, display, Start{Source: []byte("#lesson=1"), Language: language}, nil)
			for _, l := range lesson.Course(language) {
				for _, step := range l.Steps {
					u.inspect()
					u.wantText("step-title", step.Title)
					for _, control := range step.Controls {
						u.node(control)
					}
					u.click("lesson-next")
				}
			}
			u.node("course-title")
		}
	})
}

func TestTheLanguageFollowsTheSystemUntilItIsSwitched(t *testing.T) {
	defer words.Use("en")
	store := &memory{items: map[string][]byte{}}
	u := launch(t, desk, Start{Source: []byte("#rate=0"), Language: "zh-CN"}, store)
	u.wantText("message", "不能是")
	u.click("lang")
	want(t, "a list's words", u.node("rule").Options[0].Label, "gradient")
	launch(t, desk, Start{Language: "zh-CN"}, store).wantText("share", "Share")
	launch(t, desk, Start{Source: []byte("#lang=zh")}, store).wantText("share", "分享")
}

func TestATeachersLessonOpensFromAFileOrAnEmbed(t *testing.T) {
	const file = "# <b>Mine</b>\n## Only\n```\ndata: xor\ngoal: epoch >= 1\n```\n> Step once.\n"
	u := visit(t, desk, "data=moons")
	u.Open("mine.md", []byte(file))
	for _, u := range []*user{u, launch(t, phone, Start{Source: []byte(file), Embedded: true}, nil)} {
		u.wantText("lesson-title", "<b>Mine</b>")
		u.call("train", "1")
		u.wantText("lesson-goal", "done")
	}
	u.click("playground")
	want(t, "the playground's data", u.lab.Settings().Data, "moons")
}
