package firing

import (
	"math"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

// Numbers is a picture of signed numbers, in rows that make a square. For 784 of them each lies at its pixel.
type Numbers struct {
	picture paint.Picture
	side    int // in numbers
}

// Put colours the numbers by their signs. The strongest have full colour.
// Each is so many texels wide: with more than a few, its square stays sharp in a large picture.
func (n *Numbers) Put(t *paint.Theme, numbers []float32, texels int) {
	const contrast = 1.25 // gives full colour to more than the one strongest
	strongest := float32(math.SmallestNonzeroFloat32)
	for _, number := range numbers {
		if size := paint.Abs(number); size > strongest {
			strongest = size
		}
	}
	n.side = int(math.Ceil(math.Sqrt(float64(len(numbers)))))
	n.picture.Resize(n.side*texels, n.side*texels)
	n.picture.Version++
	paper := figure.Paper(t)
	for i := range n.side * n.side {
		color := t.Card
		if i < len(numbers) {
			color = paper.Mix(SignColor(t, numbers[i]), paint.Clamp(contrast*(paint.Abs(numbers[i])/strongest), 0, 1))
		}
		n.fill(i, texels, color)
	}
}

func (n *Numbers) fill(i, texels int, color paint.Color) {
	for y := range texels {
		row := n.picture.Row(i%n.side*texels, i/n.side*texels+y, texels)
		for x := range row {
			row[x] = color
		}
	}
}

// Draw draws the numbers that were put last.
func (n *Numbers) Draw(p figure.Pen, r paint.Rect) {
	const radius = 6
	if n.side > 0 {
		p.List.Picture(&n.picture, paint.Rect{W: float32(n.picture.W), H: float32(n.picture.H)}, r, radius)
	}
}

// SignColor returns the colour of a weight or a response.
func SignColor(t *paint.Theme, v float32) paint.Color {
	if v < 0 {
		return t.Negative
	}
	return t.Positive
}
