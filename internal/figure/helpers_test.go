package figure

import (
	"image"
	"image/draw"
	"testing"
	"time"

	"glassnet/assets"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/scene"
)

var (
	typesetter = paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))
	room       = paint.Rect{W: 480, H: 320}
	inputNames = []string{"x", "y"}
)

func newPen() Pen {
	p := Pen{List: &paint.List{}, Type: typesetter, Theme: &paint.Light, Scratch: &paint.Scratch{}}
	p.List.Reset(room)
	return p
}

// finished draws a figure until it asks for no further frame.
func finished(figure func(p Pen) (unfinished bool)) *paint.List {
	p := newPen()
	for figure(p) {
		p.List.Reset(room)
	}
	return p.List
}

// photograph draws the shapes of one kind.
func photograph(list *paint.List, kind paint.Kind) *image.RGBA {
	only := paint.List{Points: list.Points}
	only.Reset(room)
	only.Shapes = append(only.Shapes, shapesOf(list, kind)...)
	picture := image.NewRGBA(image.Rect(0, 0, int(room.W), int(room.H)))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	raster.Draw(picture, &only, typesetter, 1)
	return picture
}

func shapesOf(list *paint.List, kind paint.Kind) (shapes []paint.Shape) {
	for _, s := range list.Shapes {
		if s.Kind == kind {
			shapes = append(shapes, s)
		}
	}
	return shapes
}

func pixel(picture *image.RGBA, at paint.Point) paint.Color {
	return paint.Color(picture.RGBAAt(int(at.X), int(at.Y)))
}

// trained returns an experiment with the settings of a link, after so many epochs, and its model.
func trained(t *testing.T, settings string, epochs int) (*lab.Lab, *Model) {
	t.Helper()
	s, _, err := scene.ParseLink("#autoplay=false&" + settings)
	if err != nil {
		t.Fatal(err)
	}
	l := lab.New(s)
	if err := l.Apply(lab.TrainFor{Epochs: epochs}); err != nil {
		t.Fatal(err)
	}
	for l.Rushing() {
		l.Work(time.Now(), time.Second)
	}
	l.Measure()
	var m Model
	m.Follow(l.Run(), l.Settings(), 1, false)
	return l, &m
}

// answer returns the network's outputs for a place on the screen, by a way that no figure uses.
func answer(m *Model, axes Axes, at paint.Point) []float32 {
	inputs := make([]float32, m.Sizes[0])
	x, y := axes.Place(at)
	m.Encoder.EncodeXY(inputs, x, y)
	return m.Net.Predict(inputs)
}

func near(a, b paint.Point, tolerance float32) bool { return a.Sub(b).Len() <= tolerance }
