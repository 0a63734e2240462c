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
	byInput kernel.Sparse // its transpose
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

// list writes a point's inputs that are not zero to a row of a matrix.
func (d *Dataset) list(m *kernel.Sparse, row, point int) {
	terms := m.Terms[row*m.Stride:][:d.width]
	if d.holdsBytes() {
		m.Counts[row] = d.listBytes(terms, point)
	} else {
		m.Counts[row] = d.listNumbers(terms, point)
	}
}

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

func (d *Dataset) listBytes(terms []kernel.Term, point int) (count int32) {
	bytes := d.bytes[point*d.width:][:d.width]
	levels := d.levels
	for first := 0; first < len(bytes); first += maskBits {
		for mask := maskOf(bytes[first:]); mask != 0; mask &= mask - 1 {
			i := first + bits.TrailingZeros64(mask)
			terms[count] = kernel.Term{Column: int32(i), Value: levels[bytes[i]]}
			count++
		}
	}
	return count
}

// maskOf returns the mask of the first maskBits bytes, or of all if they are fewer.
func maskOf(bytes []byte) (mask uint64) {
	if len(bytes) >= maskBits {
		b := (*[maskBits]byte)(bytes)
		mask = maskOfWord(word(b[0:])) | maskOfWord(word(b[8:]))<<8
		mask |= maskOfWord(word(b[16:]))<<16 | maskOfWord(word(b[24:]))<<24
		mask |= maskOfWord(word(b[32:]))<<32 | maskOfWord(word(b[40:]))<<40
		mask |= maskOfWord(word(b[48:]))<<48 | maskOfWord(word(b[56:]))<<56
		return mask
	}
	for i, b := range bytes {
		if b != 0 {
			mask |= 1 << i
		}
	}
	return mask
}

// word reads eight bytes in one load. The page's build would not inline the one in encoding/binary.
func word(b []byte) uint64 {
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// maskOfWord tests eight bytes at once, since a branch on each would be mispredicted at every edge of a stroke.
func maskOfWord(word uint64) uint64 {
	const (
		lowBits = 0x7f7f7f7f7f7f7f7f // the lower seven of each byte
		// Multiplying by gatherer brings the top bits of all the bytes together in the top byte.
		gatherer = 0x0002040810204081
		topByte  = 56
	)
	// A byte's lower bits carry into its top bit unless all are zero.
	topBits := ((word&lowBits + lowBits) | word) &^ lowBits
	return topBits * gatherer >> topByte
}

// fetch brings points that are kept as bytes into the cache. Asking for all at once waits for memory far less than
// listing them one by one would. The result means nothing, but must be kept, or the compiler would drop the loads.
func (d *Dataset) fetch(points []int32) (sum byte) {
	const cacheLine = 64
	if !d.holdsBytes() {
		return 0
	}
	for _, point := range points {
		bytes := d.bytes[int(point)*d.width:][:d.width]
		for at := 0; at < len(bytes); at += cacheLine {
			sum += bytes[at]
		}
	}
	return sum
}

// runSparse runs a plan that skips zeros on these points, in order.
func (t *Trainer) runSparse(plan *plan, data *Dataset, order []int32) {
	lists := &t.pass.lists
	for points := range slices.Chunk(order, plan.key.rows) {
		t.fetched += data.fetch(points)
		for row, i := range points {
			data.list(&lists.byPoint, row, int(i))
			t.labels.Row(row)[0] = data.labels[i]
		}
		lists.byInput.SetTransposed(lists.byPoint, len(points))
		plan.program.Run(1, 0)
	}
}
