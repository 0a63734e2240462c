package digits

import (
	"image"
	"math/rand/v2"
	"testing"

	"glassnet/internal/data"
)

// photograph puts a digit on paper whose shade, from 0 to 1, depends on the place, and adds a sensor's noise.
func photograph(pixels []byte, darkness float64, paper func(x, y float64) float64) image.Image {
	const width, height, zoom, left, top, noise = 240, 180, 4, 70, 30, 0.012
	random := rand.New(rand.NewPCG(1, 2))
	picture := image.NewGray(image.Rect(0, 0, width, height))
	for at := range picture.Pix {
		x, y := at%width, at/width
		shade := paper(float64(x)/width, float64(y)/height)
		if image.Pt(x-left, y-top).In(image.Rect(0, 0, zoom*data.ImageSide, zoom*data.ImageSide)) {
			shade *= 1 - darkness*float64(pixels[(y-top)/zoom*data.ImageSide+(x-left)/zoom])/fullInk
		}
		picture.Pix[at] = byte(fullInk * min(max(shade+noise*random.NormFloat64(), 0), 1))
	}
	return picture
}

func TestAPhotographIsReadOnUnevenPaper(t *testing.T) {
	const photographs = 10
	m, set := readyMade(t)
	either := func(inside bool, dark, light float64) float64 {
		if inside {
			return dark
		}
		return light
	}
	for name, paper := range map[string]func(x, y float64) float64{
		"light from one side": func(x, y float64) float64 { return 0.3 + 0.5*x + 0.1*y },
		"dark corners":        func(x, y float64) float64 { return 0.8 - 0.8*((x-0.5)*(x-0.5)+(y-0.5)*(y-0.5)) },
		"a shadow":            func(x, y float64) float64 { return either(x+0.3*y < 0.65, 0.4, 0.75) },
		"the table":           func(x, y float64) float64 { return either(x < 0.12 || y > 0.9, 0.2, 0.7) },
		"a speck":             func(x, y float64) float64 { return either(x > 0.9 && x < 0.92 && y > 0.1 && y < 0.13, 0.1, 0.6) },
	} {
		for _, darkness := range []float64{0.8, 0.35} { // a pen, and a pencil
			right := 0
			for i := FirstTest(set); i < FirstTest(set)+photographs; i++ {
				if read(m, FromPicture(photograph(set.Image(i), darkness, paper))) == set.Class(i) {
					right++
				}
			}
			t.Logf("%s, with ink of %v: %d of %d right", name, darkness, right, photographs)
			if right < photographs {
				t.Fail()
			}
		}
	}
}

func TestADigitThatFillsItsPictureIsReadInEitherShade(t *testing.T) {
	m, set := readyMade(t)
	const pictures = 100
	for _, look := range []Look{{}, {Inverted: true}} {
		for _, margin := range []int{0, 5} {
			right := 0
			for i := FirstTest(set); i < FirstTest(set)+pictures; i++ {
				whole := image.Rect(0, 0, data.ImageSide, data.ImageSide)
				picture := &image.Gray{Pix: look.Undo(set.Image(i)), Stride: data.ImageSide, Rect: whole}
				if read(m, FromPicture(picture.SubImage(whole.Inset(margin)))) == set.Class(i) {
					right++
				}
			}
			t.Logf("%+v, less a margin of %d: %d of %d right", look, margin, right, pictures)
			if right < pictures*(97-margin)/100 {
				t.Fail()
			}
		}
	}
}
