package curves

import (
	"math"
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

const (
	bandOpacity = 0.17
	// mostTexels bounds each side of the picture, which is stretched over a larger plot.
	mostTexels = 640
)

// bands paints the lines' bands into one picture, which lies behind the plot.
type bands struct {
	picture paint.Picture
	drawn   bandsKey
	some    bool
}

// bandsKey is what the picture depends on beside the lines.
type bandsKey struct {
	width, height int
	scale         Scale
	theme         *paint.Theme
}

func hasBand(line Line) bool {
	return slices.ContainsFunc(line.Points, func(point Point) bool { return point.Low < point.High })
}

func (b *bands) draw(pen figure.Pen, p *Plot) {
	frame := p.axes.Rect
	key := bandsKey{width: min(int(frame.W), mostTexels), height: min(int(frame.H), mostTexels), scale: p.Scale, theme: pen.Theme}
	if key != b.drawn {
		b.drawn = key
		b.paint(p)
	}
	if b.some {
		pen.List.Picture(&b.picture, paint.Rect{W: float32(key.width), H: float32(key.height)}, frame, 0)
	}
}

func (b *bands) paint(p *Plot) {
	b.some = slices.ContainsFunc(p.Lines, hasBand)
	if !b.some {
		return
	}
	b.picture.Resize(b.drawn.width, b.drawn.height)
	b.picture.Version++
	texels := b.picture.Row(0, 0, b.picture.W*b.picture.H)
	for i := range texels {
		texels[i] = b.drawn.theme.Card
	}
	axes := p.axes
	axes.Rect = paint.Rect{W: float32(b.picture.W - 1), H: float32(b.picture.H)}
	for _, line := range p.Lines {
		for i := 1; i < len(line.Points); i++ {
			b.fill(axes, line.Points[i-1], line.Points[i], line.Color)
		}
	}
}

// fill tints the columns of texels between two points of a line.
func (b *bands) fill(axes figure.Axes, from, to Point, color paint.Color) {
	if math.IsNaN(from.Value) || math.IsNaN(to.Value) {
		return
	}
	corner := func(time, value float64) paint.Point { return axes.Screen(float32(time), b.drawn.scale.height(value)) }
	topLeft, topRight := corner(from.Time, from.High), corner(to.Time, to.High)
	bottomLeft, bottomRight := corner(from.Time, from.Low), corner(to.Time, to.Low)
	for x := max(int(math.Ceil(float64(topLeft.X))), 0); float32(x) < topRight.X && x < b.picture.W; x++ {
		share := (float32(x) - topLeft.X) / (topRight.X - topLeft.X)
		top := paint.Clamp(topLeft.Toward(topRight, share).Y, 0, axes.Rect.H)
		bottom := paint.Clamp(bottomLeft.Toward(bottomRight, share).Y, 0, axes.Rect.H)
		for y := int(top); float32(y) < bottom; y++ {
			covered := min(float32(y+1), bottom) - max(float32(y), top)
			texel := &b.picture.Row(x, y, 1)[0]
			*texel = texel.Mix(color, bandOpacity*covered)
		}
	}
}
