package plane_test

import (
	"regexp"
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/data"
)

func TestLongNumbersOnAPhonesAxisAreWhole(t *testing.T) {
	// The dots after a text that is cut are a shape of their own.
	number := regexp.MustCompile(`^[0-9,]+$`)
	for _, scale := range []float32{330, 500, 3300, 30_000} {
		houses := apptest.Houses(60, 2)
		for i := range houses.Len() {
			houses.Point(i)[1] *= scale
		}
		houses.Bounds[1] = data.Range{Min: 30 * scale, Max: 210 * scale}
		u := apptest.Visit(t, apptest.Phone, "")
		u.OpenTable(houses, "across", "2", "up", "3")
		whole := 0
		before := ""
		for _, shape := range u.Paint().Shapes {
			if shape.Text == "…" && number.MatchString(before) {
				t.Errorf("at %v times the area, a tick reads %q", scale, before+"…")
			}
			before = shape.Text
			if strings.HasSuffix(shape.Text, ",000") {
				whole++
			}
		}
		apptest.Want(t, "several ticks", whole >= 2, true)
	}
}
