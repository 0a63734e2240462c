package figure

import (
	"math"

	"glassnet/internal/paint"
)

// projection flattens a layer's outputs onto two directions, which are at right angles and of length 1.
type projection struct {
	mean       []float32
	directions [2][]float32
	scratch    []float32
}

// cloud is a layer's outputs for so many rows.
type cloud struct {
	numbers             []float32
	stride, width, rows int
}

func (c cloud) row(i int) []float32 { return c.numbers[i*c.stride:][:c.width] }

func dot(a, b []float32) (sum float32) {
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}

// fit finds the directions in which a cloud spreads most, after the first so many, which the caller has set.
// It goes on from the last fit, so that the picture holds still while the network learns.
func (p *projection) fit(c cloud, given int) {
	const rounds = 6
	clear(p.mean)
	for i := range c.rows {
		for j, v := range c.row(i) {
			p.mean[j] += v / float32(c.rows)
		}
	}
	for k, direction := range p.directions {
		p.straighten(k)
		for round := 0; k >= given && round < rounds; round++ {
			clear(p.scratch)
			offset := dot(p.mean, direction)
			for i := range c.rows {
				along := dot(c.row(i), direction) - offset
				for j, v := range c.row(i) {
					p.scratch[j] += along * (v - p.mean[j])
				}
			}
			copy(direction, p.scratch)
			p.straighten(k)
		}
	}
}

// straighten makes a direction of length 1, and square to the first. One that has vanished is begun anew.
func (p *projection) straighten(k int) {
	direction := p.directions[k]
	for range 2 {
		before := dot(direction, direction)
		if k > 0 {
			shared := dot(direction, p.directions[0])
			for j := range direction {
				direction[j] -= shared * p.directions[0][j]
			}
		}
		if square := dot(direction, direction); square > 1e-8*before && square < math.MaxFloat32 {
			for j := range direction {
				direction[j] /= float32(math.Sqrt(float64(square)))
			}
			return
		}
		for j := range direction {
			direction[j] = float32(math.Sin(float64(1 + j*(k+1))))
		}
	}
	clear(direction) // A layer of one neuron has no second direction.
}

func (p *projection) resize(width int) {
	if len(p.mean) != width {
		*p = projection{make([]float32, width), [2][]float32{make([]float32, width), make([]float32, width)}, make([]float32, width)}
	}
}

func (p *projection) of(outputs []float32) paint.Point {
	return paint.Point{X: dot(outputs, p.directions[0]) - dot(p.mean, p.directions[0]), Y: dot(outputs, p.directions[1]) - dot(p.mean, p.directions[1])}
}

// turnToward turns or mirrors the directions, so that the cloud's rows lie as nearly as they can like guides.
func (p *projection) turnToward(c cloud, guides []paint.Point) {
	var xx, xy, yx, yy float32
	for i := range c.rows {
		at, guide := p.of(c.row(i)), guides[i]
		xx, xy, yx, yy = xx+at.X*guide.X, xy+at.X*guide.Y, yx+at.Y*guide.X, yy+at.Y*guide.Y
	}
	mirror := float32(1)
	if xx*yy < xy*yx {
		mirror = -1
	}
	sin, cos := math.Sincos(math.Atan2(float64(xy-mirror*yx), float64(xx+mirror*yy)))
	for j := range p.mean {
		x, y := p.directions[0][j], mirror*p.directions[1][j]
		p.directions[0][j], p.directions[1][j] = float32(cos)*x-float32(sin)*y, float32(sin)*x+float32(cos)*y
	}
}
