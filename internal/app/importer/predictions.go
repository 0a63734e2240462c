package importer

import (
	"cmp"
	"path"
	"strings"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/export"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// listedRows is how many of a file's rows are shown with their predictions.
const listedRows = 50

// layOutPurpose chooses between asking the present network about the rows, and learning from them.
func (d *Dialog) layOutPurpose(area *paint.Rect) {
	cells := grid{env: d.env, area: area, across: 1}
	if learn, chosen := cells.either("purpose", "to-predict", "to-learn", !d.asks()); chosen {
		d.picks.ask = new(!learn)
		d.follow()
	}
}

// holdStill pauses training, so that the predictions that are saved are those that were shown.
func (d *Dialog) holdStill() {
	if d.rows != nil && d.env.Lab.Playing() {
		d.env.Apply(lab.Pause{})
	}
}

// rowsOutcome says how many rows have a prediction, and which of those are doubtful.
func (d *Dialog) rowsOutcome() string {
	language := d.env.Words
	answered := 0
	for _, answerable := range d.rows.Answerable {
		if answerable {
			answered++
		}
	}
	lines := []string{language.Format("predict.outcome", answered, len(d.rows.Answerable))}
	if d.env.Run().Position() == (run.Position{}) {
		lines = append(lines, language.Format("predict.untrained"))
	}
	for _, warning := range d.rowWarnings {
		lines = append(lines, language.Explain(warning))
	}
	return strings.Join(lines, "\n")
}

// layOutPredictions lists the first rows, each after what the network makes of it.
func (d *Dialog) layOutPredictions(area *paint.Rect) {
	const classShare, valueShare, longShare, widestAnswer = 0.4, 0.25, 0.7, 180
	answerShare := float32(classShare)
	if d.trained.Regression() {
		answerShare = valueShare
	}
	env := d.env
	c := env.UI
	text := env.Text
	title := text.Words("predict.title", legend.LabelName(text, d.trained), text.Count(env.Run().Epoch()))
	c.Heading("predictions-title", title, area.CutTop(space.HeadingLine, space.Small), ui.Heading)
	count := len(d.rows.Answerable)
	for i := range min(count, listedRows) {
		row := area.CutTop(widget.SnugHeight(env), 0)
		c.List.Box(paint.Rect{X: row.X, Y: row.Y, W: row.W, H: space.Line}, 0, c.Theme.Border)
		answer := d.answerText(i)
		cells := d.rowText(i)
		c.Add(ui.Node{ID: c.ID("prediction-", text.Int(i+1)), Role: ui.RoleText, Label: text.Join(answer, ": ", cells), Bounds: row})
		// A long answer takes room from the cells, because its end says how far to trust it.
		usualWidth := min(row.W*answerShare, widestAnswer)
		neededWidth := min(c.Type.Width(answer, ui.Strong)+1, row.W*longShare)
		c.Caption(answer, row.CutLeft(max(usualWidth, neededWidth), space.Large), ui.Strong, paint.Left, c.Theme.Accent)
		c.Caption(cells, row, ui.Small, paint.Left, c.Theme.Text)
	}
	if count > listedRows {
		more := text.Words("predict.more", text.Count(count-listedRows))
		c.Paragraph("predictions-more", more, area, 0, ui.Small, c.Theme.Muted)
	}
	area.CutTop(space.Large, 0)
}

func (d *Dialog) answerText(row int) string {
	text := d.env.Text
	if !d.rows.Answerable[row] {
		return legend.Gap
	}
	dims := d.trained.Dims
	cells := d.rows.Cells[row*dims:][:dims]
	predicted := d.question.Ask(d.env.Run(), cells)
	answer := legend.Label(text, d.trained, predicted)
	if d.rows.Guessed[row] {
		return text.Words("predict.guess", answer)
	}
	if d.trained.Regression() {
		return answer
	}
	return text.Join(answer, " (", text.Percent(float64(d.question.Share(int(predicted))), 0), ")")
}

// rowText spells a row's first other cell, which often names it, and then its first inputs.
func (d *Dialog) rowText(row int) string {
	const mostInputs = 12
	var cells []string
	if kept := len(d.rows.KeptNames); kept > 0 && d.rows.Kept[row*kept] != "" {
		cells = append(cells, d.rows.Kept[row*kept])
	}
	for column := range min(d.trained.Dims, mostInputs) {
		place := row*d.trained.Dims + column
		understood := legend.Cell(d.env.Text, d.trained, column, d.rows.Cells[place])
		cells = append(cells, cmp.Or(d.rows.Spelt[place], understood))
	}
	line := strings.Join(cells, " · ")
	return strings.Join(strings.Fields(line), " ") // A cell may have several lines.
}

func (d *Dialog) savePredictions() {
	name := d.env.Desk.FileName("-new-rows.csv")
	if d.name != "" {
		name = strings.TrimSuffix(d.name, path.Ext(d.name)) + "-predictions.csv"
	}
	const marksGuesses = true
	answers := export.Answers(d.env.Work.Experiment(), d.rows, marksGuesses)
	d.env.Host.SaveFile(name, widget.ForSpreadsheets(answers))
}
