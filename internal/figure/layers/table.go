package layers

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab/gradients"
	"glassnet/internal/paint"
)

var (
	cellFont  = paint.Font{Size: 12}
	nameFont  = paint.Font{Size: 12, Weight: paint.Bold}
	rangeFont = paint.Font{Size: 11}
)

const (
	headHeight, footHeight = 22, 16
	leastRow, mostRow      = 32, 84
	gap                    = 8
)

// Table has a row for each layer: its size, histograms of its weights and outputs, and its neurons that are stuck.
type Table struct {
	Survey  *gradients.Survey
	Measure Measure
}

// Height returns the one that the table takes of so much room. It is more where the rows would be too low.
func (t Table) Height(room float32) float32 {
	rows := float32(len(t.Survey.Layers))
	return headHeight + footHeight + rows*paint.Clamp(float32(int((room-headHeight-footHeight)/rows)), leastRow, mostRow)
}

// Row returns a layer's part of the table's rectangle.
func (t Table) Row(r paint.Rect, layer int) paint.Rect {
	height := (r.H - headHeight - footHeight) / float32(len(t.Survey.Layers))
	return paint.Rect{X: r.X, Y: r.Y + headHeight + float32(layer)*height, W: r.W, H: height}
}

// cells are the parts of a row.
type cells struct{ name, size, weights, outputs, stuck paint.Rect }

func cellsOf(row paint.Rect) (c cells) {
	const nameWidth, stuckWidth, sizeShare, leastSize = 56, 56, 0.19, 54
	sizeWidth := max(paint.Round(row.W*sizeShare), leastSize)
	c.name = row.CutLeft(nameWidth, gap)
	c.size = row.CutLeft(sizeWidth, gap)
	c.stuck = row.CutRight(stuckWidth, gap/2)
	c.weights = row.Column(0, 2, 2*gap)
	c.outputs = row.Column(1, 2, 2*gap)
	return c
}

// Draw fills a rectangle of the table's height.
func (t Table) Draw(pen figure.Pen, r paint.Rect) {
	t.drawHead(pen, paint.Rect{X: r.X, Y: r.Y, W: r.W, H: headHeight})
	for l := range t.Survey.Layers {
		t.drawRow(pen, t.Row(r, l), l)
	}
	foot := cellsOf(r.CutBottom(footHeight, 0))
	drawRange(pen, foot.weights, t.Survey.WeightRange)
	drawRange(pen, foot.outputs, t.Survey.OutputRange)
}

func (t Table) drawHead(pen figure.Pen, row paint.Rect) {
	c := cellsOf(row)
	title := func(text string, r paint.Rect, align paint.Align) {
		pen.Type.Line(pen.List, text, r, cellFont, align, pen.Theme.Muted)
	}
	language := pen.Scratch.Language
	title(language.Get("gradients.layer"), c.name, paint.Left)
	title(t.Measure.Title(pen.Scratch), c.size, paint.Left)
	title(language.Get("gradients.weights"), c.weights, paint.Center)
	title(language.Get("gradients.outputs"), c.outputs, paint.Center)
	title(language.Get("gradients.stuck"), c.stuck, paint.Right)
}

func (t Table) drawRow(pen figure.Pen, row paint.Rect, l int) {
	const margin = 4
	layer, count := &t.Survey.Layers[l], len(t.Survey.Layers)
	color := Color(pen.Theme, l, count)
	pen.List.Box(paint.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, 0, pen.Theme.Border)
	c := cellsOf(row.Inset(0, margin))
	pen.Type.Line(pen.List, Name(pen.Scratch, l, count), c.name, nameFont, paint.Left, color)
	t.drawSize(pen, c.size, t.Measure.Of(layer.Size), color)
	drawHistogram(pen, c.weights, &layer.Weights, color)
	drawHistogram(pen, c.outputs, &layer.Outputs, color)
	drawStuck(pen, c.stuck, layer)
}

// drawSize writes a size over a bar, which is logarithmic and full for the table's largest.
func (t Table) drawSize(pen figure.Pen, r paint.Rect, size float64, color paint.Color) {
	const textHeight, barHeight, powers = 18, 4, 7
	r = paint.Around(r.Center(), r.W, textHeight+barHeight)
	pen.Type.Line(pen.List, SizeText(pen.Scratch, size), r.CutTop(textHeight, 0), cellFont, paint.Left, pen.Theme.Text)
	pen.List.Box(r, barHeight/2, pen.Theme.Track)
	var largest float64
	for _, layer := range t.Survey.Layers {
		largest = max(largest, t.Measure.Of(layer.Size))
	}
	if size > 0 && largest > 0 {
		r.W = max(r.W*float32(1+math.Log10(size/largest)/powers), barHeight)
		pen.List.Box(r, barHeight/2, color)
	}
}

// drawHistogram gives a bar the square root of its count, so that one tall bar does not flatten the rest.
func drawHistogram(pen figure.Pen, r paint.Rect, histogram *gradients.Histogram, color paint.Color) {
	const opacity, barShare = 0.85, 0.85
	pen.List.Box(r.CutBottom(1, 0), 0, pen.Theme.Track)
	tallest := slices.Max(histogram[:])
	width := r.W / gradients.Bins
	for bin, count := range histogram {
		if count > 0 {
			height := max(r.H*float32(math.Sqrt(float64(count)/float64(tallest))), 1)
			bar := paint.Rect{X: r.X + float32(bin)*width, Y: r.Bottom() - height, W: width * barShare, H: height}
			pen.List.Box(bar, 0, color.Fade(opacity))
		}
	}
}

func drawRange(pen figure.Pen, r paint.Rect, over data.Range) {
	tick := func(value float32, align paint.Align) {
		pen.Type.Line(pen.List, pen.Scratch.Short(value, 3), r, rangeFont, align, pen.Theme.Muted)
	}
	tick(over.Min, paint.Left)
	if over.Min < 0 {
		tick(0, paint.Center)
	}
	tick(over.Max, paint.Right)
}

// drawStuck writes the share of a layer's neurons that are dead or saturated, and which of the two they are.
func drawStuck(pen figure.Pen, r paint.Rect, layer *gradients.Layer) {
	const lineHeight = 13
	share, kind := Stuck(pen.Scratch, layer)
	if layer.Dead+layer.Saturated == 0 {
		pen.Type.Line(pen.List, share, r, cellFont, paint.Right, pen.Theme.Muted)
		return
	}
	r = paint.Around(r.Center(), r.W, 2*lineHeight)
	pen.Type.Line(pen.List, share, r.CutTop(lineHeight, 0), nameFont, paint.Right, pen.Theme.Danger)
	pen.Type.Line(pen.List, kind, r, rangeFont, paint.Right, pen.Theme.Muted)
}

// Stuck returns the per cent of a layer's neurons that hardly learn, and the word for them. No layer has both kinds.
func Stuck(scratch *paint.Scratch, layer *gradients.Layer) (share, kind string) {
	key := "gradients.stuck.none"
	if layer.Dead > 0 {
		key = "gradients.stuck.dead"
	} else if layer.Saturated > 0 {
		key = "gradients.stuck.saturated"
	}
	return scratch.Percent(float64(layer.Dead+layer.Saturated)/float64(layer.Neurons), 0), scratch.Language.Get(key)
}
