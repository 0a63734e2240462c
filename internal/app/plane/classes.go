package plane

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	// mostSqueeze is how much of its padding a chip gives up before it gives up its name.
	mostSqueeze = 12
	// leastChipShare is how narrow a chip with no name may be, as a share of its height.
	leastChipShare = 0.75
)

func (p *Panel) chooseClass(class int) {
	if class >= len(p.env.Data().Classes) {
		return
	}
	p.chosenClass = class
	if p.tool != sprayTool {
		p.chooseTool(addTool)
	}
}

func (p *Panel) addClass() {
	if p.env.Apply(lab.AddClass{}) {
		p.chooseClass(len(p.env.Data().Classes) - 1)
	}
}

func (p *Panel) classButton(class int) ui.Button {
	env := p.env
	return ui.Button{
		ID:          env.UI.ID("class-", env.Text.Int(class)),
		Label:       env.Data().Classes[class],
		Toggle:      true,
		On:          p.class() == class,
		Marker:      paint.Marker(class),
		MarkerColor: env.UI.Theme.Classes[class],
	}
}

// namedChipsWidth returns the room that the classes' chips would like, with the gaps between them.
func (p *Panel) namedChipsWidth() float32 {
	width := float32(-space.Small)
	for class := range p.env.Data().Classes {
		width += p.env.UI.ButtonWidth(p.classButton(class)) + space.Small
	}
	return width
}

// classChooserWidth returns the least room in which classChooser names the classes.
func (p *Panel) classChooserWidth(withEditor bool) float32 {
	env := p.env
	width := p.namedChipsWidth() - mostSqueeze*float32(len(env.Data().Classes))
	if !env.Hides("add-class") {
		width += env.UI.RowHeight() + space.Small
	}
	if withEditor && !env.Hides("classes") {
		width += env.UI.RowHeight() + space.Small
	}
	return width
}

// classChooser offers the classes, between the buttons that add and edit them.
// The one that adds comes first, so that it stays under the finger as chips are added.
func (p *Panel) classChooser(row paint.Rect, withEditor bool) {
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
	p.classChips(&row)
	if withEditor && c.ButtonLeft(editor, &row, 0) {
		env.Frame.ShowDialog(classEditor{plane: p})
	}
}

// classChips cuts the classes off a row: by name, or by marker where names do not fit, or else as a menu.
func (p *Panel) classChips(row *paint.Rect) {
	c := p.env.UI
	classes := len(p.env.Data().Classes)
	squeeze := max(0, p.namedChipsWidth()-row.W) / float32(classes)
	terseWidth := min(row.Column(0, classes, space.Small).W, c.RowHeight())
	p.namesInToolbar = squeeze <= mostSqueeze
	if !p.namesInToolbar && terseWidth < leastChipShare*c.RowHeight() {
		p.classMenuButton(row)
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

func (p *Panel) classMenuButton(row *paint.Rect) {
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

// classMenu lists the classes where the toolbar has no room for them.
type classMenu struct {
	plane  *Panel
	anchor paint.Rect
}

func (m classMenu) Layout() bool {
	p := m.plane
	c := p.env.UI
	menu, open := c.BeginPopover("class-dialog", p.env.Words.Get("classes.title"), m.anchor, widget.NarrowMenu)
	for class := range p.env.Data().Classes {
		if item := p.classButton(class); !c.Has(item.ID) && c.MenuItem(item, &menu.Content) {
			p.chooseClass(class)
			open = false
		}
	}
	if p.menuItems(&menu.Content, "classes") {
		open = false
	}
	c.EndDialog(menu)
	return open
}

// classEditor lets the user rename, remove and add classes.
type classEditor struct{ plane *Panel }

func (e classEditor) Layout() bool {
	const width = 360
	env := e.plane.env
	c := env.UI
	set := env.Data()
	tallest := (data.MaxClasses + 1) * (c.RowHeight() + space.Medium)
	dialog, open := c.BeginGrowingDialog("classes-dialog", env.Words.Get("classes.title"), width, tallest)
	add := env.Button("add-class")
	add.ID = "classes-add"
	add.Disabled = len(set.Classes) == data.MaxClasses
	row := dialog.Content.CutTop(c.RowHeight(), space.Medium)
	if c.ButtonLeft(add, &row, 0) {
		e.plane.addClass()
	}
	counts := set.Counts()
	for class := range set.Classes {
		e.classRow(dialog.Content.CutTop(c.RowHeight(), space.Medium), set, class, counts[class])
	}
	c.EndDialog(dialog)
	return open
}

func (e classEditor) classRow(row paint.Rect, set *data.Set, class, points int) {
	const (
		markerWidth  = 14
		markerRadius = 5.5
		countWidth   = 84
	)
	env := e.plane.env
	c := env.UI
	text := env.Text
	name := set.Classes[class]
	marker := row.CutLeft(markerWidth, space.Large).Center()
	c.List.Marker(paint.Marker(class), marker, markerRadius, c.Theme.Classes[class], 0, c.Theme.Card)
	removeRoom := row.CutRight(row.H, space.Small)
	countRoom := row.CutRight(countWidth, space.Small)
	c.Caption(text.Words("classes.count", text.Count(points)), countRoom, ui.Small, paint.Right, c.Theme.Muted)
	field := ui.Field{ID: c.ID("class-name-", text.Int(class)), Label: text.Words("classes.name", text.Int(class+1)), Value: name}
	if typed, entered := c.Field(field, row); entered {
		env.Apply(lab.RenameClass{Class: class, Name: typed})
	}
	remove := ui.Button{
		ID:       c.ID("class-remove-", text.Int(class)),
		Label:    text.Words("classes.remove", name),
		Icon:     ui.IconClose,
		Style:    ui.Quiet,
		Disabled: len(set.Classes) == 1,
	}
	if c.Button(remove, removeRoom) {
		env.Apply(lab.RemoveClass{Class: class})
	}
}
