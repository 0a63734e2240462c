package figure

import (
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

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

func TestAShortArrowKeepsItsHead(t *testing.T) {
	p := newPen()
	p.arrow(paint.Point{X: 50, Y: 50}, paint.Point{X: 51, Y: 50}, p.Theme.Danger)
	paths := shapesOf(p.List, paint.KindPath)
	if len(paths) == 0 {
		t.Fatal("there is no arrow")
	}
	head := paths[len(paths)-1]
	if barb := p.List.Points[head.From]; barb.X > 45 {
		t.Errorf("the head reaches back only to %v", barb)
	}
}
