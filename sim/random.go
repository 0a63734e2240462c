package sim

import (
	"math"

	"glassnet/internal/exact"
)

// random is SplitMix64, whose numbers depend on its seed alone.
type random uint64

// randomStep is added for each number.
const randomStep = 0x9e3779b97f4a7c15

// skip passes over so many numbers.
func (r *random) skip(count uint64) { *r += random(count * randomStep) }

func (r *random) next() uint64 {
	*r += randomStep
	z := uint64(*r)
	z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9
	z = (z ^ (z >> 27)) * 0x94d049bb133111eb
	return z ^ (z >> 31)
}

// stream returns a source of its own for each seed and purpose.
func stream(seed, purpose uint64) random {
	r := random(seed)
	r = random(r.next() ^ purpose)
	return random(r.next())
}

// uniform lies in [0, 1).
func (r *random) uniform() float32 {
	const precision = 24 // the bits that a float32 holds exactly
	whole := r.next() >> (64 - precision)
	return float32(float32(whole) / (1 << precision))
}

// normal is the Box–Muller transform.
func (r *random) normal() float32 {
	radius := exact.Sqrt(-2 * exact.Log(1-r.uniform()))
	angle := float32(2 * math.Pi * r.uniform())
	return float32(radius * exact.Cos(angle))
}

// shuffle fills order with a random permutation. For a small network that is a good part of an epoch,
// so each draw is one multiplication, of which the high half is used.
func (r *random) shuffle(order []int32) {
	const (
		// These make Knuth's linear congruential generator.
		multiplier = 6364136223846793005
		increment  = 1442695040888963407
		halfBits   = 32
	)
	state := r.next()
	for i := range order {
		state = state*multiplier + increment
		// The high half is a fraction of 2³², which picks one of the places so far.
		fraction := state >> halfBits
		place := (fraction * uint64(i+1)) >> halfBits
		order[i] = order[place]
		order[place] = int32(i)
	}
}

const (
	uniformReach   = 0.5
	uniformBias    = 0.1
	constantWeight = 0.5
	largeDeviation = 10
)

// Initialize draws starting weights, which depend only on the shape, the way and the seed.
func (n *Network) Initialize(way Init, seed uint64) {
	checkChoice("Initialize", way)
	clear(n.all)
	n.searched = false
	for l, layer := range n.layers {
		source := stream(seed, ^uint64(l)) // The low purposes belong to the epochs' orders.
		for to := range layer.weights.Cols {
			for from := range layer.weights.Rows {
				weight := way.draw(&source, float32(layer.weights.Rows))
				if !n.isCut(l, from, to) {
					*n.weight(l, from, to) = weight
				}
			}
			if way == Uniform {
				n.SetBias(l, to, uniformBias)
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
		return source.uniform() - uniformReach
	case Constant:
		return constantWeight
	case Large:
		return largeDeviation * source.normal()
	default:
		return 0
	}
}
