package export

import (
	"fmt"
	"slices"
	"strings"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

const (
	posterSize   = 300 // units across
	posterGrid   = 41
	posterPoints = 300 // the most that are drawn
)

// padPoster is a handwritten 3.
const padPoster = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><path fill='none' stroke='#8892a6' stroke-width='6' " +
	"stroke-linecap='round' stroke-linejoin='round' d='M35,27C55,12 78,32 46,48C82,48 66,92 32,74'/></svg>"

// Poster returns a small SVG of a scene's plane. It has no text and no background, so it suits any page.
func Poster(s *scene.Scene) string {
	if s.Data.Images != nil {
		return padPoster
	}
	axes := figure.PlaneAxes(paint.Rect{W: posterSize, H: posterSize}, s.Data, s.Settings.View.Window)
	p := poster{scene: s, axes: axes}
	p.sample()
	fmt.Fprintf(&p, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %[1]d'>", posterSize)
	switch theme := &paint.Light; {
	case s.Data.IsCurve():
		p.curve(theme.Accent)
	case s.Data.Regression():
		for _, level := range []float32{0.1, 0.4, 0.7} {
			p.region(theme.Positive, 0.2, "none", func(sums []float32) float32 { return sums[0] - level })
			p.region(theme.Negative, 0.2, "none", func(sums []float32) float32 { return -sums[0] - level })
		}
	default:
		for class := range s.Data.Classes {
			p.region(theme.Classes[class], 0.3, "gray", func(sums []float32) float32 { return lead(sums, class) })
		}
	}
	p.points()
	return p.String() + "</svg>"
}

type poster struct {
	strings.Builder
	scene *scene.Scene
	axes  figure.Axes
	// sums are the output layer's, for each place of the grid.
	sums [][]float32
}

func (p *poster) sample() {
	net, encoder := p.scene.NewNetwork(), p.scene.Encoder()
	pass, shape := net.NewPass(1), p.scene.Shape()
	for i := range posterGrid * posterGrid {
		x, y := p.axes.Place(paint.Point{X: float32(i % posterGrid), Y: float32(i / posterGrid)}.Mul(posterSize / (posterGrid - 1.0)))
		encoder.EncodeXY(pass.Input(0), x, y)
		pass.Run(1)
		sums, _ := pass.Sums(net.Layers() - 1)
		p.sums = append(p.sums, slices.Clone(sums[:shape[len(shape)-1]]))
	}
}

// lead is above zero where a class wins.
func lead(sums []float32, class int) float32 {
	if len(sums) == 1 {
		return sums[0] * float32(2*class-1)
	}
	return sums[class] - slices.Max(slices.Delete(slices.Clone(sums), class, class+1))
}

func hex(c paint.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// region fills the places where inside is above zero.
func (p *poster) region(color paint.Color, opacity float32, stroke string, inside func(sums []float32) float32) {
	// A border that is outside closes every outline, beyond the picture's edge.
	const side = posterGrid + 2
	values := slices.Repeat([]float32{-1e-9}, side*side)
	for i, sums := range p.sums {
		values[(i/posterGrid+1)*side+i%posterGrid+1] = paint.Clamp(inside(sums), -1e6, 1e6)
	}
	var starts []paint.Point
	next := map[paint.Point]paint.Point{}
	figure.Contour(values, side, 0, func(from, to paint.Point) { starts, next[from] = append(starts, from), to })

	fmt.Fprintf(p, "<path fill='%s' fill-opacity='%v' stroke='%s' stroke-width='.6' d='", hex(color), opacity, stroke)
	for _, at := range starts {
		var outline []paint.Point
		for to, found := next[at]; found; to, found = next[at] {
			delete(next, at)
			outline, at = append(outline, at.Sub(paint.Point{X: 1, Y: 1}).Mul(posterSize/(posterGrid-1.0))), to
		}
		p.trace(outline)
	}
	p.WriteString("'/>")
}

// trace writes a path through places, leaving out those that hardly bend it.
func (p *poster) trace(places []paint.Point) {
	command, last := "M", 0
	for i, at := range places {
		if i > 0 && i+1 < len(places) && !slices.ContainsFunc(places[last:i+1], func(skipped paint.Point) bool {
			return skipped.DistanceToSegment(places[last], places[i+1]) > 0.4
		}) {
			continue
		}
		fmt.Fprintf(p, "%s%.0f,%.0f", command, at.X, at.Y)
		command, last = "L", i
	}
}

func (p *poster) curve(color paint.Color) {
	var places []paint.Point
	for i, sums := range p.sums[:posterGrid] {
		places = append(places, paint.Point{X: float32(i) * posterSize / (posterGrid - 1), Y: p.axes.Screen(0, p.scene.Encoder().Value(sums[0])).Y})
	}
	fmt.Fprintf(p, "<path fill='none' stroke='%s' stroke-width='2' d='", hex(color))
	p.trace(places)
	p.WriteString("'/>")
}

// points draws dots as lines of no length, a path for each colour.
func (p *poster) points() {
	set, theme, encoder := p.scene.Data, &paint.Light, p.scene.Encoder()
	var colors []paint.Color
	dots := map[paint.Color][]byte{}
	shown := min(set.Len(), posterPoints)
	for n := range shown {
		// A prime stride cannot fall in step with classes that take turns.
		i := n * 200_003 % set.Len()
		color := theme.Classes[set.Class(i)]
		if set.IsCurve() {
			color = figure.CurveColor(theme)
		} else if set.Regression() {
			color = figure.ValueColor(theme, paint.Round(2*encoder.Target(set.Labels[i]))/2)
		}
		if at := p.axes.Point(set, i); p.axes.Rect.Contains(at) {
			if dots[color] == nil {
				colors = append(colors, color)
			}
			dots[color] = fmt.Appendf(dots[color], "M%.0f,%.0fh0", at.X, at.Y)
		}
	}
	for _, color := range colors {
		fmt.Fprintf(p, "<path stroke='%s' stroke-width='5' stroke-linecap='round' d='%s'/>", hex(color), dots[color])
	}
}
