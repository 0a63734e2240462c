//go:build !js

package export

import (
	"strings"
	"testing"
)

func TestSourcesNameTheUnitsOfTheirInputs(t *testing.T) {
	s := trainedOnTable(t, "mass,depth", "worth", 1)
	s.Data.Table.Columns[1].Unit = "%"
	for language, comment := range map[string]string{"go": "//", "js": "//", "numpy": "#", "torch": "#"} {
		program, err := source(newModel(s), language)
		if err != nil {
			t.Fatal(err)
		}
		want := "\n" + comment + ` Give plain numbers in these units: "depth (%)".` + "\n"
		if !strings.Contains(string(program), want) {
			t.Errorf("%s lacks %q", language, want)
		}
	}
}
