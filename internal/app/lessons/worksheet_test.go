package lessons_test

import (
	"testing"

	"glassnet/internal/app/apptest"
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
