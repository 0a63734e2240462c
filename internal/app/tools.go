package app

import (
	"math"
	"math/rand/v2"

	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

type tool int

const (
	addTool tool = iota
	sprayTool
	moveTool
	eraseTool
)

var tools = [...]struct {
	id     string
	cursor ui.Cursor
	radius float32 // of what it reaches
}{
	addTool:   {"add", ui.CursorCrosshair, 0},
	sprayTool: {"spray", ui.CursorCrosshair, 24},
	moveTool:  {"move", ui.CursorMove, 16},
	eraseTool: {"erase", ui.CursorCrosshair, 16},
}

// stroke is what the pointers that are down on the plane are doing.
type stroke struct {
	fingers [2]finger
	count   int
	// pinched says that two fingers moved the view, so that neither is a tap.
	pinched bool
	panning bool
	// carrying is 1 more than the index of the point being moved, and 0 for none.
	carrying int
	// pending says that a finger has not used its tool yet, as a second may follow for a pinch.
	pending bool
	sprayed paint.Point
}

type finger struct {
	id        int
	start, at paint.Point
}

// editable reports whether the plane takes edits. An embed can forbid them by hiding "add".
func (a *App) editable() bool {
	return !a.hides(tools[a.plane.tool].id) && a.inside.open == nil && !a.picking() && (a.player() == nil || a.shows("tools"))
}

// picking reports whether a press on the plane picks the microscope's point.
func (a *App) picking() bool { return a.inside.shown == microscopeView }

func (a *App) planePointer(e ui.Event) {
	s := &a.plane.stroke
	i := 0
	for i < s.count && s.fingers[i].id != e.Pointer {
		i++
	}
	switch {
	case e.Kind == ui.Wheel:
		a.zoom(float32(math.Exp(float64(paint.Clamp(-e.Delta.Y, -200, 200))/400)), e.At)
		a.ui.Use()
	case e.Kind == ui.PointerDown:
		a.pointerDown(e, i)
	case i == s.count:
	case e.Kind == ui.PointerMove:
		a.pointerMove(e, i)
	case e.Kind == ui.PointerUp || e.Kind == ui.PointerCancel:
		// A finger that rests beside another, or slips a little, has still tapped.
		if e.Kind == ui.PointerUp && s.pending && !s.pinched {
			a.useTool(s.fingers[i].start)
		}
		s.fingers[i] = s.fingers[s.count-1]
		if s.count--; s.count == 0 {
			*s = stroke{}
		}
	}
}

func (a *App) pointerDown(e ui.Event, i int) {
	s := &a.plane.stroke
	if i == len(s.fingers) {
		return
	}
	if i < s.count || s.count == 0 || !e.Touch {
		*s, i = stroke{panning: e.Secondary || e.Modifiers&ui.Alt != 0, pending: e.Touch}, 0
	}
	s.fingers[i], s.count = finger{e.Pointer, e.At, e.At}, i+1
	if !e.Touch && !s.panning {
		a.useTool(e.At)
	}
}

func (a *App) pointerMove(e ui.Event, i int) {
	s := &a.plane.stroke
	f := &s.fingers[i]
	wandered := e.At.Sub(f.start).Len() > ui.Slop
	switch {
	case s.count == 2:
		if s.pinched = s.pinched || wandered; !s.pinched {
			return
		}
		other := s.fingers[1-i].at
		a.pan(e.At.Sub(f.at).Mul(0.5))
		a.zoom(max(e.At.Sub(other).Len(), 1)/max(f.at.Sub(other).Len(), 1), e.At.Toward(other, 0.5))
	case s.pinched || s.pending && (!wandered || a.plane.tool == addTool && a.shownFigure() != lesson.Sketch):
		return
	default:
		if s.pending {
			s.pending = false
			a.useTool(f.start)
		}
		a.dragTool(f.at, e.At)
	}
	f.at = e.At
}

// useTool does what a press does.
func (a *App) useTool(at paint.Point) {
	s := &a.plane.stroke
	switch tool := a.plane.tool; {
	case a.shownFigure() == lesson.Sketch:
		a.sketch(at, at)
	case a.picking():
		if i := a.nearestPoint(at, 3*tools[moveTool].radius); i >= 0 {
			a.pickPoint(i)
		}
	case !a.editable():
	case tool == addTool:
		a.apply(lab.AddPoints{a.pointAt(at)})
	case tool == sprayTool:
		a.spray(at, 5)
	case tool == moveTool:
		s.carrying = a.nearestPoint(at, tools[moveTool].radius) + 1
		s.panning = s.carrying == 0
	case tool == eraseTool:
		a.erase(at, at)
	}
}

func (a *App) dragTool(from, to paint.Point) {
	const spraySpacing = 7
	s := &a.plane.stroke
	switch tool := a.plane.tool; {
	case s.panning:
		a.pan(to.Sub(from))
	case a.shownFigure() == lesson.Sketch:
		a.sketch(from, to)
	case !a.editable():
	case s.carrying > 0:
		x, y := a.plane.axes.Place(paint.Around(to, 0, 0).Within(a.plane.axes.Rect).Center())
		a.apply(lab.MovePoint{Index: s.carrying - 1, X: x, Y: y})
	case tool == eraseTool:
		a.erase(from, to)
	case tool == sprayTool:
		if puffs := int(to.Sub(s.sprayed).Len() / spraySpacing); puffs > 0 {
			a.spray(to, min(puffs, 50))
		}
	}
}

func (a *App) pointAt(at paint.Point) lab.Point {
	x, y := a.plane.axes.Place(at)
	return lab.Point{X: x, Y: y, Class: a.plane.class, Value: a.lab.Encoder().Value(a.plane.value)}
}

// spray scatters points along the way from the last puff, or round a place if this is the first.
func (a *App) spray(at paint.Point, points int) {
	s := &a.plane.stroke
	from := s.sprayed
	if from == (paint.Point{}) || s.count == 0 {
		from = at
	}
	s.sprayed = at
	var added lab.AddPoints
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * rand.Float64())
		scatter := paint.Point{X: float32(cos), Y: float32(sin)}.Mul(tools[sprayTool].radius * float32(math.Sqrt(rand.Float64())))
		if place := from.Toward(at, float32(i+1)/float32(points)).Add(scatter); a.plane.axes.Rect.Contains(place) {
			added = append(added, a.pointAt(place))
		}
	}
	a.apply(added)
}

// reachable reports whether a point is drawn, and so can be moved or erased.
func (a *App) reachable(i int) bool { return a.lab.View().TestPoints || !a.lab.Data().HeldOut[i] }

func (a *App) erase(from, to paint.Point) {
	var erased lab.ErasePoints
	for i := range a.lab.Data().Len() {
		if a.reachable(i) && a.plane.axes.Point(a.lab.Data(), i).DistanceToSegment(from, to) <= tools[eraseTool].radius {
			erased = append(erased, i)
		}
	}
	a.apply(erased)
}

// nearestPoint returns the index of the point within reach of a place, or -1.
func (a *App) nearestPoint(at paint.Point, radius float32) int {
	set, nearest, reach := a.lab.Data(), -1, radius*radius
	for i := range set.Len() {
		if d := a.plane.axes.Point(set, i).Sub(at); d.Dot(d) < reach && a.reachable(i) {
			nearest, reach = i, d.Dot(d)
		}
	}
	return nearest
}

// planeKey moves the keyboard's cursor, and uses the tool there.
func (a *App) planeKey(e ui.Event) {
	p := &a.plane
	r := p.axes.Rect
	at := r.Center().Add(p.cursor)
	switch dx, dy := e.Arrow(); {
	case dx != 0 || dy != 0:
		step := min(r.W, r.H) / 24
		if e.Modifiers&ui.Shift != 0 {
			step /= 5
		}
		from, wanted := at, at.Add(paint.Point{X: float32(dx), Y: float32(dy)}.Mul(step))
		at = paint.Around(wanted, 0, 0).Within(r.Inset(step/2, step/2)).Center()
		if p.cursor = at.Sub(r.Center()); at != wanted {
			a.pan(at.Sub(wanted))
		}
		if p.stroke.carrying > 0 {
			a.dragTool(from, at)
		}
	case (e.Is("Enter") || e.Is(" ")) && p.stroke.carrying > 0:
		p.stroke = stroke{}
	case e.Is("Enter") || e.Is(" "):
		a.useTool(at)
		if p.stroke.panning = false; a.shownFigure() == lesson.Sketch {
			p.stroke.carrying = 1 // The pen stays down until the next Enter.
		}
	case (e.Is("Delete") || e.Is("Backspace")) && !a.hides("erase") && a.editable():
		a.erase(at, at)
	case e.Is("+") || e.Is("="):
		a.zoom(1.5, at)
	case e.Is("-"):
		a.zoom(1/1.5, at)
	default:
		return
	}
	a.ui.ShowFocus()
	a.ui.Use()
}

// pan moves the picture by so many pixels.
func (a *App) pan(by paint.Point) {
	w, r := a.lab.View().Window, a.plane.axes.Rect
	perPixel := 2 / w.Zoom / min(r.W, r.H)
	a.setWindow(scene.Window{X: w.X - by.X*perPixel, Y: w.Y + by.Y*perPixel, Zoom: w.Zoom})
}

// zoom magnifies the picture, keeping the place under at where it is.
func (a *App) zoom(factor float32, at paint.Point) {
	w, r, limits := a.lab.View().Window, a.plane.axes.Rect, scene.Lookup("window")
	zoom := paint.Clamp(w.Zoom*factor, float32(limits.Min)*10, float32(limits.Max))
	shift := at.Sub(r.Center()).Mul(2 / max(min(r.W, r.H), 1) * (1/w.Zoom - 1/zoom))
	a.setWindow(scene.Window{X: w.X + shift.X, Y: w.Y - shift.Y, Zoom: zoom})
}

func (a *App) setWindow(w scene.Window) {
	w.X, w.Y = paint.Clamp(w.X, -scene.MaxPan, scene.MaxPan), paint.Clamp(w.Y, -scene.MaxPan, scene.MaxPan)
	if !a.hides("window") {
		a.set("window", w.String())
	}
}
