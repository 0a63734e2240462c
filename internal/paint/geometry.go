// Package paint describes a picture as a list of shapes, and measures text for it.
// It draws nothing, so layouts and figures are testable without a window.
//
// Lengths are in logical pixels (a browser's CSS pixels), with y growing downward.
package paint

import "math"

// Point is a place, or the step between two places.
type Point struct{ X, Y float32 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{X: p.X + q.X, Y: p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{X: p.X - q.X, Y: p.Y - q.Y} }

// Mul returns p stretched by k.
func (p Point) Mul(k float32) Point { return Point{X: p.X * k, Y: p.Y * k} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }

// Len returns the length of the step.
func (p Point) Len() float32 { return float32(math.Sqrt(float64(p.Dot(p)))) }

// Toward returns the place that is the share t of the way to q.
func (p Point) Toward(q Point, t float32) Point { return p.Add(q.Sub(p).Mul(t)) }

// DistanceToSegment returns how far p is from the nearest place between a and b.
func (p Point) DistanceToSegment(a, b Point) float32 {
	const tiny = 1e-12 // stands in for the squared length of a segment that has none
	along := b.Sub(a)
	t := Clamp(p.Sub(a).Dot(along)/max(along.Dot(along), tiny), 0, 1)
	return p.Sub(a.Toward(b, t)).Len()
}

// Rect is an upright rectangle. The Cut methods lay out a screen by taking strips off it.
type Rect struct{ X, Y, W, H float32 }

// Around returns the rectangle of the given size with its centre at p.
func Around(p Point, w, h float32) Rect { return Rect{X: p.X - w/2, Y: p.Y - h/2, W: w, H: h} }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center returns the middle.
func (r Rect) Center() Point { return Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset returns r with dx taken off both sides and dy off top and bottom.
func (r Rect) Inset(dx, dy float32) Rect {
	return Rect{X: r.X + dx, Y: r.Y + dy, W: r.W - 2*dx, H: r.H - 2*dy}
}

// Intersect returns the part that both share, which may be Empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{X: x, Y: y, W: min(r.Right(), s.Right()) - x, H: min(r.Bottom(), s.Bottom()) - y}
}

// Including returns r grown as little as it takes to reach p.
func (r Rect) Including(p Point) Rect {
	if p.X < r.X {
		r.W += r.X - p.X
		r.X = p.X
	} else if p.X > r.Right() {
		r.W = p.X - r.X
	}
	if p.Y < r.Y {
		r.H += r.Y - p.Y
		r.Y = p.Y
	} else if p.Y > r.Bottom() {
		r.H = p.Y - r.Y
	}
	return r
}

// Within returns r moved as little as it takes to lie inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop takes a strip of height h off the top, and a gap after it.
func (r *Rect) CutTop(h, gap float32) Rect {
	strip := Rect{X: r.X, Y: r.Y, W: r.W, H: h}
	r.Y = r.Y + h + gap
	r.H = r.H - h - gap
	return strip
}

// CutBottom takes a strip of height h off the bottom, and a gap above it.
func (r *Rect) CutBottom(h, gap float32) Rect {
	strip := Rect{X: r.X, Y: r.Bottom() - h, W: r.W, H: h}
	r.H -= h + gap
	return strip
}

// CutLeft takes a strip of width w off the left, and a gap after it.
func (r *Rect) CutLeft(w, gap float32) Rect {
	strip := Rect{X: r.X, Y: r.Y, W: w, H: r.H}
	r.X = r.X + w + gap
	r.W = r.W - w - gap
	return strip
}

// CutRight takes a strip of width w off the right, and a gap before it.
func (r *Rect) CutRight(w, gap float32) Rect {
	strip := Rect{X: r.Right() - w, Y: r.Y, W: w, H: r.H}
	r.W -= w + gap
	return strip
}

// Column returns the i-th of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float32) Rect {
	w := (r.W - gap*float32(n-1)) / float32(n)
	return Rect{X: r.X + float32(i)*(w+gap), Y: r.Y, W: w, H: r.H}
}

// Clamp returns the number between low and high that is nearest to v. NaN gives low.
func Clamp(v, low, high float32) float32 {
	switch {
	case v > high:
		return high
	case v > low:
		return v
	}
	return low
}

// Abs returns the size of v.
func Abs(v float32) float32 { return float32(math.Abs(float64(v))) }

// Round returns the nearest whole number.
func Round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
