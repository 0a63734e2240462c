package exhibit_test

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"glassnet/internal/app/apptest"
	"glassnet/internal/app/exhibit"
	"glassnet/internal/app/panel"
	"glassnet/internal/export"
	"glassnet/internal/svg/svgtest"
	"glassnet/internal/ui"
)

// withEverything has a trained network, a pinned run that differs, and a sweep.
func withEverything(t *testing.T, settings string) *apptest.User {
	u := apptest.Visit(t, apptest.Laptop, settings)
	u.OpenView("compare")
	u.Click("pin")
	u.Do("set", `{"rate": 0.3}`)
	u.Do("train", "30")
	u.Do("sweep", `{"vary": {"batch": [5, 20]}, "repeats": 2, "epochs": 5}`)
	u.OpenView("network")
	return u
}

// withImages has learnt bars, whose height is their label, and has a stroke on the pad.
func withImages(t *testing.T) *apptest.User {
	var rows strings.Builder
	for i := range 120 {
		label := i % 10
		fmt.Fprintln(&rows, fmt.Sprint(label)+strings.Repeat(",0", 56*label)+strings.Repeat(",255", 56)+strings.Repeat(",0", 728-56*label))
	}
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("Bars.csv", []byte(rows.String()))
	u.Do("set", `{"layers": "12"}`)
	u.Do("train", "3")
	u.Do("sweep", `{"vary": {"batch": [5, 20]}, "repeats": 1, "epochs": 1}`)
	u.Drag(u.At("pad", 0.25, 0.2), u.At("pad", 0.75, 0.2), u.At("pad", 0.45, 0.85))
	return u
}

func withDrawings(t *testing.T) *apptest.User {
	u := apptest.Visit(t, apptest.Laptop, "data=drawings")
	for class := range 2 {
		u.Drag(u.At("pad", 0.25, 0.2), u.At("pad", 0.75, 0.2+0.5*float32(class)), u.At("pad", 0.45, 0.85))
		u.Click(fmt.Sprint("teach-", class))
	}
	u.Do("pause", "")
	return u
}

func figureOf(u *apptest.User, name string, look exhibit.Look) (*export.Figure, error) {
	chosen, err := exhibit.Named(u.Exhibits(), name)
	apptest.Want(u.T, "the error of finding "+name, err, nil)
	for chosen.Work(time.Second) {
		continue
	}
	return chosen.Figure(look)
}

func fileOf(u *apptest.User, name, format string, look exhibit.Look) []byte {
	figure, err := figureOf(u, name, look)
	apptest.Want(u.T, "the error of "+name, err, nil)
	return figure.File(format)
}

// checkFigure compares a figure's SVG, as librsvg draws it, with its PNG. With a folder in GLASSNET_PICTURES, it keeps both.
func checkFigure(u *apptest.User, scene, name string, dark bool) (png []byte) {
	const mostMean = 1.2
	mostWorst := 64.0
	if u.Language().String() == "zh" { // It has no bold of its own, and each program thickens it in another way.
		mostWorst = 96
	}
	figure, err := figureOf(u, name, exhibit.Look{Dark: dark, Size: export.Size{Width: 960}})
	apptest.Want(u.T, "the error of "+name, err, nil)
	svg, png := figure.SVG(), figure.File("png")
	if folder := os.Getenv("GLASSNET_PICTURES"); folder != "" {
		apptest.Want(u.T, "the error of writing", os.WriteFile(filepath.Join(folder, scene+"-"+name+".svg"), svg, 0o600), nil)
		apptest.Want(u.T, "the error of writing", os.WriteFile(filepath.Join(folder, scene+"-"+name+".png"), png, 0o600), nil)
	}
	if mean, worst := svgtest.Difference(u.T, svgtest.Decode(u.T, png), svgtest.Draw(u.T, svg)); mean > mostMean || worst > mostWorst {
		u.T.Errorf("%s, %s: the SVG differs by %.2f on average, and by %.0f at worst", scene, name, mean, worst)
	}
	if texts := svgtest.Texts(u.T, svg); !slices.Contains(texts, figure.Title()) {
		u.T.Errorf("%s, %s: the texts %q lack the title", scene, name, texts)
	}
	return png
}

func TestEveryViewHasAFigureWhoseSVGIsItsPNG(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws every view twice")
	}
	drawn := map[*panel.View]bool{}
	check := func(u *apptest.User, scene string, dark bool, names ...string) {
		if names == nil {
			for _, e := range u.Exhibits() {
				names = append(names, e.Name)
			}
		}
		shownBy := map[string]string{}
		for _, name := range names {
			pixels := string(checkFigure(u, scene, name, dark))
			apptest.Want(t, "another figure with the picture of "+name, shownBy[pixels], "")
			shownBy[pixels] = name
		}
		for _, view := range panel.Views() {
			drawn[view] = drawn[view] || view.Needs(u.Lab().Data()) && slices.Contains(names, view.Name)
		}
	}
	check(withEverything(t, "data=pinwheel&samples=150&layers=4,2"), "plane", false)
	check(withEverything(t, "data=curve&samples=60&layers=3&lang=zh"), "curve", true, "slide", "results", "diagram-weights")
	images := withImages(t)
	images.OpenView("weights") // The slide is then not the network's picture again.
	check(images, "images", true, "network", "diagram", "weights", "backwards", "neurons", "move", "fool", "mistakes", "images", "gradients")
	check(withDrawings(t), "drawings", false, "drawings")
	for _, view := range panel.Views() {
		hasOnlyControls := view.Room == panel.Sidebar && view.Name != "loss"
		apptest.Want(t, "a figure of "+view.Name, drawn[view], !hasOnlyControls)
	}
}

func TestAFigureDoesNotDependOnTheScreensThemeOrOpenView(t *testing.T) {
	const settings = "data=moons&samples=40&layers=3"
	light, dark := withEverything(t, settings), withEverything(t, settings+"&theme=dark")
	for _, e := range light.Exhibits()[1:] {
		if dark.Has("view-" + e.Name) {
			dark.OpenView(e.Name)
		}
		look := exhibit.Look{Dark: true}
		if !bytes.Equal(fileOf(light, e.Name, "svg", look), fileOf(dark, e.Name, "svg", look)) {
			t.Errorf("%s differs", e.Name)
		}
	}
}

func TestTheDiagramHasTheNamesAndOnlyIfAskedTheWeights(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("scene", []byte(`{"glassnet": 1, "classes": ["<b>&", "鸢尾 \"x\""], "columns": ["</text>", "a]]>"],
		"settings": {"layers": [3], "autoplay": false}, "points": [[1, 2, 0], [2, 1, 1]]}`))
	u.Do("train", "5")
	plain := svgtest.Texts(t, fileOf(u, "diagram", "svg", exhibit.Look{}))
	weighted := svgtest.Texts(t, fileOf(u, "diagram-weights", "svg", exhibit.Look{}))
	for _, name := range []string{"<b>&", `鸢尾 "x"`, "</text>", "a]]>", "Hidden 1"} {
		apptest.Want(t, "both have "+name, slices.Contains(plain, name) && slices.Contains(weighted, name), true)
	}
	for _, parameter := range u.Lab().Run().Network().AppendParameters(nil) {
		number := u.UI().Scratch.Fixed(parameter, 2)
		apptest.Want(t, "the diagram with weights has "+number, slices.Contains(weighted, number), true)
		apptest.Want(t, "the plain one has "+number, slices.Contains(plain, number), false)
	}
}

func TestTheFigureOfHiddenSpaceNamesTheClasses(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=penguins&autoplay=false")
	texts := svgtest.Texts(t, fileOf(u, "hidden-space", "svg", exhibit.Look{}))
	for _, name := range u.Lab().Data().Classes {
		apptest.Want(t, "the figure has "+name, slices.Contains(texts, name), true)
	}
}

func openDialog(u *apptest.User) {
	u.FromHeader("export")
	u.Click("export-figure")
}

func TestTheDialogSavesWhatItShows(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=xor&samples=60&layers=3")
		u.Do("train", "5")
		openDialog(u)
		u.Choose("figure-view", "plane")
		u.TypeInto("figure-width", "４００ px")
		u.TypeInto("figure-height", "300")
		u.Click("figure-dark", "figure-titled")
		u.WantText("figure-preview", "Plane", "400 × 300", "XOR")
		u.Inspect()
		u.Click("figure-png", "figure-svg")
		look := exhibit.Look{Size: export.Size{Width: 400, Height: 300}, Dark: true, Untitled: true}
		png := u.Host.Saved["xor-plane.png"]
		apptest.Want(t, "the size", svgtest.Decode(t, png).Bounds().Size(), image.Pt(400, 300))
		apptest.Want(t, "the PNG", bytes.Equal(png, fileOf(u, "plane", "png", look)), true)
		apptest.Want(t, "the SVG", bytes.Equal(u.Host.Saved["xor-plane.svg"], fileOf(u, "plane", "svg", look)), true)

		middle := u.At("figure-preview", 0.5, 0.5)
		red, _, _, _ := u.Photograph().At(int(middle.X), int(u.Node("figure-preview").Bounds.Y)+12).RGBA()
		apptest.Want(t, "the preview is dark", red>>8 < 64, true)
		u.Keys("Escape")
		openDialog(u)
		u.WantText("figure-preview", "400 × 300")
		apptest.Want(t, "dark is still chosen", u.Node("figure-dark").On, true)
	})
}

func TestTheDialogSaysWhyThereIsNoFigure(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&samples=40&layers=3")
	openDialog(u)
	for typed, refusal := range map[string]string{"90000": "5000", "12": "100", "wide": `"wide"`} {
		u.TypeInto("figure-width", typed)
		u.WantText("figure-typo", refusal)
		apptest.Want(t, "the width", u.Node("figure-width").Value, "")
	}
	u.TypeInto("figure-height", "5000")
	u.WantText("figure-refusal", "× 5000 pixels")
	u.Choose("figure-size", "own")
	for name, advice := range map[string]string{"compare": "Pin a run", "runs": "no runs", "loss": "Train"} {
		u.Choose("figure-view", name)
		u.WantText("figure-refusal", advice)
		apptest.Want(t, "saving is off", u.Node("figure-png").Disabled && u.Node("figure-svg").Disabled, true)
	}
}

func TestTheDialogClosesWhenAScriptTakesItsDataAway(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&samples=40&layers=3")
	openDialog(u)
	u.Choose("figure-view", "microscope")
	u.Do("set", `{"data": "drawings"}`)
	apptest.Want(t, "the dialog is open", u.Has("figure-dialog"), false)
}

func TestTheDialogIsWorkedByKeyboard(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&samples=40&layers=3")
	openDialog(u)
	u.UI().SetFocus("figure-dark")
	u.Keys("Enter", "Tab", " ", "Tab", "Tab", "Enter")
	wanted := fileOf(u, "network", "svg", exhibit.Look{Dark: true, Untitled: true})
	apptest.Want(t, "the SVG is dark and untitled", bytes.Equal(u.Host.Saved["xor-network.svg"], wanted), true)
}

func TestTheDialogPausesAndBeginsAtTheOpenView(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&samples=40&layers=3")
	u.OpenView("landscape")
	u.Click("play")
	openDialog(u)
	apptest.Want(t, "playing", u.Lab().Playing(), false)
	u.WantText("figure-preview", "Landscape")
}

func TestAFileThatIsGivenUpIsSaidNotToBeSaved(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&samples=60&layers=3")
	openDialog(u)
	// Neither press waits for the work that the one before has begun.
	u.App.Handle(ui.Event{Kind: ui.Activate, ID: "figure-png"})
	u.App.Handle(ui.Event{Kind: ui.Activate, ID: "figure-dark"})
	u.Wait()
	apptest.Want(t, "the files", len(u.Host.Saved), 0)
	u.WantText("message", "PNG", "not been saved")
}
