package inside

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func init() {
	panel.Register(panel.View{
		Name:     "confusion",
		Show:     "confusion",
		Needs:    (*data.Set).OnPlane,
		Room:     panel.BesideIfWide,
		Settings: []string{"data", "noise", "layers", "speed"},
		New:      func(env *panel.Env) panel.Panel { return &confusion{env: env} },
	})
}

var partIDs = [...]string{
	panel.AllPoints:      "confusion-all",
	panel.TrainingPoints: "confusion-train",
	panel.HeldOutPoints:  "confusion-test",
}

// confusion counts the points by their own class and the one that the network gives them.
type confusion struct {
	env    *panel.Env
	part   panel.Part
	matrix widget.Matrix
	cell   panel.Cell // checked by the matrix in each layout
}

func (v *confusion) Layout(r paint.Rect) {
	const textRoom = 30
	env := v.env
	c := env.UI
	area, view := widget.BeginView(env, "confusion", r)
	if env.Data().Regression() {
		c.Paragraph("confusion-text", env.Words.Get("confusion.values"), &area, 0, ui.Body, c.Theme.Text)
		view.End(area)
		return
	}
	row := area.CutTop(c.RowHeight(), space.Large)
	for part, id := range partIDs {
		if c.ButtonLeft(env.Toggle(id, v.part == panel.Part(part)), &row, space.Small) {
			v.part = panel.Part(part)
		}
	}
	v.count()
	v.cell = v.matrix.Layout(env, &area, area.H-textRoom, v.cell)
	text := env.Words.Get("confusion.hint")
	if v.cell.Chosen {
		text = v.matrix.Sentence(env, v.cell)
		env.Highlight.Cell = v.cell
		env.Highlight.Cell.Part = v.part
	}
	c.Paragraph("confusion-text", text, &area, 0, ui.Small, c.Theme.Text)
	view.End(area)
}

func (v *confusion) count() {
	train, test := v.env.Run().Confusion()
	v.matrix.Classes = v.env.Data().Classes
	v.matrix.Counts = run.Confusion{}
	for actual := range v.matrix.Classes {
		for predicted := range v.matrix.Classes {
			if v.part != panel.HeldOutPoints {
				v.matrix.Counts[actual][predicted] += train[actual][predicted]
			}
			if v.part != panel.TrainingPoints {
				v.matrix.Counts[actual][predicted] += test[actual][predicted]
			}
		}
	}
}

func (v *confusion) Illustration() panel.Drawing {
	if v.env.Data().Regression() {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		v.count()
		title := v.env.Button(partIDs[v.part]).Label
		pen.Type.Line(pen.List, title, area.CutTop(space.TextLine, 0), ui.Heading, paint.Left, pen.Theme.Text)
		v.matrix.Arrange(pen, &area, area.H)
		v.matrix.Draw(pen)
		return false
	}
}
