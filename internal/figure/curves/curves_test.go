package curves

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"glassnet/assets"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

var room = paint.Rect{X: 10, Y: 20, W: 500, H: 320}

func newPen() figure.Pen {
	pen := figure.Pen{
		List:    &paint.List{},
		Type:    paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese)),
		Theme:   &paint.Light,
		Scratch: &paint.Scratch{},
	}
	pen.List.Reset(room.Inset(-100, -100))
	return pen
}

func shapesOf(pen figure.Pen, kind paint.Kind) []paint.Shape {
	return slices.DeleteFunc(slices.Clone(pen.List.Shapes), func(shape paint.Shape) bool { return shape.Kind != kind })
}

func trained(t *testing.T, epochs int, settings ...string) *lab.Lab {
	s, err := scene.New(scene.Changes(settings...)...)
	if err != nil {
		t.Fatal(err)
	}
	l := lab.New(s)
	if err := l.Apply(lab.TrainFor{Epochs: epochs}); err != nil {
		t.Fatal(err)
	}
	for l.Playing() {
		l.Work(time.Now(), time.Second)
	}
	l.Measure()
	return l
}

func TestTheLossCurvesEndAtThePresentLossesAndSpeakThePensLanguage(t *testing.T) {
	l := trained(t, 40, "data", "circle", "validation", "20")
	var loss Loss
	pen := newPen()
	pen.Scratch.Language = words.Chinese
	loss.Draw(pen, room, l.Timeline(), nil)
	metrics := l.Run().Metrics()
	losses := map[paint.Color]float64{
		paint.Light.Text:              metrics.Train.Loss,
		paint.Light.Accent:            metrics.Test.Loss,
		ValidationColor(&paint.Light): metrics.Validation.Loss,
	}
	paths := shapesOf(pen, paint.KindPath)
	if len(paths) != len(losses) {
		t.Fatalf("there are %d curves", len(paths))
	}
	for _, path := range paths {
		epoch, power := loss.Axes.Place(pen.List.Points[path.To-1])
		if got := math.Pow(10, float64(power)); paint.Abs(epoch-40) > 0.01 || math.Abs(got/losses[path.Fill]-1) > 0.001 {
			t.Errorf("a curve ends at epoch %v with %v, not %v", epoch, got, losses[path.Fill])
		}
	}
	if !slices.ContainsFunc(pen.List.Shapes, func(s paint.Shape) bool { return s.Text == words.Chinese.Get("loss.epoch") }) {
		t.Error("the axis has no Chinese name")
	}
	allocations := testing.AllocsPerRun(10, func() {
		pen.List.Reset(room)
		pen.Scratch.Reset()
		loss.Draw(pen, room, l.Timeline(), nil)
	})
	if allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestTheBestEpochIsRinged(t *testing.T) {
	l := trained(t, 300, "data", "moons", "samples", "40", "noise", "40", "optimizer", "adam", "validation", "30")
	best, _ := l.Run().BestEpoch()
	var loss Loss
	pen := newPen()
	loss.Draw(pen, room, l.Timeline(), nil)
	rings := shapesOf(pen, paint.KindMarker)
	if len(rings) != 1 || best == 300 {
		t.Fatalf("there are %d rings, for epoch %d", len(rings), best)
	}
	if epoch, _ := loss.Axes.Place(paint.Point{X: rings[0].Rect.X}); paint.Abs(epoch-float32(best)) > 0.1 {
		t.Errorf("the ring is at epoch %v, not %d", epoch, best)
	}
}

func TestEveryScaleHasReadableTicksAtTheirValues(t *testing.T) {
	cases := []struct {
		scale     Scale
		low, high float64
	}{
		{Linear, 0.2, 0.8}, {Linear, 5, 5}, {Linear, 0, 3e4}, {Percent, 0.5, 1}, {Percent, 1, 1},
		{Logarithmic, 0.61, 0.69}, {Logarithmic, 0.11, 0.95}, {Logarithmic, 0.03, 0.7}, {Logarithmic, 1e-9, 1e20},
	}
	for _, c := range cases {
		line := Line{Name: "line"}
		line.Add(0, c.high)
		line.Add(2000, c.low)
		plot := Plot{Lines: []Line{line}, Scale: c.scale}
		pen := newPen()
		plot.Draw(pen, room)
		var heights []float32
		for _, text := range shapesOf(pen, paint.KindText) {
			if text.Rect.X >= plot.Frame().X || text.Rect.Y > plot.Frame().Bottom()+textHeight/2 {
				continue
			}
			value, err := strconv.ParseFloat(strings.NewReplacer("%", "e-2", ",", "", "−", "-").Replace(text.Text), 64)
			if off := text.Rect.Y - plot.screen(0, value).Y; err != nil || off < 0 || off > textHeight/2 || text.Rect.X < room.X {
				t.Errorf("%v: the tick %q is at %v", c, text.Text, text.Rect)
			}
			heights = append(heights, text.Rect.Y)
		}
		slices.Sort(heights)
		for i := 1; i < len(heights); i++ {
			if heights[i]-heights[i-1] < textHeight-1 {
				t.Errorf("%v: ticks overlap at %v", c, heights)
			}
		}
		if len(heights) < 2 {
			t.Errorf("%v has %d ticks", c, len(heights))
		}
	}
}

func TestABandCoversJustItsRangeAndNamesDoNotOverlap(t *testing.T) {
	banded := Line{Name: "a", Color: paint.Light.Danger, Points: []Point{{0, 2, 1, 3}, {10, 2, 1, 3}}}
	beside := Line{Name: "b"}
	beside.Add(0, 6)
	beside.Add(10, 2)
	plot := Plot{Lines: []Line{banded, beside}}
	pen := newPen()
	plot.Draw(pen, room)
	picture := shapesOf(pen, paint.KindPicture)[0].Picture
	for value, inside := range map[float64]bool{0.9: false, 1.1: true, 2.9: true, 3.1: false} {
		at := plot.screen(5, value).Sub(paint.Point{X: plot.Frame().X, Y: plot.Frame().Y})
		if tinted := picture.Row(int(at.X), int(at.Y), 1)[0] != paint.Light.Card; tinted != inside {
			t.Errorf("at %v the band is %v", value, tinted)
		}
	}
	texts := shapesOf(pen, paint.KindText)
	if names := texts[len(texts)-2:]; paint.Abs(names[0].Rect.Y-names[1].Rect.Y) < textHeight-1 {
		t.Errorf("the names stand at %v and %v", names[0].Rect, names[1].Rect)
	}
}

func TestALogarithmicAxisHasMoreNumbersWhereThereIsRoom(t *testing.T) {
	heights := data.Range{Min: -1.2, Max: -0.1}
	for most, want := range map[float32]string{1: "0.1", 2: "0.1 0.3", 5: "0.1 0.2 0.5"} {
		var labels []string
		powerTicks(&paint.Scratch{}, heights, most, func(_ float32, label string) { labels = append(labels, label) })
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("with room for %v, got %q, want %q", most, got, want)
		}
	}
}
