package panel

import (
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

// Highlights are what one panel points at for another to show. They are said anew in every pass, so they end
// with the panel that says them. A reader sees those of the pass before, and checks them against the scene.
type Highlights struct {
	// Neuron is shown large on the plane, unless it is figure.NoPart.
	Neuron figure.Part
	// Picking makes a press on the plane pick the microscope's point. Picked is that point, or NoPoint.
	Picking bool
	Picked  int
	// Cell lights the points that a cell of the confusion matrix counts.
	Cell Cell
	// Row rings the chosen row on any plane, as one of many columns always does.
	Row bool
	// Flagged are the neurons that the diagnosis is about.
	Flagged []run.Neuron
	// PlaneShape is the plane's rectangle, which the neurons' pictures take their proportions from.
	PlaneShape paint.Rect
}

// NoPoint stands where the index of a point could.
const NoPoint = -1

// NoHighlights returns those that a pass begins with.
func NoHighlights() Highlights { return Highlights{Neuron: figure.NoPart, Picked: NoPoint} }

// Equal reports whether two would look the same.
func (h *Highlights) Equal(other *Highlights) bool {
	return h.Neuron == other.Neuron &&
		h.Picking == other.Picking &&
		h.Picked == other.Picked &&
		h.Cell == other.Cell &&
		h.Row == other.Row &&
		h.PlaneShape == other.PlaneShape &&
		slices.Equal(h.Flagged, other.Flagged)
}

// Cell is a cell of a confusion matrix. Its zero value is none.
type Cell struct {
	Chosen    bool
	Actual    int
	Predicted int
	Part      report.Part
}

// Counts reports whether the cell counts the i-th point of a run.
func (c Cell) Counts(r *run.Run, i int) bool {
	return r.Data().Class(i) == c.Actual && r.Predicted(i) == c.Predicted && c.Part.Has(r, i)
}

// Lit returns what tells the points of a run that the chosen cell counts, or nil where no cell is chosen.
func (c Cell) Lit(r *run.Run) func(i int) bool {
	if !c.Chosen {
		return nil
	}
	return func(i int) bool { return c.Counts(r, i) }
}
