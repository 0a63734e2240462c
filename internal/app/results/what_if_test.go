package results_test

import (
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func TestARefusalGoesOnceTheUserGoesOn(t *testing.T) {
	for name, goOn := range map[string]func(*apptest.User){
		"a good number": func(u *apptest.User) {
			u.Handle(ui.Event{Kind: ui.Typed, Text: "100"})
			u.Keys("Enter")
		},
		"Save":   func(u *apptest.User) { u.FromHeader("save") },
		"Export": func(u *apptest.User) { u.FromHeader("export") },
	} {
		u := apptest.Visit(t, apptest.Laptop, "data=xor")
		u.OpenTable(apptest.Houses(200, 0))
		u.OpenView("results")
		u.TypeInto("what-if-2-text", "many")
		u.WantText("message", "many")
		goOn(u)
		apptest.Want(t, "the message after "+name, u.Node("message").Label, "")
	}
}

func TestTheFigureTellsOfARowOnlyOnceItIsChosen(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(60, 3))
	tellsOfARow := func() bool {
		clear(u.Host.Saved)
		u.Click("export", "export-svg")
		apptest.Want(t, "the number of files", len(u.Host.Saved), 1)
		var figure string
		for _, content := range u.Host.Saved {
			figure = string(content)
		}
		return strings.Contains(figure, "is really")
	}
	apptest.Want(t, "a row at first", tellsOfARow(), false)
	u.Click("next-row")
	apptest.Want(t, "a row once it is chosen", tellsOfARow(), true)
}

func TestWhatIfWarnsOfANumberFarOutsideItsColumn(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=xor")
		u.OpenTable(apptest.Houses(200, 0))
		u.OpenView("results")
		u.TypeInto("what-if-2-text", "900")
		u.WantText("what-if-outside", "Area only from 4")
		u.Inspect()
		u.TypeInto("what-if-2-text", "205")
		apptest.Want(t, "a warning just past the range", u.Has("what-if-outside"), false)
	})
}

func TestWhatIfReadsAPerCentOnItsColumnsScale(t *testing.T) {
	for unit, want := range map[string]string{"%": "10", "": "0.1"} {
		houses := apptest.Houses(60, 0)
		houses.Table.Columns[2].Unit = unit
		u := resultsOf(t, apptest.Laptop, houses)
		u.TypeInto("what-if-3-text", "10%")
		apptest.Want(t, "10% in the unit "+unit, u.Node("what-if-3").Value, want)
	}
}

func TestOnAPhoneTheAnswerStaysInSightOfEverySlider(t *testing.T) {
	u := resultsOf(t, apptest.Phone, wideTable(100, 20))
	for _, id := range []string{"what-if-8", "what-if-1"} {
		u.Click(id)
		u.Wait()
		answer := u.Node("what-if-answer")
		view := u.Node(answer.ScrollArea()).Bounds
		inSight := answer.Visible().H == answer.Bounds.H
		for _, shape := range u.Paint().Shapes {
			inSight = inSight || shape.Text == answer.Label && view.Contains(paint.Point{X: view.Center().X, Y: shape.Rect.Y})
		}
		apptest.Want(t, "the answer is in sight of "+id, inSight, true)
		slider := u.Node(id)
		apptest.Want(t, "the height of "+id+" that is in sight", slider.Visible().H, slider.Bounds.H)
	}
}

func TestOnALaptopTheAnswerIsInSightWithoutScrolling(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(200, 0))
	answer := u.Node("what-if-answer")
	apptest.Want(t, "the height that is in sight", answer.Visible().H, answer.Bounds.H)
	apptest.Want(t, "its top", answer.Bounds.Y, u.Node("results.what-if").Bounds.Y)
}

func TestWhatIfReadsANumberAsItsColumnIsWritten(t *testing.T) {
	houses := apptest.Houses(60, 0)
	houses.Table.Columns[1].Unit = "kg"
	for i := range houses.Len() {
		houses.Point(i)[1] *= 10
	}
	u := resultsOf(t, apptest.Laptop, houses)
	for typed, want := range map[string]float32{"1,100": 1100, "2,500 kg": 2500, "900kg": 900, "1.125": 1.125, "3/4": 0.75} {
		u.TypeInto("what-if-2-text", typed)
		apptest.Want(t, typed, u.Lab().View().WhatIf[0].Number, want)
	}
	u.TypeInto("what-if-4-text", "2,500")
	apptest.Want(t, "2,500 rooms", u.Node("what-if-4").Value, "2.5")
	u.TypeInto("what-if-2-text", "900 lb")
	u.WantText("message", "is not a number")
}

func TestWhatIfReadsPoundsBeyondTheColumnAsThousands(t *testing.T) {
	houses := apptest.Houses(60, 0)
	houses.Table.Columns[1].Unit = "£"
	for i := range houses.Len() {
		houses.Point(i)[1] *= 1000
	}
	u := resultsOf(t, apptest.Laptop, houses)
	u.TypeInto("what-if-2-text", "£950,000")
	apptest.Want(t, "£950,000", u.Lab().View().WhatIf[0].Number, 950000)
}

func TestWhatIfReadsThousandsAsATableOfDecimalCommasHasThem(t *testing.T) {
	houses := apptest.Houses(60, 0)
	houses.Table.Decimal = number.Comma
	for i := range houses.Len() {
		houses.Point(i)[1] *= 10
	}
	u := resultsOf(t, apptest.Laptop, houses)
	for typed, want := range map[string]float32{"1.100": 1100, "90.000": 90, "9.000": 9000, "1.5": 1.5} {
		u.TypeInto("what-if-2-text", typed)
		apptest.Want(t, typed, u.Lab().View().WhatIf[0].Number, want)
	}
}
