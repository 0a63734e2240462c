// Package plane is the panel on which points are drawn and edited, with its toolbar and its footer.
package plane

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/figure"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Panel is the plane, with the state of its tools.
type Panel struct {
	env    *panel.Env
	figure figure.Plane
	axes   figure.Axes

	table *Table

	tool tool
	// sliced says that the data had more columns than the plane's two when the tool was last made to suit it.
	sliced bool
	// chosenClass may be one that the data has lost. Read it through class.
	chosenClass int
	// value is what a new point gets in regression, from -1 to 1 across the values' range.
	value  float32
	stroke stroke
	// cursor is where the keyboard points, from the plane's centre.
	cursor paint.Point

	// toolRoom is used again by each pass, for the tools, their menu and undo.
	toolRoom [len(tools) + 2]ui.Button

	tips pointerTips

	// lookOnly says that the plane is a view's small companion, which takes no edits.
	lookOnly bool
	// namesInToolbar says that this pass's toolbar has named the classes, or that they need no names.
	namesInToolbar bool
}

// New returns the plane of a lab.
func New(env *panel.Env) *Panel {
	p := &Panel{env: env, value: 1, namesInToolbar: true}
	p.table = newTable(p)
	return p
}

// Table returns the plane with the controls that a table of many columns needs.
func (p *Panel) Table() *Table { return p.table }

// class returns the class that new points get.
func (p *Panel) class() int {
	last := max(len(p.env.Data().Classes)-1, 0)
	return min(p.chosenClass, last)
}

// Axes returns those of the last layout, for what is drawn over the plane.
func (p *Panel) Axes() figure.Axes { return p.axes }

// Layout shows the plane, on which the tools work.
func (p *Panel) Layout(r paint.Rect) {
	p.lookOnly = false
	p.layout(r)
}

// LayoutCompanion shows a plane that is only looked at and picked from.
func (p *Panel) LayoutCompanion(r paint.Rect) {
	p.lookOnly = true
	p.namesInToolbar = true
	p.layout(r)
}

func (p *Panel) layout(r paint.Rect) {
	const leastSide = 16
	env := p.env
	p.suitTool()
	r = paint.Rect{X: paint.Round(r.X), Y: paint.Round(r.Y), W: max(paint.Round(r.W), leastSide), H: max(paint.Round(r.H), leastSide)}
	p.axes = figure.PlaneAxes(r, env.Data(), env.Lab.View())
	if p.lookOnly {
		p.axes = figure.AxesWithEveryPoint(r, env.Data(), env.Lab.View())
	}
	env.Highlight.PlaneShape = paint.Rect{W: r.W, H: r.H}
	in := env.UI.Add(ui.Node{
		ID:      "plane",
		Role:    ui.RoleCanvas,
		Label:   p.summary(),
		Help:    env.Words.Get("plane.keys"),
		Bounds:  r,
		Cursor:  tools[p.tool].cursor,
		Holds:   p.holdsFinger(),
		Guarded: true,
		Zooms:   !p.lookOnly && env.Player == nil,
	})
	env.GestureOnPress(in.Event)
	p.handlePointer(in.Event)
	p.handleKey(in.Event)
	p.handleClassKey()
	if env.Painting() {
		p.draw(in)
	}
}

// holdsFinger reports whether a finger on the plane drags, rather than scrolls what is round it.
// Adding needs only taps; whoever has picked another tool means to drag.
func (p *Panel) holdsFinger() bool {
	if p.sketching() {
		return true
	}
	return p.editable() && (!p.env.UI.CanScroll() || p.tool != addTool)
}

// editable reports whether the plane takes edits. An embed can forbid them by hiding "add".
func (p *Panel) editable() bool {
	env := p.env
	if p.lookOnly || p.tool == pickTool || env.Highlights.Picking || env.Hides(tools[p.tool].id) {
		return false
	}
	return env.Player == nil || env.Shows("tools")
}

// Adds reports whether a press on the plane, as it was last laid out, adds a point.
func (p *Panel) Adds() bool { return p.editable() && p.tool == addTool }

// Locked reports whether `hide` has taken every tool away, which leaves the toolbar nothing to offer.
func (p *Panel) Locked() bool {
	for _, t := range tools[:pickTool] {
		if !p.env.Hides(t.id) {
			return false
		}
	}
	return true
}

// sketching reports whether a drag on the plane draws a lesson's function.
func (p *Panel) sketching() bool { return p.env.Figure() == lesson.Sketch }

func (p *Panel) summary() string {
	text := p.env.Text
	set := p.env.Data()
	if set.Regression() {
		return text.Words("plane.summary.values", text.Count(set.Len()))
	}
	return text.Words("plane.summary.classes", text.Count(set.Len()), text.Int(len(set.Classes)))
}
