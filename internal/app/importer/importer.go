// Package importer is the dialog that shows a table on its way in. The scene stays as it is until the user accepts it.
// A file with more rows of the present table can be put to the network instead.
package importer

import (
	"cmp"
	"errors"
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/export"
	"glassnet/internal/lab"
	"glassnet/internal/lab/report"
	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/ui"
)

// Dialog shows what was understood of a table, and lets the user change each guess.
type Dialog struct {
	env *panel.Env
	reading
	format formatControls
	// again says that the table is that of the present work, and fromScene that its file is no longer at hand.
	again, fromScene bool

	question    report.Question
	shown       shown
	repaintedAt time.Time
}

// New returns the dialog, unless no choice could make the table readable.
func New(env *panel.Env, name string, content []byte) (*Dialog, error) {
	file := desk.TableFile{Name: name, Content: content}
	var trained *data.Set
	if set := env.Data(); set.Table != nil {
		trained = set
		file.Options.Expected = set.Columns
		file.Options.AsText = codeColumns(set)
	}
	d := newDialog(env, file, trained)
	if d.err != nil && !errors.Is(d.err, plaintext.ErrNotUnicode) && len(d.format.sheets) < 2 {
		return nil, d.err
	}
	return d, nil
}

// Again returns the dialog for the table of the present work, with its inputs and the named label.
func Again(env *panel.Env, label string) *Dialog {
	set := env.Data()
	file := desk.TableFileOf(env.Desk)
	fromScene := file.Content == nil
	if fromScene {
		options := table.Options{Separator: ',', Header: 1, Decimal: number.Point, Missing: set.Table.Missing, NoLines: true}
		options.Learnt = table.LearntFrom(set)
		for column := range set.Dims {
			options.Units = append(options.Units, set.Column(column).Unit)
			if set.Column(column).IsText() {
				options.AsText = append(options.AsText, set.Columns[column])
			}
		}
		options.Units = append(options.Units, set.Table.LabelUnit)
		file = &desk.TableFile{Name: set.Table.Name, Content: export.Table(set), Options: options}
	}
	d := newDialog(env, *file, nil)
	d.again = true
	d.fromScene = fromScene
	d.picks = picks{label: []string{label}, inputs: set.Columns, skip: !set.Table.FillsGaps, codesSettled: true}
	if label == set.Label {
		d.picks.regression = new(set.Regression())
	}
	if label == set.Label && len(file.Label) > 1 {
		d.picks.label = file.Label
	}
	return d
}

func newDialog(env *panel.Env, file desk.TableFile, trained *data.Set) *Dialog {
	env.Desk.Message.ForgetNews() // It would lie over the warnings at the foot.
	d := &Dialog{env: env, reading: reading{name: file.Name, content: file.Content}, format: newFormatControls(env, file.Content)}
	d.trained = trained
	if trained != nil {
		d.trainedEncoding = desk.TableFileOf(env.Desk).Options.Encoding
	}
	d.crew = crewFor(env.Host.Crew(), file.Content)
	d.start(file.Options)
	return d
}

// Work reads on. It implements [panel.Worker].
func (d *Dialog) Work(budget time.Duration) (busy bool) {
	const (
		// The user is waiting, and a frame shows little that is new, so the slices are long and the frames far apart.
		longer          = 4
		repaintInterval = 500 * time.Millisecond
	)
	if !d.busy() {
		return false
	}
	changes := d.changes
	due := d.advance(longer * budget)
	d.holdStill()
	if d.changes != changes || time.Since(d.repaintedAt) > repaintInterval {
		d.repaintedAt = time.Now()
		d.env.Frame.Repaint()
	}
	return due
}

// Stop cancels the reading. It implements [panel.Worker].
func (d *Dialog) Stop() {
	if d.busy() {
		d.stop()
	}
}

// wideFrom is the least width in which a column's facts stand on one line.
const wideFrom = 620

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const width = 900
	env := d.env
	c := env.UI
	if d.trained != nil && d.trained != env.Data() {
		return false // The rows were read for a network that is no longer there.
	}
	d.refreshWords()
	shape := ui.DialogShape{Width: width}
	foot := d.measureFoot(shape.ContentWidth(c))
	shape.Foot = foot.height
	dialog, stays := shape.Begin(c, "import-dialog", cmp.Or(d.name, env.Words.Get("import.pasted")))
	area := &dialog.Content
	if d.fromScene {
		c.Paragraph("import-from-scene", env.Words.Get("import.from-scene"), area, space.Large, ui.Small, c.Theme.Muted)
	} else {
		d.layOutFormat(area)
	}
	if d.canAsk() {
		d.layOutPurpose(area)
	}
	d.refreshWords() // A control may have begun another reading.
	if d.rows != nil {
		d.layOutPredictions(area)
	} else if d.table != nil && !d.asks() {
		d.layOutChoices(area)
	}
	if d.table != nil && !d.asks() { // A choice may have begun another reading too.
		d.layOutColumns(area)
	}
	c.EndScroll(dialog.Scroll)
	stays = d.layOutFoot(dialog.Foot, foot) && stays
	dialog.EndFoot(c)
	return stays
}

// footSize is the room for the outcome and the buttons, which stay in view however many columns there are.
type footSize struct {
	height, textWidth, textHeight float32
	wide                          bool
}

func (d *Dialog) buttons() [2]ui.Button {
	accept := d.env.StyledButton("import", ui.Primary)
	if d.asks() {
		accept = d.env.StyledButton("save-predictions", ui.Primary)
	}
	accept.Disabled = d.scene == nil && d.rows == nil
	return [2]ui.Button{d.env.Button("cancel"), accept}
}

func (d *Dialog) measureFoot(width float32) footSize {
	const tallestShare = 0.2 // of the screen, for the outcome
	c := d.env.UI
	size := footSize{textWidth: width, wide: width >= wideFrom}
	buttons := d.buttons()
	if size.wide {
		size.textWidth -= c.ButtonsWidth(buttons[:], space.Large) + space.Padding
	}
	_, size.textHeight = c.Type.Block(d.shown.outcome, ui.Small, size.textWidth-space.Large)
	visible := min(size.textHeight, tallestShare*c.Screen.H)
	size.height = visible + space.Large + c.RowHeight()
	if size.wide {
		size.height = max(visible, c.RowHeight())
	}
	return size
}

// layOutFoot says what the choices give, or why they give nothing. It reports whether the dialog stays.
func (d *Dialog) layOutFoot(foot paint.Rect, size footSize) (stays bool) {
	env := d.env
	c := env.UI
	if d.busy() {
		bar := foot
		bar.Y -= space.Large
		widget.ProgressBar(env, &bar, d.progress())
	}
	row := foot
	row.CutTop(foot.H-c.RowHeight(), 0)
	if size.wide {
		foot.W = size.textWidth
		foot = foot.Inset(0, max(foot.H-size.textHeight, 0)/2)
	} else {
		foot.H -= row.H + space.Large
	}
	ink := c.Theme.Text
	if d.err != nil {
		ink = c.Theme.Danger
	}
	scroll := c.BeginScroll("import-notes", foot)
	text := scroll.Content.CutTop(size.textHeight, 0)
	text.W -= space.Large
	widget.Spoken(env, "import-outcome", d.shown.outcome, text, ui.Small, ink)
	c.EndScroll(scroll)

	buttons := d.buttons()
	pressed := c.ButtonsRight(buttons[:], &row, space.Large)
	if pressed == "import" && d.scene != nil {
		env.Leave(d.accept)
		return !d.again
	}
	if pressed == "save-predictions" && d.rows != nil {
		d.savePredictions()
		return false
	}
	return pressed != "cancel"
}

// accept makes new work of a new table. Other columns of the present one are a step that can be undone.
func (d *Dialog) accept() {
	env := d.env
	view := env.Lab.View()
	changes := append(scene.Changes("preset", "best"), view.Look()...)
	if d.again {
		changes = append(changes, scene.Changes("test", env.Settings().Text("test"), "seed", env.Settings().Text("seed"))...)
	}
	s, err := d.scene.Override(changes...)
	if err != nil {
		env.Desk.Message.Refuse(err)
		return
	}
	if d.again {
		s.Settings.View.Show = view.Show
		s.Settings.View.Hide = view.Hide
		env.Apply(lab.Load{Scene: s})
		env.Apply(lab.Play{})
	} else {
		env.Desk.Import(s, d.name)
	}
	if !d.fromScene {
		desk.TableFileOf(env.Desk).Keep(desk.TableFile{
			Name: d.name, Content: d.content, Options: d.options, Label: d.table.Names(d.choice.Label), Labels: d.labelNames(),
		})
	}
}
