package analysis_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/lab/analysis"
)

var firstSeed = flag.Int("first-seed", 1, "the first of the grid's seeds; thresholds were chosen on 1 to 6")

// healthy is the cause of a scene that has nothing wrong with it.
const healthy analysis.Code = "healthy"

// family is scenes that have one thing wrong: each of the faults, on each of the sets.
type family struct {
	cause  analysis.Code
	epochs int
	sets   []string
	faults []string
}

// learnable are sets that the default network fits, so that a fault put into it is the only one.
var learnable = []string{"data=circle", "data=xor", "data=moons", "data=pinwheel", "data=curve"}

var grid = []family{
	{cause: healthy, epochs: 300, sets: learnable, faults: []string{"", "activation=relu layers=12,12", "optimizer=adam rate=0.01"}},
	{cause: healthy, epochs: 60, sets: learnable, faults: []string{"rate=0.03", "optimizer=momentum rate=0.03"}},
	{cause: healthy, epochs: 300, sets: []string{"data=blobs", "data=plane", "data=xor features=x,y,xy"}, faults: []string{"layers="}},
	// These pass through a plateau, on their way to a good fit.
	{cause: healthy, epochs: 60, sets: learnable, faults: []string{"activation=sigmoid", "scale=unit", "batch=60"}},
	{cause: healthy, epochs: 60, sets: []string{"data=spiral"}, faults: []string{"layers=8,8", "layers=12,12", "layers=32,32"}},
	{cause: analysis.RateTooHigh, epochs: 100, sets: learnable, faults: []string{
		"rate=100", "rate=10 activation=relu", "rate=3 optimizer=adam", "rate=3 optimizer=momentum",
		"rate=3", "rate=0.5 optimizer=adam", "rate=1 batch=1",
	}},
	{cause: analysis.RateTooLow, epochs: 100, sets: learnable, faults: []string{"rate=0.00001", "rate=0.0005", "rate=0.003", "rate=0.00003 optimizer=adam"}},
	{cause: analysis.TooSmall, epochs: 400, sets: []string{"data=circle", "data=xor", "data=pinwheel"}, faults: []string{
		"layers=1", "layers=1,6", "layers=1 optimizer=adam rate=0.01",
	}},
	{cause: analysis.TooSmall, epochs: 400, sets: []string{"data=circle", "data=spiral", "data=bumps"}, faults: []string{"layers=2", "layers=2,2"}},
	{cause: analysis.Linear, epochs: 100, sets: learnable, faults: []string{"layers=", "activation=linear rate=0.03"}},
	{cause: analysis.Vanishing, epochs: 150, sets: learnable, faults: []string{
		"activation=sigmoid layers=6,6,6,6,6", "activation=sigmoid layers=8,8,8,8,8,8,8,8", "activation=sigmoid layers=4,4,4,4",
	}},
	{cause: analysis.Noisy, epochs: 400, sets: []string{"data=blobs", "data=circle", "data=xor", "data=moons", "data=plane"}, faults: []string{
		"noise=50", "noise=80 samples=600", "noise=50 optimizer=adam rate=0.01",
	}},
	{cause: analysis.Noisy, epochs: 200, sets: []string{"data=blobs", "data=plane", "data=xor features=x,y,xy"}, faults: []string{"noise=50 layers="}},
	{cause: analysis.Overfitting, epochs: 600, sets: []string{"data=circle", "data=xor", "data=blobs"}, faults: []string{
		"noise=60 samples=100 test=50 layers=24,24 optimizer=adam rate=0.01",
	}},
	{cause: analysis.Saturated, epochs: 30, sets: learnable, faults: []string{"init=large"}},
	{cause: analysis.Symmetric, epochs: 30, sets: learnable, faults: []string{"init=constant"}},
	{cause: analysis.NoGradient, epochs: 30, sets: learnable, faults: []string{"init=zero", "activation=step"}},
}

// causeOf returns the first code that says why. The other three only say how a run has ended.
func causeOf(codes []analysis.Code) analysis.Code {
	for _, code := range codes {
		if code != analysis.Diverged && code != analysis.Stalled && code != analysis.Converged {
			return code
		}
	}
	return healthy
}

type gridTally struct{ right, none, wrong int }

func (g *gridTally) add(named, known analysis.Code) {
	switch named {
	case known:
		g.right++
	case healthy:
		g.none++
	default:
		g.wrong++
	}
}

// Run it with -v for the table in docs/inside.md.
func TestScenesWithAKnownCauseSeldomGetAnother(t *testing.T) {
	if testing.Short() {
		t.Skip("the grid trains hundreds of scenes")
	}
	const seeds = 2
	var all gridTally
	byCause := map[analysis.Code]*gridTally{}
	for _, f := range grid {
		byCause[f.cause] = cmp.Or(byCause[f.cause], &gridTally{})
		for _, settings := range f.scenes(seeds) {
			status := trained(t, settings, f.epochs).Status()
			named := causeOf(status.Diagnosis)
			all.add(named, f.cause)
			byCause[f.cause].add(named, f.cause)
			if named != f.cause {
				t.Logf("%s is %s, and got %v", settings, f.cause, status.Diagnosis)
			}
		}
	}
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		t.Logf("%-14s %+v", cause, *byCause[cause])
	}
	scenes := all.right + all.none + all.wrong
	t.Logf("%d scenes: %+v", scenes, all)
	if scenes < 200 || all.wrong > scenes*3/100 || all.none > scenes*10/100 {
		t.Errorf("of %d scenes, %d got a wrong cause and %d none", scenes, all.wrong, all.none)
	}
}

func (f family) scenes(seeds int) (scenes []string) {
	for _, set := range f.sets {
		for _, fault := range f.faults {
			for seed := range seeds {
				scenes = append(scenes, strings.Join([]string{set, fault, fmt.Sprint("seed=", *firstSeed+seed)}, " "))
			}
		}
	}
	return scenes
}
