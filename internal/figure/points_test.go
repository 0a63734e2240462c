package figure

import (
	"testing"

	"glassnet/internal/paint"
)

func TestADarkPointAtZeroIsNotTheColourOfAHole(t *testing.T) {
	if PointColor(&paint.Dark, 0) == paint.Dark.Card {
		t.Error("a point at zero has the colour of the card")
	}
}
