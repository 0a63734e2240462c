package export

import (
	"fmt"
	"slices"
	"strings"

	"glassnet/internal/figure"
	"glassnet/internal/figure/contour"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
)

const (
	posterSize   = 300 // units across
	posterGrid   = 41  // places across at which the network is asked
	posterCell   = posterSize / (posterGrid - 1.0)
	posterPoints = 300 // the most that are drawn
)

// padPoster is a handwritten 3.
const padPoster = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" +
	"<path fill='none' stroke='#8892a6' stroke-width='6' stroke-linecap='round' stroke-linejoin='round' " +
	"d='M35,27C55,12 78,32 46,48C82,48 66,92 32,74'/></svg>"

// runsPoster is a sign for the Runs view: two curves with their bands.
const runsPoster = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" +
	"<path fill='#0072b2' fill-opacity='.2' d='M12,14Q28,62 90,32V54Q28,70 12,14'/>" +
	"<path fill='#009e73' fill-opacity='.2' d='M12,14Q22,70 90,68V82Q20,84 12,14'/>" +
	"<g fill='none' stroke-width='2' stroke-linecap='round'><path stroke='#0072b2' d='M12,14Q28,66 90,43'/>" +
	"<path stroke='#009e73' d='M12,14Q21,77 90,75'/><path stroke='#8892a6' d='M8,10V90H92'/></g></svg>"

// resultsPoster is a sign for the Results view: a confusion matrix with a strong diagonal.
const resultsPoster = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" +
	"<path fill='#8892a6' fill-opacity='.2' d='M39,14h22v22h-22M64,14h22v22h-22M14,39h22v22h-22" +
	"M64,39h22v22h-22M14,64h22v22h-22M39,64h22v22h-22'/>" +
	"<path fill='#0072b2' fill-opacity='.5' d='M14,14h22v22h-22M39,39h22v22h-22M64,64h22v22h-22'/></svg>"

// poster is an SVG that is being written.
type poster struct {
	svg   strings.Builder
	scene *scene.Scene
	theme *paint.Theme
	axes  figure.Axes
	// sums are the output layer's, for each place of the grid, row after row.
	sums [][]float32
}

// Poster returns a small SVG of a scene's plane, of both planes of a race, or a sign for the pad, the runs or the results.
// It has no text and no background, so it suits any page.
func Poster(s *scene.Scene) string {
	view := &s.Settings.View
	hasStage := view.Shows("plane") || view.Shows("pad")
	switch {
	case !hasStage && view.Shows("runs"):
		return runsPoster
	case !hasStage && (view.Shows("results") || view.Shows("confusion")):
		return resultsPoster
	case !s.Data.OnPlane():
		return padPoster
	case !hasStage && view.Shows("compare") && isRace(s):
		return racePoster(s)
	}
	return planePoster(s, view)
}

func isRace(s *scene.Scene) bool {
	return s.Pinned != nil && s.Pinned.Data.HasInputsOf(s.Data) && s.Pinned.Settings.LearningDifferences(&s.Settings) != nil
}

// racePoster has the pinned run to the left of the present one, as Compare has.
func racePoster(s *scene.Scene) string {
	const gap = 12
	var svg strings.Builder
	fmt.Fprintf(&svg, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'>", 2*posterSize+gap, posterSize)
	for i, run := range []*scene.Scene{s.Pinned, s} {
		fmt.Fprintf(&svg, "<svg x='%d' width='%d'>", i*(posterSize+gap), posterSize)
		svg.WriteString(planePoster(run, &s.Settings.View))
		svg.WriteString("</svg>")
	}
	svg.WriteString("</svg>")
	return svg.String()
}

func planePoster(s *scene.Scene, view *scene.View) string {
	square := paint.Rect{W: posterSize, H: posterSize}
	theme := paint.ThemeFor(false, view.SwapColours)
	p := &poster{scene: s, theme: theme, axes: figure.PlaneAxes(square, s.Data, view)}
	p.sample(view)
	fmt.Fprintf(&p.svg, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'>", posterSize, posterSize)
	switch {
	case s.Data.IsCurve():
		p.writeCurve()
	case s.Data.Regression():
		p.writeValues()
	default:
		p.writeClasses()
	}
	p.writePoints()
	p.svg.WriteString("</svg>")
	return p.svg.String()
}

func (p *poster) sample(view *scene.View) {
	encoder := slicing.Of(p.scene.Data, p.scene.Encoder(), view).Encoder
	pass := p.scene.NewNetwork().NewPass(1)
	for row := range posterGrid {
		for column := range posterGrid {
			x, y := p.axes.Place(paint.Point{X: float32(column), Y: float32(row)}.Mul(posterCell))
			encoder.EncodeXY(pass.Input(0), x, y)
			pass.Run(1)
			sums, _ := pass.Sums(len(p.scene.Network) - 1)
			p.sums = append(p.sums, slices.Clone(sums[:outputCount(p.scene)]))
		}
	}
}

func (p *poster) writeCurve() {
	encoder := p.scene.Encoder()
	var places []paint.Point
	for column, sums := range p.sums[:posterGrid] {
		height := p.axes.Screen(0, encoder.Value(sums[0])).Y
		places = append(places, paint.Point{X: float32(column) * posterCell, Y: height})
	}
	fmt.Fprintf(&p.svg, "<path fill='none' stroke='%s' stroke-width='2' d='%s'/>", hexColor(p.theme.Accent), pathThrough(places))
}

// writeValues lays faint regions over one another, so that the colour deepens with the value.
func (p *poster) writeValues() {
	const opacity = 0.2
	for _, level := range []float32{0.1, 0.4, 0.7} {
		p.writeRegion(p.theme.Positive, opacity, "none", func(sums []float32) float32 { return sums[0] - level })
		p.writeRegion(p.theme.Negative, opacity, "none", func(sums []float32) float32 { return -sums[0] - level })
	}
}

func (p *poster) writeClasses() {
	const opacity = 0.3
	for class := range p.scene.Data.Classes {
		p.writeRegion(p.theme.Classes[class], opacity, "gray", func(sums []float32) float32 { return margin(sums, class) })
	}
}

// margin is above zero where a class wins. A lone output speaks for the second class.
func margin(sums []float32, class int) float32 {
	if len(sums) > 1 {
		others := slices.Concat(sums[:class], sums[class+1:])
		return sums[class] - slices.Max(others)
	}
	if class == 0 {
		return -sums[0]
	}
	return sums[0]
}

// writeRegion fills the places where inside is above zero.
func (p *poster) writeRegion(color paint.Color, opacity float32, stroke string, inside func(sums []float32) float32) {
	// A border that is outside closes every outline, beyond the picture's edge.
	const side, justOutside, largest = posterGrid + 2, -1e-9, 1e6
	values := slices.Repeat([]float32{justOutside}, side*side)
	for i, sums := range p.sums {
		row := 1 + i/posterGrid
		column := 1 + i%posterGrid
		values[row*side+column] = paint.Clamp(inside(sums), -largest, largest)
	}
	path := ""
	for _, outline := range contour.Lines(values, side) {
		for i, at := range outline {
			outline[i] = at.Sub(paint.Point{X: 1, Y: 1}).Mul(posterCell)
		}
		path += pathThrough(outline)
	}
	fmt.Fprintf(&p.svg, "<path fill='%s' fill-opacity='%v' stroke='%s' stroke-width='.6' d='%s'/>",
		hexColor(color), opacity, stroke, path)
}

// pathThrough returns SVG's commands for a line through places, less those that hardly bend it.
func pathThrough(places []paint.Point) string {
	const tolerance = 0.4
	path := fmt.Appendf(nil, "M%.0f,%.0f", places[0].X, places[0].Y)
	for _, at := range contour.Simplified(places, tolerance)[1:] {
		path = fmt.Appendf(path, "L%.0f,%.0f", at.X, at.Y)
	}
	return string(path)
}

// writePoints draws dots as lines of no length, a path for each colour.
func (p *poster) writePoints() {
	// A prime stride, above any number of points, cannot fall in step with classes that take turns.
	const stride = 200_003
	set := p.scene.Data
	encoder := p.scene.Encoder()
	var colors []paint.Color
	dots := map[paint.Color][]byte{}
	for n := range min(set.Len(), posterPoints) {
		i := n * stride % set.Len()
		at := p.axes.Point(set, i)
		if !p.axes.Rect.Contains(at) {
			continue
		}
		color := p.theme.Classes[set.Class(i)]
		if set.IsCurve() {
			color = figure.CurveColor(p.theme)
		} else if set.Regression() {
			inHalves := paint.Round(2*encoder.Target(set.Labels[i])) / 2 // Few colours make few paths.
			color = figure.ValueColor(p.theme, inHalves)
		}
		if dots[color] == nil {
			colors = append(colors, color)
		}
		dots[color] = fmt.Appendf(dots[color], "M%.0f,%.0fh0", at.X, at.Y)
	}
	for _, color := range colors {
		fmt.Fprintf(&p.svg, "<path stroke='%s' stroke-width='5' stroke-linecap='round' d='%s'/>", hexColor(color), dots[color])
	}
}

func hexColor(c paint.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
