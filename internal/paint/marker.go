package paint

import "math"

// Marker is a small symbol. The first ten tell classes apart without colour.
type Marker uint8

// The markers.
const (
	Disc Marker = iota
	Square
	Triangle
	Diamond
	TriangleDown
	Plus
	Star
	Cross
	Pentagon
	Bowtie
	TriangleRight
)

// outlines are sized to look as heavy as a disc of radius 1.
var outlines = [...][]Point{
	Square:        regular(4, 45, 1.25, 1.25),
	Triangle:      regular(3, 0, 1.35, 1.35),
	Diamond:       regular(4, 0, 1.3, 1.3),
	TriangleDown:  regular(3, 180, 1.35, 1.35),
	Plus:          cross(0),
	Star:          regular(10, 0, 1.45, 0.65),
	Cross:         cross(45),
	Pentagon:      regular(5, 0, 1.17, 1.17),
	Bowtie:        {{-1, -1}, {0, -0.25}, {1, -1}, {1, 1}, {0, 0.25}, {-1, 1}},
	TriangleRight: regular(3, 90, 1.2, 1.2),
}

// MarkerReach is how far any marker of radius 1 extends from its centre.
const MarkerReach = 1.5

func turned(p Point, degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X*float32(cos) - p.Y*float32(sin), p.X*float32(sin) + p.Y*float32(cos)}
}

// regular returns corners evenly spaced round the centre, at two radii in turn.
func regular(corners int, degrees float64, even, odd float32) []Point {
	outline := make([]Point, corners)
	for i := range outline {
		outline[i] = turned(Point{0, -[2]float32{even, odd}[i%2]}, degrees+360*float64(i)/float64(corners))
	}
	return outline
}

func cross(degrees float64) []Point {
	const half, arm = 0.42, 1.2
	var outline []Point
	for quarter := range 4 {
		for _, p := range []Point{{-half, -half}, {-half, -arm}, {half, -arm}} {
			outline = append(outline, turned(p, degrees+90*float64(quarter)))
		}
	}
	return outline
}

// Distance returns how far p lies outside the marker of radius 1 at the origin; it is negative inside.
func (m Marker) Distance(p Point) float32 {
	outline := outlines[m]
	if outline == nil {
		return p.Len() - 1
	}
	nearest, sign := float32(math.MaxFloat32), float32(1)
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		nearest = min(nearest, p.DistanceToSegment(a, b))
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			sign = -sign
		}
	}
	return sign * nearest
}
