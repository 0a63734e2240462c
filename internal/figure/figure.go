// Package figure draws the plane, the network and the plots as lists of shapes. It needs no display,
// and allocates nothing while sizes stay the same.
package figure

import "glassnet/internal/paint"

// Pen is what figures draw with.
type Pen struct {
	List  *paint.List
	Type  *paint.Typesetter
	Theme *paint.Theme
	// Scratch also gives the language.
	Scratch *paint.Scratch
}

var (
	tickFont  = paint.Font{Size: 11}
	labelFont = paint.Font{Size: 12}
	pillFont  = paint.Font{Size: 11, Weight: paint.Medium}
)

const (
	// A pill is a small label on a connection.
	pillHeight, pillPadding, pillRadius = 20, 7, 6
	// headingHeight is the room above a diagram for its columns' names, whose middles are headingRise above it.
	headingHeight, headingRise = 22, 12
	// glowWidth is that of the band behind a connection that is pointed at.
	glowWidth = 11
	shortDash = 3
)

// boldFont returns a font of about a size, within limits.
func boldFont(size, least, most float32) paint.Font {
	return paint.Font{Size: uint8(paint.Clamp(size, least, most)), Weight: paint.Bold}
}

// word returns a text of the string table.
func (p Pen) word(key string) string { return p.Scratch.Language.Get(key) }

// text centres a line on a place vertically, and aligns it there.
func (p Pen) text(text string, at paint.Point, font paint.Font, align paint.Align, c paint.Color) {
	const room = 400
	line := paint.Rect{X: at.X, Y: at.Y, W: room}
	switch align {
	case paint.Center:
		line.X -= room / 2
	case paint.Right:
		line.X -= room
	}
	p.Type.Line(p.List, text, line, font, align, c)
}

// label centres a name on a place.
func (p Pen) label(text string, x, y float32) {
	p.text(text, paint.Point{X: x, Y: y}, labelFont, paint.Center, p.Theme.Muted)
}

func (p Pen) tick(text string, x, y float32, align paint.Align) {
	p.text(text, paint.Point{X: x, Y: y}, tickFont, align, p.Theme.Muted)
}

func (p Pen) pill(text string, at paint.Point, radius float32, fill, edge, ink paint.Color) {
	r := paint.Around(at, p.Type.Width(text, pillFont)+2*pillPadding, pillHeight)
	p.List.Panel(r, radius, fill, edge)
	p.Type.Line(p.List, text, r, pillFont, paint.Center, ink)
}

// dot draws a disc with a rim of the background, which sets it off from what it lies on.
func (p Pen) dot(at paint.Point, radius, rim float32, c paint.Color) {
	p.List.Marker(paint.Disc, at, radius, c, rim, p.Theme.Card)
}

// upright draws a hairline from the top of a rectangle to its bottom.
func (p Pen) upright(r paint.Rect, x float32, c paint.Color) {
	p.List.Box(paint.Rect{X: x - 0.5, Y: r.Y, W: 1, H: r.H}, 0, c)
}

// across draws a hairline from one side of a rectangle to the other.
func (p Pen) across(r paint.Rect, y float32, c paint.Color) {
	p.List.Box(paint.Rect{X: r.X, Y: y - 0.5, W: r.W, H: 1}, 0, c)
}

// arrow points from one place to another. A short one keeps its whole head, which then reaches back past its start.
func (p Pen) arrow(from, to paint.Point, c paint.Color) {
	const width, headLength, headSpread = 2, 8, 0.55
	length := to.Sub(from).Len()
	if length == 0 {
		return
	}
	back := from.Sub(to).Mul(headLength / length)
	side := paint.Point{X: -back.Y, Y: back.X}.Mul(headSpread)
	p.List.Line(from, to, width, c)
	p.List.Path([]paint.Point{to.Add(back).Add(side), to, to.Add(back).Sub(side)}, width, c)
}

// signColor returns the colour of a weight or a response.
func (p Pen) signColor(v float32) paint.Color {
	if v < 0 {
		return p.Theme.Negative
	}
	return p.Theme.Positive
}

// squash brings any number within ±1, keeping its sign.
func squash(v float32) float32 {
	const gain, softness = 1.3, 0.8
	return paint.Clamp(gain*v/(softness+paint.Abs(v)), -1, 1)
}

// strength grows from 0 in step with a small number, is a half at half, and levels off toward 1.
// Widths follow it, so that large weights do not hide the rest.
func strength(v, half float32) float32 { return paint.Abs(v) / (paint.Abs(v) + half) }

// inQuarters rounds a marker's radius to quarter pixels, which keeps the number of different markers small.
func inQuarters(radius float32) float32 { return paint.Round(4*radius) / 4 }

// rowsFor returns how many rows hold so many things.
func rowsFor(count, across int) int { return (count + across - 1) / across }

// within returns the whole number from low to high that is nearest to v.
func within(v, low, high int) int { return min(max(v, low), high) }
