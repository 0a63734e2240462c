package lab

import (
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

func TestALargeTableScoresAlikeHoweverFarItHasBeenEncoded(t *testing.T) {
	const rows, columns = 3000, 100
	points := data.Empty(columns, 2)
	for i := range rows * columns {
		points.Inputs = append(points.Inputs, float32(i*i%101)/20)
	}
	for i := range rows {
		points.Labels = append(points.Labels, float32(i%2))
	}
	s, err := scene.FromPoints(points).Override(scene.Changes("validation", "10", "batch", "32")...)
	if err != nil {
		t.Fatal(err)
	}
	lazy, eager := run.New(s), run.New(s)
	eager.Measure()
	last := run.Span{From: rows - 1, To: rows, Stride: 1}
	var want run.Verdict
	eager.Score(last, func(verdict run.Verdict) { want = verdict })
	lazy.Score(last, func(got run.Verdict) {
		if got != want {
			t.Errorf("the last point got %v, and not %v", got, want)
		}
	})
	if !run.EncodeSome(lazy) {
		t.Fatal("the table was encoded at once")
	}
	lazy.Train(rows, run.Position{Epoch: 1})
	eager.Train(rows, run.Position{Epoch: 1})
	wantSame(t, lazy.Scene(), eager.Scene())
	wantScene(t, train(New(s), 1), eager.Scene())
}

func TestSlicesGoOnFromAScoutsLegWithTheOptimizersMemory(t *testing.T) {
	l := heavy(t)
	l.Errands().UseCrew(crew.Workers(1, new(crew.Rehearsal).Open))
	do(t, l, TrainFor{Epochs: 1})
	comeToRest(l)
	l.Errands().UseCrew(nil)
	wantSame(t, train(l, 1).Scene(), train(heavy(t), 2).Scene())
}
