package importer

import (
	"slices"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// columnCells are the places of a column's facts in its row of the list.
type columnCells struct{ name, role, kind, holds, gaps paint.Rect }

// boxRoom is what a checkbox takes before its label.
const boxRoom = 26

func wideCells(row paint.Rect) columnCells {
	const nameShare, roleWidth, kindWidth, gapsWidth = 0.27, 140, 110, 64
	return columnCells{
		name:  row.CutLeft(paint.Round(row.W*nameShare), space.Large),
		role:  row.CutLeft(roleWidth, space.Large),
		kind:  row.CutLeft(kindWidth, space.Large),
		gaps:  row.CutRight(gapsWidth, space.Large),
		holds: row,
	}
}

// layOutColumns lists what was understood of each column.
func (d *Dialog) layOutColumns(area *paint.Rect) {
	const narrowHeight = 52
	env := d.env
	c := env.UI
	d.layOutInputsBar(area)
	wide := area.W >= wideFrom
	height := float32(narrowHeight)
	if wide {
		height = widget.SnugHeight(env)
		d.drawHeadings(area.CutTop(space.HeadingLine, 0))
	}
	list := *area
	list.H = height * float32(len(d.table.Columns))
	c.Add(ui.Node{ID: "import-preview", Role: ui.RoleImage, Label: d.shown.size, Bounds: paint.Rect{X: list.X, Y: list.Y, W: list.W, H: space.Line}})
	d.refreshWords()
	visible := c.List.Visible()
	flipped := -1
	for column := range d.table.Columns {
		row := area.CutTop(height, 0)
		if env.Painting() && row.Bottom() > visible.Y && row.Y < visible.Bottom() {
			d.drawFacts(column, row, wide)
		}
		if d.layOutBox(column, row, wide) {
			flipped = column
		}
	}
	if flipped >= 0 {
		d.flipInput(flipped)
	}
	area.CutTop(space.Large, 0)
}

func (d *Dialog) drawHeadings(row paint.Rect) {
	env := d.env
	heading := func(key string, r paint.Rect, align paint.Align) {
		env.UI.Caption(env.Words.Get(key), r, ui.Small, align, env.UI.Theme.Muted)
	}
	cells := wideCells(row)
	cells.name.CutLeft(boxRoom, 0)
	heading("import.column", cells.name, paint.Left)
	heading("import.role", cells.role, paint.Left)
	heading("import.column-kind", cells.kind, paint.Left)
	heading("import.holds", cells.holds, paint.Left)
	heading("import.gap-count", cells.gaps, paint.Right)
}

// layOutBox reports whether a column was ticked or unticked. One that can be no input only tells a screen reader of itself.
func (d *Dialog) layOutBox(column int, row paint.Rect, wide bool) (flipped bool) {
	env := d.env
	c := env.UI
	facts := &d.shown.columns[column]
	if wide {
		row = wideCells(row).name
	}
	if slices.Contains(d.choice.Label, column) || !d.table.CanBeInput(column) {
		label := env.Text.Join(facts.name, ": ", d.roleText(column), ". ", facts.sentence)
		c.Add(ui.Node{ID: c.ID("import-column-", env.Text.Int(column)), Role: ui.RoleImage, Label: label, Bounds: row})
		return false
	}
	in := c.Add(ui.Node{ID: facts.id, Role: ui.RoleCheckbox, Label: facts.name, Help: facts.sentence, On: facts.isInput, Bounds: row})
	ui.DrawTick(c, facts.isInput, in, row)
	return in.Kind == ui.Activate
}

func (d *Dialog) roleText(column int) string {
	key := d.roleOf(column, d.shown.columns[column].isInput)
	if key == "import.role.input" || key == "import.role.label" || key == "unused.not-chosen" {
		return d.env.Words.Get(key)
	}
	return d.env.Text.Words("import.role.unused", d.env.Words.Get(key))
}

func (d *Dialog) drawFacts(column int, row paint.Rect, wide bool) {
	c := d.env.UI
	facts := &d.shown.columns[column]
	font, ink, roleInk := ui.Body, c.Theme.Text, c.Theme.Muted
	c.List.Box(paint.Rect{X: row.X, Y: row.Y, W: row.W, H: space.Line}, 0, c.Theme.Border)
	if slices.Contains(d.choice.Label, column) {
		c.List.Box(row.Inset(-space.Medium, 0), space.Medium, c.Theme.Wash)
		font, ink, roleInk = ui.Strong, c.Theme.Accent, c.Theme.Accent
	} else if !facts.isInput {
		ink = c.Theme.Muted
	}
	role := d.roleText(column)
	if !wide {
		row.CutLeft(boxRoom, 0)
		row = row.Inset(0, space.Medium)
		first := row.CutTop(space.HeadingLine, 0)
		c.Caption(role, first.CutRight(c.Type.Width(role, ui.Small)+space.Line, space.Large), ui.Small, paint.Right, roleInk)
		c.Caption(facts.name, first, font, paint.Left, ink)
		c.Caption(facts.sentence, row, ui.Small, paint.Left, c.Theme.Muted)
		return
	}
	cells := wideCells(row)
	cells.name.CutLeft(boxRoom, 0)
	c.Caption(facts.name, cells.name, font, paint.Left, ink)
	c.Caption(role, cells.role, ui.Small, paint.Left, roleInk)
	c.Caption(facts.kind, cells.kind, ui.Small, paint.Left, ink)
	c.Caption(facts.holds, cells.holds, ui.Small, paint.Left, ink)
	c.Caption(facts.gaps, cells.gaps, ui.Small, paint.Right, ink)
}
