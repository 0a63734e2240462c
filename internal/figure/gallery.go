package figure

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/sim"
)

const (
	// galleryAcross is how many images lie side by side in a gallery's picture.
	galleryAcross = 16
	imageRadius   = 6
	// weightShades is how many shades the weights of each sign have.
	weightShades = 24
)

// Gallery keeps small images in one picture, so that they are drawn in one batch.
type Gallery struct{ picture paint.Picture }

// Begin makes room for so many images, all of which must then be put.
func (g *Gallery) Begin(count int) {
	g.picture.Resize(galleryAcross*data.ImageSide, rowsFor(max(count, 1), galleryAcross)*data.ImageSide)
	g.picture.Version++
}

// slotCorner returns the first texel of an image.
func slotCorner(slot int) (x, y int) {
	return slot % galleryAcross * data.ImageSide, slot / galleryAcross * data.ImageSide
}

func (g *Gallery) row(slot, y int) []paint.Color {
	left, top := slotCorner(slot)
	return g.picture.Row(left, top+y, data.ImageSide)
}

// Paper returns the colour behind an image's ink.
func Paper(t *paint.Theme) paint.Color {
	const tint = 0.045
	return t.Card.Mix(t.Text, tint)
}

// PutPixels puts an image as ink on paper.
func (g *Gallery) PutPixels(t *paint.Theme, slot int, pixels []byte) {
	paper := Paper(t)
	for y := range data.ImageSide {
		row := g.row(slot, y)
		for x := range row {
			row[x] = paper
			if ink := pixels[y*data.ImageSide+x]; ink > 0 {
				row[x] = paper.Mix(t.Text, float32(ink)/math.MaxUint8)
			}
		}
	}
}

// PutWeights puts a first-layer neuron's weights, each at its pixel. The strongest have full colour.
func (g *Gallery) PutWeights(t *paint.Theme, slot int, net *sim.Network, neuron int) {
	const contrast = 1.25 // gives full colour to more than the one strongest
	var weights [data.ImagePixels]float32
	strongest := float32(1e-30)
	for i := range weights {
		weights[i] = net.WeightsFrom(0, i)[neuron]
		if size := paint.Abs(weights[i]); size > strongest {
			strongest = size
		}
	}
	paper := Paper(t)
	var colors [2*weightShades + 1]paint.Color
	for shade := range weightShades + 1 {
		colors[weightShades+shade] = paper.Mix(t.Positive, float32(shade)/weightShades)
		colors[weightShades-shade] = paper.Mix(t.Negative, float32(shade)/weightShades)
	}
	gain := contrast * weightShades / strongest
	for y := range data.ImageSide {
		row := g.row(slot, y)
		for x := range row {
			shade := paint.Clamp(weights[y*data.ImageSide+x]*gain+weightShades+0.5, 0, 2*weightShades)
			row[x] = colors[int(shade)]
		}
	}
}

// Draw draws an image, smoothed.
func (g *Gallery) Draw(p Pen, slot int, r paint.Rect) {
	const widthPerRadius = 8
	x, y := slotCorner(slot)
	source := paint.Rect{X: float32(x), Y: float32(y), W: data.ImageSide, H: data.ImageSide}
	p.List.Picture(&g.picture, source, r, min(imageRadius, r.W/widthPerRadius))
}

// Pixels draws an image square by square, so that it shows as the 784 numbers that it is.
func Pixels(p Pen, pixels []byte, r paint.Rect) {
	paper := Paper(p.Theme)
	p.List.Box(r, imageRadius, paper)
	side := r.W / data.ImageSide
	edge := func(i int) float32 { return paint.Round(float32(i) * side) }
	left, top := paint.Round(r.X), paint.Round(r.Y)
	for i, ink := range pixels {
		if ink == 0 {
			continue
		}
		x, y := i%data.ImageSide, i/data.ImageSide
		square := paint.Rect{X: left + edge(x), Y: top + edge(y), W: edge(x+1) - edge(x), H: edge(y+1) - edge(y)}
		p.List.Box(square, 0, paper.Mix(p.Theme.Text, float32(ink)/math.MaxUint8))
	}
}

// DrawByClass has a row for each of a set's classes, with its name and as many of its images as fit.
func (g *Gallery) DrawByClass(p Pen, set *data.Set, area paint.Rect) {
	const (
		nameShare   = 0.16
		leastAcross = 8
		gap         = 4
	)
	classes := float32(len(set.Classes))
	side := min(area.H/classes, area.W*(1-nameShare)/leastAcross) - gap
	area = paint.Around(area.Center(), area.W, classes*(side+gap))
	g.Begin(set.Len())
	for i := range set.Len() {
		g.PutPixels(p.Theme, i, set.Image(i))
	}
	for class, name := range set.Classes {
		row := area.CutTop(side, gap)
		p.Type.Line(p.List, name, row.CutLeft(area.W*nameShare, 0), boldFont(side/3, 10, 18), paint.Left, p.Theme.Text)
		for i := 0; i < set.Len() && row.W >= side; i++ {
			if set.Class(i) == class {
				g.Draw(p, i, row.CutLeft(side, gap))
			}
		}
	}
}
