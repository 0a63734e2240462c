package plane

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// mostChips counts the classes, "+" and the editor's button.
const mostChips = data.MaxClasses + 2

// mostSqueeze is how much of its padding a chip gives up before it gives up its name.
const mostSqueeze = 12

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

// chips appends a button for each class, and then those that add and edit classes.
func (p *Panel) chips(chips []ui.Button, withEditor bool) []ui.Button {
	env := p.env
	for class := range env.Data().Classes {
		chips = append(chips, p.classButton(class))
	}
	if len(chips) < data.MaxClasses && !env.Hides("add-class") {
		chips = append(chips, env.IconButton("add-class", ui.IconPlus, ui.Outlined))
	}
	if withEditor && !env.Hides("classes") {
		chips = append(chips, env.IconButton("classes", ui.IconMore, ui.Quiet))
	}
	return chips
}

// classChips shows the classes by name, or by marker where names do not fit, or else in a menu.
func (p *Panel) classChips(row paint.Rect, withEditor bool) {
	c := p.env.UI
	var room [mostChips]ui.Button
	chips := p.chips(room[:0], withEditor)
	classes := len(p.env.Data().Classes)
	squeeze := max(0, c.ButtonsWidth(chips, space.Small)-row.W) / float32(classes)
	if squeeze > mostSqueeze {
		p.namesInToolbar = false
		squeeze = 0
		for class := range classes {
			chips[class].Terse = true
		}
		if c.ButtonsWidth(chips, space.Small) > row.W {
			p.classMenuButton(row)
			return
		}
	}
	for class, chip := range chips[:classes] {
		width := max(c.ButtonWidth(chip)-squeeze, c.RowHeight())
		if c.Button(chip, row.CutLeft(width, space.Small)) {
			p.chooseClass(class)
		}
	}
	for _, b := range chips[classes:] {
		if r := row.CutLeft(c.ButtonWidth(b), space.Small); c.Button(b, r) {
			p.press(b.ID, r)
		}
	}
}

func (p *Panel) classMenuButton(row paint.Rect) {
	c := p.env.UI
	b := p.classButton(p.class())
	b.ID = "class-menu"
	b.Toggle = false
	b.On = false
	b.Opens = true
	if r := row.CutLeft(min(c.ButtonWidth(b), row.W), 0); c.Button(b, r) {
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
	dialog, open := c.BeginDialog("classes-dialog", env.Words.Get("classes.title"), width)
	counts := set.Counts()
	for class := range set.Classes {
		e.classRow(dialog.Content.CutTop(c.RowHeight(), space.Medium), set, class, counts[class])
	}
	add := env.Button("add-class")
	add.ID = "classes-add"
	add.Disabled = len(set.Classes) == data.MaxClasses
	row := dialog.Content.CutTop(c.RowHeight(), 0)
	if c.ButtonLeft(add, &row, 0) {
		e.plane.addClass()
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
	c.List.Marker(paint.Marker(class), row.CutLeft(markerWidth, space.Large).Center(), markerRadius, c.Theme.Classes[class], 0, c.Theme.Card)
	removeRoom := row.CutRight(row.H, space.Small)
	c.Caption(text.Words("classes.count", text.Count(points)), row.CutRight(countWidth, space.Small), ui.Small, paint.Right, c.Theme.Muted)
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
