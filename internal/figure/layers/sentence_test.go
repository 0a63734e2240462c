package layers

import (
	"strings"
	"testing"

	"glassnet/internal/lab/gradients"
	"glassnet/internal/paint"
)

func TestTheSentenceNamesADeadLayerThatStopsTheGradient(t *testing.T) {
	for dead, want := range map[int]string{
		8: "Every neuron of hidden layer 2 is dead",
		7: "no gradient at present",
	} {
		survey := &gradients.Survey{Layers: []gradients.Layer{{Neurons: 8, Dead: 4}, {Neurons: 8, Dead: dead}, {Neurons: 2}}}
		if got := Sentence(&paint.Scratch{}, survey); !strings.Contains(got, want) {
			t.Errorf("with %d dead neurons it says %q", dead, got)
		}
	}
}
