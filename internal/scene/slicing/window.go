package slicing

import (
	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// WindowWithEveryPoint returns a view's window, widened until even a square plane has every point in sight.
// A wide screen has room for points beyond the square, which a picture of another shape would otherwise leave out.
// A window that is zoomed in stays as it is, and so does a table's, which has the same part in any shape.
func WindowWithEveryPoint(set *data.Set, view *scene.View) scene.Window {
	const margin = 0.03 // keeps a point's marker whole
	window := view.Window
	if !set.OnPlane() || Needed(set) || window.Zoom > 1 {
		return window
	}
	columns := ColumnsOf(set, view)
	across, up := window.Over(columns.Ranges(set))
	var reach float32
	for i := range set.Len() {
		x, y := columns.Place(set, i)
		reach = max(reach, fromMiddle(x, across), fromMiddle(y, up))
	}
	window.Zoom = max(window.Zoom/max(reach*(1+margin), 1), float32(scene.Lookup("window").Min))
	return window
}

// fromMiddle is 0 in the middle of a range, and 1 at either end.
func fromMiddle(value float32, r data.Range) float32 {
	half := (r.Max - r.Min) / 2
	share := (value-r.Min)/half - 1
	return max(share, -share)
}
