//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

// handwriting has each digit's strokes, as x and y in turn within a square of 100.
var handwriting = [10][][]float64{
	{{50, 0, 25, 15, 17, 50, 27, 88, 50, 100, 73, 85, 80, 50, 72, 14, 50, 0}},
	{{54, 0, 46, 100}},
	{{20, 22, 40, 2, 68, 6, 74, 32, 48, 68, 18, 98, 88, 96}},
	{{22, 10, 55, 0, 74, 18, 45, 46, 76, 64, 68, 92, 40, 100, 18, 88}},
	{{30, 0, 14, 58, 88, 56}, {68, 2, 64, 100}},
	{{80, 2, 32, 4, 26, 44, 58, 40, 78, 64, 62, 96, 20, 92}},
	{{66, 0, 34, 30, 22, 70, 38, 100, 70, 92, 76, 64, 50, 54, 26, 72}},
	{{14, 4, 84, 2, 44, 100}},
	{{50, 0, 26, 16, 44, 44, 72, 72, 54, 100, 24, 82, 48, 48, 74, 18, 50, 0}},
	{{74, 14, 48, 0, 24, 20, 34, 46, 66, 40, 74, 14, 62, 100}},
}

// write draws a digit on the pad, within a place that is given in shares of the pad's size.
func (p *tab) write(digit int, pad, place box) {
	for _, stroke := range handwriting[digit] {
		var places []float64
		for i := 0; i < len(stroke); i += 2 {
			x, y := pad.at(place.at(stroke[i]/100, stroke[i+1]/100))
			places = append(places, x, y)
		}
		p.stroke(places...)
	}
}

func TestDrawnDigitsAreReadSmallLargeThinAndOffCentre(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 420, 330, false).open(s.address + "embed.html?autoplay#show=pad")
	p.until("!%s", control("download"))
	pad := p.box(control("pad"))
	for _, place := range []box{
		{X: 0.05, Y: 0.05, Width: 0.9, Height: 0.9},
		{X: 0.72, Y: 0.04, Width: 0.22, Height: 0.22},
		{X: 0.05, Y: 0.3, Width: 0.42, Height: 0.65},
	} {
		for digit := range handwriting {
			p.write(digit, pad, place)
			p.says("pad-answer", fmt.Sprint("Read as ", digit))
			p.press("pad-clear")
		}
	}
	p.run(`const canvas = new OffscreenCanvas(900, 700);
		const pen = canvas.getContext("2d");
		pen.fillStyle = "#ddd";
		pen.fillRect(0, 0, 900, 700);
		pen.lineWidth = 9;
		pen.stroke(new Path2D("M500,100H760L600,480"));
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg" })], "7.jpg", { type: "image/jpeg" }));
		dispatchEvent(new DragEvent("drop", { dataTransfer }))`)
	p.says("pad-answer", "Read as 7")
	want(t, "downloads of the images", s.downloads("digits/train-images-idx3-ubyte.gz"), 0)
}

func TestThePageTrainsOnMNISTToTheNativeBits(t *testing.T) {
	t.Parallel()
	const link = "#data=digits&preset=best&layers=32&autoplay=false"
	wanted := trainNatively(t, link, "--epochs", "1")
	wanted.Kernel = "simd128"
	for _, unzips := range []bool{false, true} {
		t.Run(fmt.Sprint("the server unzips: ", unzips), func(t *testing.T) {
			s := serveSite(t)
			s.unzips.Store(unzips)
			p := newTab(t, 400, 600, false).open(s.address + link)
			want(t, "the status", eval[status](p, "return glassnet.train(1)"), wanted)
		})
	}
}
