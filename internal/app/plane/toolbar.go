package plane

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// valueStops are those of the slider for a new point's value.
var valueStops = []float32{-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1}

// Toolbar offers the classes and the tools. Where the plane has no footer, a menu holds what that would.
// The tools fold into that menu before the classes give up their names.
func (p *Panel) Toolbar(row paint.Rect, hasFooter bool) {
	env := p.env
	c := env.UI
	p.suitTool()
	if p.Locked() {
		p.namesInToolbar = false
		return
	}
	buttons := p.toolButtons(hasFooter, true)
	if c.ButtonsWidth(buttons, space.Medium)+space.Medium+p.chooserWidth(hasFooter) > row.W {
		buttons = p.toolButtons(hasFooter, false)
	}
	strip := row.CutRight(c.ButtonsWidth(buttons, space.Medium), space.Medium)
	p.namesInToolbar = true
	p.chooser(row, hasFooter)
	for _, b := range buttons {
		if r := strip.CutLeft(c.ButtonWidth(b), space.Medium); c.Button(b, r) {
			p.press(b.ID, r)
		}
	}
}

// OmitToolbar stands for [Panel.Toolbar] where there is none. The plane then names the classes itself,
// except in a built-in lesson, whose text does.
func (p *Panel) OmitToolbar() {
	p.namesInToolbar = p.env.Player != nil && !p.env.Work.HasOwnLesson()
}

// chooser offers the class or the value that new points get.
func (p *Panel) chooser(row paint.Rect, withEditor bool) {
	switch set := p.env.Data(); {
	case !set.Regression():
		classBar{plane: p}.layout(row, withEditor)
	case set.Dims > 1:
		p.valueChooser(row)
	}
}

// toolButtons returns the buttons at the toolbar's right: one for each tool if spread, and else a menu of them.
func (p *Panel) toolButtons(hasFooter, spread bool) []ui.Button {
	env := p.env
	buttons := p.toolRoom[:0]
	menu := env.IconButton("tools", ui.IconMore, ui.Outlined)
	if spread {
		for t := range p.toolCount() {
			buttons = append(buttons, p.toolButton(t))
		}
	} else {
		menu.Icon = ui.NoIcon
		menu.Label = p.toolButton(p.tool).Label
		menu.Opens = true
	}
	if !spread || !hasFooter {
		buttons = append(buttons, menu)
	}
	if !hasFooter {
		buttons = append(buttons, p.button("undo", ui.IconUndo, ui.Outlined))
	}
	return env.Unhidden(buttons)
}

func (p *Panel) toolButton(t tool) ui.Button { return p.env.Toggle(tools[t].id, p.tool == t) }

// button is disabled where it would do nothing.
func (p *Panel) button(id string, icon ui.Icon, style ui.Style) ui.Button {
	b := p.env.IconButton(id, icon, style)
	b.Disabled = id == "undo" && !p.env.Lab.CanUndo() || id == "redo" && !p.env.Lab.CanRedo()
	return b
}

// press does what a button of the toolbar, the footer or their menus does.
func (p *Panel) press(id string, anchor paint.Rect) {
	env := p.env
	switch id {
	case "undo":
		env.Apply(lab.Undo{})
	case "redo":
		env.Apply(lab.Redo{})
	case "clear":
		env.Apply(lab.ClearPoints{})
	case "zoom-in":
		p.zoom(zoomStep, p.axes.Rect.Center())
	case "zoom-out":
		p.zoom(1/zoomStep, p.axes.Rect.Center())
	case "zoom-fit":
		p.showWholePlane()
	case "classes":
		env.Frame.ShowDialog(classEditor{plane: p})
	case "tools":
		env.Frame.ShowDialog(toolMenu{plane: p, anchor: anchor})
	}
	for t := range p.toolCount() {
		if tools[t].id == id {
			p.chooseTool(t)
		}
	}
}

// valueChooserWidth is the most room that the slider for a new point's value takes.
const valueChooserWidth = 250

// chooserWidth returns the room that the classes' chips, or the value's slider, needs.
func (p *Panel) chooserWidth(withEditor bool) float32 {
	set := p.env.Data()
	if set.IsCurve() {
		return 0
	}
	if set.Regression() {
		return valueChooserWidth
	}
	return classBar{plane: p}.leastWidth(withEditor)
}

// valueChooser sets the value of new points in regression.
func (p *Panel) valueChooser(row paint.Rect) {
	const (
		leastNumberWidth = 40
		swatchWidth      = 20
		swatchRadius     = 5
	)
	env := p.env
	c := env.UI
	label := env.Words.Get("plane.value")
	shown := env.Text.Fixed(env.Run().Encoder().Value(p.value), 2)
	numberWidth := float32(leastNumberWidth)
	if legend.InUnits(env.Data()) {
		shown = env.Text.Amount(env.Run().Encoder().Value(p.value))
		numberWidth = max(c.Type.Width(env.Text.Amount(env.Data().Values.Max), ui.Strong)+space.Gap, numberWidth)
	}
	row.W = min(row.W, valueChooserWidth)
	c.Caption(label, row.CutLeft(c.Type.Width(label, ui.Body)+1, space.Large), ui.Body, paint.Left, c.Theme.Muted)
	c.Caption(shown, row.CutRight(numberWidth, 0), ui.Strong, paint.Left, c.Theme.Text)
	swatch := row.CutRight(swatchWidth, space.Tiny).Center()
	c.List.Marker(paint.Disc, swatch, swatchRadius, figure.PointColor(c.Theme, p.value), space.Line, c.Theme.Muted)
	slider := ui.Slider{
		ID:        "value",
		Label:     label,
		Help:      env.Words.Get("plane.value.help"),
		Value:     p.value,
		ValueText: shown,
		Stops:     valueStops,
	}
	if value, moved := c.Slider(slider, row); moved {
		p.value = paint.Clamp(value, -1, 1)
	}
}

// FooterHeight returns the room that [Panel.Footer] needs.
func (p *Panel) FooterHeight() float32 {
	const forMouse = 30
	if p.env.UI.Large {
		return p.env.UI.RowHeight() + space.Tiny
	}
	return forMouse
}

// Footer says what the tool does, and offers zoom, undo and clear.
func (p *Panel) Footer(row paint.Rect) {
	env := p.env
	c := env.UI
	row.CutBottom(space.Line, 0)
	row = row.Inset(0, space.Line)
	row.W += space.Large // The last button has no frame, so its text lines up with the plane's edge.
	icons := [...]ui.Button{
		p.button("zoom-out", ui.IconMinus, ui.Quiet),
		p.button("zoom-in", ui.IconPlus, ui.Quiet),
		p.button("zoom-fit", ui.IconFit, ui.Quiet),
		p.button("undo", ui.IconUndo, ui.Quiet),
		p.button("redo", ui.IconRedo, ui.Quiet),
	}
	clearAll := env.StyledButton("clear", ui.Quiet)
	strip := row.CutRight(float32(len(icons))*row.H+c.ButtonWidth(clearAll), space.Small)
	c.Label("plane-hint", p.hint(row.W), row, ui.Small, paint.Left, c.Theme.Muted)
	for _, b := range icons {
		if r := strip.CutLeft(row.H, 0); !env.Hides(b.ID) && c.Button(b, r) {
			p.press(b.ID, r)
		}
	}
	if !env.Hides(clearAll.ID) && !p.Locked() && c.Button(clearAll, strip) {
		p.press(clearAll.ID, strip)
	}
}

// hint says what the tool does, briefly where the whole would not fit. Values have no classes and no mistakes to tell of.
func (p *Panel) hint(width float32) string {
	env := p.env
	key := env.Text.Join("plane.hint.", tools[p.tool].id)
	if forValues := env.Text.Join(key, ".values"); env.Data().Regression() && env.Words.Has(forValues) {
		key = forValues
	}
	if whole := env.Words.Get(key); env.UI.Type.Width(whole, ui.Small) <= width {
		return whole
	}
	return env.Words.Get(env.Text.Join("plane.hint.", tools[p.tool].id, ".short"))
}

// toolMenu holds the tools, and the footer's buttons where there is no footer.
type toolMenu struct {
	plane  *Panel
	anchor paint.Rect
}

func (m toolMenu) Layout() bool {
	p := m.plane
	c := p.env.UI
	menu, open := c.BeginPopover("tools-dialog", p.env.Words.Get("button.tools"), m.anchor, widget.Menu)
	for t := range p.toolCount() {
		item := p.toolButton(t)
		item.ID = c.ID("tool-", item.ID)
		if !p.env.Hides(tools[t].id) && c.MenuItem(item, &menu.Content) {
			p.chooseTool(t)
			open = false
		}
	}
	if p.menuItems(&menu.Content, "undo", "redo", "clear", "zoom-in", "zoom-out", "zoom-fit") {
		open = false
	}
	if !p.env.Data().Regression() && p.menuItems(&menu.Content, "classes") {
		open = false
	}
	c.EndDialog(menu)
	return open
}

// menuItems lists those of the buttons that are not on the screen already, and reports whether one was pressed.
func (p *Panel) menuItems(area *paint.Rect, ids ...string) (pressed bool) {
	c := p.env.UI
	for _, id := range ids {
		if !p.env.Hides(id) && !c.Has(id) && c.MenuItem(p.button(id, ui.NoIcon, ui.Quiet), area) {
			p.press(id, paint.Rect{})
			pressed = true
		}
	}
	return pressed
}
