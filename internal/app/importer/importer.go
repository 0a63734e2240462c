// Package importer is the dialog that shows a table on its way in. The scene stays as it is until the user accepts it.
package importer

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/ui"
)

// Dialog holds a table's file, what has been read of it, and the user's choices.
type Dialog struct {
	env     *panel.Env
	name    string
	content []byte

	encoding string
	// One of the two jobs may be under way.
	survey  *table.SurveyJob
	reading *table.ImportJob

	table  *table.Table // nil until the survey has ended
	choice table.Choice
	// scene is what the choices give, and summary says so. They are empty until the reading has ended.
	scene   *scene.Scene
	summary string
	err     error

	repaintedAt time.Time

	labels    []ui.Option
	encodings []ui.Option
}

// New returns the dialog, unless no choice could make the table readable.
func New(env *panel.Env, name string, content []byte) (*Dialog, error) {
	d := &Dialog{env: env, name: name, content: content}
	d.encodings = []ui.Option{{Value: "", Label: "Unicode"}}
	for _, encoding := range table.Encodings {
		d.encodings = append(d.encodings, ui.Option{Value: encoding, Label: env.Words.Get("encoding." + encoding)})
	}
	d.useEncoding("")
	if d.err != nil && !errors.Is(d.err, table.ErrNotUnicode) {
		return nil, d.err
	}
	return d, nil
}

func (d *Dialog) useEncoding(encoding string) {
	d.Stop()
	d.encoding = encoding
	d.table = nil
	d.scene = nil
	d.survey, d.err = table.StartSurvey(d.content, encoding)
}

func (d *Dialog) choose(choice table.Choice) {
	d.Stop()
	d.choice = choice
	d.scene = nil
	d.reading, d.err = d.table.StartImport(choice)
}

// Work reads on. It implements [panel.Worker].
func (d *Dialog) Work(budget time.Duration) (busy bool) {
	// The user is waiting, and a frame shows no more than the bar, so the slices are long.
	const longer = 4
	switch {
	case d.survey != nil:
		if d.survey.Advance(longer * budget) {
			d.finishSurvey()
		}
	case d.reading != nil:
		if d.reading.Advance(longer * budget) {
			d.finishReading()
		}
	default:
		return false
	}
	busy = d.survey != nil || d.reading != nil
	if !busy || time.Since(d.repaintedAt) > repaintInterval {
		d.repaintedAt = time.Now()
		d.env.Frame.Repaint()
	}
	return busy
}

// repaintInterval spaces out the frames that only move the bar.
const repaintInterval = 500 * time.Millisecond

func (d *Dialog) finishSurvey() {
	d.table, d.err = d.survey.Table()
	d.survey = nil
	if d.err != nil {
		d.table = nil
		return
	}
	d.labels = nil
	for i, column := range d.table.Columns {
		d.labels = append(d.labels, ui.Option{Value: strconv.Itoa(i), Label: column.Name})
	}
	d.choose(d.table.Default(d.table.DefaultLabel(nil), table.DefaultInputs))
}

func (d *Dialog) finishReading() {
	result, err := d.reading.Result()
	d.reading = nil
	d.err = err
	if err == nil {
		d.scene = scene.FromPoints(result.Set)
		d.summary = summarize(d.scene, result.Warnings, d.env.Words)
	}
}

// Stop cancels the reading. It implements [panel.Worker].
func (d *Dialog) Stop() {
	if d.survey != nil {
		d.survey.Cancel()
	}
	if d.reading != nil {
		d.reading.Cancel()
	}
	d.survey = nil
	d.reading = nil
}

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const width = 720
	env := d.env
	c := env.UI
	dialog, stays := c.BeginDialog("import-dialog", cmp.Or(d.name, env.Words.Get("import.pasted")), width)
	area := &dialog.Content
	if d.table != nil {
		d.preview(area)
		d.labelChoice(area)
		d.inputChoices(area)
	}
	encoding := ui.Select{ID: "import-encoding", Label: env.Words.Get("import.encoding"), Value: d.encoding, Options: d.encodings}
	value, chosen := c.Select(encoding, widget.FormRow(env, area, "import.encoding"))
	if chosen && (value == "" || slices.Contains(table.Encodings, value)) {
		d.useEncoding(value)
	}
	d.outcome(area)

	row := area.CutTop(c.RowHeight(), 0)
	accept := env.StyledButton("import", ui.Primary)
	accept.Disabled = d.scene == nil
	switch c.ButtonsRight([]ui.Button{env.Button("cancel"), accept}, &row, space.Large) {
	case accept.ID:
		env.Leave(d.accept)
	case "cancel":
		stays = false
	}
	c.EndDialog(dialog)
	return stays
}

func (d *Dialog) accept() {
	env := d.env
	s := d.scene
	s.Settings.View.Theme = env.Lab.View().Theme
	s.Settings.View.Lang = env.Lab.View().Lang
	env.Desk.Import(s, d.name)
}

// outcome says what the choices give, or why they give nothing.
func (d *Dialog) outcome(area *paint.Rect) {
	env := d.env
	c := env.UI
	text := env.Words.Get("import.reading")
	ink := c.Theme.Text
	if d.err != nil {
		text = env.Words.Explain(d.err)
		ink = c.Theme.Danger
	} else if d.scene != nil {
		text = d.summary
	}
	_, height := c.Type.Block(text, ui.Body, area.W)
	widget.Spoken(env, "import-outcome", text, area.CutTop(height+2*space.Small, space.Large).Inset(0, space.Small), ui.Body, ink)
	// Each of the two jobs fills half of the bar.
	if d.survey != nil {
		widget.ProgressBar(env, area, d.survey.Progress()/2)
	} else if d.reading != nil {
		widget.ProgressBar(env, area, (1+d.reading.Progress())/2)
	}
}
