package figure

import (
	"testing"

	"glassnet/internal/paint"
)

func TestTheJumpOfAStepStandsUpright(t *testing.T) {
	step := func(z float32) float32 {
		if z > 0 {
			return 1
		}
		return 0
	}
	p := newPen()
	Curve(p, room, step, 1, "z", "output")
	var steepest paint.Point
	for i := 1; i < len(p.List.Points); i++ {
		from, to := p.List.Points[i-1], p.List.Points[i]
		if rise := from.Y - to.Y; rise > steepest.Y {
			steepest = paint.Point{X: to.X - from.X, Y: rise}
		}
	}
	if steepest.Y < room.H/2 || steepest.X > 0.5 {
		t.Errorf("the jump rises by %v pixels over %v", steepest.Y, steepest.X)
	}
}
