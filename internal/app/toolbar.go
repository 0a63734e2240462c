package app

import (
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const toolGap = 6

var valueStops = []float32{-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1}

// toolbar offers the classes and the tools. Where the plane has no footer, a menu holds what that would.
func (a *App) toolbar(row paint.Rect, hasFooter bool) {
	c := &a.ui
	var room [len(tools) + 2]ui.Button
	buttons := room[:0]
	if hasFooter || row.W >= 560 {
		for t := range tools {
			buttons = append(buttons, a.toolButton(tool(t)))
		}
	}
	if !hasFooter {
		menu := a.iconButton("tools", ui.IconMore, ui.Outlined)
		if len(buttons) == 0 {
			menu.Icon, menu.Label, menu.Opens = ui.NoIcon, a.toolButton(a.plane.tool).Label, true
		}
		buttons = append(buttons, menu, a.iconButton("undo", ui.IconUndo, ui.Outlined))
	}
	buttons = a.unhidden(buttons)
	strip := row.CutRight(c.ButtonsWidth(buttons, toolGap), toolGap)

	switch set := a.lab.Data(); {
	case !set.Regression():
		a.classChips(row, hasFooter)
	case set.Dims > 1:
		a.valueChooser(row)
	}
	for _, b := range buttons {
		r := strip.CutLeft(c.ButtonWidth(b), toolGap)
		switch {
		case !c.Button(b, r):
		case b.ID == "tools":
			a.show(toolMenu, r)
		default:
			a.chooseTool(b.ID)
			a.press(b.ID, r)
		}
	}
}

// unhidden drops the buttons that `hide` names, in place.
func (a *App) unhidden(buttons []ui.Button) []ui.Button {
	kept := buttons[:0]
	for _, b := range buttons {
		if !a.hides(b.ID) {
			kept = append(kept, b)
		}
	}
	return kept
}

func (a *App) toolButton(t tool) ui.Button {
	b := a.button(tools[t].id)
	b.Toggle, b.On = true, a.plane.tool == t
	return b
}

func (a *App) chooseTool(id string) {
	for t := range tools {
		if tools[t].id == id {
			a.plane.tool, a.plane.stroke = tool(t), stroke{}
		}
	}
}

func (a *App) chooseClass(class int) {
	if class >= len(a.lab.Data().Classes) {
		return
	}
	a.plane.class = class
	if a.plane.tool != sprayTool {
		a.chooseTool(tools[addTool].id)
	}
}

func (a *App) classButton(class int) ui.Button {
	c, name := &a.ui, a.lab.Data().Classes[class]
	return ui.Button{
		ID: c.Scratch.Join("class-", c.Scratch.Int(class)), Label: name, Toggle: true, On: a.plane.class == class,
		Marker: paint.Marker(class), MarkerColor: c.Theme.Classes[class],
	}
}

// classChips shows the classes by name, or by marker where names do not fit, or else in a menu.
func (a *App) classChips(row paint.Rect, withEditor bool) {
	c := &a.ui
	var room [data.MaxClasses + 2]ui.Button
	chips := room[:0]
	for class := range a.lab.Data().Classes {
		chips = append(chips, a.classButton(class))
	}
	classes := len(chips)
	if classes < data.MaxClasses && !a.hides("add-class") {
		chips = append(chips, a.iconButton("add-class", ui.IconPlus, ui.Outlined))
	}
	if withEditor && !a.hides("classes") {
		chips = append(chips, a.iconButton("classes", ui.IconMore, ui.Quiet))
	}
	const spacing = 4
	// Chips give up some of their padding before they give up their names.
	squeeze := max(0, c.ButtonsWidth(chips, spacing)-row.W) / float32(classes)
	if a.plane.needsLegend = squeeze > 12; a.plane.needsLegend {
		for i := range classes {
			chips[i].Terse = true
		}
		if squeeze = 0; c.ButtonsWidth(chips, spacing) > row.W {
			chosen := a.classButton(a.plane.class)
			chosen.ID, chosen.Toggle, chosen.On, chosen.Opens = "class-menu", false, false, true
			if r := row.CutLeft(min(c.ButtonWidth(chosen), row.W), 0); c.Button(chosen, r) {
				a.show(classMenu, r)
			}
			return
		}
	}
	for i, b := range chips {
		switch r := row.CutLeft(max(c.ButtonWidth(b)-squeeze*float32(count(i < classes)), c.RowHeight()), spacing); {
		case !c.Button(b, r):
		case i < classes:
			a.chooseClass(i)
		case b.ID == "add-class":
			a.addClass()
		default:
			a.press(b.ID, r)
		}
	}
}

func (a *App) addClass() {
	if a.apply(lab.AddClass{}) {
		a.chooseClass(len(a.lab.Data().Classes) - 1)
	}
}

// valueChooser sets the value of new points in regression.
func (a *App) valueChooser(row paint.Rect) {
	c, p := &a.ui, &a.plane
	label, shown := words.Get("plane.value"), c.Scratch.Fixed(a.lab.Encoder().Value(p.value), 2)
	row.W = min(row.W, 250)
	c.Caption(label, row.CutLeft(c.Type.Width(label, ui.Body)+1, 8), ui.Body, paint.Left, c.Theme.Muted)
	c.Caption(shown, row.CutRight(40, 0), ui.Strong, paint.Left, c.Theme.Text)
	c.List.Marker(paint.Disc, row.CutRight(20, 2).Center(), 5, figure.ValueColor(c.Theme, p.value), 1, c.Theme.Muted)
	s := ui.Slider{ID: "value", Label: label, Help: words.Get("plane.value.help"), Value: p.value, ValueText: shown, Stops: valueStops}
	if value, moved := c.Slider(s, row); moved {
		p.value = paint.Clamp(value, -1, 1)
	}
}

func (a *App) showClassMenu() bool {
	d, open := a.ui.BeginPopover("class-dialog", words.Get("classes.title"), a.anchor, 240)
	for class := range a.lab.Data().Classes {
		if a.ui.MenuItem(a.classButton(class), &d.Content) {
			a.chooseClass(class)
			open = false
		}
	}
	open = a.menuItems(&d.Content, "classes") && open
	a.ui.EndDialog(d)
	return open
}

func (a *App) showToolMenu() bool {
	d, open := a.ui.BeginPopover("tools-dialog", words.Get("button.tools"), a.anchor, 280)
	for t := range tools {
		b := a.toolButton(tool(t))
		if b.ID = a.ui.Scratch.Join("tool-", b.ID); !a.hides(tools[t].id) && a.ui.MenuItem(b, &d.Content) {
			a.chooseTool(tools[t].id)
			open = false
		}
	}
	open = a.menuItems(&d.Content, "redo", "clear", "zoom-in", "zoom-out", "zoom-fit") && open
	if !a.lab.Data().Regression() {
		open = a.menuItems(&d.Content, "classes") && open
	}
	a.ui.EndDialog(d)
	return open
}

// showClasses lets the user rename, remove and add classes.
func (a *App) showClasses() bool {
	c, set := &a.ui, a.lab.Data()
	d, open := c.BeginDialog("classes-dialog", words.Get("classes.title"), 360)
	counts := set.Counts()
	for class, name := range set.Classes {
		row, number := d.Content.CutTop(c.RowHeight(), 6), c.Scratch.Int(class)
		c.List.Marker(paint.Marker(class), row.CutLeft(14, 8).Center(), 5.5, c.Theme.Classes[class], 0, c.Theme.Card)
		remove := row.CutRight(row.H, 4)
		c.Caption(c.Scratch.Words("classes.count", c.Scratch.Count(counts[class])), row.CutRight(84, 4), ui.Small, paint.Right, c.Theme.Muted)
		f := ui.Field{ID: c.Scratch.Join("class-name-", number), Label: c.Scratch.Words("classes.name", c.Scratch.Int(class+1)), Value: name}
		if text, typed := c.Field(f, row); typed {
			a.apply(lab.RenameClass{Class: class, Name: text})
		}
		b := ui.Button{ID: c.Scratch.Join("class-remove-", number), Label: c.Scratch.Words("classes.remove", name), Icon: ui.IconClose, Style: ui.Quiet}
		if b.Disabled = len(set.Classes) == 1; c.Button(b, remove) {
			a.apply(lab.RemoveClass{Class: class})
		}
	}
	add, row := a.button("add-class"), d.Content.CutTop(c.RowHeight(), 0)
	if add.ID, add.Disabled = "classes-add", len(set.Classes) == data.MaxClasses; c.ButtonLeft(add, &row, 0) {
		a.addClass()
	}
	c.EndDialog(d)
	return open
}
