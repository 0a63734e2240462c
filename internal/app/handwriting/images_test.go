package handwriting_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/data"
	"glassnet/internal/job/crew"
	"glassnet/internal/store"
	"glassnet/internal/ui"
)

// letters is a CSV of 26 classes, dark on light, in which each class has a row of its own.
func letters() []byte {
	var rows strings.Builder
	for i := range 26 * 6 {
		row := i % 26
		pixels := slices.Repeat([]string{"255"}, data.ImagePixels)
		copy(pixels[(row+1)*data.ImageSide+4:], slices.Repeat([]string{"0"}, 20))
		fmt.Fprintf(&rows, "%s,%c\n", strings.Join(pixels, ","), 'A'+row)
	}
	return []byte(rows.String())
}

func TestThePreviewShowsTheGuessesAndItsSwitchesOutlastAReload(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		host := apptest.NewHost()
		host.Offline = true
		host.Shelf = store.NewMemory()
		u := apptest.LaunchOn(t, host, display, app.Start{Source: []byte("#autoplay=false")})
		u.Drop("letters.csv", letters())
		u.WantText("images-note", "26 classes", "column 785", "inverted")
		apptest.Want(t, "the first image's row", u.Lab().Data().Image(0)[1*data.ImageSide+9], 255)
		u.Click("images-transpose")
		apptest.Want(t, "the first image's column", u.Lab().Data().Image(0)[9*data.ImageSide+1], 255)
		u.Click("images-label")
		u.WantText("message", "Line 1")
		u.Do("train", "3")
		u.Close()

		again := apptest.LaunchOn(t, host, display, app.Start{})
		apptest.Want(t, "the network", again.Hash(), u.Hash())
		apptest.Want(t, "the column after a reload", again.Lab().Data().Image(0)[9*data.ImageSide+1], 255)
		again.Click("place-try", "pad-example")
		for _, view := range []string{"network", "neurons", "move", "fool", "backwards"} {
			again.OpenView(view)
			again.Inspect()
		}
	})
}

func TestImagesOfOtherClassesLeaveATrainedNetworkInItsOwnWork(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Host.Offline = true
	u.Drop("Bars.csv", fewImages())
	u.Do("train", "1")
	first := u.Workspace()
	trained := u.Hash()
	u.Drop("letters.csv", letters())
	apptest.Want(t, "the outputs", fmt.Sprint(u.Lab().Scene().Shape()), "[784 128 26]")
	apptest.Want(t, "the first work's network", first.Lab().Scene().WeightsSHA256(), trained)
}

func TestAZipOfPicturesBecomesASet(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := range 12 {
		picture := image.NewGray(image.Rect(0, 0, 40, 40))
		for along := 5; along < 35; along++ {
			picture.Pix[[]int{along*40 + 20, 20*40 + along}[i%2]] = 255
		}
		entry, _ := archive.Create(fmt.Sprintf("lines/%s/%d.png", []string{"upright", "flat"}[i%2], i))
		_ = png.Encode(entry, picture)
	}
	_ = archive.Close()
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Host.Offline = true
	u.Host.Workers = crew.Workers(2, new(crew.Rehearsal).Open)
	u.Drop("lines.zip", file.Bytes())
	for u.Has("pictures-progress") {
		u.Wait()
	}
	u.WantText("message", "10 images to learn, and 2")
	u.WantText("images", "flat upright")
	u.Host.Workers = nil
	u.Do("train", "5")
	apptest.Want(t, "the accuracy", *u.Lab().Status().TestAccuracy, 1)
	u.Click("use-mnist")
	apptest.Want(t, "the classes", len(u.Lab().Data().Classes), 10)
}

func TestACellOfMistakesIsGivenUpForImagesOfOtherClasses(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("Bars.csv", fewImages())
	u.Click("place-train")
	u.OpenView("mistakes")
	u.Click("confusion-9-9")
	u.WantText("digits-note", "Labelled 9")
	pixels := strings.Repeat(",0", data.ImagePixels) + "\n"
	u.Drop("Two.csv", []byte(strings.Repeat("cat"+pixels+"dog"+pixels, 6)))
	u.OpenView("mistakes")
	u.WantText("digits-note", "Choose a cell")
}

func TestMovingTheLabelToOtherClassesLeavesATrainedNetworkInItsOwnWork(t *testing.T) {
	var rows strings.Builder
	for i := range 36 {
		fmt.Fprintf(&rows, "%d%s,%d\n", i%11, strings.Repeat(",0", data.ImagePixels-1), i%12)
	}
	host := apptest.NewHost()
	host.Offline = true
	host.Shelf = store.NewMemory()
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte("#autoplay=false")})
	u.Drop("ends.csv", []byte(rows.String()))
	u.TypeInto("layers", "16")
	u.Do("train", "2")
	first := u.Workspace()
	trained := u.Hash()
	classes := len(u.Lab().Data().Classes)

	u.Click("images-label")
	u.WantText("message", "kept under Open")
	apptest.Want(t, "the first work's network", first.Lab().Scene().WeightsSHA256(), trained)
	apptest.Want(t, "the first work's classes", len(first.Lab().Data().Classes), classes)
	shape := fmt.Sprint([]int{data.ImagePixels, 16, 11 + 12 - classes})
	apptest.Want(t, "the new network", fmt.Sprint(u.Lab().Scene().Shape()), shape)
	apptest.Want(t, "the switch is still there", u.Has("images-label"), true)
	u.Close()

	again := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{})
	apptest.Want(t, "the network after a reload", fmt.Sprint(again.Lab().Scene().Shape()), shape)
	apptest.Want(t, "its images", again.Lab().Data().Len(), 36)
}
