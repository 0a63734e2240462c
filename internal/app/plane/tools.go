package plane

import (
	"math"
	"math/rand/v2"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/ui"
)

type tool int

const (
	addTool tool = iota
	sprayTool
	moveTool
	eraseTool
	// pickTool edits nothing, and only a table of many columns has it.
	pickTool
)

var tools = [...]struct {
	id     string
	cursor ui.Cursor
	radius float32 // of what it reaches
}{
	addTool:   {id: "add", cursor: ui.CursorCrosshair},
	sprayTool: {id: "spray", cursor: ui.CursorCrosshair, radius: 24},
	moveTool:  {id: "move", cursor: ui.CursorMove, radius: 16},
	eraseTool: {id: "erase", cursor: ui.CursorCrosshair, radius: 16},
	pickTool:  {id: "pick", cursor: ui.CursorCrosshair, radius: 8},
}

const (
	// pickRadius is how far from a point a press may be, and still pick it.
	pickRadius = 48
	// A spray begins with firstPuff points, and adds one for every spraySpacing pixels, up to mostPuffs at once.
	firstPuff    = 5
	spraySpacing = 7
	mostPuffs    = 50
)

func (p *Panel) chooseTool(chosen tool) {
	p.tool = chosen
	p.stroke = stroke{}
}

// useTool does what a press does.
func (p *Panel) useTool(at paint.Point) {
	switch {
	case p.sketching():
		p.sketch(at, at)
	case p.env.Highlights.Picking || p.picks():
		if i := p.nearestPoint(at, pickRadius); i != panel.NoPoint {
			pickRow(p.env, i)
		}
	case !p.editable():
	case p.tool == addTool:
		p.env.Apply(lab.AddPoints{p.pointAt(at)})
	case p.tool == sprayTool:
		p.spray(at, firstPuff)
	case p.tool == moveTool:
		p.stroke.carried = p.nearestPoint(at, tools[moveTool].radius)
		p.stroke.carrying = p.stroke.carried != panel.NoPoint
		p.stroke.panning = !p.stroke.carrying
	case p.tool == eraseTool:
		p.erase(at, at)
	}
}

// dragTool does what a move with the button down does.
func (p *Panel) dragTool(from, to paint.Point) {
	switch {
	case p.stroke.panning:
		p.pan(to.Sub(from))
	case p.sketching():
		p.sketch(from, to)
	case !p.editable():
	case p.stroke.carrying:
		x, y := placeWithin(p.axes, to)
		p.env.Apply(lab.MovePoint{Index: p.stroke.carried, X: x, Y: y})
	case p.tool == eraseTool:
		p.erase(from, to)
	case p.tool == sprayTool:
		if puffs := int(to.Sub(p.stroke.sprayed).Len() / spraySpacing); puffs > 0 {
			p.spray(to, min(puffs, mostPuffs))
		}
	}
}

// placeWithin returns the place in sight that is nearest to a pointer, which may have left the plane.
func placeWithin(axes figure.Axes, at paint.Point) (x, y float32) {
	return axes.Place(widget.Nearest(at, axes.Rect))
}

func (p *Panel) pointAt(at paint.Point) lab.Point {
	x, y := p.axes.Place(at)
	return lab.Point{X: x, Y: y, Class: p.class(), Value: p.env.Run().Encoder().Value(p.value)}
}

// spray scatters points along the way from the last puff, or round a place if this is the first.
func (p *Panel) spray(at paint.Point, points int) {
	from := p.stroke.sprayed
	if from == (paint.Point{}) || p.stroke.down == 0 {
		from = at
	}
	p.stroke.sprayed = at
	var added lab.AddPoints
	for i := range points {
		place := from.Toward(at, float32(i+1)/float32(points)).Add(scatter(tools[sprayTool].radius))
		if p.axes.Rect.Contains(place) {
			added = append(added, p.pointAt(place))
		}
	}
	p.env.Apply(added)
}

// scatter returns any place in a disc, each as likely as another.
func scatter(radius float32) paint.Point {
	sin, cos := math.Sincos(2 * math.Pi * rand.Float64())
	distance := radius * float32(math.Sqrt(rand.Float64()))
	return paint.Point{X: float32(cos), Y: float32(sin)}.Mul(distance)
}

// reachable reports whether a point is drawn, and so can be moved or erased.
func (p *Panel) reachable(i int) bool { return p.env.Lab.View().TestPoints || !p.env.Data().HeldOut[i] }

func (p *Panel) erase(from, to paint.Point) {
	set := p.env.Data()
	var erased lab.ErasePoints
	for i := range slicing.Drawn(set) {
		if p.reachable(i) && p.axes.Point(set, i).DistanceToSegment(from, to) <= tools[eraseTool].radius {
			erased = append(erased, i)
		}
	}
	p.env.Apply(erased)
}

// nearestPoint returns the index of the nearest point within a radius of a place, or panel.NoPoint.
func (p *Panel) nearestPoint(at paint.Point, radius float32) int {
	set := p.env.Data()
	nearest := panel.NoPoint
	leastSquare := radius * radius
	for i := range slicing.Drawn(set) {
		offset := p.axes.Point(set, i).Sub(at)
		if square := offset.Dot(offset); square < leastSquare && p.reachable(i) {
			nearest = i
			leastSquare = square
		}
	}
	return nearest
}

// sketch draws a lesson's function from one place on the screen to another.
func (p *Panel) sketch(from, to paint.Point) {
	var start, end lesson.Place
	start.X, start.Y = placeWithin(p.axes, from)
	end.X, end.Y = placeWithin(p.axes, to)
	p.env.Work.EditStep(func(player *lesson.Player) { player.Sketch(start, end) })
}
