package sheet

import (
	"strings"
	"testing"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

func TestTheRoomForANumberHoldsAnyOfItsForm(t *testing.T) {
	pen := figure.Pen{Type: paint.NewTypesetter(nil)}
	room := widthOfAny(pen, "−717,711") - cellGap
	for _, digit := range "0123456789" {
		number := strings.ReplaceAll("+ddd,ddd", "d", string(digit))
		if width := pen.Type.Width(number, cellFont); width > room {
			t.Errorf("%s takes %v, and has room for %v", number, width, room)
		}
	}
}
