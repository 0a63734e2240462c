package pointsfile

import (
	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
)

// WriteDescription writes the names and the bounds.
func WriteDescription(w *jsonnode.Writer, set *data.Set) {
	w.Key("classes")
	w.Texts(set.Classes)
	w.Key("columns")
	w.Texts(set.Columns)
	if set.Label != "" {
		w.Key("label")
		w.Text(set.Label)
	}
	w.Key("bounds")
	w.List(len(set.Bounds), "", func(i int) { writeRange(w, set.Bounds[i]) })
	if set.Values != (data.Range{}) {
		w.Key("value-bounds")
		writeRange(w, set.Values)
	}
	if set.Table != nil {
		w.Key("table")
		writeTable(w, set.Table)
	}
}

func writeRange(w *jsonnode.Writer, r data.Range) { w.Numbers([]float32{r.Min, r.Max}) }

// WritePoints writes each point, with its label last, and then which are held out.
func WritePoints(w *jsonnode.Writer, set *data.Set, form Form) {
	w.Key("points")
	if form == Packed {
		writePacked(w, set)
	} else {
		row := make([]float32, set.Dims+1)
		w.List(set.Len(), "\n  ", func(i int) {
			copy(row, set.Point(i))
			row[set.Dims] = set.Labels[i]
			w.Numbers(row)
		})
	}
	var heldOut []int
	for i := range set.Len() {
		if set.HeldOut[i] {
			heldOut = append(heldOut, i)
		}
	}
	w.Key("held-out")
	w.Wholes(heldOut)
}
