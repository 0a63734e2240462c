package slicing

import (
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// passengers has a class of travel, a fare that is skewed, a constant and an age. Only row 4 is typical of them all.
func passengers() *scene.Scene {
	set := data.Empty(4, 2)
	set.Table = &data.Table{Columns: make([]data.Column, set.Dims)}
	set.Inputs = []float32{
		1, 500, 7, 60,
		3, 8, 7, 2,
		2, 14, 7, data.Gap,
		2, 15, 7, 31,
		3, 9, 7, 20,
		1, 80, 7, 45,
	}
	set.Labels = []float32{0, 1, 0, 1, 0, 1}
	return scene.FromPoints(set)
}

func TestTheFirstSliceIsAlongMeasurementsAndThroughATypicalRow(t *testing.T) {
	s := passengers()
	cut := Of(s.Data, s.Encoder(), &scene.View{})
	if cut.Columns != (Columns{Across: 3, Up: 1}) || cut.Row != 3 {
		t.Errorf("it is along %+v, through point %d", cut.Columns, cut.Row)
	}
}

func TestAPlaceOnTheSliceIsTheRowWithItsTwoCellsMoved(t *testing.T) {
	s := passengers()
	view := &scene.View{Across: 2, Up: 1, Row: 3, WhatIf: scene.WhatIf{{Column: 3, Number: 9}}}
	cut := Of(s.Data, s.Encoder(), view)
	var got, want [4]float32
	cut.Encoder.EncodeXY(got[:], 100, 1.5)
	s.Encoder().Encode(want[:], []float32{1.5, 100, 9, data.Gap})
	if got != want || !cut.Changed {
		t.Errorf("the inputs are %v, not %v", got, want)
	}
	if cut.Follow(s.Data, cut.whole, view) != cut {
		t.Error("it is made anew though nothing has changed")
	}
}
