package app

import (
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	cellWidth, signWidth, bracketRoom = 54, 18, 4
	captionHeight                     = 22
)

// matrix is one term of an equation that is set with real numbers.
type matrix struct {
	// sign comes before it. Its cells' ids are id, row and column.
	sign, id, caption string
	rows, columns     int
	cell              func(row, column int) cell
}

// cell is a number, which stands for a part of the network.
type cell struct {
	value float32
	part  figure.Part
	// focused says that it takes part in the focused neuron's line of the product.
	focused bool
	// small numbers get another decimal, unless a field leaves no room for it.
	small bool
	// set is nil where the number cannot be typed.
	set func(float32)
}

func (a *App) cellHeight() float32 { return 25 + 19*float32(count(a.ui.Large)) }

// equationSize returns the room that matrices need side by side.
func (a *App) equationSize(terms []matrix) (w, h float32) {
	for _, term := range terms {
		w += float32(term.columns)*cellWidth + 2*bracketRoom + signWidth
		h = max(h, float32(term.rows)*a.cellHeight())
	}
	return w - signWidth, h + captionHeight + 8
}

// equation sets matrices side by side in the middle of r.
func (a *App) equation(r paint.Rect, terms []matrix) {
	c := &a.ui
	w, h := a.equationSize(terms)
	row := paint.Rect{X: paint.Round(r.Center().X - w/2), Y: r.Y, W: w, H: h}
	row.CutTop(captionHeight, 0)
	// Signs stay near the top of a long vector, where it begins to be read.
	row.H = min(row.H, mostRows*a.cellHeight()+8)
	for i, term := range terms {
		if i > 0 {
			c.Caption(term.sign, row.CutLeft(signWidth, 0), paint.Font{Size: 15}, paint.Center, c.Theme.Text)
		}
		room := row.CutLeft(float32(term.columns)*cellWidth+2*bracketRoom, 0)
		room = paint.Around(room.Center(), room.W, float32(term.rows)*a.cellHeight()+6)
		room.Y = max(room.Y, row.Y+1)
		caption := paint.Rect{X: room.X - signWidth/2, Y: room.Y - captionHeight, W: room.W + signWidth, H: captionHeight}
		c.Label(c.Scratch.Join(term.id, "-caption"), term.caption, caption, ui.Small, paint.Center, c.Theme.Muted)
		for _, side := range [...][2]float32{{room.X, bracketRoom}, {room.Right(), -bracketRoom}} {
			x, tip := side[0], side[0]+side[1]
			c.List.Path([]paint.Point{{X: tip, Y: room.Y}, {X: x, Y: room.Y}, {X: x, Y: room.Bottom()}, {X: tip, Y: room.Bottom()}}, 1.25, c.Theme.Text)
		}
		room = room.Inset(bracketRoom, 3)
		for y := range term.rows {
			line := room.CutTop(a.cellHeight(), 0)
			for x := range term.columns {
				a.showCell(c.Scratch.Join(term.id, "-", c.Scratch.Int(y), "-", c.Scratch.Int(x)), term.caption, term.cell(y, x), line.CutLeft(cellWidth, 0))
			}
		}
	}
}

// showCell draws a number. Pointing at it lights its part, and the reverse.
func (a *App) showCell(id, caption string, number cell, r paint.Rect) {
	c, m := &a.ui, &a.inside.microscope
	if number.focused {
		c.List.Box(r.Inset(1, 1), 5, c.Theme.Wash)
	}
	text := c.Scratch.Fixed(number.value, 3+count(number.small && number.set == nil && paint.Abs(number.value) < 1))
	if paint.Abs(number.value) >= 10 {
		text = c.Scratch.Short(number.value, 4)
	}
	label := caption
	if a.model.Has(number.part) {
		label = c.Scratch.Join(caption, ", ", a.partName(number.part))
	}
	if kind := c.Aimed(id).Kind; kind == ui.Activate || kind == ui.Focus || kind == ui.PointerDown && number.set != nil {
		a.focusOn(number.part, false)
	}
	font := paint.Font{Size: 13 - uint8(count(number.small)), Weight: paint.Medium}
	if number.set == nil {
		in := c.Add(ui.Node{ID: id, Role: ui.RoleButton, Label: c.Scratch.Join(label, ": ", text), Bounds: r})
		c.Caption(text, r, font, paint.Center, c.Theme.Text)
		c.FocusRing(in, r.Inset(3, 3), 3)
	} else {
		// A dotted line says that the number can be typed.
		c.List.Dashes(paint.Point{X: r.X + 9, Y: r.Center().Y + 8.5}, paint.Point{X: r.Right() - 8, Y: r.Center().Y + 8.5}, 1, 2, c.Theme.Muted.Fade(0.55))
		if value, typed := a.typedNumber(ui.Field{ID: id, Label: label, Shown: text, Bare: true}, number.value, r); typed {
			number.set(value)
		}
	}
	if c.Attended(id) {
		m.pointed = number.part
	}
	if number.part == m.Lit && m.Lit != figure.NoPart {
		c.List.Ring(r, 6, 2, c.Theme.Accent)
	}
}
