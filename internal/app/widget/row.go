package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/data"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/report"
	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// ChooseRow makes point i the row that the plane passes through, with its own cells.
func ChooseRow(env *panel.Env, i int) {
	env.Apply(lab.SetTo("row", env.Text.Int(i+1), "what-if", ""))
	// The microscope follows a table's row, unless that would lose numbers that were typed into it.
	if probe, _ := env.Work.Probe(); slicing.Needed(env.Data()) && probe.Inputs == nil && probe.Targets == nil {
		env.Work.SetProbe(analysis.Probe{Point: i})
	}
}

// RowField cuts off the left of a line the chosen row's number, which can be typed over.
// It reports whether another row was chosen.
func RowField(env *panel.Env, id string, line *paint.Rect) (chosen bool) {
	const (
		leastWidth = 48
		padding    = 22
	)
	c := env.UI
	setting := scene.Lookup("row")
	label := env.SettingLabel(setting)
	rows := env.Data().Len()
	width := max(c.Type.Width(env.Text.Count(rows), ui.Strong)+padding, leastWidth)
	c.Caption(label, line.CutLeft(c.Type.Width(label, ui.Body)+1, space.Medium), ui.Body, paint.Left, c.Theme.Muted)
	field := ui.Field{ID: id, Label: label, Help: env.Words.Get("results.row.help"), Disabled: rows == 0 || env.Hides(setting.Name)}
	row, typed := NumberField(env, field, float32(env.Model().Slice.Row+1), line.CutLeft(width, space.Small))
	if !typed {
		return false
	}
	if row != paint.Round(row) || row < 1 || row > float32(rows) {
		env.Desk.Message.Refuse(words.Errorf("results.no-such-row", rows))
		return false
	}
	ChooseRow(env, int(row)-1)
	return true
}

// CellSlider cuts a slider with a field beside it off the top of area, for a column of numbers.
// It returns the new number, and whether there is one.
func CellSlider(env *panel.Env, slider ui.Slider, column *data.Column, area *paint.Rect) (cell float32, changed bool) {
	c := env.UI
	caption, fieldRoom, track := sliderRow(env, area)
	c.Caption(slider.Label, caption, ui.Body, paint.Left, c.Theme.Muted)
	cell, changed = c.Slider(slider, track)
	field := ui.Field{
		ID:    c.ID(slider.ID, "-text"),
		Label: env.Text.Words("settings.type", slider.Label),
		Help:  env.Words.Get("settings.type.help"),
		Value: env.Text.Exact(slider.Value),
		Shown: slider.ValueText,
		Bare:  true,
		Align: paint.Right,
	}
	if typed, entered := c.Field(field, fieldRoom); entered {
		var mark number.Mark
		// The field shows its own number with a point, whatever the table had.
		if table := env.Data().Table; table != nil && typed != field.Value {
			mark = table.Decimal
		}
		read := func(text string) (float32, error) { return parseCell(text, column, mark) }
		return ReadNumberWith(env, read, slider.Label, typed)
	}
	return cell, changed
}

// RowReach returns how far from a point the mouse or a finger may be, and still mean its row.
func RowReach(env *panel.Env) float32 {
	const forMouse, forFinger = 12, 32
	if env.UI.Large {
		return forFinger
	}
	return forMouse
}

// RowTips tell what the network makes of the row under the mouse.
type RowTips struct{ question report.Question }

// Show does that for point i, which is drawn at a place.
func (t *RowTips) Show(env *panel.Env, i int, at paint.Point) {
	const anchorSize = 16
	text := env.Text
	set := env.Data()
	predicted := legend.Label(text, set, t.question.Ask(env.Run(), set.Point(i)))
	tip := text.Words("results.row-tip", text.Count(i+1), legend.Label(text, set, set.Labels[i]), predicted)
	env.UI.Tooltip(tip, paint.Around(at, anchorSize, anchorSize))
}
