package table

import (
	"slices"
	"strings"
	"testing"

	"glassnet/internal/words"
)

func TestALabelWithOneClassIsWarnedOf(t *testing.T) {
	for labels, wanted := range map[string]bool{"Y|": true, "Y|Y": true, "Y|N": false} {
		content := made("x,y,label", 12, func(i int) string { return pick(i, "1.5,2,|2,7,|3.5,4,") + pick(i, labels) })
		_, result, err := importAll(content, Options{})
		if err != nil {
			t.Fatal(err)
		}
		warned := slices.ContainsFunc(result.Warnings, func(warning error) bool {
			return strings.Contains(words.English.Explain(warning), "With one class")
		})
		if warned != wanted {
			t.Errorf("the labels %q give the warnings %v", labels, result.Warnings)
		}
	}
}
