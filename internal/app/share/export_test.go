package share_test

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/app/panel"
	"glassnet/internal/data"
	"glassnet/internal/export"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/svg/svgtest"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

func TestEveryFormatIsExportedFromTheMenu(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=penguins")
	u.Do("train", "2")
	s := u.Lab().Scene()
	for _, format := range export.Formats {
		u.Click("export", "export-"+format.Name)
		file := u.Host.Saved["penguins"+format.Extension]
		switch format.Name {
		case "png":
			picture, err := png.Decode(bytes.NewReader(file))
			apptest.Want(t, "the PNG's error", err, nil)
			apptest.Want(t, "its size", picture.Bounds().Size(), image.Pt(1920, 1080))
		case "svg":
			apptest.Want(t, "the SVG names a class", slices.Contains(svgtest.Texts(t, file), s.Data.Classes[0]), true)
		case "gif":
			film, err := gif.DecodeAll(bytes.NewReader(file))
			apptest.Want(t, "the GIF's error", err, nil)
			apptest.Want(t, "its frames, one at the start and one for each epoch", len(film.Image), 3)
		case "csv":
			rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
			apptest.Want(t, "the CSV's error", err, nil)
			apptest.Want(t, "its rows, with the header", len(rows), s.Data.Len()+1)
		default:
			// Package export runs these programs. Here they must be of the network on the screen.
			wanted, err := export.Model(s, format.Name)
			apptest.Want(t, "the error of "+format.Name, err, nil)
			apptest.Want(t, "the file of "+format.Name, string(file), string(wanted))
		}
	}
}

// exportPicture returns the PNG of the open view. With a folder in GLASSNET_PICTURES, it is also written there.
func exportPicture(u *apptest.User, name string) image.Image {
	clear(u.Host.Saved)
	u.Click("export", "export-png")
	file := u.Host.Saved[u.Lab().Settings().Data+".png"]
	if folder := os.Getenv("GLASSNET_PICTURES"); folder != "" {
		apptest.Want(u.T, "the error of writing", os.WriteFile(filepath.Join(folder, name+".png"), file, 0o600), nil)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	apptest.Want(u.T, "the PNG's error", err, nil)
	return picture
}

// rightSide returns the pixels of the part of a picture in which every view is drawn.
func rightSide(picture image.Image) string {
	part := image.NewRGBA(image.Rect(1000, 120, 1900, 760))
	draw.Draw(part, part.Rect, picture, part.Rect.Min, draw.Src)
	return string(part.Pix)
}

func TestThePictureFollowsTheOpenView(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws a slide of every view")
	}
	for _, settings := range []string{"data=moons&samples=60&layers=3", "data=digits&layers=16&train-images=100"} {
		u := apptest.Visit(t, apptest.Laptop, settings)
		if u.Lab().Data().OnPlane() {
			u.OpenView("compare")
			u.Click("pin")
			u.Do("set", `{"rate": 0.01}`)
		}
		u.Do("train", "20")
		shownBy := map[string]string{}
		for _, view := range panel.Views() {
			// Some views have their tab in another place of Digits, and that of the matrix alone leads to Results.
			tab := "view-" + view.Name
			if !view.Needs(u.Lab().Data()) || !u.Has(tab) || u.Node(tab).ID != tab {
				continue
			}
			u.OpenView(view.Name)
			u.Wait()
			pixels := rightSide(exportPicture(u, u.Lab().Settings().Data+"-"+view.Name))
			apptest.Want(t, "another view with the picture of "+view.Name, shownBy[pixels], "")
			shownBy[pixels] = view.Name
		}
		apptest.Want(t, "several views were drawn", len(shownBy) >= 4, true)
	}
}

func TestTheReadyMadeNetworkIsExportedAndEmbeddedWhileItIsChosen(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads MNIST")
	}
	u := apptest.Visit(t, apptest.Laptop, "data=digits&layers=16")
	firstNeuron := u.Workspace().Reader().Model().Net.AppendParameters(nil)[:data.ImagePixels]
	readyMade, _ := binary.Append(nil, binary.LittleEndian, firstNeuron)
	u.Click("export", "export-onnx")
	apptest.Want(t, "the model holds the ready-made's weights", bytes.Contains(u.Host.Saved["digits.onnx"], readyMade), true)
	u.Click("export", "export-gif")
	film, err := gif.DecodeAll(bytes.NewReader(u.Host.Saved["digits.gif"]))
	apptest.Want(t, "the GIF's error", err, nil)
	apptest.Want(t, "its frames", len(film.Image), 1)
	u.WantText("message", "only the network as it is")

	u.Do("train", "1")
	u.Click("export", "export-onnx")
	own, _ := export.Model(u.Lab().Scene(), "onnx")
	apptest.Want(t, "the model is the user's own", bytes.Equal(u.Host.Saved["digits.onnx"], own), true)

	u.Workspace().Reader().Choose(workspace.ReadyMadeNetwork)
	u.Click("share", "share-show-controls")
	reader := readPost(u, map[string]string{"autoplay": "true"}).Workspace().Reader()
	apptest.Want(t, "the figure's network", reader.Chosen(), workspace.ReadyMadeNetwork)
}

func TestNothingStandsInForAReadyMadeNetworkThatHasNotArrived(t *testing.T) {
	host := apptest.NewHost()
	host.Offline = true
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte("#data=digits&autoplay=false")})
	u.Click("export", "export-onnx")
	u.WantText("message", "ready-made")
	apptest.Want(t, "files saved", len(host.Saved), 0)
}

func TestTheAnimationEndsOnTheScreensPictureAfterTheRateWasLowered(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=circle&samples=60&layers=4")
	lastFrame := func() []byte {
		u.Click("export", "export-gif")
		film, err := gif.DecodeAll(bytes.NewReader(u.Host.Saved["circle.gif"]))
		apptest.Want(t, "the GIF's error", err, nil)
		apptest.Want(t, "its frames", len(film.Image), 5)
		frame := film.Image[len(film.Image)-1]
		return frame.Pix[:len(frame.Pix)/2] // The loss curve, further down, marks the change.
	}
	u.Do("train", "4")
	before := lastFrame()
	u.Do("set", `{"rate": 0.0001}`)
	apptest.Want(t, "the last frame is the same", bytes.Equal(lastFrame(), before), true)
}

func TestSaveKeepsTheNetworkAndSaysSoWhereThePointsDoNotFit(t *testing.T) {
	if testing.Short() {
		t.Skip("it saves a table of 100 MB")
	}
	set := data.Empty(1000, 2)
	set.Labels = make([]float32, 26_000)
	set.Inputs = slices.Repeat([]float32{-1234.567}, set.Len()*set.Dims)
	u := apptest.Visit(t, apptest.Laptop, "")
	apptest.Want(t, "the error of loading", u.Workspace().Apply(lab.Load{Scene: scene.FromPoints(set)}), nil)
	u.Click("save")
	u.WantText("message", "leaves out the points")
	saved, _, err := scene.Decode(u.Host.Saved["points"+scene.Extension])
	apptest.Want(t, "the error of opening", err, nil)
	apptest.Want(t, "the weights", saved.WeightsSHA256(), u.Hash())
}

func TestFilmingOutlastsAPressBesideItButNotCancelOrEscape(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=circle&samples=60&layers=4")
	u.Do("train", "2")
	// Unlike Click, this leaves the film no time to finish.
	press := func(id string) {
		at := u.At(id, 0.5, 0.5)
		u.Pointer(ui.PointerDown, at)
		u.Pointer(ui.PointerUp, at)
		u.Paint()
	}
	filesAfter := func(interrupt func()) int {
		clear(u.Host.Saved)
		u.Click("export")
		press("export-gif")
		interrupt()
		u.Wait()
		return len(u.Host.Saved)
	}
	apptest.Want(t, "files after a press beside it", filesAfter(func() { press("title") }), 1)
	apptest.Want(t, "files after Cancel", filesAfter(func() { press("cancel") }), 0)
	apptest.Want(t, "files after Escape", filesAfter(func() { u.Keys("Escape") }), 0)
}
