package figure

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/sim"
)

const (
	// tilesAcross is how many neurons' pictures lie side by side in the atlas.
	tilesAcross = 16
	// profileLength is how many heights make the small curve of a neuron that has one input.
	profileLength = 24
	// A ramp has rampSteps colours on each side of the one for zero.
	rampZero, rampSteps = 128, 127
)

// tileQuality is for large tiles. Small ones need less.
var tileQuality = quality{least: 12, moving: 32, finest: 96, aim: 400 * time.Microsecond, limit: 1500 * time.Microsecond}

// tiles are the pictures of every neuron's response over the plane, in one atlas.
type tiles struct {
	sampler sampler
	// atlas is shown, with tiles of so many texels a side, while back is being made.
	atlas, back paint.Picture
	side        int
	// first is the number of each column's first tile.
	first    []int
	profiles [][profileLength]float32

	theme              *paint.Theme
	signed, twoClasses ramp
	classes            [data.MaxClasses]ramp
}

// ramp gives the colours from -1 to 1.
type ramp [2 * rampZero]paint.Color

func (r *ramp) fill(negative, zero, positive paint.Color, tint float32) {
	for i := range r {
		level := float32(i-rampZero) / rampSteps
		if level < 0 {
			r[i] = zero.Mix(negative, min(-level, 1)*tint)
		} else {
			r[i] = zero.Mix(positive, level*tint)
		}
	}
}

// at returns the colour of a level from -1 to 1.
func (r *ramp) at(level float32) paint.Color { return r[uint8(int32(level*rampSteps+(rampZero+0.5)))] }

// refresh reports whether the pictures are unfinished. They are about pixels wide on the screen.
func (t *tiles) refresh(m *Model, theme *paint.Theme, view Axes, pixels float32) bool {
	const signTint, classTint = 0.62, 0.8
	if theme != t.theme {
		t.theme = theme
		t.signed.fill(theme.Negative, theme.Card, theme.Positive, signTint)
		t.twoClasses.fill(theme.Classes[0], theme.Card, theme.Classes[1], classTint)
		for class, color := range theme.Classes {
			t.classes[class].fill(theme.Card, theme.Card, color, classTint)
		}
	}
	q := tileQuality
	q.moving = min(q.moving, sideUpTo(int(pixels)))
	q.finest = min(q.finest, sideUpTo(int(2*pixels)))
	return t.sampler.advance(m, gridKey{net: m.Net, encoder: m.Encoder, theme: theme, axes: view}, q, t)
}

func (t *tiles) begin(m *Model, side int) {
	count := 0
	t.first = t.first[:0]
	for _, size := range m.Sizes {
		t.first = append(t.first, count)
		count += min(size, mostShown)
	}
	if !m.Data.IsCurve() {
		t.back.Resize(tilesAcross*side, rowsFor(count, tilesAcross)*side)
	} else if len(t.profiles) < count {
		t.profiles = make([][profileLength]float32, count)
	}
}

func (t *tiles) ramp(m *Model, column, neuron int) *ramp {
	switch {
	case column < m.Last() || m.Data.Regression():
		return &t.signed
	case m.outputs() == 1:
		return &t.twoClasses
	}
	return &t.classes[neuron]
}

// tileCorner returns the first texel of a tile.
func tileCorner(tile, side int) (x, y int) {
	return tile % tilesAcross * side, tile / tilesAcross * side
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
			left, top := tileCorner(tile, side)
			for row := range count {
				texels := t.back.Row(left, top+first+row, side)
				values := outputs[row*side*stride+neuron:]
				for i := range texels {
					texels[i] = colors.at(levelOf(values[i*stride], bounded))
				}
			}
		}
	}
}

func levelOf(output float32, bounded bool) float32 {
	if bounded {
		return paint.Clamp(output, -1, 1)
	}
	return squash(output)
}

// putProfile scales a curve that is too tall, so that a straight line stays straight.
func (t *tiles) putProfile(tile int, values []float32, side, stride int) {
	const huge = 1e9
	profile := &t.profiles[tile]
	tallest := float32(1)
	for i := range profile {
		place := i * (side - 1) / (profileLength - 1)
		profile[i] = paint.Clamp(values[place*stride], -huge, huge)
		tallest = max(tallest, paint.Abs(profile[i]))
	}
	for i := range profile {
		profile[i] /= tallest
	}
}

func (t *tiles) finish() {
	swap(&t.atlas, &t.back)
	t.side = t.sampler.side
}

func (t *tiles) draw(p Pen, m *Model, column, neuron int, r paint.Rect) {
	tile := t.first[column] + neuron
	switch {
	case !m.Data.IsCurve():
		x, y := tileCorner(tile, t.side)
		source := paint.Rect{X: float32(x), Y: float32(y), W: float32(t.side), H: float32(t.side)}
		p.List.Picture(&t.atlas, source, r, nodeRadius(r))
	case column == m.Last():
		t.drawProfile(p, tile, r, p.Theme.Accent)
	default:
		t.drawProfile(p, tile, r, p.Theme.Positive)
	}
}

func (t *tiles) drawProfile(p Pen, tile int, r paint.Rect, color paint.Color) {
	const heightShare, widest, sidePerWidth = 0.38, 2, 14
	p.List.Box(r, nodeRadius(r), p.Theme.Card)
	p.across(r, r.Center().Y, p.Theme.Border)
	inner := r.Inset(1, 0)
	var path [profileLength]paint.Point
	for i, height := range t.profiles[tile] {
		path[i] = paint.Point{X: inner.X + inner.W*float32(i)/(profileLength-1), Y: r.Center().Y - height*r.H*heightShare}
	}
	p.List.Path(path[:], min(widest, r.W/sidePerWidth), color)
}
