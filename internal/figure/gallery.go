package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/sim"
)

// galleryAcross is how many images lie side by side in a gallery's picture.
const galleryAcross = 16

// Gallery keeps small images in one picture, so that they are drawn in one batch.
type Gallery struct{ picture paint.Picture }

// Begin makes room for so many images, all of which must then be put.
func (g *Gallery) Begin(count int) {
	g.picture.Resize(galleryAcross*data.ImageSide, (max(count, 1)+galleryAcross-1)/galleryAcross*data.ImageSide)
	g.picture.Version++
}

func (g *Gallery) row(slot, y int) []paint.Color {
	return g.picture.Row(slot%galleryAcross*data.ImageSide, slot/galleryAcross*data.ImageSide+y, data.ImageSide)
}

// Paper returns the colour behind an image's ink.
func Paper(t *paint.Theme) paint.Color { return t.Card.Mix(t.Text, 0.045) }

// PutPixels puts an image as ink on paper.
func (g *Gallery) PutPixels(t *paint.Theme, slot int, pixels []byte) {
	paper := Paper(t)
	for y := range data.ImageSide {
		for x, row := 0, g.row(slot, y); x < len(row); x++ {
			if row[x] = paper; pixels[y*data.ImageSide+x] > 0 {
				row[x] = paper.Mix(t.Text, float32(pixels[y*data.ImageSide+x])/255)
			}
		}
	}
}

// PutWeights puts a first-layer neuron's weights, each at its pixel. The strongest have full colour.
func (g *Gallery) PutWeights(t *paint.Theme, slot int, net *sim.Network, neuron int) {
	const shades = 24
	var weights [data.ImagePixels]float32
	var strongest float32
	for i := range weights {
		weights[i] = net.WeightsFrom(0, i)[neuron]
		if size := paint.Abs(weights[i]); size > strongest {
			strongest = size
		}
	}
	var colors [2*shades + 1]paint.Color
	for shade := range shades + 1 {
		colors[shades+shade], colors[shades-shade] = Paper(t).Mix(t.Positive, float32(shade)/shades), Paper(t).Mix(t.Negative, float32(shade)/shades)
	}
	gain := 1.25 * shades / max(strongest, 1e-30)
	for y := range data.ImageSide {
		for x, row := 0, g.row(slot, y); x < len(row); x++ {
			row[x] = colors[int(paint.Clamp(weights[y*data.ImageSide+x]*gain+shades+0.5, 0, 2*shades))]
		}
	}
}

// Draw draws an image, smoothed.
func (g *Gallery) Draw(p Pen, slot int, r paint.Rect) {
	const side = data.ImageSide
	p.List.Picture(&g.picture, paint.Rect{X: float32(slot % galleryAcross * side), Y: float32(slot / galleryAcross * side), W: side, H: side}, r, min(6, r.W/8))
}

// Pixels draws an image square by square, so that it shows as the 784 numbers that it is.
func Pixels(p Pen, pixels []byte, r paint.Rect) {
	p.List.Box(r, 6, Paper(p.Theme))
	side := r.W / data.ImageSide
	edge := func(i int) float32 { return paint.Round(float32(i) * side) }
	for i, ink := range pixels {
		if x, y := i%data.ImageSide, i/data.ImageSide; ink > 0 {
			square := paint.Rect{X: paint.Round(r.X) + edge(x), Y: paint.Round(r.Y) + edge(y), W: edge(x+1) - edge(x), H: edge(y+1) - edge(y)}
			p.List.Box(square, 0, Paper(p.Theme).Mix(p.Theme.Text, float32(ink)/255))
		}
	}
}
