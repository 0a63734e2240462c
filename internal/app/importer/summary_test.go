package importer

import (
	"slices"
	"strings"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/words"
)

func TestPointsThatNoFileCanHoldAreWarnedOfBeforeTheImport(t *testing.T) {
	if testing.Short() {
		t.Skip("it measures a table of 100 MB")
	}
	for rows, tooLarge := range map[int]bool{100: false, 26_000: true} {
		set := data.Empty(1000, 2)
		set.Inputs = slices.Repeat([]float32{-1234.567}, rows*set.Dims)
		set.Labels = make([]float32, rows)
		summary := summarize(scene.FromPoints(set), &table.Result{}, words.English)
		if strings.Contains(summary, "keep the network, but not the points") != tooLarge {
			t.Errorf("%d rows: %s", rows, summary)
		}
	}
}
