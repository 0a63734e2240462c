package scene

import (
	"fmt"
	"slices"
	"testing"

	"glassnet/internal/data"
)

func TestTheBestPresetSuitsATablesSizeAndLeavesDrawnPointsAlone(t *testing.T) {
	for _, c := range []struct {
		rows, inputs int
		table        bool
		want         string
	}{
		{rows: 150, inputs: 4, table: true, want: "standard [32] 100 0.008"},
		{rows: 500, inputs: 30, table: true, want: "standard [64] 100 0.008"},
		{rows: 40_000, inputs: 10, table: true, want: "standard [64 64] 20 0.0001"},
		{rows: 150, inputs: 4, want: "centered [16 16] 0 0.001"},
	} {
		set := data.Empty(c.inputs, 2)
		set.Inputs = slices.Repeat([]float32{1}, c.rows*c.inputs)
		set.Labels = make([]float32, c.rows)
		if c.table {
			set.Table = &data.Table{Columns: make([]data.Column, c.inputs)}
		}
		s, err := FromPoints(set).Override(Changes("preset", "best")...)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(s.Settings.Scale, s.Settings.Layers, s.Settings.StopEpoch, s.Settings.PenaltyRate); got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}
