package figure

import (
	"math/rand/v2"
	"slices"
	"testing"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/paint"
)

func TestNodesStayInTheirRoomAndOffEachOther(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var layout Layout
	for range 150 {
		sizes := make([]int, 2+random.IntN(9))
		for i := range sizes {
			sizes[i] = 1 + random.IntN(1+random.IntN(64))
		}
		r := paint.Rect{X: 40, Y: 40, W: 300 + 600*random.Float32(), H: 150 + 400*random.Float32()}
		layout.Arrange(r, sizes, 60)
		var nodes []paint.Rect
		for column, size := range sizes {
			for neuron := range size {
				node := layout.Node(column, neuron)
				if node.Y < r.Y-1 || node.Bottom() > r.Bottom()+1 {
					t.Fatalf("%v in %v: a node lies at %v", sizes, r, node)
				}
				if slices.ContainsFunc(nodes, func(other paint.Rect) bool { return !other.Intersect(node).Empty() }) {
					t.Fatalf("%v in %v: another node overlaps %v", sizes, r, node)
				}
				nodes = append(nodes, node)
			}
		}
	}
}

func drawnNetwork(m *Model) (*Network, *paint.List) {
	n := &Network{Lit: NoPart, Chosen: NoPart}
	n.Layout.Arrange(room.Inset(4, 4), m.Sizes, 60)
	axes := PlaneAxes(room, m.Data, &m.Settings.View)
	return n, finished(func(p Pen) bool { return n.Draw(p, m, axes, inputNames) })
}

func TestEachPartIsFoundWhereItIsDrawnInTheColourOfItsSign(t *testing.T) {
	_, m := trained(t, "data=circle&layers=4,3", 3)
	n, list := drawnNetwork(m)
	for column, size := range m.Sizes {
		for neuron := range size {
			if got := n.At(m, n.Layout.Middle(NeuronAt(column, neuron)), 5); got != NeuronAt(column, neuron) {
				t.Errorf("neuron %d of column %d is found as %v", neuron, column, got)
			}
		}
	}
	found := map[Part]bool{}
	for _, path := range shapesOf(list, paint.KindPath) {
		points := list.Points[path.From:path.To]
		part := n.At(m, points[len(points)/4], 5)
		if !part.IsConnection() {
			t.Fatalf("on a connection there is %v", part)
		}
		found[part] = true
		sender, receiver := n.Layout.Node(part.Column-1, part.From), n.Layout.Node(part.Column, part.Neuron)
		if !sender.Inset(-1, 0).Contains(points[0]) || !receiver.Inset(-1, 0).Contains(points[len(points)-1]) {
			t.Errorf("%v is found on the line from %v to %v", part, points[0], points[len(points)-1])
		}
		if positive := path.Fill.R == paint.Light.Positive.R; positive != (m.Value(part) > 0) {
			t.Errorf("a weight of %v is drawn in %v", m.Value(part), path.Fill)
		}
	}
	if len(found) != 2*4+4*3+3*2 {
		t.Errorf("%d connections were found", len(found))
	}
	if got := n.At(m, paint.Point{X: room.W - 5, Y: 5}, 16); got != NoPart {
		t.Errorf("in the corner there is %v", got)
	}
}

func TestAThinnedDiagramKeepsEachNeuronsStrongestConnections(t *testing.T) {
	_, m := trained(t, "data=circle&layers=50,30", 0)
	n, _ := drawnNetwork(m)
	if !n.Thinned || len(n.drawn) > mostConnections {
		t.Fatalf("%d connections are drawn", len(n.drawn))
	}
	for neuron := range 30 {
		var kept, dropped []float32
		for from := range 50 {
			part := Part{Column: 2, Neuron: neuron, From: from}
			if slices.Contains(n.drawn, part) {
				kept = append(kept, paint.Abs(m.Value(part)))
			} else {
				dropped = append(dropped, paint.Abs(m.Value(part)))
			}
		}
		if slices.Min(kept) < slices.Max(dropped) {
			t.Errorf("neuron %d keeps %v, and drops %v", neuron, slices.Min(kept), slices.Max(dropped))
		}
	}
}

func TestTheOutputsTileShowsTheMiddleOfThePlane(t *testing.T) {
	l, m := trained(t, "data=xor&layers=6", 40)
	n, list := drawnNetwork(m)
	picture := photograph(list, paint.KindPicture)
	tile := n.Layout.Node(2, 0)
	axes := PlaneAxes(room, m.Data, l.View())
	for _, off := range []paint.Point{{X: -0.25, Y: -0.25}, {X: 0.25, Y: -0.25}, {X: -0.25, Y: 0.25}, {X: 0.25, Y: 0.25}} {
		output := answer(m, axes, room.Center().Add(off.Mul(room.H)))[0]
		color := pixel(picture, tile.Center().Add(off.Mul(tile.W)))
		if isBlue := color.R < 128; isBlue != (output > 0.5) {
			t.Errorf("at %v the network gives %v, and the tile is %v", off, output, color)
		}
	}
}

func TestAModelHasOnlyItsOwnParts(t *testing.T) {
	m := Model{Sizes: []int{2, 3, 1}}
	for part, wanted := range map[Part]bool{
		NeuronAt(0, 1): true, NeuronAt(2, 0): true, {Column: 2, From: 2}: true,
		NoPart: false, NeuronAt(1, 3): false, NeuronAt(3, 0): false, {Column: 0}: false, {Column: 1, From: 2}: false,
	} {
		if m.Has(part) != wanted {
			t.Errorf("Has(%v) is %v", part, !wanted)
		}
	}
}

func TestTheMicroscopesPartsAreFoundWhereTheyAreDrawn(t *testing.T) {
	l, _ := trained(t, "data=circle&layers=3,2", 1)
	microscope, err := analysis.NewMicroscope(l.Run(), analysis.Probe{})
	if err != nil {
		t.Fatal(err)
	}
	s := Signals{Microscope: microscope, Lit: NoPart, Travel: 1}
	s.Arrange(room)
	p := newPen()
	s.Draw(p, inputNames)
	found := map[Part]bool{}
	for _, path := range shapesOf(p.List, paint.KindPath) {
		from, to := p.List.Points[path.From], p.List.Points[path.To-1]
		part := s.At(from.Toward(to, 0.28), 6)
		found[part] = true
		if s.At(from, 6) != NeuronAt(part.Column-1, part.From) || s.At(to, 6) != NeuronAt(part.Column, part.Neuron) {
			t.Errorf("%v is found between %v and %v", part, s.At(from, 6), s.At(to, 6))
		}
	}
	if len(found) != 2*3+3*2+2*2 {
		t.Errorf("%d connections were found", len(found))
	}
}

func TestANameThatStandsOnItsInputIsWrittenWhole(t *testing.T) {
	const name = "seconds"
	_, m := trained(t, "data=xor", 0)
	for side := float32(20); side <= 70; side++ {
		p := newPen()
		if roomForNames(p, paint.Rect{W: 400, H: 400}, []string{name}, side) > 0 {
			continue
		}
		drawInputName(p, m, paint.Around(room.Center(), side, side), name)
		if shapesOf(p.List, paint.KindText)[0].Text != name {
			t.Errorf("the name is cut short on a node of %v pixels", side)
		}
	}
}
