package digits

import (
	"image"
	"slices"
)

// This file tells ink from paper, in a photograph whose light is uneven and whose paper has edges and specks.

const (
	// leastContrast, between paper and ink, is what a picture needs not to be blank.
	leastContrast = 0.05
	// Shades are spread by a gain and moved down by a floor, so that stained paper is blank and weak ink is solid.
	inkGain  = 1.6
	inkFloor = 0.3
	// No stroke is wider than a picture's longer side divided by strokesAcross.
	strokesAcross = 3
)

// grid has a number for each pixel of a picture, row by row.
type grid struct {
	values []float32
	width  int
}

func (g grid) height() int { return len(g.values) / g.width }

// filtered returns the grid with a filter run over each row, and then over each column.
func (g grid) filtered(filter func(line []float32)) grid {
	result := grid{values: slices.Clone(g.values), width: g.width}
	for row := range slices.Chunk(result.values, g.width) {
		filter(row)
	}
	column := make([]float32, g.height())
	for x := range g.width {
		for y := range column {
			column[y] = result.values[y*g.width+x]
		}
		filter(column)
		for y, value := range column {
			result.values[y*g.width+x] = value
		}
	}
	return result
}

// scan finds how much darker than the paper round it each pixel is, or for light ink how much lighter.
func scan(picture image.Image) scanned {
	const darkestPaper = 0.25 // A shadow is not lifted more than such paper would be, or its noise would be ink.
	var shades grid
	shades.values, shades.width = shrink(picture)
	reach := max(shades.width, shades.height())/strokesAcross/2 + 1
	if hasLightInk(shades, reach) {
		for i, shade := range shades.values {
			shades.values[i] = 1 - shade
		}
	}
	depths := paperOf(shades, reach)
	for i, paper := range depths.values {
		depths.values[i] = (paper - shades.values[i]) / max(paper, darkestPaper)
	}
	grain := median(depths.values)
	for i := range depths.values {
		depths.values[i] -= grain
	}
	keepWriting(depths)

	page := scanned{ink: make([]float32, len(depths.values)), width: depths.width}
	if contrast := slices.Max(depths.values); contrast > leastContrast {
		for i, depth := range depths.values {
			page.ink[i] = withinUnit(inkGain*depth/contrast - inkFloor)
		}
	}
	return page
}

// hasLightInk reports whether the picture is dark with black edges, or what stands out from its surroundings is clearly the lighter.
// The edge of a shadow stands out as much either way.
func hasLightInk(shades grid, reach int) bool {
	const black, dark, clearly = 0.15, 0.5, 1.6
	surroundings := shades.filtered(func(line []float32) { blur(line, reach) })
	var lighter, darker float32
	for i, shade := range shades.values {
		lighter = max(lighter, shade-surroundings.values[i])
		darker = max(darker, surroundings.values[i]-shade)
	}
	edges := slices.Concat(shades.values[:shades.width], shades.values[len(shades.values)-shades.width:])
	for row := range slices.Chunk(shades.values, shades.width) {
		edges = append(edges, row[0], row[len(row)-1])
	}
	return median(edges) < black && median(shades.values) < dark || lighter > clearly*darker
}

// blur replaces each value by the mean of those within reach.
func blur(line []float32, reach int) {
	sums := make([]float32, len(line)+1)
	for i, value := range line {
		sums[i+1] = sums[i] + value
	}
	for i := range line {
		first := max(i-reach, 0)
		end := min(i+reach+1, len(line))
		line[i] = (sums[end] - sums[first]) / float32(end-first)
	}
}

// paperOf returns the picture without its strokes. Spreading the light wipes out all that is thin and dark, and
// spreading the dark then gives shadows their size back. That is known as a closing.
func paperOf(shades grid, reach int) grid {
	usual := median(shades.values)
	padded := grid{width: shades.width + 2*reach}
	padded.values = slices.Repeat([]float32{usual}, padded.width*(shades.height()+2*reach))
	inside := func(g grid, y int) []float32 { return g.values[(y+reach)*g.width+reach:][:shades.width] }
	for y := range shades.height() {
		copy(inside(padded, y), shades.values[y*shades.width:])
	}
	lightened := padded.filtered(func(line []float32) { spread(line, reach, true) })
	closed := lightened.filtered(func(line []float32) { spread(line, reach, false) })
	paper := grid{width: shades.width}
	for y := range shades.height() {
		paper.values = append(paper.values, inside(closed, y)...)
	}
	return paper
}

// spread replaces each value by the lightest within reach, or the darkest. Each round doubles how far one has spread.
func spread(line []float32, reach int, light bool) {
	for done := 0; done < reach; {
		step := min(done+1, reach-done)
		for i := 0; i+step < len(line); i++ {
			if (line[i+step] > line[i]) == light {
				line[i] = line[i+step]
			}
		}
		for i := len(line) - 1; i >= step; i-- {
			if (line[i-step] > line[i]) == light {
				line[i] = line[i-step]
			}
		}
		done += step
	}
}

// mark is a patch of pixels that are darker than the paper, and touch one another.
type mark struct {
	pixels []int
	bounds image.Rectangle
	onEdge int // how many of the pixels lie on the picture's edge
}

// keepWriting wipes out all marks but the largest, and those that are near it or of some size beside it.
// A mark that runs along the picture's edge is the table under the paper, unless there is no other.
func keepWriting(depths grid) {
	const (
		edgeShare     = 4  // of the shorter side
		leastExtent   = 16 // the longer side is at most this many times as long as writing
		smallShare    = 8  // of the largest mark's pixels
		nearnessShare = 4  // of the largest mark's size
	)
	marks := findMarks(depths)
	inner := slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return m.onEdge*edgeShare >= min(depths.width, depths.height()) })
	if slices.ContainsFunc(inner, func(m mark) bool { return m.extent()*leastExtent >= max(depths.width, depths.height()) }) {
		marks = inner
	}
	all := slices.Clone(depths.values)
	clear(depths.values)
	if len(marks) == 0 {
		return
	}
	largest := slices.MaxFunc(marks, func(a, b mark) int { return len(a.pixels) - len(b.pixels) })
	near := largest.bounds.Inset(-largest.extent() / nearnessShare)
	for _, m := range marks {
		if m.bounds.Overlaps(near) || m.onEdge == 0 && len(m.pixels)*smallShare >= len(largest.pixels) {
			for _, i := range m.pixels {
				depths.values[i] = all[i]
			}
		}
	}
}

func (m mark) extent() int { return max(m.bounds.Dx(), m.bounds.Dy()) }

func findMarks(depths grid) (marks []mark) {
	const shareOfDeepest, alwaysDeep = 0.3, 0.16
	least := min(shareOfDeepest*slices.Max(depths.values), alwaysDeep)
	whole := image.Rect(0, 0, depths.width, depths.height())
	taken := make([]bool, len(depths.values))
	for first := range depths.values {
		var m mark
		take := func(i int) {
			if !taken[i] && depths.values[i] > least {
				taken[i] = true
				m.pixels = append(m.pixels, i)
			}
		}
		take(first)
		for next := 0; next < len(m.pixels); next++ {
			pixel := pixelSquare(m.pixels[next], depths.width)
			m.bounds = m.bounds.Union(pixel)
			around := pixel.Inset(-1)
			if !around.In(whole) {
				m.onEdge++
			}
			around = around.Intersect(whole)
			for y := around.Min.Y; y < around.Max.Y; y++ {
				for x := around.Min.X; x < around.Max.X; x++ {
					take(y*depths.width + x)
				}
			}
		}
		if len(m.pixels) > 0 {
			marks = append(marks, m)
		}
	}
	return marks
}

// pixelSquare returns the square that the i-th pixel of a picture covers.
func pixelSquare(i, width int) image.Rectangle {
	x := i % width
	y := i / width
	return image.Rect(x, y, x+1, y+1)
}
