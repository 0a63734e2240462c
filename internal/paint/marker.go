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
	Square:        polygon(4, 45, 1.25),
	Triangle:      polygon(3, 0, 1.35),
	Diamond:       polygon(4, 0, 1.3),
	TriangleDown:  polygon(3, 180, 1.35),
	Plus:          cross(0),
	Star:          star(5, 1.45, 0.65),
	Cross:         cross(45),
	Pentagon:      polygon(5, 0, 1.17),
	Bowtie:        {{X: -1, Y: -1}, {Y: -0.25}, {X: 1, Y: -1}, {X: 1, Y: 1}, {Y: 0.25}, {X: -1, Y: 1}},
	TriangleRight: polygon(3, 90, 1.2),
}

// MarkerReach is how far any marker of radius 1 extends from its centre.
const MarkerReach = 1.5

// turned returns p turned clockwise round the origin.
func turned(p Point, degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{X: p.X*float32(cos) - p.Y*float32(sin), Y: p.X*float32(sin) + p.Y*float32(cos)}
}

// polygon returns corners evenly spaced round the centre, the first so many degrees from the top.
func polygon(corners int, degrees float64, radius float32) []Point {
	outline := make([]Point, corners)
	for i := range outline {
		outline[i] = turned(Point{Y: -radius}, degrees+360*float64(i)/float64(corners))
	}
	return outline
}

func star(tips int, outer, inner float32) []Point {
	outline := polygon(2*tips, 0, outer)
	notches := polygon(2*tips, 0, inner)
	for i := 1; i < len(outline); i += 2 {
		outline[i] = notches[i]
	}
	return outline
}

func cross(degrees float64) []Point {
	const halfWidth, length = 0.42, 1.2
	arm := []Point{{X: -halfWidth, Y: -halfWidth}, {X: -halfWidth, Y: -length}, {X: halfWidth, Y: -length}}
	var outline []Point
	for quarter := range 4 {
		for _, p := range arm {
			outline = append(outline, turned(p, degrees+90*float64(quarter)))
		}
	}
	return outline
}

// Outline returns the corners of a marker of a radius at the origin. A disc has none.
func (m Marker) Outline(radius float32) []Point {
	corners := make([]Point, len(outlines[m]))
	for i, corner := range outlines[m] {
		corners[i] = corner.Mul(radius)
	}
	return corners
}

// Distance returns how far p lies outside the marker of radius 1 at the origin; it is negative inside.
func (m Marker) Distance(p Point) float32 {
	if m == Disc {
		return p.Len() - 1
	}
	outline := outlines[m]
	nearest := float32(math.MaxFloat32)
	// A ray from a place inside crosses the outline an odd number of times.
	inside := false
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		nearest = min(nearest, p.DistanceToSegment(a, b))
		straddles := (a.Y > p.Y) != (b.Y > p.Y)
		if straddles && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	if inside {
		return -nearest
	}
	return nearest
}
