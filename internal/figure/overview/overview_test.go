package overview

import (
	"math"
	"math/rand/v2"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// The points spread along two slanting directions, with variances 9 and 1, and not at all along the third.
func TestTheDirectionsAreThoseOfTheGreatestSpread(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	set := data.Empty(3, 2)
	var along []float32
	for i := range 10_000 {
		long := 3 * float32(random.NormFloat64())
		short := float32(random.NormFloat64())
		along = append(along, long)
		set.Inputs = append(set.Inputs, 0.6*long-0.8*short, 5, 0.8*long+0.6*short)
		set.Labels = append(set.Labels, float32(i%2))
	}
	s, _, err := scene.FromPoints(set).With(scene.Changes("scale", "none")...)
	if err != nil {
		t.Fatal(err)
	}
	o := New(run.New(s), &scene.View{PlaneView: scene.AllInputs}, nil)
	job.Finish(o)
	if math.Abs(o.Shares[0]-0.9) > 0.02 || math.Abs(o.Shares[0]+o.Shares[1]-1) > 1e-3 || len(o.places) > mostDrawn {
		t.Errorf("%d points have the shares %v", len(o.places), o.Shares)
	}
	// Most of these are not among those drawn.
	for i := range 50 {
		if got := o.place(i).X; math.Abs(math.Abs(float64(got))-math.Abs(float64(along[i]))) > 0.25 {
			t.Errorf("point %d lies at %v, not at ±%v", i, got, along[i])
		}
	}
}
