package paint

import "testing"

func TestALineInAPlotThatIsScrolledAwayIsNotDrawn(t *testing.T) {
	var list List
	list.Reset(Rect{W: 100, H: 100})
	list.Clip(Rect{Y: 300, W: 100, H: 100})
	inPlot, farAbove := Point{X: 10, Y: 350}, Point{X: 20, Y: -500}
	list.Line(inPlot, farAbove, 1, Color{A: 255})
	list.Dashes(inPlot, farAbove, 1, 4, Color{A: 255})
	if len(list.Points) > 0 {
		t.Errorf("it is drawn through %v", list.Points)
	}
}
