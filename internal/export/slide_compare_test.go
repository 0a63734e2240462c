package export

import (
	"testing"

	"glassnet/internal/paint"
)

func TestARunsWordsGoWhereTheyLeaveItsPlaneTheMostRoom(t *testing.T) {
	var s slide
	plane, words := s.planeAndWords(paint.Rect{W: 400, H: 600})
	if plane.W != 400 || words.Bottom() > plane.Y {
		t.Errorf("a tall half has the plane at %v and the words at %v", plane, words)
	}
	plane, words = s.planeAndWords(paint.Rect{W: 400, H: 250})
	if plane.H != 250 || words.X < plane.Right() {
		t.Errorf("a wide half has the plane at %v and the words at %v", plane, words)
	}
}
