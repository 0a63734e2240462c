package course

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"
)

func TestAStillShowsItsOwnStep(t *testing.T) {
	studio := newStudio()
	line, err := studio.still("en", 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	microscope, err := studio.still("en", 6, 1)
	if err != nil {
		t.Fatal(err)
	}
	tinted := func(file []byte) (share float64) {
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		for y := range figureHeight {
			if color.GrayModel.Convert(picture.At(figureWidth/3, y)).(color.Gray).Y < 230 {
				share += 1.0 / figureHeight
			}
		}
		return share
	}
	if plane, card := tinted(line), tinted(microscope); plane < 0.6 || card > 0.3 || card == 0 {
		t.Errorf("%.2f of the plane's picture is tinted, and %.2f of the microscope's", plane, card)
	}
}
