package firing

import (
	"testing"

	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/sim"
)

func TestEveryNeuronOfAReadingIsFoundInItsCellAndReachedByKeys(t *testing.T) {
	room := paint.Rect{X: 20, Y: 20, W: 600, H: 400}
	net, _ := sim.New(sim.Config{Sizes: []int{784, 100, 37, 3}})
	var f Activations
	f.Arrange(figure.Pen{Type: paint.NewTypesetter(nil)}, room, &digits.Model{Net: net, Classes: []string{"cat", "lighthouse", "sun"}})
	reached := map[figure.Part]bool{}
	var visit func(from figure.Part)
	visit = func(from figure.Part) {
		if !reached[from] {
			reached[from] = true
			visit(f.Moved(from, 1, 0))
			visit(f.Moved(from, -1, 0))
			visit(f.Moved(from, 0, 1))
		}
	}
	visit(figure.NeuronAt(1, 0))
	if len(reached) != 100+37+3 {
		t.Errorf("the keys reach %d neurons", len(reached))
	}
	for neuron := range reached {
		if at := f.Cell(neuron).Center(); f.At(at) != neuron || !room.Contains(at) {
			t.Errorf("%v is drawn at %v, where %v is found", neuron, at, f.At(at))
		}
	}
}
