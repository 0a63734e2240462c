//go:build !js

package export

import (
	"bytes"
	"image"
	"image/gif"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

func filmed(t *testing.T, s *scene.Scene, epochs int) (frames []*image.Paletted, note error) {
	t.Helper()
	film := StartFilm(s, epochs, english)
	job.Finish(film)
	file, err := film.File()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	// A frame lies over the one before.
	for i, frame := range decoded.Image {
		for at, colour := range frame.Pix {
			if _, _, _, opacity := frame.Palette[colour].RGBA(); opacity == 0 {
				frame.Pix[at] = decoded.Image[i-1].Pix[at]
			}
		}
	}
	return decoded.Image, film.Note()
}

// showsPresent reports whether a frame has the title and the plane of a lab as it is.
func showsPresent(frame *image.Paletted, l *lab.Lab) bool {
	l.Measure()
	slide := newSlide(english, l.Timeline(), *l.View())
	slide.withLoss = true
	wanted := newPalette(slide.Theme, len(l.Data().Classes)).convert(slide.render(filmScale))
	for y := range frame.Rect.Dy() {
		from := frame.PixOffset(0, y)
		to := frame.PixOffset(frame.Rect.Dx()/2, y)
		if !bytes.Equal(frame.Pix[from:to], wanted.Pix[from:to]) {
			return false
		}
	}
	return true
}

func TestTheFilmShowsTheRegionsBeingLearnt(t *testing.T) {
	l := trained(t, "#data=blobs&init=zero&layers=", 0)
	frames, _ := filmed(t, l.Scene(), 5)
	if len(frames) != 6 || blueBelowOrange(frames[0]) || !blueBelowOrange(frames[5]) {
		t.Errorf("the %d frames are wrong", len(frames))
	}
}

func TestTheFilmEndsOnThePresentPictureAfterEdits(t *testing.T) {
	l := trained(t, "#data=circle&layers=3&samples=80", 4)
	do(t, l, lab.SetTo("layers", "5"), lab.AddPoints{{X: 5, Y: 5}}, lab.TrainFor{Epochs: 3})
	do(t, l, lab.SetTo("rate", "0.0001"), lab.SetWeight{Value: 3})
	frames, note := filmed(t, l.Scene(), 0)
	if len(frames) != 8 || note != nil || !showsPresent(frames[7], l) || showsPresent(frames[6], l) {
		t.Errorf("%d frames, with the note %v, do not end on the present", len(frames), note)
	}
}

func TestAFrameThatHoldsOnlyChangesShowsItsOwnEpoch(t *testing.T) {
	const link = "#data=circle&layers=3&samples=80"
	frames, _ := filmed(t, trained(t, link, 0).Scene(), 3)
	if !showsPresent(frames[2], trained(t, link, 2)) {
		t.Error("the third frame is not the picture of epoch 2")
	}
}

func TestASceneWithoutAJournalIsFilmedOnlyIfItsRunCanBeFound(t *testing.T) {
	l := trained(t, "#data=circle&layers=3&samples=80", 3)
	if frames, note := filmed(t, l.Scene().WithoutJournal(), 0); len(frames) != 4 || note != nil || !showsPresent(frames[3], l) {
		t.Errorf("a run without edits gave %d frames, and the note %v", len(frames), note)
	}
	do(t, l, lab.SetTo("rate", "0.0001"))
	if frames, note := filmed(t, l.Scene().WithoutJournal(), 0); len(frames) != 1 || note == nil || !showsPresent(frames[0], l) {
		t.Errorf("a run under a rate that is lost gave %d frames, and the note %v", len(frames), note)
	}
}

func TestACancelledFilmHasNoFile(t *testing.T) {
	film := StartFilm(scene.Default(), 0, english)
	film.Advance(0)
	film.Cancel()
	if file, err := film.File(); file != nil || err == nil || !film.Advance(0) {
		t.Errorf("got %d bytes, %v", len(file), err)
	}
}
