package workspace

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// DigitsPlace is one of the three places of the Digits screen. Its value ends the id of the button that leads there.
type DigitsPlace string

// The places.
const (
	TryPlace   DigitsPlace = "try"
	TrainPlace DigitsPlace = "train"
	TeachPlace DigitsPlace = "teach"
)

const placeChoice = "place"

// DigitsPlace returns where work that reads images is shown: among the tools, or else where its network learns.
func (w *Workspace) DigitsPlace() DigitsPlace {
	switch {
	case w.Choice(placeChoice) == string(TryPlace):
		return TryPlace
	case w.lab.Data().Drawn():
		return TeachPlace
	}
	return TrainPlace
}

// ShowPlace goes to the tools, or for any other place to where the work's network learns.
func (w *Workspace) ShowPlace(place DigitsPlace) {
	if place != TryPlace {
		place = ""
	}
	w.SetChoice(placeChoice, string(place))
}

// Tab returns the activity in the header that leads to this one.
func (a Activity) Tab() Activity {
	if a == Drawings {
		return Digits
	}
	return a
}

// FreshDrawings returns the scene with which the teaching of drawings begins. It takes about a second to learn.
func FreshDrawings() *scene.Scene {
	s, _ := scene.New(scene.Changes("data", scene.Drawings, "preset", "best", "autoplay", "false", "speed", "200")...) // They are valid.
	return s
}

// SuggestClasses names the classes of drawings in which nothing has been done yet. That is no edit.
func (w *Workspace) SuggestClasses(names []string) {
	set := w.lab.Data()
	if w.Edits() == 0 && set.Drawn() && set.Len() == 0 && slices.Equal(set.Classes, FreshDrawings().Data.Classes) {
		w.useLab(lab.New(w.labScene().WithImages(data.NewDrawings(names))))
	}
}
