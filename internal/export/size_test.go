//go:build !js

package export

import (
	"bytes"
	"image/png"
	"testing"

	"glassnet/internal/job"
)

func FuzzASizeIsRefusedOrWithinTheLimits(f *testing.F) {
	for _, text := range []string{"", "1600x900", "１６００ × ９００", "x900", "1,600 px", "99", "-400", "5001", "1e3", "99999999999999999999"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := ParseSize(text)
		if err != nil {
			return
		}
		size, err = size.For(Content{})
		if err == nil && (min(size.Width, size.Height) < LeastSide || max(size.Width, size.Height) > MostSide) {
			t.Errorf("%q gives %v", text, size)
		}
	})
}

func TestASizeIsReadAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{"1600x900", "1600X900", "１６００ × ９００", "1600*900", "1,600 px", "x900", "1600px x 900px"} {
		size, _ := ParseSize(text)
		if whole, err := size.For(Content{}); err != nil || whole != (Size{Width: 1600, Height: 900}) {
			t.Errorf("%q gives %v, %v", text, whole, err)
		}
	}
}

func TestAPNGMadeInStripsIsThePictureMadeAtOnce(t *testing.T) {
	figure, err := NewFigure(trained(t, "#data=penguins&layers=2", 3), english, Content{}, Size{Width: slideWidth})
	if err != nil {
		t.Fatal(err)
	}
	packing := figure.StartPNG()
	slices := 1
	for !packing.Advance(0) {
		slices++
	}
	var whole bytes.Buffer
	if err := png.Encode(&whole, figure.slide.render(1)); err != nil || slices < 10 || !bytes.Equal(packing.File(), whole.Bytes()) {
		t.Errorf("after %d slices the files differ (%v)", slices, err)
	}
	cancelled := figure.StartPNG()
	for len(cancelled.File()) == 0 {
		cancelled.Advance(0)
	}
	cancelled.Cancel()
	job.Finish(cancelled)
	if cancelled.File() != nil {
		t.Error("a job that was cancelled has a file")
	}
}
