// Package tile draws the portrait of a run.
package tile

import (
	"iter"
	"math"
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/lab/portrait"
	"glassnet/internal/paint"
)

// Radius rounds a tile's corners.
const Radius = 6

const (
	classTint, valueTint, boundaryFade = 0.34, 0.65, 0.2
	// leadGain is how quickly a region's colour deepens with the winning sum's lead.
	leadGain      = 0.6
	boundaryWidth = 1
	// margin keeps curves and dots off the edge.
	margin = 3
)

// Tile keeps the picture of the portrait that it last drew.
type Tile struct {
	of      *portrait.Portrait
	theme   *paint.Theme
	picture paint.Picture
	path    []paint.Point
}

// Draw draws a portrait in a square. The portrait must never change.
func (t *Tile) Draw(pen figure.Pen, p *portrait.Portrait, r paint.Rect) {
	if r.Intersect(pen.List.Visible()).Empty() {
		return
	}
	if t.of != p || t.theme != pen.Theme {
		t.of = p
		t.theme = pen.Theme
		t.paint()
	}
	switch p.Kind {
	case portrait.Regions:
		pen.List.Field(&t.picture, r, Radius, boundaryWidth)
	case portrait.Values:
		pen.List.Field(&t.picture, r, Radius, 0)
	case portrait.Confusion:
		pen.List.Picture(&t.picture, paint.Rect{W: float32(t.picture.W), H: float32(t.picture.H)}, r, Radius)
		// Without a frame, matrices in a row would look like one chequerboard.
		pen.List.Ring(r, Radius, boundaryWidth, pen.Theme.Muted)
	default:
		pen.List.Box(r, Radius, figure.Paper(pen.Theme))
		t.drawPlot(pen, r.Inset(margin, margin))
	}
}

func share(shade byte) float32 { return float32(shade) / portrait.Full }

func (t *Tile) paint() {
	t.picture.Version++
	switch t.of.Kind {
	case portrait.Regions:
		t.paintRegions()
	case portrait.Values:
		t.paintValues()
	case portrait.Confusion:
		t.paintConfusion()
	}
}

func (t *Tile) beginField(colors []paint.Color) {
	t.picture.Resize(t.of.Side, t.of.Side+1)
	t.picture.PutPalette(t.theme.Card, t.theme.Text.Mix(t.theme.Card, boundaryFade), colors)
}

// paintRegions numbers only the classes that the portrait has, as a field has room for few colours.
func (t *Tile) paintRegions() {
	room := t.of.Side - 2
	classes := slices.Compact(slices.Sorted(slices.Values(t.of.Classes)))
	var colors []paint.Color
	for _, class := range classes {
		colors = append(colors, t.theme.Card.Mix(t.theme.Classes[int(class)%paint.ClassCount], classTint))
	}
	t.beginField(colors)
	for i, shade := range t.of.Shades {
		t.picture.PutField(i, slices.Index(classes, t.of.Classes[i])%room, leadGain*portrait.Lead(shade))
	}
}

func (t *Tile) paintValues() {
	const negative, positive = 0, 1
	t.beginField([]paint.Color{negative: figure.ValueColor(t.theme, -valueTint), positive: figure.ValueColor(t.theme, valueTint)})
	for i, shade := range t.of.Shades {
		if value := 2*share(shade) - 1; value < 0 {
			t.picture.PutField(i, negative, -value)
		} else {
			t.picture.PutField(i, positive, value)
		}
	}
}

// paintConfusion gives each cell a square of texels, so that smoothing leaves its edges sharp.
// Mistakes are few beside the right answers, so their tint rises faster.
func (t *Tile) paintConfusion() {
	const side, tint = 64, 0.85
	cell := max(side/t.of.Side, 1)
	t.picture.Resize(cell*t.of.Side, cell*t.of.Side)
	paper := figure.Paper(t.theme)
	for y := range t.picture.H {
		row := t.picture.Row(0, y, t.picture.W)
		for x := range row {
			own, predicted := y/cell, x/cell
			part := share(t.of.Shades[own*t.of.Side+predicted])
			if own == predicted {
				row[x] = paper.Mix(t.theme.Accent, tint*part)
			} else {
				row[x] = paper.Mix(t.theme.Danger, tint*float32(math.Sqrt(float64(part))))
			}
		}
	}
}

func (t *Tile) drawPlot(pen figure.Pen, r paint.Rect) {
	const dotRadius, curveWidth, dotOpacity = 1.25, 1.5, 0.6
	at := func(x, y float32) paint.Point { return paint.Point{X: r.X + r.W*x, Y: r.Bottom() - r.H*y} }
	dotColor := pen.Theme.Muted
	if t.of.Kind == portrait.Fit {
		pen.List.Line(at(0, 0), at(1, 1), 1, pen.Theme.Muted.Fade(dotOpacity))
		dotColor = pen.Theme.Accent
	}
	for dots := t.of.Dots; len(dots) >= 2; dots = dots[2:] {
		place := at(share(dots[0]), share(dots[1]))
		if t.of.Kind == portrait.Fit && isOnEdge(dots[1]) {
			t.drawArrowhead(pen, place, dots[1] == portrait.Full)
			continue
		}
		pen.List.Marker(paint.Disc, place, dotRadius, dotColor.Fade(dotOpacity), 0, dotColor)
	}
	heights := t.of.Shades
	for first, last := range stretchesInSight(heights) {
		t.path = t.path[:0]
		for i := first; i <= last; i++ {
			t.path = append(t.path, at(float32(i)/float32(len(heights)-1), share(heights[i])))
		}
		pen.List.Path(t.path, curveWidth, pen.Theme.Accent)
	}
}

// isOnEdge reports whether a height may stand for any beyond the picture's edge, which is how those are stored.
func isOnEdge(height byte) bool { return height == 0 || height == portrait.Full }

// drawArrowhead points from the edge at a prediction beyond it. A dot there would pass for a nearer one.
func (t *Tile) drawArrowhead(pen figure.Pen, edge paint.Point, up bool) {
	const size = 2
	tip := paint.Point{X: edge.X, Y: edge.Y + size}
	if up {
		tip.Y = edge.Y - size
	}
	t.path = append(t.path[:0], paint.Point{X: edge.X - size, Y: edge.Y}, tip, paint.Point{X: edge.X + size, Y: edge.Y})
	pen.List.Path(t.path, 1, pen.Theme.Danger)
}

// stretchesInSight gives the first and last place of each part of a curve that lies in the picture.
// A height beyond an edge is stored as that edge, so drawing it would bend a straight line.
func stretchesInSight(heights []byte) iter.Seq2[int, int] {
	return func(yield func(first, last int) bool) {
		first := 0
		for i, height := range heights {
			goesOn := i+1 < len(heights) && (!isOnEdge(height) || heights[i+1] != height)
			if goesOn {
				continue
			}
			if i > first && !yield(first, i) {
				return
			}
			first = i + 1
		}
	}
}
