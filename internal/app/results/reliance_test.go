package results_test

import (
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestARareClassStillShowsWhatItReliesOn(t *testing.T) {
	// One in four of the largest houses is sold, so the likelier class is the same for all.
	houses := apptest.Houses(1500, 2)
	for i := range houses.Len() {
		houses.Labels[i] = 0
		if houses.Point(i)[1] > 150 && i%4 == 0 {
			houses.Labels[i] = 1
		}
	}
	u := resultsOf(t, apptest.Laptop, houses)
	u.Wait()
	u.WantText("results-reliance", "probability")
	_, list, _ := strings.Cut(u.Node("results-reliance").Label, "common ones. ")
	var lost float64
	if _, err := fmt.Sscanf(strings.ReplaceAll(list, "−", "-"), "Area -%f", &lost); err != nil || lost < 3 {
		t.Errorf("it relies on %s", list)
	}
}

func TestTheFigureHasWholeNamesAndTellsOfColumnsLeftOut(t *testing.T) {
	for columns, note := range map[int]bool{9: false, 60: true} {
		set := wideTable(128, columns)
		set.Classes = set.Classes[:2]
		for i := range set.Labels {
			set.Labels[i] = float32(i % 2)
		}
		for column := range set.Columns {
			set.Columns[column] = fmt.Sprint("Distance from the depot (km) ", column)
		}
		u := resultsOf(t, apptest.Laptop, set)
		figure := func() (svg string) {
			clear(u.Host.Saved)
			u.Click("export", "export-svg")
			for _, content := range u.Host.Saved {
				svg = string(content)
			}
			return svg
		}
		first := figure()
		apptest.Want(t, "whole names", strings.Count(first, "Distance from the depot (km) ") >= 8, true)
		apptest.Want(t, "a note at first", strings.Contains(first, fmt.Sprintf("The top 8 of %d columns", columns)), true)
		u.Click("all-columns")
		apptest.Want(t, fmt.Sprint("a note under all of ", columns), strings.Contains(figure(), "The top "), note)
	}
}

func TestTheBarsOfOtherPointsAreNotShownDuringTraining(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(200, 2))
	u.Click("confusion-test")
	u.Wait()
	u.WantText("results-reliance", "Area")
	u.Click("play")
	u.Handle(ui.Event{Kind: ui.Activate, ID: "confusion-train"}) // A click would wait for the new bars.
	u.Paint()
	apptest.Want(t, "the test points' bars", strings.Contains(u.Node("results-reliance").Label, "Area"), false)
	u.WantText("results-progress", "Working")
	u.Click("play")
	u.Wait()
	u.WantText("results-reliance", "Area")
}
