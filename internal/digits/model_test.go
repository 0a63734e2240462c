package digits

import (
	"image"
	"image/color"
	"io/fs"
	"sync"
	"testing"

	"glassnet/assets"
	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
)

var mnist = sync.OnceValues(LoadMNIST)

func readyMade(t *testing.T) (*Model, *data.Set) {
	content, _ := unzip.File(assets.Fetched, ModelFile)
	s, _, err := scene.Decode(content)
	set, unread := mnist()
	if err != nil || unread != nil {
		t.Fatal(err, unread)
	}
	return &Model{Classes: s.Data.Classes, Net: s.NewNetwork(), Levels: *s.Encoder().Levels()}, set
}

func read(m *Model, image *Image) int {
	var r Reading
	r.Read(m, image)
	digit, _ := r.Answer()
	return digit
}

func TestTheReadyMadeModelIsSmallAndReads99PerCent(t *testing.T) {
	m, set := readyMade(t)
	var exam ExamJob
	exam.Follow(m, set)
	job.Finish(&exam)
	right := 0
	for i, answer := range exam.AnswersFor(set) {
		if int(answer) == set.Class(FirstTest(set)+i) {
			right++
		}
	}
	if info, _ := fs.Stat(assets.Fetched, ModelFile); right < 9900 || info.Size() > 1e6 {
		t.Errorf("%d right, in %d bytes", right, info.Size())
	}
}

func TestPicturesAreReadInEitherShadeAtAnySizeAndPlace(t *testing.T) {
	m, set := readyMade(t)
	for _, style := range []struct{ paper, ink, zoom, left int }{
		{paper: 255, ink: 0, zoom: 3, left: 10},
		{paper: 0, ink: 255, zoom: 10, left: 60},
		{paper: 170, ink: 70, zoom: 6, left: 200},
	} {
		right := 0
		for i := FirstTest(set); i < FirstTest(set)+50; i++ {
			picture := image.NewGray(image.Rect(0, 0, 400, 300))
			for at := range picture.Pix {
				shade := style.paper
				x := at%400 - style.left
				y := at/400 - 10
				if x >= 0 && y >= 0 && max(x, y) < 28*style.zoom {
					shade += (style.ink - style.paper) * int(set.Image(i)[y/style.zoom*28+x/style.zoom]) / 255
				}
				picture.SetGray(at%400, at/400, color.Gray{Y: uint8(shade)})
			}
			if read(m, FromPicture(picture)) == set.Class(i) {
				right++
			}
		}
		if right < 48 {
			t.Errorf("%+v: %d of 50 right", style, right)
		}
	}
	if *FromPicture(image.NewGray(image.Rect(0, 0, 9, 9))) != (Image{}) {
		t.Error("a blank picture has ink")
	}
}

func TestTheNetworkKnowsItsOwnIdeaOfEachDigit(t *testing.T) {
	m, _ := readyMade(t)
	var dream DreamJob
	dream.Follow(m)
	job.Finish(&dream)
	for digit := range dream.Images {
		if got := read(m, &dream.Images[digit]); got != digit {
			t.Errorf("its idea of %d reads as %d", digit, got)
		}
	}
}
