package sim

import (
	"math"

	"glassnet/internal/exact"
)

// random is SplitMix64, whose numbers depend on its seed alone.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// stream returns a source of its own for each seed and purpose.
func stream(seed, purpose uint64) random {
	r := random(seed)
	r = random(r.next() ^ purpose)
	return random(r.next())
}

// uniform lies in [0, 1).
func (r *random) uniform() float32 { return float32(float32(r.next()>>40) / (1 << 24)) }

// normal is the Box–Muller transform.
func (r *random) normal() float32 {
	radius := exact.Sqrt(-2 * exact.Log(1-r.uniform()))
	return float32(radius * exact.Cos(float32(2*math.Pi*r.uniform())))
}

// shuffle fills order with a random permutation. For a small network that is a good part of an epoch,
// so each draw is one multiplication, of which the high half is used.
func (r *random) shuffle(order []int32) {
	state := r.next()
	for i := range order {
		state = state*6364136223846793005 + 1442695040888963407
		j := state >> 32 * uint64(i+1) >> 32
		order[i] = order[j]
		order[j] = int32(i)
	}
}

// Initialize draws starting weights, which depend only on the shape, the way and the seed.
func (n *Network) Initialize(way Init, seed uint64) {
	clear(n.all)
	for l, layer := range n.layers {
		source := stream(seed, ^uint64(l))
		for to := range layer.weights.Cols {
			for from := range layer.weights.Rows {
				n.SetWeight(l, from, to, way.draw(&source, float32(layer.weights.Rows)))
			}
			if way == Uniform {
				n.SetBias(l, to, 0.1)
			}
		}
	}
}

func (i Init) draw(source *random, inputs float32) float32 {
	switch i {
	case Normal:
		return source.normal() / exact.Sqrt(inputs)
	case Bounded:
		for {
			if z := source.normal(); z >= -1 && z <= 1 {
				return z / exact.Sqrt(inputs)
			}
		}
	case He:
		return source.normal() * exact.Sqrt(2/inputs)
	case Uniform:
		return source.uniform() - 0.5
	case Constant:
		return 0.5
	case Large:
		return 10 * source.normal()
	}
	return 0
}
