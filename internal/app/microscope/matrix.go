package microscope

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// The sizes of an equation.
const (
	cellWidth     = 54
	signWidth     = 18
	bracketRoom   = 4
	captionHeight = space.HeadingLine
	// mostRows is the widest layer that is written as a whole matrix.
	mostRows = 8
)

// matrix is one term of an equation that is set with real numbers.
type matrix struct {
	// sign comes before it. Its cells' ids are made of id, row and column.
	sign    string
	id      string
	caption string
	rows    int
	columns int
	cell    func(row, column int) cell
}

// cell is a number, which stands for a part of the network.
type cell struct {
	value float32
	part  figure.Part
	// focused says that it takes part in the focused neuron's line of the product.
	focused bool
	// small numbers get another decimal, unless a field leaves no room for it.
	small bool
	// struck says that it belongs to a neuron which dropout leaves out.
	struck bool
	// set is nil where the number cannot be typed.
	set func(float32)
}

func (m matrix) width() float32 { return float32(m.columns)*cellWidth + 2*bracketRoom }

// sum adds up the first column.
func (m matrix) sum() (total float32) {
	for row := range m.rows {
		total += m.cell(row, 0).value
	}
	return total
}

func (v *view) cellHeight() float32 {
	const forMouse = 25
	if v.env.UI.Large {
		return v.env.UI.RowHeight()
	}
	return forMouse
}

// equationSize returns the room that matrices need side by side.
func (v *view) equationSize(terms []matrix) (width, height float32) {
	for _, term := range terms {
		width += term.width() + signWidth
		height = max(height, float32(term.rows)*v.cellHeight())
	}
	return width - signWidth, height + captionHeight + space.Large
}

// equation sets matrices side by side in the middle of r.
func (v *view) equation(r paint.Rect, terms []matrix) {
	c := v.env.UI
	width, height := v.equationSize(terms)
	row := paint.Rect{X: paint.Round(r.Center().X - width/2), Y: r.Y, W: width, H: height}
	row.CutTop(captionHeight, 0)
	// Signs stay near the top of a long vector, where it begins to be read.
	row.H = min(row.H, mostRows*v.cellHeight()+space.Large)
	for i, term := range terms {
		if i > 0 {
			c.Caption(term.sign, row.CutLeft(signWidth, 0), paint.Font{Size: 15}, paint.Center, c.Theme.Text)
		}
		room := widget.Centered(row.CutLeft(term.width(), 0), term.width(), float32(term.rows)*v.cellHeight()+space.Medium)
		room.Y = max(room.Y, row.Y+space.Line)
		v.showMatrix(term, room)
	}
}

func (v *view) showMatrix(term matrix, r paint.Rect) {
	env := v.env
	c := env.UI
	caption := paint.Rect{X: r.X - signWidth/2, Y: r.Y - captionHeight, W: r.W + signWidth, H: captionHeight}
	c.Label(c.ID(term.id, "-caption"), term.caption, caption, ui.Small, paint.Center, c.Theme.Muted)
	v.bracket(r, r.X, r.X+bracketRoom)
	v.bracket(r, r.Right(), r.Right()-bracketRoom)
	r = r.Inset(bracketRoom, space.Medium/2)
	for row := range term.rows {
		line := r.CutTop(v.cellHeight(), 0)
		for column := range term.columns {
			id := c.ID(term.id, "-", env.Text.Int(row), "-", env.Text.Int(column))
			v.showCell(id, term.caption, term.cell(row, column), line.CutLeft(cellWidth, 0))
		}
	}
}

func (v *view) bracket(r paint.Rect, x, tips float32) {
	const width = 1.25
	path := []paint.Point{{X: tips, Y: r.Y}, {X: x, Y: r.Y}, {X: x, Y: r.Bottom()}, {X: tips, Y: r.Bottom()}}
	v.env.UI.List.Path(path, width, v.env.UI.Theme.Text)
}

func (v *view) cellText(number cell) string {
	switch size := paint.Abs(number.value); {
	case size >= 10:
		return v.env.Text.Short(number.value, 4)
	case size < 1 && number.small && number.set == nil:
		return v.env.Text.Fixed(number.value, 4)
	}
	return v.env.Text.Fixed(number.value, 3)
}

// showCell draws a number. Pointing at it lights its part, and the reverse.
func (v *view) showCell(id, caption string, number cell, r paint.Rect) {
	env := v.env
	c := env.UI
	if number.focused {
		c.List.Box(r.Inset(space.Line, space.Line), space.Medium-space.Line, c.Theme.Wash)
	}
	label := caption
	if env.Model().Has(number.part) {
		label = env.Text.Join(caption, ", ", env.PartName(number.part))
	}
	if aimed := c.Aimed(id).Kind; aimed == ui.Activate || aimed == ui.Focus || aimed == ui.PointerDown && number.set != nil {
		v.focusInStep(number.part)
	}
	if number.set == nil {
		v.fixedCell(id, label, number, r)
	} else {
		v.typedCell(id, label, number, r)
	}
	if number.struck {
		c.List.Box(widget.Centered(r, r.W-2*space.Medium, space.Line), 0, c.Theme.Text)
	}
	if c.Attended(id) {
		v.pointed = number.part
	}
	if number.part == v.signals.Lit && number.part != figure.NoPart {
		c.List.Ring(r, space.Medium, space.Tiny, c.Theme.Accent)
	}
}

func (v *view) fixedCell(id, label string, number cell, r paint.Rect) {
	c := v.env.UI
	text := v.cellText(number)
	font := ui.Strong
	if number.small {
		font.Size = ui.Small.Size
	}
	in := c.Add(ui.Node{ID: id, Role: ui.RoleButton, Label: v.env.Text.Join(label, ": ", text), Bounds: r})
	c.Caption(text, r, font, paint.Center, c.Theme.Text)
	widget.InnerFocusRing(v.env, in, r)
}

// typedCell is a field. A dotted line says that its number can be typed.
func (v *view) typedCell(id, label string, number cell, r paint.Rect) {
	const belowMiddle = 8.5
	c := v.env.UI
	y := r.Center().Y + belowMiddle
	left := paint.Point{X: r.X + space.Large + space.Line, Y: y}
	right := paint.Point{X: r.Right() - space.Large, Y: y}
	c.List.Dashes(left, right, space.Line, space.Tiny, c.Theme.Muted.Fade(0.55))
	field := ui.Field{ID: id, Label: label, Shown: v.cellText(number), Bare: true}
	if value, typed := widget.NumberField(v.env, field, number.value, r); typed {
		number.set(value)
	}
}
