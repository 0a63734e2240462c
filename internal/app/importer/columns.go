package importer

import (
	"slices"
	"strconv"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/table"
	"glassnet/internal/ui"
)

// previewColumns returns the label, the inputs, and as many other columns as make up the number, in their order.
func (d *Dialog) previewColumns(count int) []int {
	shown := []int{d.choice.Label}
	shown = append(shown, d.choice.Inputs[:min(len(d.choice.Inputs), count-1)]...)
	for column := 0; len(shown) < count; column++ {
		if !slices.Contains(shown, column) {
			shown = append(shown, column)
		}
	}
	slices.Sort(shown)
	return shown
}

// preview shows the table's first rows.
func (d *Dialog) preview(area *paint.Rect) {
	const (
		rowHeight    = space.HeadingLine
		columnWidth  = 88
		leastColumns = 3
		inputTint    = 0.06
	)
	env := d.env
	c := env.UI
	shown := d.previewColumns(min(max(int(area.W/columnWidth), leastColumns), len(d.table.Columns)))
	r := area.CutTop(rowHeight*float32(1+len(d.table.Preview))+2*space.Small, space.Roomy)
	label := env.Text.Words("import.preview", env.Text.Int(d.table.Rows), env.Text.Int(len(d.table.Columns)))
	c.Add(ui.Node{ID: "import-preview", Role: ui.RoleImage, Label: label, Bounds: r})
	for i, column := range shown {
		strip := r.Column(i, len(shown), space.Small)
		headInk := c.Theme.Text
		cellInk := c.Theme.Text
		switch {
		case column == d.choice.Label:
			c.List.Box(strip, space.Medium, c.Theme.Wash)
			headInk = c.Theme.Accent
		case slices.Contains(d.choice.Inputs, column):
			c.List.Box(strip, space.Medium, c.Theme.Text.Fade(inputTint))
		default:
			headInk = c.Theme.Muted
			cellInk = c.Theme.Muted
		}
		strip = strip.Inset(space.Medium, space.Small)
		head := paint.Font{Size: ui.Small.Size, Weight: paint.Bold}
		c.Caption(d.table.Columns[column].Name, strip.CutTop(rowHeight, 0), head, paint.Left, headInk)
		for _, cells := range d.table.Preview {
			if cell := strip.CutTop(rowHeight, 0); column < len(cells) {
				c.Caption(cells[column], cell, ui.Small, paint.Left, cellInk)
			}
		}
	}
}

// labelChoice chooses the column to predict, and whether it holds classes or values.
func (d *Dialog) labelChoice(area *paint.Rect) {
	env := d.env
	c := env.UI
	label := ui.Select{ID: "import-label", Label: env.Words.Get("import.label"), Value: strconv.Itoa(d.choice.Label), Options: d.labels}
	if value, chosen := c.Select(label, widget.FormRow(env, area, "import.label")); chosen {
		if column := slices.IndexFunc(d.labels, func(o ui.Option) bool { return o.Value == value }); column >= 0 {
			d.choose(d.table.Default(column, table.DefaultInputs))
		}
	}
	row := widget.FormRow(env, area, "import.kind")
	choice := d.choice
	if c.ButtonLeft(env.Toggle("as-classes", !choice.Regression), &row, space.Small) {
		choice.Regression = false
		d.choose(choice)
	}
	if c.ButtonLeft(env.Toggle("as-values", choice.Regression), &row, space.Small) {
		choice.Regression = true
		d.choose(choice)
	}
}

func (d *Dialog) inputChoices(area *paint.Rect) {
	env := d.env
	c := env.UI
	c.Paragraph("import-inputs", env.Words.Get("import.inputs"), area, 0, ui.Body, c.Theme.Muted)
	flow := widget.Flow{Env: env, Area: area}
	for column := range d.table.Columns {
		info := &d.table.Columns[column]
		if column == d.choice.Label || !info.Numeric() {
			continue
		}
		if flow.Checkbox(c.ID("import-input-", env.Text.Int(column)), info.Name, "", slices.Contains(d.choice.Inputs, column)) {
			choice := d.choice
			choice.Inputs = widget.Flipped(choice.Inputs, column)
			d.choose(choice)
		}
	}
	area.CutTop(space.Medium, 0)
}
