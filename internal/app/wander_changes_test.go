package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/app/panel"
	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/ui"
)

// reshapings are arguments of the page API's set. Each takes away rows, classes, inputs or neurons, or brings others.
var reshapings = []string{
	`{"layers": []}`, `{"layers": [1]}`, `{"layers": [5, 2, 6]}`, `{"features": "x"}`, `{"test": 0}`, `{"samples": 10}`,
	`{"data": "xor", "samples": 20}`, `{"data": "curve", "samples": 20}`, `{"data": "points"}`, `{"data": "penguins"}`,
	`{"data": "digits", "layers": [4]}`, `{"data": "drawings", "layers": [4]}`,
}

// imagesOf returns a CSV of a few images in so many classes.
func imagesOf(classes int) []byte {
	const imagesPerClass = 6
	var rows strings.Builder
	for i := range classes * imagesPerClass {
		fmt.Fprintf(&rows, "%c%s,255,0\n", 'A'+i%classes, strings.Repeat(",0", data.ImagePixels-2))
	}
	return []byte(rows.String())
}

// changeUnderneath changes the data or the network without leaving the view or the dialog, whose panel may still
// remember a class, a row or a neuron of before. It returns what it did. The work may well refuse the change.
func (w *wanderer) changeUnderneath() string {
	set := w.Lab().Data()
	switch kind := w.pick("set", "classes", "classes"); {
	case kind == "set" || set.Regression():
		settings := w.pick(reshapings...)
		w.Call("set", settings, func(string, error) {})
		return settings
	case set.HasImages() && !set.Drawn():
		classes := 2 + w.random.IntN(3)
		w.Open("Letters.csv", imagesOf(classes))
		return fmt.Sprint("images of ", classes, " classes")
	case set.Drawn():
		if fewer, err := set.WithoutDrawnClass(0); err == nil {
			_ = w.Workspace().Apply(lab.UseDrawings{Set: fewer})
		}
	default:
		_ = w.Workspace().Apply(lab.RemoveClass{Class: len(set.Classes) - 1})
	}
	w.Paint()
	return "a class fewer"
}

// controlsInSight returns the ids of those that can be pressed without scrolling.
func (w *wanderer) controlsInSight() (ids []string) {
	for _, n := range w.UI().Nodes() {
		if n.Role.IsControl() && !n.Disabled && !n.Folded() && !n.Visible().Empty() {
			ids = append(ids, strings.Clone(n.ID))
		}
	}
	return ids
}

// chooseInView opens a view, and presses one of the controls that came with it, if there are any.
func (w *wanderer) chooseInView(name string) {
	before := w.controlsInSight()
	w.OpenView(name)
	ids := slices.DeleteFunc(w.controlsInSight(), func(id string) bool { return slices.Contains(before, id) })
	if len(ids) > 0 {
		id := w.pick(ids...)
		w.T.Log("pressed ", id)
		w.press(w.At(id, w.random.Float32(), w.random.Float32()))
	}
}

// The other wanders seldom come to a choice and then to a change in the same view, so this one goes straight there.
func TestWanderingFromAChoiceToOtherDataBreaksNothing(t *testing.T) {
	starts := []string{
		"#data=digits", "#data=digits&layers=8,6", "#data=drawings&layers=8", "#data=penguins&layers=6,6", "#data=pinwheel&samples=40",
	}
	for seed := range *wanderings * len(starts) {
		launch := func(t *testing.T) *apptest.User {
			host := apptest.NewHost()
			host.Files = apptest.SmallMNIST()
			return apptest.LaunchOn(t, host, places[2].display, app.Start{Source: []byte(starts[seed%len(starts)] + "&autoplay=false")})
		}
		first := launch(t)
		for i, view := range panel.Views() {
			if !view.Needs(first.Lab().Data()) || !first.Has("view-"+view.Name) {
				continue
			}
			t.Run(fmt.Sprint(seed, "-", view.Name), func(t *testing.T) {
				t.Parallel()
				w := &wanderer{User: launch(t), random: rand.New(rand.NewPCG(uint64(seed), uint64(i)))}
				if w.Has("pad-example") {
					w.Click("pad-example")
				}
				w.chooseInView(view.Name)
				for range 2 {
					t.Log(w.changeUnderneath())
					w.Inspect()
					w.Work()
					w.Inspect()
				}
				w.Handle(ui.Event{Kind: ui.Key, Text: "z", Modifiers: ui.Control})
				w.Inspect()
				// Other images bring a view of their own to the front.
				if w.Has("view-" + view.Name) {
					w.OpenView(view.Name)
					w.Inspect()
				}
			})
		}
	}
}
