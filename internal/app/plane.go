package app

import (
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// planePanel is the plane, with the state of its tools.
type planePanel struct {
	figure.Plane
	axes  figure.Axes
	tool  tool
	class int
	// value is what a new point gets in regression, as a share of the values' range.
	value  float32
	stroke stroke
	// cursor is where the keyboard points, from the plane's centre.
	cursor paint.Point
	// needsLegend says that the toolbar has no room for the classes' names.
	needsLegend bool
}

func (a *App) showPlane(r paint.Rect) {
	c, p := &a.ui, &a.plane
	r = paint.Rect{X: paint.Round(r.X), Y: paint.Round(r.Y), W: max(paint.Round(r.W), 16), H: max(paint.Round(r.H), 16)}
	p.axes = figure.PlaneAxes(r, a.lab.Data(), a.lab.View().Window)
	p.class = min(p.class, max(len(a.lab.Data().Classes)-1, 0))
	in := c.Add(ui.Node{
		ID: "plane", Role: ui.RoleCanvas, Label: a.planeSummary(), Help: words.Get("plane.keys"), Bounds: r,
		Cursor: tools[p.tool].cursor, Holds: a.editable() && (!a.embedded || p.tool != addTool) || a.shownFigure() == lesson.Sketch,
		Zooms: a.inside.open == nil && a.player() == nil,
	})
	a.gesture(in.Event)
	a.planePointer(in.Event)
	a.planeKey(in.Event)
	if !a.painting() {
		return
	}

	a.markPoints()
	a.wantFrame(p.Draw(a.pen(), &a.model, p.axes))
	clip := c.List.Clip(r)
	if a.picking() {
		a.ringProbe(p.axes)
	} else if a.inside.shown == confusionView && a.inside.confusion.cell.chosen {
		figure.Spotlight(a.pen(), &a.model, p.axes, a.inChosenCell)
	}
	for _, i := range a.lab.Visited() {
		c.List.Marker(paint.Disc, p.axes.Point(a.lab.Data(), i), 9, paint.Color{}, 2, c.Theme.Accent)
	}
	if in.Ringed {
		a.drawBrush(r.Center().Add(p.cursor), true)
	} else if in.Hovered || in.Pressed {
		a.drawBrush(c.Pointer(), false)
	}
	if p.needsLegend {
		a.planeLegend(r)
	}
	a.planeNotes(r)
	c.List.RestoreClip(clip)
	c.FocusRing(in, r, ui.Radius)
}

// markPoints rings the mistakes.
func (a *App) markPoints() {
	marks, revisions := &a.plane.Marks, a.lab.Revisions()
	if version := uint64(revisions.Metrics + revisions.Points); version != marks.Version {
		points := a.lab.Data().Len()
		marks.Version, marks.Ringed = version, slices.Grow(marks.Ringed[:0], points)[:points]
		for i := range marks.Ringed {
			marks.Ringed[i] = a.lab.Mistaken(i)
		}
	}
}

func (a *App) planeSummary() string {
	s, set := &a.ui.Scratch, a.lab.Data()
	if set.Regression() {
		return s.Words("plane.summary.values", s.Count(set.Len()))
	}
	return s.Words("plane.summary.classes", s.Count(set.Len()), s.Int(len(set.Classes)))
}

// planeLegend names the classes in a corner, unless they are mere letters or would cover much of the plane.
func (a *App) planeLegend(r paint.Rect) {
	const line = 17
	c, names, width := &a.ui, a.lab.Data().Classes, float32(0)
	for _, name := range names {
		width = max(width, c.Type.Width(name, ui.Small))
	}
	height := line*float32(len(names)) + 8
	if width < 16 || height > r.H/3 {
		return
	}
	box := r.Inset(6, 6)
	box = box.CutRight(min(width+30, r.W/3), 0)
	box.H = height
	c.List.Box(box, 6, c.Theme.Card.Fade(0.8))
	box = box.Inset(6, 4)
	for class, name := range names {
		row := box.CutTop(line, 0)
		c.List.Marker(paint.Marker(class), row.CutLeft(10, 5).Center(), 4, c.Theme.Classes[class], 0, c.Theme.Card)
		c.Caption(name, row, ui.Small, paint.Left, c.Theme.Text)
	}
}

// planeNotes says what the plane shows, where that is not the usual.
func (a *App) planeNotes(r paint.Rect) {
	c, set := &a.ui, a.lab.Data()
	note, at := "", paint.Point{X: r.Center().X, Y: r.Y + 20}
	switch {
	case a.plane.Part != figure.NoPart:
		note = c.Scratch.Words("plane.showing", a.partName(a.plane.Part))
	case set.Len() == 0 && a.editable():
		note, at = words.Get([2]string{"plane.empty.click", "plane.empty.tap"}[count(c.Large)]), r.Center()
	case set.Dims > 2:
		for column := 2; column < min(set.Dims, 6); column++ {
			note = c.Scratch.Join(note, ", ", set.Columns[column], " = ", c.Scratch.Short((set.Bounds[column].Min+set.Bounds[column].Max)/2, 3))
		}
		note = c.Scratch.Words("plane.slice", note[len(", "):], [2]string{"", "…"}[count(set.Dims > 6)])
	default:
		return
	}
	pill := paint.Around(at, min(c.Type.Width(note, ui.Strong)+24, r.W-16), 26)
	c.List.Panel(pill, 13, c.Theme.Card.Fade(0.92), c.Theme.Border)
	c.Caption(note, pill.Inset(8, 0), ui.Strong, paint.Center, c.Theme.Text)
}

func (a *App) drawBrush(at paint.Point, byKeyboard bool) {
	c, p := &a.ui, &a.plane
	ink := c.Theme.Text
	switch {
	case !a.editable():
	case p.tool == sprayTool || p.tool == eraseTool:
		radius := tools[p.tool].radius
		c.List.Ring(paint.Around(at, 2*radius, 2*radius), radius, 1, ink.Fade(0.6))
	case p.tool == moveTool:
		if i := a.nearestPoint(at, tools[moveTool].radius); i >= 0 {
			c.List.Marker(paint.Disc, p.axes.Point(a.lab.Data(), i), 9, paint.Color{}, 1.5, ink)
		}
	}
	if byKeyboard {
		for _, d := range [...]paint.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			c.List.Line(at.Add(d.Mul(5)), at.Add(d.Mul(14)), 2, c.Theme.Accent)
		}
	}
}

func (a *App) planeFooterHeight() float32 { return 30 + 16*float32(count(a.ui.Large)) }

func (a *App) planeFooter(row paint.Rect) {
	c := &a.ui
	row.CutBottom(1, 0)
	row = row.Inset(0, 1)
	row.W += 8
	clearAll := a.button("clear")
	clearAll.Style = ui.Quiet
	buttons := []ui.Button{
		a.iconButton("zoom-out", ui.IconMinus, ui.Quiet), a.iconButton("zoom-in", ui.IconPlus, ui.Quiet), a.iconButton("zoom-fit", ui.IconFit, ui.Quiet),
		a.iconButton("undo", ui.IconUndo, ui.Quiet), a.iconButton("redo", ui.IconRedo, ui.Quiet), clearAll,
	}
	strip := row.CutRight(5*row.H+c.ButtonWidth(clearAll), 4)
	c.Label("plane-hint", words.Get(c.Scratch.Join("plane.hint.", tools[a.plane.tool].id)), row, ui.Small, paint.Left, c.Theme.Muted)
	for _, b := range buttons {
		width := strip.W
		if b.Icon != ui.NoIcon {
			width = row.H
		}
		if r := strip.CutLeft(width, 0); !a.hides(b.ID) && c.Button(b, r) {
			a.press(b.ID, r)
		}
	}
}
