package sim

import (
	"math"
	"math/bits"
	"slices"

	"glassnet/sim/internal/kernel"
)

// Most pixels of a digit are blank, and all but one column of a one-hot group. An input of zero adds nothing to any sum,
// on the way forward or in the weights' gradient, so the first layer can go by lists of the other inputs.

const (
	// fewestSparseInputs is the width below which no lists are kept.
	fewestSparseInputs = 32
	// maskBits is how many inputs one mask tells of. A bit is set for each that is not zero.
	maskBits = 64
	// inkSample is how many bytes of a set are looked at to tell how many are zero.
	inkSample = 1 << 16
)

// sparseInputs are a batch's inputs that are not zero.
type sparseInputs struct {
	byPoint kernel.Sparse // a row for each point
	byInput kernel.Sparse // its transpose, in a pass that learns

	points  []int32        // room for the indices of a batch
	listing kernel.Program // makes the lists
}

func newSparseInputs(rows, inputs int) sparseInputs {
	const listingSteps = 2
	s := sparseInputs{byPoint: kernel.NewSparse(rows, inputs), points: make([]int32, rows)}
	s.listing.Reset(listingSteps)
	return s
}

// list takes these points of a set, a row for each.
func (s *sparseInputs) list(data *Dataset, points []int32) {
	s.listing.Reset(0)
	if data.holdsBytes() {
		s.listing.ListBytes(s.byPoint, data.bytes, data.width, points, data.levels)
	} else {
		for row, point := range points {
			s.byPoint.Counts[row] = data.listNumbers(s.byPoint.Terms[row*s.byPoint.Stride:], int(point))
		}
	}
	if s.byInput.Counts != nil {
		s.listing.TransposeSparse(s.byInput, s.byPoint, len(points))
	}
	s.listing.Run(1, 0)
}

// skipsZeros reports whether the first layer is quicker by lists on a set, and gives the same bits.
func (n *Network) skipsZeros(data *Dataset) bool {
	// Costs are in multiplications of one vector by the dense kernel, which fetches each vector once for several points.
	const listingCost, sparseCost = 10, 2
	if data.width < fewestSparseInputs {
		return false
	}
	vectors := float32(n.layers[0].weights.Stride / kernel.Lanes)
	return data.nonZeroShare()*(listingCost+sparseCost*vectors) < 1+vectors && !n.hasNegativeZero()
}

// hasNegativeZero reports whether a weight or bias of the first layer may be -0, where [kernel.Program.AddSparse] could
// differ in the sign of a zero. Training never makes one, so the network is searched only after it was set from outside.
func (n *Network) hasNegativeZero() bool {
	if !n.searched {
		isNegativeZero := func(v float32) bool { return math.Float32bits(v) == kernel.NegativeZero }
		first := &n.layers[0]
		n.negativeZero = slices.ContainsFunc(first.weights.Data, isNegativeZero) ||
			slices.ContainsFunc(first.biases.Data, isNegativeZero)
		n.searched = true
	}
	return n.negativeZero
}

// nonZeroShare returns about what part of the set's inputs is not zero.
func (d *Dataset) nonZeroShare() float32 {
	if d.holdsBytes() && d.levels[0] != 0 {
		return 1
	}
	return float32(d.nonZeros) / float32(d.counted)
}

// sampleInk counts the bytes that are not zero, in points from all over the set.
func (d *Dataset) sampleInk() {
	gap := 1 + len(d.bytes)/inkSample
	for point := 0; point < d.Len(); point += gap {
		for _, b := range d.bytes[point*d.width:][:d.width] {
			if b != 0 {
				d.nonZeros++
			}
		}
		d.counted += int64(d.width)
	}
}

// addMasks notes which of a new point's inputs are not zero.
func (d *Dataset) addMasks(inputs []float32) {
	for part := range slices.Chunk(inputs, maskBits) {
		var mask uint64
		for i, input := range part {
			if input != 0 {
				mask |= 1 << i
			}
		}
		d.masks = append(d.masks, mask)
		d.nonZeros += int64(bits.OnesCount64(mask))
	}
	d.counted += int64(len(inputs))
}

// listNumbers writes the inputs of a point that are not zero, and returns how many they are.
func (d *Dataset) listNumbers(terms []kernel.Term, point int) (count int32) {
	inputs := d.inputs[point*d.width:][:d.width]
	masksEach := (d.width + maskBits - 1) / maskBits
	for part, mask := range d.masks[point*masksEach:][:masksEach] {
		for ; mask != 0; mask &= mask - 1 { // This clears the lowest bit that is set.
			i := part*maskBits + bits.TrailingZeros64(mask)
			terms[count] = kernel.Term{Column: int32(i), Value: inputs[i]}
			count++
		}
	}
	return count
}

// runSparse runs a plan that skips zeros on these points, in order.
func (t *Trainer) runSparse(plan *plan, data *Dataset, order []int32) {
	for points := range slices.Chunk(order, plan.key.rows) {
		t.pass.lists.list(data, points)
		for row, i := range points {
			t.labels.Row(row)[0] = data.labels[i]
		}
		plan.program.Run(1, 0)
	}
}
