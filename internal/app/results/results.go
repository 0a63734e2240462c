// Package results is the view that judges the network: its score beside two baselines, what it takes for what,
// which columns it relies on, and what it would say of a row that was different.
package results

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/sheet"
	"glassnet/internal/lab"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

func init() {
	settings := []string{"data", "noise", "layers", "speed"}
	panel.Register(panel.View{
		Name:     "results",
		Show:     "results",
		Needs:    (*data.Set).OnPlane,
		Room:     panel.BesideIfWide,
		Settings: settings,
		New:      newView,
	})
	panel.Register(panel.View{
		Name:     "confusion",
		Show:     "confusion",
		PartOf:   "results",
		Needs:    (*data.Set).OnPlane,
		Room:     panel.BesideIfWide,
		Settings: settings,
		New:      func(env *panel.Env) panel.Panel { return &matrixView{confusion{env: env}} },
	})
}

const (
	// From this width on, the sections stand in two columns.
	leastForColumns = 480
	columnGap       = 24
	// A matrix of more classes needs both columns.
	mostClassesInColumn = 5
	matrixRowHeight     = 26
	usualMatrixHeight   = 400
)

type view struct {
	env       *panel.Env
	confusion confusion
	scores    scores
	reliance  reliance
	whatIf    whatIf
}

func newView(env *panel.Env) panel.Panel {
	v := &view{env: env}
	v.confusion = confusion{env: env, usualPart: report.HeldOutPoints, matrix: widget.Matrix{Scored: true}}
	v.scores = newScores(env, &v.confusion)
	v.reliance = newReliance(env, &v.confusion)
	v.whatIf = whatIf{env: env}
	return v
}

// Work implements [panel.Worker]. The scores and the shuffling share the time, so that neither waits for the other.
func (v *view) Work(budget time.Duration) (busy bool) {
	scoring := v.scores.work(budget / 2)
	shuffling := v.reliance.work(budget / 2)
	return scoring || shuffling
}

// Stop implements [panel.Worker].
func (v *view) Stop() {
	v.scores.answers.Stop()
	v.scores.linear.Stop()
	v.reliance.shuffling.Stop()
}

func (v *view) Layout(r paint.Rect) {
	env := v.env
	c := env.UI
	area, open := widget.BeginView(env, "results", r)
	if env.Data().Len() == 0 {
		c.Paragraph("results-text", env.Words.Get("results.no-points"), &area, 0, ui.Body, c.Theme.Text)
		open.End(area)
		return
	}
	env.Highlight.Row = true
	v.topRow(area.CutTop(widget.SnugHeight(env), space.Large))
	v.scores.dateNote(&area)
	v.scores.layout(&area)
	if verdict := v.scores.verdict(env.Text); verdict != "" {
		c.Paragraph("results-verdict", verdict, &area, space.Large, ui.Small, c.Theme.Danger)
	}
	if env.Run().TestSize() == 0 {
		c.Paragraph("results-text", env.Words.Get("results.none-held-out"), &area, space.Large, ui.Small, c.Theme.Danger)
	}
	if area.W >= leastForColumns && len(env.Data().Classes) <= mostClassesInColumn {
		sideBySide(&area, v.reliance.layout, v.mistakes)
	} else {
		v.reliance.layout(&area)
		area.CutTop(space.Gap, 0)
		v.mistakes(&area)
	}
	area.CutTop(space.Large, 0)
	widget.Rule(env, &area, space.Large)
	v.whatIf.layout(&area)
	area.CutTop(space.Large, 0)
	open.End(area)
}

func (v *view) topRow(row paint.Rect) {
	env := v.env
	c := env.UI
	v.confusion.partButtons(&row)
	worst := env.StyledButton("worst-rows", ui.Linked)
	row.W += space.Large // A link pads its text, which should end where the rest does.
	offered := env.Shows("plane") && env.Offers("plane-view") && !env.Hides(worst.ID)
	width := c.ButtonWidth(worst) - space.Large + space.Tiny
	if !offered || width > row.W || !c.Button(worst, row.CutRight(width, 0)) {
		return
	}
	env.Apply(lab.SetTo("plane-view", scene.Rows.String(), "sort-rows", scene.MostWrongFirst.String()))
	env.Work.SetChoice(sheet.PlaceChoice, "")
	c.Post(ui.Event{Kind: ui.Focus, ID: "rows", Touch: true})
	if env.Run().TestSize() > 0 {
		env.Desk.Message.Tell(words.Errorf("results.worst-of-all"))
	}
}

// mistakes cuts the confusion matrix off the top of area, or for values the plot that takes its place.
func (v *view) mistakes(area *paint.Rect) {
	if v.env.Data().Regression() {
		heading(v.env, "results.against", area)
		v.scores.layoutPlot(area)
		return
	}
	heading(v.env, "results.confusion", area)
	v.confusion.count()
	rowHeight := min(matrixRowHeight, usualMatrixHeight/float32(len(v.env.Data().Classes)))
	v.confusion.layout(area, v.confusion.matrix.HeightFor(rowHeight), "results.confusion.hint")
}

// sideBySide cuts two sections off the top of area, each of which cuts itself off the top of its column.
func sideBySide(area *paint.Rect, first, second func(*paint.Rect)) {
	left := area.Column(0, 2, columnGap)
	right := area.Column(1, 2, columnGap)
	first(&left)
	second(&right)
	area.CutTop(max(left.Y, right.Y)-area.Y, 0)
}

func heading(env *panel.Env, key string, area *paint.Rect) {
	env.UI.Heading(key, env.Words.Get(key), area.CutTop(space.HeadingLine, space.Tiny), ui.Heading)
}

func drawHeading(pen figure.Pen, text string, area *paint.Rect) {
	pen.Type.Line(pen.List, text, area.CutTop(space.HeadingLine, space.Tiny), ui.Heading, paint.Left, pen.Theme.Text)
}

// Illustration implements [panel.Illustrator].
func (v *view) Illustration() panel.Drawing {
	if v.env.Data().Len() == 0 {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		if v.Work(time.Second) {
			return true
		}
		v.scores.draw(pen, &area)
		v.whatIf.draw(pen, &area)
		v.reliance.illustrate(pen, &area)
		if v.env.Data().Regression() {
			drawHeading(pen, pen.Scratch.Words("results.against"), &area)
			area.H = min(area.H, area.W)
			v.scores.drawPlot(pen, area)
			return false
		}
		drawHeading(pen, pen.Scratch.Words("results.confusion"), &area)
		area.H = min(area.H, v.confusion.matrix.HeightFor(matrixRowHeight))
		v.confusion.draw(pen, area)
		return false
	}
}
