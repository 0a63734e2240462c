// Package projection flattens points of many dimensions onto the plane in which they spread most:
// that of their first two principal components. It allocates only when the number of dimensions changes.
package projection

import (
	"math"

	"glassnet/internal/paint"
)

// Cloud is so many Rows of Width numbers, which lie Stride apart.
type Cloud struct {
	Numbers             []float32
	Stride, Width, Rows int
}

// Row returns one point.
func (c Cloud) Row(i int) []float32 { return c.Numbers[i*c.Stride:][:c.Width] }

// Dot returns the scalar product.
func Dot(a, b []float32) (sum float32) {
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}

// Plane is two Directions from a Mean. After Fit they are at right angles, and of length 1.
type Plane struct {
	Mean       []float32
	Directions [2][]float32
	pull       []float32
}

// Resize sets the number of dimensions. If that changes, the plane starts afresh.
func (p *Plane) Resize(width int) {
	if len(p.Mean) != width {
		p.Mean = make([]float32, width)
		p.Directions[0] = make([]float32, width)
		p.Directions[1] = make([]float32, width)
		p.pull = make([]float32, width)
	}
}

// CopyFrom makes the plane the same as another.
func (p *Plane) CopyFrom(source *Plane) {
	p.Resize(len(source.Mean))
	copy(p.Mean, source.Mean)
	copy(p.Directions[0], source.Directions[0])
	copy(p.Directions[1], source.Directions[1])
}

// Of returns where a point lies on the plane.
func (p *Plane) Of(point []float32) paint.Point {
	return paint.Point{
		X: Dot(point, p.Directions[0]) - Dot(p.Mean, p.Directions[0]),
		Y: Dot(point, p.Directions[1]) - Dot(p.Mean, p.Directions[1]),
	}
}

// Fit finds the directions in which a cloud spreads most, after the first so many, which the caller has set.
// It goes on from the last fit, so that a picture holds still while the cloud changes slowly.
func (p *Plane) Fit(c Cloud, given int) {
	const rounds = 6
	clear(p.Mean)
	for i := range c.Rows {
		for j, v := range c.Row(i) {
			p.Mean[j] += v / float32(c.Rows)
		}
	}
	for k := range p.Directions {
		p.straighten(k)
		if k < given {
			continue
		}
		for range rounds {
			p.pullToward(c, p.Directions[k])
			p.straighten(k)
		}
	}
}

// pullToward is a round of power iteration: it multiplies a direction by the cloud's covariance.
func (p *Plane) pullToward(c Cloud, direction []float32) {
	pull, mean := p.pull, p.Mean
	clear(pull)
	offset := Dot(mean, direction)
	for i := range c.Rows {
		row := c.Row(i)
		along := Dot(row, direction) - offset
		for j, v := range row {
			pull[j] += along * (v - mean[j])
		}
	}
	copy(direction, pull)
}

// straighten makes a direction of length 1, and square to the first. One that has vanished is begun anew.
func (p *Plane) straighten(k int) {
	if p.normalize(k) {
		return
	}
	direction := p.Directions[k]
	for j := range direction {
		direction[j] = float32(math.Sin(float64(1 + j*(k+1)))) // any numbers that are not all alike
	}
	if !p.normalize(k) {
		clear(direction) // One dimension has no second direction.
	}
}

// normalize reports false where nothing of a direction is left, or it is not finite.
func (p *Plane) normalize(k int) bool {
	const leastLeft = 1e-8
	direction := p.Directions[k]
	before := Dot(direction, direction)
	if k > 0 {
		shared := Dot(direction, p.Directions[0])
		for j := range direction {
			direction[j] -= shared * p.Directions[0][j]
		}
	}
	square := Dot(direction, direction)
	usable := square > leastLeft*before && square < math.MaxFloat32
	if usable {
		length := float32(math.Sqrt(float64(square)))
		for j := range direction {
			direction[j] /= length
		}
	}
	return usable
}

// TurnToward turns or mirrors the directions, so that the cloud's rows lie as nearly as they can like guides.
func (p *Plane) TurnToward(c Cloud, guides []paint.Point) {
	// xy is the sum of each row's x times its guide's y, and so on.
	var xx, xy, yx, yy float32
	for i := range c.Rows {
		at := p.Of(c.Row(i))
		xx += at.X * guides[i].X
		xy += at.X * guides[i].Y
		yx += at.Y * guides[i].X
		yy += at.Y * guides[i].Y
	}
	mirror := float32(1)
	if xx*yy < xy*yx {
		mirror = -1
	}
	angle := math.Atan2(float64(xy-mirror*yx), float64(xx+mirror*yy))
	sin, cos := float32(math.Sin(angle)), float32(math.Cos(angle))
	for j := range p.Mean {
		x := p.Directions[0][j]
		y := mirror * p.Directions[1][j]
		p.Directions[0][j] = cos*x - sin*y
		p.Directions[1][j] = sin*x + cos*y
	}
}
