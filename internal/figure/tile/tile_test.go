package tile

import (
	"slices"
	"testing"

	"glassnet/internal/figure"
	"glassnet/internal/lab/portrait"
	"glassnet/internal/paint"
)

func TestACurveIsNotDrawnAlongTheEdgeThatItHasLeft(t *testing.T) {
	cases := []struct {
		name    string
		heights []byte
		want    [][2]int
	}{
		{"a steep line", []byte{0, 0, 0, 90, 180, 255, 255}, [][2]int{{2, 5}}},
		{"a level line", []byte{90, 90, 90}, [][2]int{{0, 2}}},
		{"a hill that is too high", []byte{90, 255, 255, 255, 90}, [][2]int{{0, 1}, {3, 4}}},
		{"a jump across the picture", []byte{0, 0, 255, 255}, [][2]int{{1, 2}}},
		{"a curve that is out of sight", []byte{255, 255, 255}, nil},
		{"no curve", nil, nil},
	}
	for _, c := range cases {
		var got [][2]int
		for first, last := range stretchesInSight(c.heights) {
			got = append(got, [2]int{first, last})
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s is drawn over %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAPredictionBeyondTheEdgeIsNotADot(t *testing.T) {
	r := paint.Rect{W: 64, H: 64}
	pen := figure.Pen{List: &paint.List{}, Theme: paint.ThemeFor(false, false)}
	pen.List.Reset(r)
	new(Tile).Draw(pen, &portrait.Portrait{Kind: portrait.Fit, Dots: []byte{90, 100, 200, 255, 30, 0}}, r)
	dots := 0
	for _, shape := range pen.List.Shapes {
		if shape.Kind == paint.KindMarker {
			dots++
		}
	}
	if dots != 1 {
		t.Errorf("there are %d dots for one prediction in sight", dots)
	}
}
