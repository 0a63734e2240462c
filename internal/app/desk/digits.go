package desk

import (
	"strings"

	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// EnterMNIST goes to the work that reads digits, at a place.
func (d *Desk) EnterMNIST(place workspace.DigitsPlace, then func()) {
	d.switchTo(workspace.Digits, func() {
		d.Present().ShowPlace(place)
		then()
	})
}

// EnterDrawings goes to the work that holds the user's drawings, at a place. New work gets classes in their language.
func (d *Desk) EnterDrawings(place workspace.DigitsPlace, language words.Language) {
	d.switchTo(workspace.Drawings, func() {
		d.Present().SuggestClasses(strings.Fields(language.Get("teach.first-classes")))
		d.Present().ShowPlace(place)
	})
}
