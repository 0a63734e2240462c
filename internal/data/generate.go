package data

import (
	"math"
	"math/rand/v2"

	"glassnet/internal/exact"
)

// Generator makes one of the built-in sets.
type Generator struct {
	Name    string
	Dims    int
	Classes int // 0 for regression
	// point draws one point of the given arm, which is its class unless noise says otherwise.
	// along runs from 0 to 1 over the arm's points.
	point func(d *dice, arm int, along float32) (x, y, label float32)
}

// Generators lists the built-in sets.
var Generators = []Generator{
	{"blobs", 2, 2, blobs},
	{"circle", 2, 2, circle},
	{"xor", 2, 2, xor},
	{"moons", 2, 2, moons},
	{"pinwheel", 2, 3, pinwheel},
	{"spiral", 2, 2, spiral},
	{"plane", 2, 0, plane},
	{"bumps", 2, 0, bumps},
	{"curve", 1, 0, curve},
}

// Find returns the generator of that name, or nil.
func Find(name string) *Generator {
	for i := range Generators {
		if Generators[i].Name == name {
			return &Generators[i]
		}
	}
	return nil
}

const generatorStream = 0x64617461

// Generate draws a set with nothing held out; noise is in per cent. The classes take turns, so
// that the stored order can be trained on. The bits are the same on every platform.
func (g *Generator) Generate(samples int, noise float32, seed int64) *Set {
	s := Empty(g.Dims, g.Classes)
	s.Inputs = make([]float32, 0, samples*g.Dims)
	s.Labels = make([]float32, samples)
	s.HeldOut = make([]bool, samples)
	d := &dice{source: rand.NewPCG(uint64(seed), generatorStream), noise: noise / 100}
	arms := max(g.Classes, 1)
	perArm := (samples + arms - 1) / arms
	for i := range samples {
		x, y, label := g.point(d, i%arms, float32(i/arms)/float32(perArm))
		s.Inputs = append(s.Inputs, []float32{x, y}[:g.Dims]...)
		s.Labels[i] = label
	}
	return s
}

// dice draws random numbers. Every product is rounded before it is added to anything, here and
// in the shapes, so that no compiler may fuse the two.
type dice struct {
	source *rand.PCG
	noise  float32 // 0 to 1
}

// between is uniform from low up to high.
func (d *dice) between(low, high float32) float32 {
	unit := float32(d.source.Uint64()>>40) / (1 << 24)
	return low + float32(unit*(high-low))
}

// shaken returns v moved by up to reach at full noise.
func (d *dice) shaken(v, reach float32) float32 {
	return v + float32(d.noise*d.between(-reach, reach))
}

// normal draws round mean by the Box-Muller method.
func (d *dice) normal(mean, deviation float32) float32 {
	radius := sqrt(-2 * exact.Log(1-d.between(0, 1)))
	x, _ := polar(radius, d.between(0, 2*math.Pi))
	return mean + float32(deviation*x)
}

func polar(radius, angle float32) (x, y float32) {
	return float32(radius * exact.Sin(angle+math.Pi/2)), float32(radius * exact.Sin(angle))
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func length(x, y float32) float32 { return sqrt(float32(x*x) + float32(y*y)) }
