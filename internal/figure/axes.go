package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
)

// Axes map two ranges onto a rectangle, with y growing upward.
type Axes struct {
	Rect paint.Rect
	X, Y data.Range
	// Columns are those of a plane's axes. Other pictures have no use for them.
	Columns slicing.Columns
}

// PlaneAxes returns the axes of a view on a set.
func PlaneAxes(r paint.Rect, set *data.Set, view *scene.View) Axes {
	columns := slicing.ColumnsOf(set, view)
	x, y := view.Window.Over(columns.Ranges(set))
	whole := Unzoomed(r, set)
	return Axes{Rect: r, X: widened(x, r.W/whole.W), Y: widened(y, r.H/whole.H), Columns: columns}
}

// AxesWithEveryPoint returns the axes of a small plane, in the window that [slicing.WindowWithEveryPoint] gives.
func AxesWithEveryPoint(r paint.Rect, set *data.Set, view *scene.View) Axes {
	wider := *view
	wider.Window = slicing.WindowWithEveryPoint(set, view)
	return PlaneAxes(r, set, &wider)
}

// Unzoomed returns the part of a rectangle that a set's bounds fill. That is a square, so that circles stay round.
// A table's columns have no shape to keep, and take nearly all of it.
func Unzoomed(r paint.Rect, set *data.Set) paint.Rect {
	if slicing.Needed(set) {
		const marginX, marginY = 12, 14 // keep most points off the ticks
		return paint.Around(r.Center(), max(r.W-2*marginX, 1), max(r.H-2*marginY, 1))
	}
	side := max(min(r.W, r.H), 1)
	return paint.Around(r.Center(), side, side)
}

// WholeAxes returns the axes on which a set's bounds fill a rectangle.
func WholeAxes(r paint.Rect, set *data.Set, columns slicing.Columns) Axes {
	x, y := columns.Ranges(set)
	return Axes{Rect: r, X: x, Y: y, Columns: columns}
}

func widened(r data.Range, factor float32) data.Range {
	extra := (r.Max - r.Min) * (factor - 1) / 2
	return data.Range{Min: r.Min - extra, Max: r.Max + extra}
}

// padded returns the range between two numbers, with a share of it as a margin. Equal ones still get some width.
func padded(low, high, margin float32) data.Range {
	const leastShare, least = 1e-4, 1e-9
	size := max(paint.Abs(low), paint.Abs(high))
	extra := max((high-low)*margin, size*leastShare, least)
	return data.Range{Min: low - extra, Max: high + extra}
}

// Screen returns where a place is drawn.
func (a Axes) Screen(x, y float32) paint.Point {
	const far = 1e6 // keeps the arithmetic of clipping finite
	return paint.Point{
		X: a.Rect.X + paint.Clamp((x-a.X.Min)/(a.X.Max-a.X.Min)*a.Rect.W, -far, far),
		Y: a.Rect.Bottom() - paint.Clamp((y-a.Y.Min)/(a.Y.Max-a.Y.Min)*a.Rect.H, -far, far),
	}
}

// Place is the inverse of Screen.
func (a Axes) Place(p paint.Point) (x, y float32) {
	x = a.X.Min + (p.X-a.Rect.X)/a.Rect.W*(a.X.Max-a.X.Min)
	y = a.Y.Min + (a.Rect.Bottom()-p.Y)/a.Rect.H*(a.Y.Max-a.Y.Min)
	return x, y
}

// Point returns where a set's i-th point is drawn.
func (a Axes) Point(set *data.Set, i int) paint.Point { return a.Screen(a.Columns.Place(set, i)) }

// drawInside draws the zero lines, and the ticks along the inner edges. It returns the names, which have yet to be drawn.
func (a Axes) drawInside(p Pen, set *data.Set) (names [2]axisName) {
	const (
		zeroLineOpacity = 0.09
		leastSide       = 150 // on less, ticks would cover too much
		ticksPerSide    = 6
		mostNameShare   = 0.2 // A longer name stands above the ticks.
		// How far from the edges the texts stand.
		tickLeft, tickBottom          = 8, 11
		nameSide, nameTop, nameBottom = 9, 13, 12
		// Ticks keep this far from the corner and from the names.
		cornerRoom, nameRoom = 24, 28
	)
	r := a.Rect
	xName := set.Title(a.Columns.Across)
	xTexts := set.Column(a.Columns.Across).Values
	yName := set.Title(a.Columns.Up)
	yTexts := set.Column(a.Columns.Up).Values
	if set.Dims == 1 {
		yName = set.LabelTitle()
		yTexts = nil
	}
	origin := a.Screen(0, 0)
	if xTexts == nil {
		p.upright(r, origin.X, p.Theme.Text.Fade(zeroLineOpacity))
	}
	if yTexts == nil {
		p.across(r, origin.Y, p.Theme.Text.Fade(zeroLineOpacity))
	}
	side := min(r.W, r.H)
	if side < leastSide {
		return names
	}

	ink := axisInk(p.Theme)
	lastX := r.Right() - (p.Type.Width(xName, labelFont) + nameRoom)
	nameY := r.Bottom() - nameBottom
	if xTexts != nil || lastX < r.Right()-r.W*mostNameShare {
		lastX = r.Right() - cornerRoom/2
		nameY -= labelFont.LineHeight() + 1
	}
	xTicks := a.ticksAcross(p, r.W/side*ticksPerSide, xTexts)
	for i := range xTicks.Count {
		if x := a.Screen(xTicks.At(i), 0).X; x > r.X+cornerRoom && x < lastX {
			room := paint.Around(paint.Point{X: x, Y: r.Bottom() - tickBottom}, a.Screen(xTicks.At(i+1), 0).X-x, 0)
			p.Type.Line(p.List, xTicks.Label(p.Scratch, i), room, tickFont, paint.Center, ink)
		}
	}
	yTicks := ticks.Along(a.Y, r.H/side*ticksPerSide, yTexts)
	for i := range yTicks.Count {
		if y := a.Screen(0, yTicks.At(i)).Y; y > r.Y+nameRoom && y < r.Bottom()-cornerRoom {
			p.text(yTicks.Label(p.Scratch, i), paint.Point{X: r.X + tickLeft, Y: y}, tickFont, paint.Left, ink)
		}
	}
	xWidth := min(p.Type.Width(xName, labelFont)+1, r.W/2)
	yWidth := min(p.Type.Width(yName, labelFont)+1, r.W/2)
	names[0] = axisName{text: xName, line: paint.Rect{X: r.Right() - nameSide - xWidth, Y: nameY, W: xWidth}}
	names[1] = axisName{text: yName, line: paint.Rect{X: r.X + nameSide, Y: r.Y + nameTop, W: yWidth}}
	return names
}

// ticksAcross returns about most ticks, or fewer where their numbers would not fit side by side. Texts are cut instead.
func (a Axes) ticksAcross(p Pen, most float32, texts []string) ticks.Ticks {
	const gap = 6
	along := ticks.Along(a.X, most, texts)
	if texts != nil {
		return along
	}
	var widest float32
	for i := range along.Count {
		widest = max(widest, p.Type.Width(along.Label(p.Scratch, i), tickFont))
	}
	return ticks.For(a.X, min(most, a.Rect.W/(widest+gap)))
}

// axisName is a text on a line of no height.
type axisName struct {
	text string
	line paint.Rect
}

// draw gives more than a letter a backing, so that it can be read on any region.
func (n axisName) draw(p Pen) {
	const paddingX, paddingY, opacity = 4, 8, 0.7
	if len(n.text) > 1 {
		p.List.Box(n.line.Inset(-paddingX, -paddingY), paddingX, p.Theme.Card.Fade(opacity))
	}
	p.Type.Line(p.List, n.text, n.line, labelFont, paint.Left, axisInk(p.Theme))
}

func axisInk(t *paint.Theme) paint.Color {
	const tint = 0.3
	return t.Muted.Mix(t.Text, tint)
}
