package plane

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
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
		Marker:      paint.ClassMarker(class),
		MarkerColor: env.UI.Theme.Classes[class],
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
	if !set.Editable() {
		return false // A script has chosen images meanwhile.
	}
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
	c.List.Marker(paint.ClassMarker(class), marker, markerRadius, c.Theme.Classes[class], 0, c.Theme.Card)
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
