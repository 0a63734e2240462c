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
	point func(r *random, arm int, along float32) (x, y, label float32)
}

// Generators lists the built-in sets.
var Generators = []Generator{
	{Name: "blobs", Dims: 2, Classes: 2, point: blobs},
	{Name: "circle", Dims: 2, Classes: 2, point: circle},
	{Name: "xor", Dims: 2, Classes: 2, point: xor},
	{Name: "moons", Dims: 2, Classes: 2, point: moons},
	{Name: "pinwheel", Dims: 2, Classes: 3, point: pinwheel},
	{Name: "spiral", Dims: 2, Classes: 2, point: spiral},
	{Name: "plane", Dims: 2, point: plane},
	{Name: "bumps", Dims: 2, point: bumps},
	{Name: "curve", Dims: 1, point: curve},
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

// generatorStream keeps these random numbers apart from others of the same seed.
const generatorStream = 0x64617461

// Generate draws a set with nothing held out; noise is in per cent. The classes take turns, so
// that the stored order can be trained on. The bits are the same on every platform.
func (g *Generator) Generate(samples int, noise float32, seed int64) *Set {
	s := Empty(g.Dims, g.Classes)
	s.Inputs = make([]float32, 0, samples*g.Dims)
	s.Labels = make([]float32, samples)
	s.HeldOut = make([]bool, samples)
	r := &random{source: rand.NewPCG(uint64(seed), generatorStream), noise: noise / 100}
	arms := max(g.Classes, 1)
	perArm := (samples + arms - 1) / arms
	for i := range samples {
		x, y, label := g.point(r, i%arms, float32(i/arms)/float32(perArm))
		s.Inputs = append(s.Inputs, x)
		if g.Dims > 1 {
			s.Inputs = append(s.Inputs, y)
		}
		s.Labels[i] = label
	}
	return s
}

// random draws random numbers. Every product is rounded before it is added to anything, here and
// in the shapes, so that no compiler may fuse the two.
type random struct {
	source *rand.PCG
	noise  float32 // 0 to 1
}

// uniform draws evenly from low up to high.
func (r *random) uniform(low, high float32) float32 {
	const bits = 24 // as many as a float32 holds
	unit := float32(r.source.Uint64()>>(64-bits)) / (1 << bits)
	return low + float32(unit*(high-low))
}

// jitter returns v moved by up to reach at full noise.
func (r *random) jitter(v, reach float32) float32 {
	return v + float32(r.noise*r.uniform(-reach, reach))
}

// normal draws round mean by the Box-Muller method.
func (r *random) normal(mean, deviation float32) float32 {
	radius := sqrt(-2 * exact.Log(1-r.uniform(0, 1)))
	x, _ := polar(radius, r.uniform(0, 2*math.Pi))
	return mean + float32(deviation*x)
}

func polar(radius, angle float32) (x, y float32) {
	return float32(radius * exact.Sin(angle+math.Pi/2)), float32(radius * exact.Sin(angle))
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func length(x, y float32) float32 { return sqrt(float32(x*x) + float32(y*y)) }
