//go:build !js

package export

import (
	"bytes"
	"encoding/csv"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/words"
)

var english = Style{Typesetter: paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))}

func picture(t *testing.T, l *lab.Lab, style Style, content Content) image.Image {
	t.Helper()
	file, err := Picture(l, style, content)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// warmth is above 0 where a slide is orange, and below where it is blue.
func warmth(slide image.Image, x, y int) int {
	size := slide.Bounds().Size()
	r, _, b, _ := slide.At(size.X*x/slideWidth, size.Y*y/slideHeight).RGBA()
	return (int(r) - int(b)) >> 8
}

// blueBelowOrange reports whether the plane of a slide shows the regions of the blobs.
func blueBelowOrange(slide image.Image) bool {
	return warmth(slide, 70, 450) < -30 && warmth(slide, 420, 70) > 30
}

// pixelsOf counts those in a part of a slide that have just this colour.
func pixelsOf(slide image.Image, part image.Rectangle, color paint.Color) int {
	count := 0
	for y := part.Min.Y * pictureScale; y < part.Max.Y*pictureScale; y++ {
		for x := part.Min.X * pictureScale; x < part.Max.X*pictureScale; x++ {
			r, g, b, _ := slide.At(x, y).RGBA()
			if uint8(r) == color.R && uint8(g) == color.G && uint8(b) == color.B {
				count++
			}
		}
	}
	return count
}

func TestThePictureShowsTheLearntRegionsAndRingsTheMistakes(t *testing.T) {
	plane := image.Rect(0, 60, 450, 470)
	solved := picture(t, trained(t, "#data=blobs&init=zero&layers=&noise=0", 20), english, Content{})
	if solved.Bounds().Dx() != 1920 || !blueBelowOrange(solved) || pixelsOf(solved, plane, paint.Light.Danger) > 0 {
		t.Error("the solved blobs are not shown as they are")
	}
	unsolved := picture(t, trained(t, "#data=xor&layers=", 20), english, Content{})
	if pixelsOf(unsolved, plane, paint.Light.Danger) < 1000 {
		t.Error("the mistakes have no rings")
	}
}

func TestARegressionHasAColourKey(t *testing.T) {
	key := image.Rect(0, 470, 450, slideHeight)
	slide := picture(t, trained(t, "#data=plane", 5), english, Content{})
	for _, value := range []float32{-1, 1} {
		if pixelsOf(slide, key, figure.ValueColor(&paint.Light, value)) == 0 {
			t.Errorf("the key lacks the colour of %v", value)
		}
	}
}

func TestTheKeyExplainsValidationPoints(t *testing.T) {
	key := image.Rect(0, 470, 450, slideHeight)
	grey := func(link string) int {
		return pixelsOf(picture(t, trained(t, link, 0), english, Content{}), key, paint.Light.Muted)
	}
	const leastOfAMark = 200
	if added := grey("#data=moons&validation=25") - grey("#data=moons"); added < leastOfAMark {
		t.Errorf("validation points add only %d grey pixels to the key", added)
	}
}

func TestAComparisonShowsBothRunsAndBothCurves(t *testing.T) {
	l := trained(t, "#data=blobs&init=zero&layers=&noise=0", 0)
	do(t, l, lab.Pin{}, lab.SetTo("rate", "0.000001"), lab.TrainFor{Epochs: 20})
	slide := picture(t, l, english, Content{Compare: true})
	pinned, present := warmth(slide, 280, 70), warmth(slide, 754, 70)
	if pinned < 30 || present >= pinned {
		t.Errorf("the second class has the warmth %d in the run that learnt, and %d in the other", pinned, present)
	}
	curves := image.Rect(70, 406, slideWidth, slideHeight)
	ofPinned := figure.RivalColor(&paint.Light).Mix(paint.Light.Text, 0.35)
	if pixelsOf(slide, curves, ofPinned) < 100 || pixelsOf(slide, curves, paint.Light.Text) < 100 {
		t.Error("a curve is missing")
	}
}

func TestAViewDrawsItselfUntilItHasFinished(t *testing.T) {
	l := trained(t, "#data=blobs&init=zero&layers=", 20)
	green := paint.Color{G: 200, A: 255}
	for _, alone := range []bool{false, true} {
		calls := 0
		slide := picture(t, l, english, Content{Alone: alone, Draw: func(pen figure.Pen, area paint.Rect) bool {
			calls++
			if calls > 3 {
				pen.List.Box(area, 0, green)
			}
			return calls <= 3
		}})
		if pixelsOf(slide, image.Rect(700, 200, 701, 201), green) == 0 || blueBelowOrange(slide) == alone {
			t.Errorf("alone is %v: the view or the plane is not where it belongs", alone)
		}
	}
}

func TestCaptionsAreInWords(t *testing.T) {
	chinese := captions{language: words.Chinese}
	l := trained(t, "#data=spiral&features=x2,sinx&activation=sine&bias=false&layers=&noise=12", 1)
	l.Measure()
	if names := legend.InputNames(nil, &paint.Scratch{Language: words.Chinese}, l.Run()); !slices.Equal(names, []string{"x²", "sin x"}) {
		t.Errorf("the inputs are called %q", names)
	}
	for name, wanted := range map[string]string{
		"activation": "正弦", "features": "x², sin x", "bias": "关", "layers": "无", "noise": "12%",
	} {
		got := chinese.setting(scene.Lookup(name), l.Settings())
		if !strings.HasSuffix(got, "："+wanted) || strings.Contains(got, name) {
			t.Errorf("%s reads %q", name, got)
		}
	}
	if title := chinese.title(l.Run()); strings.ContainsAny(title, "abcdefghijklmnopqrstuvwxyz") || !strings.HasPrefix(title, "螺旋") {
		t.Errorf("the title is %q", title)
	}
	s := withHostileNames(t)
	note := legend.SliceNote(&paint.Scratch{}, s.Data, slicing.Of(s.Data, s.Encoder(), &scene.View{Row: 2}))
	if note != "The background keeps "+hostile[2]+" as in row 2." {
		t.Errorf("three inputs give the note %q", note)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(Points(withHostileNames(t)))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{"'=1+1", hostile[1], hostile[2]}
	if !slices.Equal(rows[0][:3], wanted) || !slices.Equal([]string{rows[1][3], rows[2][3], rows[3][3]}, wanted) {
		t.Errorf("got %q", rows)
	}
}
