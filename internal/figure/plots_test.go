package figure

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

func TestTheContourOfAConeIsACircle(t *testing.T) {
	const side, radius = 21, 6.3
	center := paint.Point{X: 9.4, Y: 10.7}
	values := make([]float32, side*side)
	for i := range values {
		values[i] = paint.Point{X: float32(i % side), Y: float32(i / side)}.Sub(center).Len()
	}
	var length float32
	Contour(values, side, radius, func(from, to paint.Point) {
		length += to.Sub(from).Len()
		if distance := from.Sub(center).Len(); paint.Abs(distance-radius) > 0.03 {
			t.Errorf("%v is %v from the centre", from, distance)
		}
	})
	if paint.Abs(length/(2*math.Pi*radius)-1) > 0.01 {
		t.Errorf("its length is %v", length)
	}
}

// Whole numbers put many corners exactly on the level, and make many saddles.
func TestContoursInsideALowBorderAreClosedLoops(t *testing.T) {
	const side = 12
	random := rand.New(rand.NewPCG(5, 6))
	for range 50 {
		values := make([]float32, side*side)
		for y := 1; y < side-1; y++ {
			for x := 1; x < side-1; x++ {
				values[y*side+x] = float32(random.IntN(4))
			}
		}
		starts, ends := map[paint.Point]int{}, map[paint.Point]int{}
		Contour(values, side, 1, func(from, to paint.Point) {
			starts[from]++
			ends[to]++
		})
		if len(starts) == 0 {
			t.Fatal("there is no contour")
		}
		for at, count := range starts {
			if count != 1 || ends[at] != 1 {
				t.Fatalf("%d segments start at %v, and %d end there", count, at, ends[at])
			}
		}
	}
}

func TestTheLossCurvesEndAtThePresentLossesAndSpeakThePensLanguage(t *testing.T) {
	l, _ := trained(t, "data=circle", 40)
	var loss Loss
	p := newPen()
	p.Scratch.Language = words.Chinese
	loss.Draw(p, room, l.Timeline(), nil)
	metrics := l.Run().Metrics()
	losses := map[paint.Color]float64{paint.Light.Text: metrics.Train.Loss, paint.Light.Accent: metrics.Test.Loss}
	paths := shapesOf(p.List, paint.KindPath)
	if len(paths) != len(losses) {
		t.Fatalf("there are %d curves", len(paths))
	}
	for _, path := range paths {
		epoch, power := loss.Axes.Place(p.List.Points[path.To-1])
		if got := math.Pow(10, float64(power)); paint.Abs(epoch-40) > 0.01 || math.Abs(got/losses[path.Fill]-1) > 0.001 {
			t.Errorf("a curve ends at epoch %v with %v, not %v", epoch, got, losses[path.Fill])
		}
	}
	if !slices.ContainsFunc(p.List.Shapes, func(s paint.Shape) bool { return s.Text == words.Chinese.Get("loss.epoch") }) {
		t.Error("the axis has no Chinese name")
	}
}

func TestTheBallLiesOnTheLandscapesCurveAtTheWeightsValue(t *testing.T) {
	l, m := trained(t, "data=circle&layers=3", 5)
	survey, err := analysis.NewLandscapeJob(l.Timeline(), []run.Weight{{Layer: 1, From: 2}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	job.Finish(survey)
	var f Landscape
	p := newPen()
	f.Draw(p, room, survey.Result(), "w", "loss")
	if weight, _ := f.Axes.Place(f.Ball); paint.Abs(weight-m.Net.Weight(1, 2, 0)) > 0.001 {
		t.Errorf("the ball is at %v, and the weight is %v", weight, m.Net.Weight(1, 2, 0))
	}
	curve := shapesOf(p.List, paint.KindPath)[0]
	nearest := room.W
	for i := curve.From + 1; i < curve.To; i++ {
		nearest = min(nearest, f.Ball.DistanceToSegment(p.List.Points[i-1], p.List.Points[i]))
	}
	if nearest > 1 {
		t.Errorf("the ball is %v pixels off the curve", nearest)
	}
}
