package desk_test

import (
	"testing"

	"glassnet/internal/app/apptest"
)

func TestAnSVGIsRefusedAsWhatItIs(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("Figure.SVG", []byte("<svg>\n<path d=\"M 1,2 3,4\"/>\n<path d=\"M 5,6 7,8\"/>\n</svg>\n"))
	u.WantText("message", "An SVG cannot be opened")
}
