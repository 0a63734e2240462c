package results

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// The names under which the workspace keeps what is chosen here.
const (
	partChoice = "confusion-part"
	cellChoice = "confusion-cell"
)

var partIDs = []string{
	report.AllPoints:      "confusion-all",
	report.TrainingPoints: "confusion-train",
	report.HeldOutPoints:  "confusion-test",
}

// crowdedRowHeight is the least at which a row of the matrix can be read.
const crowdedRowHeight = 16

// confusion has the choice of points, and counts them by their own class and the one that the network gives them.
type confusion struct {
	env *panel.Env
	// usualPart holds until the user chooses one.
	usualPart report.Part
	matrix    widget.Matrix

	listed  widget.Subject
	list    []int
	counted widget.Task // its Weights are the revision of the metrics
}

func (v *confusion) part() report.Part {
	part := v.usualPart
	if chosen := slices.Index(partIDs, v.env.Work.Choice(partChoice)); chosen >= 0 {
		part = report.Part(chosen)
	}
	if !v.offers(part) {
		return report.TrainingPoints
	}
	return part
}

// offers is false of the held-out points where there are none.
func (v *confusion) offers(part report.Part) bool {
	return part != report.HeldOutPoints || v.env.Run().TestSize() > 0
}

func (v *confusion) subject() widget.Subject { return widget.SubjectOf(v.env, int(v.part())) }

// points returns those of the chosen part.
func (v *confusion) points() []int {
	if subject := v.subject(); subject != v.listed {
		v.listed = subject
		v.list = v.part().Points(v.env.Run())
	}
	return v.list
}

// partButtons cuts the choice of points off the left of a row.
func (v *confusion) partButtons(row *paint.Rect) {
	env := v.env
	var buttons [3]ui.Button
	for part, id := range partIDs {
		buttons[part] = env.Toggle(id, v.part() == report.Part(part))
		buttons[part].Disabled = !v.offers(report.Part(part))
	}
	if id := widget.SqueezedButtons(env.UI, env.Unhidden(buttons[:]), row, space.Small); id != "" {
		env.Work.SetChoice(partChoice, id)
	}
}

// cell returns the chosen cell, or none where the data has no such classes.
func (v *confusion) cell() panel.Cell {
	first, second, isPair := strings.Cut(v.env.Work.Choice(cellChoice), ",")
	if !isPair {
		return panel.Cell{}
	}
	actual, firstErr := strconv.Atoi(first)
	predicted, secondErr := strconv.Atoi(second)
	if firstErr != nil || secondErr != nil || min(actual, predicted) < 0 || max(actual, predicted) >= len(v.env.Data().Classes) {
		return panel.Cell{}
	}
	return panel.Cell{Chosen: true, Actual: actual, Predicted: predicted}
}

func (v *confusion) choose(cell panel.Cell) {
	text := v.env.Text
	kept := ""
	if cell.Chosen {
		kept = text.Join(text.Int(cell.Actual), ",", text.Int(cell.Predicted))
	}
	v.env.Work.SetChoice(cellChoice, kept)
}

// count goes by the run's own predictions, so that the matrix agrees with the rings on the plane.
func (v *confusion) count() {
	present := v.env.Run()
	task := widget.Task{Subject: v.subject(), Weights: v.env.Lab.Revisions().Metrics}
	if task == v.counted {
		return
	}
	v.counted = task
	v.matrix.Classes = present.Data().Classes
	v.matrix.Counts = run.Confusion{}
	for _, i := range v.points() {
		if predicted := present.Predicted(i); predicted != run.Unknown {
			v.matrix.Counts[present.Data().Class(i)][predicted]++
		}
	}
}

// layout cuts the matrix and its sentence off the top of area.
func (v *confusion) layout(area *paint.Rect, height float32, hintKey string) {
	env := v.env
	v.count()
	cell := v.matrix.Layout(env, area, max(height, v.matrix.HeightFor(crowdedRowHeight)), v.cell())
	if cell != v.cell() {
		v.choose(cell)
	}
	if !env.Shows("plane") {
		hintKey = "confusion.hint.alone"
	}
	text := env.Words.Get(hintKey)
	color := env.UI.Theme.Muted
	if cell.Chosen {
		text = v.matrix.Sentence(env, cell)
		color = env.UI.Theme.Text
		env.Highlight.Cell = cell
		env.Highlight.Cell.Part = v.part()
	}
	env.UI.Paragraph("confusion-text", text, area, 0, ui.Small, color)
	if cell.Chosen {
		v.offerPlane(area)
	}
}

// offerPlane leads to the lit points on a narrow screen, where the plane comes after the view and is out of sight.
func (v *confusion) offerPlane(area *paint.Rect) {
	env := v.env
	c := env.UI
	if !env.Shows("plane") || env.Lab.View().PlaneView != scene.TwoColumns || c.Has("plane") {
		return
	}
	if row := widget.LinkRow(env, area, 0); c.ButtonLeft(env.StyledButton("see-lit-points", ui.Linked), &row, 0) {
		c.Post(ui.Event{Kind: ui.Focus, ID: "plane", Touch: true})
	}
}

func (v *confusion) draw(pen figure.Pen, area paint.Rect) {
	v.count()
	v.matrix.Arrange(pen, &area, area.H)
	v.matrix.Draw(pen)
	v.matrix.RingCell(pen, v.cell(), pen.Theme.Accent)
}

// matrixView is the matrix alone, for `show=confusion`.
type matrixView struct{ confusion }

func (v *matrixView) Layout(r paint.Rect) {
	const textRoom = 30
	env := v.env
	c := env.UI
	area, view := widget.BeginView(env, "confusion", r)
	if env.Data().Regression() {
		c.Paragraph("confusion-text", env.Words.Get("confusion.values"), &area, 0, ui.Body, c.Theme.Text)
	} else {
		row := area.CutTop(c.RowHeight(), space.Large)
		v.partButtons(&row)
		v.layout(&area, area.H-textRoom, "confusion.hint")
	}
	view.End(area)
}

func (v *matrixView) Illustration() panel.Drawing {
	if v.env.Data().Regression() {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		drawHeading(pen, v.env.Button(partIDs[v.part()]).Label, &area)
		v.draw(pen, area)
		return false
	}
}
