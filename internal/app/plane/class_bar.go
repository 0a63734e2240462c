package plane

import (
	"glassnet/internal/app/space"
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	// mostSqueeze is how much of its padding a chip gives up before it gives up its name.
	mostSqueeze = 12
	// leastChipShare is how narrow a chip with no name may be, as a share of its height.
	leastChipShare = 0.75
)

// classBar is the part of the toolbar in which a class is chosen.
type classBar struct{ plane *Panel }

// namedWidth returns the room that the classes' chips would like, with the gaps between them.
func (bar classBar) namedWidth() float32 {
	p := bar.plane
	width := float32(-space.Small)
	for class := range p.env.Data().Classes {
		width += p.env.UI.ButtonWidth(p.classButton(class)) + space.Small
	}
	return width
}

// leastWidth returns the least room in which the bar names the classes.
func (bar classBar) leastWidth(withEditor bool) float32 {
	p := bar.plane
	env := p.env
	width := bar.namedWidth() - mostSqueeze*float32(len(env.Data().Classes))
	if !env.Hides("add-class") {
		width += env.UI.RowHeight() + space.Small
	}
	if withEditor && !env.Hides("classes") {
		width += env.UI.RowHeight() + space.Small
	}
	return width
}

// layout offers the classes, between the buttons that add and edit them.
// The one that adds comes first, so that it stays under the finger as chips are added.
func (bar classBar) layout(row paint.Rect, withEditor bool) {
	p := bar.plane
	env := p.env
	c := env.UI
	add := env.IconButton("add-class", ui.IconPlus, ui.Outlined)
	add.Disabled = len(env.Data().Classes) == data.MaxClasses
	if !env.Hides(add.ID) && c.ButtonLeft(add, &row, space.Small) {
		p.addClass()
	}
	editor := env.IconButton("classes", ui.IconMore, ui.Quiet)
	withEditor = withEditor && !env.Hides(editor.ID)
	if withEditor {
		row.W -= c.ButtonWidth(editor) + space.Small
	}
	bar.chips(&row)
	if withEditor && c.ButtonLeft(editor, &row, 0) {
		env.Frame.ShowDialog(classEditor{plane: p})
	}
}

// chips cuts the classes off a row: by name, or by marker where names do not fit, or else as a menu.
func (bar classBar) chips(row *paint.Rect) {
	p := bar.plane
	c := p.env.UI
	classes := len(p.env.Data().Classes)
	squeeze := max(0, bar.namedWidth()-row.W) / float32(classes)
	terseWidth := min(row.Column(0, classes, space.Small).W, c.RowHeight())
	p.namesInToolbar = squeeze <= mostSqueeze
	if !p.namesInToolbar && terseWidth < leastChipShare*c.RowHeight() {
		bar.menuButton(row)
		return
	}
	for class := range classes {
		chip := p.classButton(class)
		width := c.ButtonWidth(chip) - squeeze
		if !p.namesInToolbar {
			chip.Terse = true
			width = terseWidth
		}
		if c.Button(chip, row.CutLeft(width, space.Small)) {
			p.chooseClass(class)
		}
	}
}

func (bar classBar) menuButton(row *paint.Rect) {
	p := bar.plane
	c := p.env.UI
	b := p.classButton(p.class())
	b.ID = "class-menu"
	b.Toggle = false
	b.On = false
	b.Opens = true
	if r := row.CutLeft(min(c.ButtonWidth(b), row.W), space.Small); c.Button(b, r) {
		p.env.Frame.ShowDialog(classMenu{plane: p, anchor: r})
	}
}
