package runs

import (
	"strings"
	"testing"

	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/words"
)

func TestASweepOverDataIsNotDescribedByItsFirstData(t *testing.T) {
	first, err := scene.New(scene.Changes("data", "penguins")...)
	if err != nil {
		t.Fatal(err)
	}
	plan := &sweep.Plan{Factors: []sweep.Factor{{Name: "data", Values: []string{"penguins", "moons"}}}}
	if got := summary(first, plan, words.English); !strings.HasPrefix(got, "Layers") {
		t.Errorf("got %q", got)
	}
}

func TestASweepOverDataNamesWhatItsFirstDataIgnores(t *testing.T) {
	first, err := scene.New(scene.Changes("data", "penguins", "noise", "40", "samples", "77")...)
	if err != nil {
		t.Fatal(err)
	}
	plan := &sweep.Plan{Factors: []sweep.Factor{{Name: "data", Values: []string{"penguins", "moons"}}}}
	if got := summary(first, plan, words.English); !strings.Contains(got, "Noise 40") || !strings.Contains(got, " 77") {
		t.Errorf("got %q", got)
	}
}
