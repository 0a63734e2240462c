package lessons_test

import (
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestAWorksheetShowsTargetsOnlyOnceErrorsMatter(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=6&lesson-step=4")
	apptest.Want(t, "a target beside a matrix product", u.Draws("target 0.99"), false)
	u = apptest.Visit(t, apptest.Laptop, "lesson=7&lesson-step=3")
	apptest.Want(t, "a target beside an error", u.Draws("target 0.99"), true)
}

func TestAWorksheetNamesOnlyThePartThatItMarks(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=6&lesson-step=3")
	u.WantText("worksheet", "h1.3")
	u = apptest.Visit(t, apptest.Laptop, "lesson=6&lesson-step=6")
	apptest.Want(t, "the label", u.Node("worksheet").Label, "The network, with what is known before the answer")
}

func TestARateMayBeTypedAsAFraction(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=8&lesson-step=4")
	u.TypeInto("rate-text", "1/2")
	u.Click("descend")
	u.Node("lesson-after")
}

func TestAWorksheetListsTheNumbersThatItHasNoRoomFor(t *testing.T) {
	open := func(display ui.Display, asked string) *apptest.User {
		u := apptest.Visit(t, display, "")
		u.Drop("sheet.md", []byte("# Sheet\n\n## Task\n\n```step\nscene: #data=moons&layers=3\nfigure: worksheet\n"+
			"show: microscope\ngoal: answer ~ "+asked+" within 0.005\n```\n\n> Work it out.\n"))
		return u
	}
	for asked, wanted := range map[string]string{
		"sum(1,1)":      "Weights into h1.1, from the top: 0.519, 1.6",
		"output(2,1)":   "Weights into output B",
		"error(1,1)":    "Weights into output B",
		"error(2,1)":    "Targets, from the top: 1, 0",
		"weight(2,1,1)": "Weights into output A",
	} {
		open(apptest.Phone, asked).WantText("worksheet-numbers", wanted)
		apptest.Want(t, "a list on a laptop for "+asked, open(apptest.Laptop, asked).Has("worksheet-numbers"), false)
	}
}

func TestAnAnswerWorkedOutFromTheWrittenNumbersCounts(t *testing.T) {
	for _, display := range []ui.Display{apptest.Laptop, apptest.Phone} {
		u := apptest.Visit(t, display, "")
		u.Drop("sheet.md", []byte("# Sheet\n\n## Task\n\n```step\nscene: #data=curve&layers=2&activation=relu&seed=7\n"+
			"figure: worksheet\nshow: microscope\ngoal: answer ~ output(1,2) within 0.005\n```\n\n> Work it out.\n"))
		apptest.Want(t, "the input", u.Draws("−1.831"), true)
		apptest.Want(t, "the weight", u.Draws("−1.144"), true)
		u.TypeInto("answer", "2.095")
		u.WantText("lesson-goal", "done")
	}
}

func openByHand(t *testing.T, display ui.Display, scene, asked string) *apptest.User {
	u := apptest.Visit(t, display, "")
	u.Drop("sheet.md", []byte("# Sheet\n\n```step\nassignment: true\n```\n\n## Task\n\n```step\nscene: #"+scene+
		"\nfigure: worksheet\nshow: microscope\ngoal: answer ~ "+asked+" within 0.005\n```\n\n> Work it out.\n"))
	return u
}

func TestATaskByHandGivesAllThatItsAnswerNeedsInWords(t *testing.T) {
	const sign = "error = target − output"
	needs := map[string][]string{
		"output(1,1)":     {"Inputs", "Weights into h1.1"},
		"sum(2,1)":        {"Values in Hidden 1", "Weights into output"},
		"error(2,1)":      {"Values in Output", "Targets", sign},
		"error(1,1)":      {"Weights into output", "Values in Output", "Errors in Output", "Targets", sign},
		"gradient(2,1,1)": {"Values in Hidden 1", "Errors in Output", "Targets", sign, "half the sum"},
		"change(1,1,1)":   {"Inputs", "Values in Hidden 1", "Errors in Hidden 1", "Targets", sign, "its own slope"},
	}
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		for asked, wanted := range needs {
			u := openByHand(t, display, "data=curve&layers=2", asked)
			u.Inspect()
			u.WantText("worksheet-numbers", "All biases are 0")
			spoken := u.Node("worksheet-numbers").Label
			if u.Has("worksheet-drawn") {
				spoken += u.Node("worksheet-drawn").Label
			}
			for _, text := range wanted {
				apptest.Want(t, text+" for "+asked, strings.Contains(spoken, text), true)
			}
		}
	})
}

func TestAPhoneListsTheTargetsAndErrorsThatItsFigureLeavesOut(t *testing.T) {
	u := openByHand(t, apptest.Phone, "data=curve&layers=2", "change(1,1,1)")
	u.WantText("worksheet-numbers", "Targets, from the top: 0.86")
	u = openByHand(t, apptest.Phone, "data=xor&layers=4,4,4", "change(2,1,1)")
	u.WantText("worksheet-numbers", "Errors in Hidden 2", "cross-entropy")
	u = openByHand(t, apptest.Phone, "data=xor&layers=4,4", "error(1,1)")
	u.WantText("worksheet-numbers", "Values in Hidden 2")
}
