package figure

import (
	"time"

	"glassnet/internal/paint"
	"glassnet/sim"
)

// tilesAcross is how many neurons' pictures lie side by side in the atlas.
const tilesAcross = 16

// profileLength is how many heights make the small curve of a neuron that has one input.
const profileLength = 24

// tiles are the pictures of every neuron's response over the plane, in one atlas.
type tiles struct {
	sampler     sampler
	atlas, back paint.Picture
	side        int
	// first is the number of each column's first tile.
	first    []int
	profiles [][profileLength]float32

	theme   *paint.Theme
	signed  ramp
	twoWay  ramp
	classes [10]ramp
}

// ramp gives the colours from -1 to 1.
type ramp [256]paint.Color

func (r *ramp) fill(negative, zero, positive paint.Color, strength float32) {
	for i := range r {
		v, color := float32(i-128)/127, positive
		if v < 0 {
			v, color = min(-v, 1), negative
		}
		r[i] = zero.Mix(color, v*strength)
	}
}

// refresh reports whether the pictures are unfinished. They are about pixels wide on the screen.
func (t *tiles) refresh(m *Model, theme *paint.Theme, axes Axes, pixels float32) bool {
	if theme != t.theme {
		t.theme = theme
		t.signed.fill(theme.Negative, theme.Card, theme.Positive, 0.62)
		t.twoWay.fill(theme.Classes[0], theme.Card, theme.Classes[1], 0.8)
		for class, color := range theme.Classes {
			t.classes[class].fill(theme.Card, theme.Card, color, 0.8)
		}
	}
	finest := sideUpTo(min(int(2*pixels), 96))
	q := quality{least: 12, moving: min(32, sideUpTo(int(pixels))), finest: finest, aim: 400 * time.Microsecond, limit: 1500 * time.Microsecond}
	axes.Rect = paint.Rect{}
	return t.sampler.advance(m, gridKey{net: m.Net, encoder: m.Encoder, theme: theme, axes: axes}, q, t)
}

func (t *tiles) begin(m *Model, side int) {
	count := 0
	t.first = t.first[:0]
	for _, size := range m.Sizes {
		t.first = append(t.first, count)
		count += min(size, mostShown)
	}
	if !m.Data.IsCurve() {
		t.back.Resize(tilesAcross*side, (count+tilesAcross-1)/tilesAcross*side)
	} else if len(t.profiles) < count {
		t.profiles = make([][profileLength]float32, count)
	}
}

func (t *tiles) ramp(m *Model, column, neuron int) *ramp {
	switch {
	case column < m.Last() || m.Data.Regression():
		return &t.signed
	case m.Sizes[column] == 1:
		return &t.twoWay
	}
	return &t.classes[neuron]
}

func (t *tiles) rows(m *Model, pass *sim.Pass, side, first, count int) {
	for column, size := range m.Sizes {
		outputs, stride := columnOf(pass, column)
		bounded := m.bounded(column)
		for neuron := range min(size, mostShown) {
			tile := t.first[column] + neuron
			if m.Data.IsCurve() {
				t.putProfile(tile, outputs[neuron:], side, stride)
				continue
			}
			colors := t.ramp(m, column, neuron)
			for row := range count {
				texels := t.back.Row(tile%tilesAcross*side, tile/tilesAcross*side+first+row, side)
				values := outputs[row*side*stride+neuron:]
				for i := range texels {
					texels[i] = colors[uint8(int32(level(values[i*stride], bounded)*127+128.5))]
				}
			}
		}
	}
}

// putProfile scales a curve that is too tall, so that a straight line stays straight.
func (t *tiles) putProfile(tile int, values []float32, side, stride int) {
	profile, tallest := &t.profiles[tile], float32(1)
	for i := range profile {
		profile[i] = paint.Clamp(values[i*(side-1)/(profileLength-1)*stride], -1e9, 1e9)
		tallest = max(tallest, paint.Abs(profile[i]))
	}
	for i := range profile {
		profile[i] /= tallest
	}
}

func level(v float32, bounded bool) float32 {
	if bounded {
		return paint.Clamp(v, -1, 1)
	}
	return squash(v)
}

func (t *tiles) finish(*Model) {
	swap(&t.atlas, &t.back)
	t.side = t.sampler.side
}

func (t *tiles) draw(p Pen, m *Model, column, neuron int, r paint.Rect, radius float32) {
	tile, side := t.first[column]+neuron, float32(t.side)
	if !m.Data.IsCurve() {
		p.List.Picture(&t.atlas, paint.Rect{X: float32(tile%tilesAcross) * side, Y: float32(tile/tilesAcross) * side, W: side, H: side}, r, radius)
		return
	}
	p.List.Box(r, radius, p.Theme.Card)
	p.List.Box(paint.Around(r.Center(), r.W, 1), 0, p.Theme.Border)
	var path [profileLength]paint.Point
	for i, height := range t.profiles[tile] {
		path[i] = paint.Point{X: r.X + 1 + (r.W-2)*float32(i)/(profileLength-1), Y: r.Center().Y - height*r.H*0.38}
	}
	color := p.Theme.Positive
	if column == m.Last() {
		color = p.Theme.Accent
	}
	p.List.Path(path[:], min(2, r.W/14), color)
}
