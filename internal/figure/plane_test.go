package figure

import (
	"math/rand/v2"
	"slices"
	"testing"

	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

func TestAxesGoThereAndBackAndNeverStretch(t *testing.T) {
	_, m := trained(t, "data=circle", 0)
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		r := paint.Rect{X: 30, Y: 50, W: 50 + 900*random.Float32(), H: 50 + 900*random.Float32()}
		axes := PlaneAxes(r, m.Data, &scene.View{Window: scene.Window{X: random.Float32(), Y: -random.Float32(), Zoom: 0.2 + 5*random.Float32()}})
		at := paint.Point{X: r.X + r.W*random.Float32(), Y: r.Y + r.H*random.Float32()}
		if back := axes.Screen(axes.Place(at)); !near(at, back, 0.01) {
			t.Fatalf("%v comes back as %v on %v", at, back, axes)
		}
		diagonal := axes.Screen(1, 1).Sub(axes.Screen(0, 0))
		if diagonal.X <= 0 || paint.Abs(diagonal.X+diagonal.Y) > 0.01 {
			t.Fatalf("a step of 1, 1 is drawn as %v on %v", diagonal, axes)
		}
	}
}

func TestTheRegionsAreTheNetworksAnswers(t *testing.T) {
	for _, settings := range []string{"data=circle&layers=5", "data=blobs&classes=4&activation=relu", "data=xor&features=x,y,xy"} {
		l, m := trained(t, settings+"&hard-regions=true&window=0.2,-0.1,1.3", 30)
		axes := PlaneAxes(room, m.Data, l.View())
		plane := Plane{Part: NoPart}
		picture := photograph(finished(func(p Pen) bool { return plane.Draw(p, m, axes) }), paint.KindField)
		seen := map[int]bool{}
		for i := range 29 * 19 {
			at := paint.Point{X: float32(i%29*16) + 12.5, Y: float32(i/29*16) + 12.5}
			outputs := answer(m, axes, at)
			if slices.Max(outputs) < 0.8 {
				continue // near a boundary
			}
			class := slices.Index(outputs, slices.Max(outputs))
			seen[class] = true
			if got, wanted := pixel(picture, at), paint.Light.Card.Mix(paint.Light.Classes[class], 0.3); got != wanted {
				t.Fatalf("%s: at %v the network says %v, and the colour is %v, not %v", settings, at, outputs, got, wanted)
			}
		}
		if len(seen) != len(m.Data.Classes) {
			t.Errorf("%s: only the classes %v were checked", settings, seen)
		}
	}
}

func TestTheCurveIsTheNetworksAnswer(t *testing.T) {
	l, m := trained(t, "data=curve&layers=6", 30)
	axes := PlaneAxes(room, m.Data, l.View())
	plane := Plane{Part: NoPart}
	list := finished(func(p Pen) bool { return plane.Draw(p, m, axes) })
	if len(list.Points) < 300 {
		t.Fatalf("the curve has %d places", len(list.Points))
	}
	for _, at := range list.Points {
		if wanted := axes.Screen(0, m.Encoder.Value(answer(m, axes, at)[0])).Y; paint.Abs(at.Y-wanted) > 0.1 {
			t.Fatalf("it passes through %v, where the network gives a height of %v", at, wanted)
		}
	}
}

func TestANeuronsDashedLineIsWhereItsSumIsZero(t *testing.T) {
	l, m := trained(t, "data=circle&layers=3", 5)
	axes := PlaneAxes(room, m.Data, l.View())
	plane := Plane{Part: NeuronAt(1, 2)}
	list := finished(func(p Pen) bool { return plane.Draw(p, m, axes) })
	if len(list.Points) == 0 {
		t.Fatal("there is no line")
	}
	inputs := make([]float32, 2)
	for _, at := range list.Points {
		x, y := axes.Place(at)
		m.Encoder.EncodeXY(inputs, x, y)
		sum := m.Net.Bias(0, 2) + inputs[0]*m.Net.Weight(0, 0, 2) + inputs[1]*m.Net.Weight(0, 1, 2)
		if paint.Abs(sum) > 0.001 {
			t.Fatalf("at %v the sum is %v", at, sum)
		}
	}
}

func TestThePlaneFollowsNewWeightsAndNewMarks(t *testing.T) {
	l, m := trained(t, "data=circle&samples=2000&layers=5", 3)
	axes := PlaneAxes(room, m.Data, l.View())
	plane := Plane{Part: NoPart}
	draw := func(p Pen) bool { return plane.Draw(p, m, axes) }
	before := pixel(photograph(finished(draw), paint.KindField), room.Center())

	m.Net.SetBias(1, 0, -100*(2*answer(m, axes, room.Center())[0]-1))
	m.Weights++
	mistake := slices.Index(m.Data.HeldOut, false)
	plane.Marks = Marks{Ringed: make([]bool, mistake+1), Version: 1}
	plane.Marks.Ringed[mistake] = true
	list := finished(draw)
	if after := pixel(photograph(list, paint.KindField), room.Center()); (after.R > after.B) == (before.R > before.B) {
		t.Errorf("the middle went from %v to %v, and should have changed its class", before, after)
	}
	rings := shapesOf(&shapesOf(list, paint.KindLayer)[0].Layer.List, paint.KindMarker)
	if len(rings) != 1 || rings[0].Rect.Center() != axes.Point(m.Data, mistake) {
		t.Errorf("the rings are %v", rings)
	}
}

// Where the picture claims to lose nothing, each point must lie on the colour of the class that it is given.
func TestPointsInTheHiddenSpaceLieInTheRegionOfTheirAnswer(t *testing.T) {
	l, m := trained(t, "data=circle&layers=6,5&test=0", 30)
	var hidden Hidden
	p := newPen()
	hidden.Draw(p, m, room, 2)
	picture := photograph(p.List, paint.KindField)
	markers := shapesOf(p.List, paint.KindMarker)
	if !Straight(m) || len(markers) != m.Data.Len() {
		t.Fatalf("%d of %d points are drawn", len(markers), m.Data.Len())
	}
	axes := PlaneAxes(room, m.Data, l.View())
	checked := 0
	for i, marker := range markers {
		output := answer(m, axes, axes.Point(m.Data, i))[0]
		if paint.Abs(output-0.5) < 0.2 {
			continue
		}
		checked++
		color := pixel(picture, marker.Rect.Center())
		if isBlue := color.B > color.R; isBlue != (output > 0.5) {
			t.Fatalf("point %d gets %v, and lies on %v", i, output, color)
		}
	}
	if checked < len(markers)/2 {
		t.Errorf("only %d points were checked", checked)
	}
}

func TestFiguresOfATrainingNetworkAllocateNothing(t *testing.T) {
	l, m := trained(t, "data=spiral&classes=3&layers=40,40", 2)
	m.Moving = true
	axes := PlaneAxes(room, m.Data, l.View())
	plane := Plane{Part: NoPart}
	network := Network{Lit: NoPart, Chosen: NeuronAt(1, 3)}
	var hidden Hidden
	p := newPen()
	// The mean is rounded down, which lets pass the few frames in which a grid first takes a new size.
	allocations := testing.AllocsPerRun(50, func() {
		m.Weights++
		p.List.Reset(room)
		p.Scratch.Reset()
		network.Layout.Arrange(room, m.Sizes, 60)
		network.Draw(p, m, axes, inputNames)
		plane.Draw(p, m, axes)
		hidden.Draw(p, m, room, 0.5)
	})
	if allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestAnAxisNameGivesWayToAPoint(t *testing.T) {
	l, m := trained(t, "data=circle&samples=2", 0)
	axes := PlaneAxes(room, m.Data, l.View())
	name := axisName{text: "hours", line: paint.Around(axes.Point(m.Data, 0), 40, 0)}
	moved := name.clearOfPoints(m.Data, axes, paint.Point{Y: -1})
	if rise := name.line.Y - moved.line.Y; rise < 11 || rise > 40 {
		t.Errorf("the name has risen by %v", rise)
	}
}
