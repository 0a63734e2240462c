package plane

import (
	"strconv"
	"time"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure/legend"
	"glassnet/internal/figure/overview"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/ui"
)

// Table is the plane of a table with many columns, and what can stand in its place: all the columns at once, or the rows.
type Table struct {
	plane    *Panel
	overview overviewPart
	rows     rowsPart

	// columns are the options of the axes' pickers, made for listed.
	columns []ui.Option
	listed  *data.Set
}

func newTable(plane *Panel) *Table {
	return &Table{plane: plane, overview: newOverviewPart(plane.env), rows: newRowsPart(plane.env)}
}

// Wanted reports whether the table takes the place of the plain plane and its toolbar.
func (t *Table) Wanted() bool {
	env := t.plane.env
	return slicing.Needed(env.Data()) || env.Data().OnPlane() && t.view() != scene.TwoColumns && env.Figure() == ""
}

func (t *Table) view() scene.PlaneView { return t.plane.env.Lab.View().PlaneView }

// Work implements [panel.Worker].
func (t *Table) Work(budget time.Duration) (busy bool) {
	switch {
	case !t.Wanted() || t.view() == scene.TwoColumns:
		return false
	case t.view() == scene.Rows:
		return t.rows.work(budget)
	}
	return t.overview.work(budget)
}

// Stop implements [panel.Worker].
func (t *Table) Stop() {
	t.overview.latest.Stop()
	t.rows.ranking.Stop()
}

// Layout shows it. A companion stands beside a view, and takes no edits.
func (t *Table) Layout(area paint.Rect, companion bool) {
	p := t.plane
	p.lookOnly = companion
	p.namesInToolbar = true
	p.suitTool()
	t.controls(&area)
	switch t.view() {
	case scene.Rows:
		t.rows.layout(area)
	case scene.TwoColumns:
		set := p.env.Data()
		note := legend.SliceNote(p.env.Text, set, p.env.Model().Slice)
		t.footer(&area, legend.SampleNote(p.env.Text, note, slicing.Stride(set)))
		p.layout(area)
	default:
		t.footer(&area, t.overview.note())
		t.overview.layout(area)
	}
}

// controls cuts the choice of view, and what goes with the chosen one, off the top of area. Where the area is
// low they share one line.
func (t *Table) controls(area *paint.Rect) {
	const (
		leastHeightForTwo = 340
		leastShared       = 300
		// The list of views is wider where nothing goes with the chosen one.
		viewWidth, aloneWidth = 118, 180
	)
	env := t.plane.env
	height := widget.SnugHeight(env)
	if !env.Offers("plane-view") {
		return
	}
	line := area.CutTop(height, space.Medium)
	tools := t.cutTools(&line)
	if area.H >= leastHeightForTwo || line.W < leastShared && !env.UI.Large {
		t.viewButtons(line)
		t.showTools(tools)
		t.details(area.CutTop(height, space.Medium), true)
		return
	}
	width := min(viewWidth, line.W/2)
	if t.view() != scene.TwoColumns && t.view() != scene.Rows {
		width = min(aloneWidth, line.W)
	}
	t.viewList(line.CutLeft(width, space.Small))
	t.details(line, false)
	t.showTools(tools)
}

func (t *Table) viewList(r paint.Rect) {
	env := t.plane.env
	setting := scene.Lookup("plane-view")
	list := ui.Select{ID: setting.Name, Label: env.SettingLabel(setting), Value: t.view().String(), Options: env.Options(setting)}
	if value, changed := env.UI.Select(list, r); changed {
		env.Set(setting.Name, value)
	}
}

func (t *Table) viewButton(view scene.PlaneView) ui.Button {
	env := t.plane.env
	setting := scene.Lookup("plane-view")
	return ui.Button{
		ID:     env.UI.ID("plane-view-", view.String()),
		Label:  env.ChoiceLabel(setting, view.String()),
		Help:   env.ChoiceHelp(setting, view.String()),
		Toggle: true,
		On:     view == t.view(),
	}
}

func (t *Table) viewButtons(line paint.Rect) {
	env := t.plane.env
	views := [...]scene.PlaneView{scene.TwoColumns, scene.AllInputs, scene.Rows}
	var buttons [len(views)]ui.Button
	for i, view := range views {
		buttons[i] = t.viewButton(view)
		buttons[i].On = buttons[i].On || view == scene.AllInputs && t.view() == scene.LastHiddenLayer
	}
	if env.UI.ButtonsWidth(buttons[:], space.Small) > line.W {
		t.viewList(line)
		return
	}
	for i, b := range buttons {
		if env.UI.ButtonLeft(b, &line, space.Small) && !b.On {
			env.Set("plane-view", views[i].String())
		}
	}
}

// details lays out what goes with the chosen view, on a line of its own or on the rest of one.
func (t *Table) details(line paint.Rect, ownLine bool) {
	switch {
	case t.view() == scene.Rows:
		t.rows.controls(line)
	case t.view() == scene.TwoColumns:
		columns := t.plane.env.Model().Slice.Columns
		t.picker("across", columns.Across, line.Column(0, 2, space.Medium), ownLine)
		t.picker("up", columns.Up, line.Column(1, 2, space.Medium), ownLine)
	case ownLine:
		t.layerButtons(line)
	}
}

func (t *Table) layerButtons(line paint.Rect) {
	env := t.plane.env
	hidden := t.viewButton(scene.LastHiddenLayer)
	hidden.On = overview.ShowsHidden(env.Run(), env.Lab.View())
	hidden.Disabled = len(env.Settings().Layers) == 0
	hidden.Style = ui.Quiet
	inputs := env.Toggle("overview-inputs", !hidden.On)
	inputs.Style = ui.Quiet
	if env.UI.ButtonLeft(inputs, &line, space.Small) {
		env.Set("plane-view", scene.AllInputs.String())
	}
	if env.UI.Button(hidden, line.CutLeft(min(env.UI.ButtonWidth(hidden), line.W), 0)) {
		env.Set("plane-view", scene.LastHiddenLayer.String())
	}
}

// picker chooses the column of one axis.
func (t *Table) picker(name string, column int, r paint.Rect, named bool) {
	const leastToName = 170
	env := t.plane.env
	c := env.UI
	if !env.Offers(name) || !slicing.Needed(env.Data()) {
		return
	}
	label := env.SettingLabel(scene.Lookup(name))
	if named && r.W >= leastToName {
		c.Caption(label, r.CutLeft(c.Type.Width(label, ui.Small)+1, space.Medium), ui.Small, paint.Left, c.Theme.Muted)
	}
	value, changed := c.Select(ui.Select{ID: name, Label: label, Value: env.Text.Int(column + 1), Options: t.columnOptions()}, r)
	if !changed {
		return
	}
	// Both axes are named, so that neither is left to change by itself. Choosing the other's column swaps them.
	columns := env.Model().Slice.Columns
	otherName := "up"
	other := columns.Up
	if name == otherName {
		otherName = "across"
		other = columns.Across
	}
	if value == env.Text.Int(other+1) {
		other = column
	}
	env.Apply(lab.SetTo(name, value, otherName, env.Text.Int(other+1), "window", scene.Lookup("window").Default))
}

func (t *Table) columnOptions() []ui.Option {
	if set := t.plane.env.Data(); set != t.listed {
		t.listed = set
		t.columns = nil
		for column := range set.Dims {
			t.columns = append(t.columns, ui.Option{Value: strconv.Itoa(column + 1), Label: set.Title(column)})
		}
	}
	return t.columns
}

// cutTools cuts the room for the menu of tools off the right of a line. It is empty where there are none.
func (t *Table) cutTools(line *paint.Rect) paint.Rect {
	const leastForNames = 420
	p := t.plane
	c := p.env.UI
	if t.view() != scene.TwoColumns || p.lookOnly || !p.env.Shows("tools") || p.Locked() {
		return paint.Rect{}
	}
	if line.W < leastForNames || c.Large {
		return line.CutRight(c.RowHeight(), space.Small)
	}
	return line.CutRight(c.ButtonsWidth(p.toolButtons(false, false), space.Small), space.Small)
}

func (t *Table) showTools(strip paint.Rect) {
	p := t.plane
	c := p.env.UI
	if strip.Empty() {
		return
	}
	buttons := p.toolButtons(false, false)
	if strip.W <= c.RowHeight() {
		buttons = p.env.Unhidden(append(buttons[:0], p.env.IconButton("tools", ui.IconMore, ui.Outlined)))
	}
	for _, b := range buttons {
		if r := strip.CutLeft(c.ButtonWidth(b), space.Small); c.Button(b, r) {
			p.press(b.ID, r)
		}
	}
}

// footer cuts a note, and the key above it, off the bottom of area. While points are added, the choice of their
// class or value stands for the key.
func (t *Table) footer(area *paint.Rect, note string) {
	const mostKeyWidth = 320
	p := t.plane
	env := p.env
	c := env.UI
	_, height := c.Type.Block(note, ui.Small, area.W)
	line := area.CutBottom(height, 0)
	c.Paragraph("plane-note", note, &line, 0, ui.Small, c.Theme.Muted)
	if adds := p.tool == addTool || p.tool == sprayTool; adds && p.editable() && t.view() == scene.TwoColumns {
		area.CutBottom(space.Tiny, 0)
		p.chooser(area.CutBottom(c.RowHeight(), space.Medium), false)
		return
	}
	key := area.CutBottom(space.TextLine, space.Tiny)
	switch set := env.Data(); {
	case !env.Painting():
	case !set.Regression():
		legend.Classes(env.Pen(), set, key)
	case !set.IsCurve():
		key.W = min(key.W, mostKeyWidth)
		legend.Values(env.Pen(), env.Model(), key)
	}
}
