package plane

import (
	"cmp"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
)

// pointerTips give the prediction under the pointer.
type pointerTips struct {
	rows     widget.RowTips
	question report.Question
	cells    []float32
}

// show says what the network makes of the row at a place, or else of the place itself.
// Classes on a plane of two inputs need none, as their colours say it all.
func (t *pointerTips) show(p *Panel, at paint.Point) {
	const anchorSize = 24
	env := p.env
	set := env.Data()
	if !set.Regression() && !p.sliced || p.sketching() || p.stroke.panning || !p.axes.Rect.Contains(at) {
		return
	}
	if p.picks() {
		if i := p.nearestPoint(at, tools[pickTool].radius); i != panel.NoPoint {
			t.rows.Show(env, i, p.axes.Point(set, i))
			return
		}
	}
	x, y := p.axes.Place(at)
	t.cells = append(t.cells[:0], env.Model().Slice.Cells...)
	p.axes.Columns.Put(set, t.cells, x, y)
	predicted := legend.Label(env.Text, set, t.question.Ask(env.Run(), t.cells))
	name := cmp.Or(set.Label, legend.LabelName(env.Text, set)) // The prediction has the unit.
	env.UI.Tooltip(env.Text.Words("plane.here", name, predicted), paint.Around(at, anchorSize, anchorSize))
}
