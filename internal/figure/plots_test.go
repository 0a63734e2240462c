package figure

import (
	"math"
	"slices"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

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
