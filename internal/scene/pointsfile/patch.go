package pointsfile

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/words"
)

// Patch turns one set of points into another with as many inputs. A nil Patch changes nothing.
type Patch struct {
	description *data.Set // the new names and bounds, or nil where they stay
	splices     []splice  // in order
}

// splice replaces some points that lie together.
type splice struct {
	at, removed int // counted among the points before the patch
	added       []point
}

type point struct {
	inputs  []float32
	label   float32
	heldOut bool
}

func pointOf(set *data.Set, i int) point {
	return point{inputs: set.Point(i), label: set.Labels[i], heldOut: set.HeldOut[i]}
}

func (p point) is(other point) bool {
	return p.heldOut == other.heldOut && sameBits(p.label, other.label) && slices.EqualFunc(p.inputs, other.inputs, sameBits)
}

func sameBits(a, b float32) bool { return math.Float32bits(a) == math.Float32bits(b) }

// key is the same for points that are the same, and seldom for others.
func (p point) key() uint64 {
	const prime = 1099511628211 // of the FNV hash
	key := uint64(math.Float32bits(p.label))
	for _, input := range p.inputs {
		key = key*prime ^ uint64(math.Float32bits(input))
	}
	return key
}

// Diff returns the patch that turns before into after.
func Diff(before, after *data.Set) *Patch {
	if before == after {
		return nil
	}
	patch := &Patch{splices: splicesBetween(before, after)}
	if !sameDescription(before, after) {
		patch.description = withoutPoints(after)
	}
	if patch.splices == nil && patch.description == nil {
		return nil
	}
	return patch
}

func sameDescription(a, b *data.Set) bool {
	return slices.Equal(a.Classes, b.Classes) && slices.Equal(a.Columns, b.Columns) && a.Label == b.Label &&
		slices.Equal(a.Bounds, b.Bounds) && a.Values == b.Values && a.Table.Same(b.Table)
}

func withoutPoints(set *data.Set) *data.Set { return set.Without(func(int) bool { return true }) }

// splicesBetween looks for each new point among the old ones that follow the last one found.
func splicesBetween(before, after *data.Set) []splice {
	// Most edits touch a few points that lie together, so what is the same at both ends is passed over first.
	first := 0
	oldEnd, newEnd := before.Len(), after.Len()
	for first < min(oldEnd, newEnd) && pointOf(before, first).is(pointOf(after, first)) {
		first++
	}
	for first < min(oldEnd, newEnd) && pointOf(before, oldEnd-1).is(pointOf(after, newEnd-1)) {
		oldEnd--
		newEnd--
	}
	places := map[uint64][]int{}
	for i := first; i < oldEnd; i++ {
		key := pointOf(before, i).key()
		places[key] = append(places[key], i)
	}

	var splices []splice
	open := splice{at: first}
	closeAt := func(kept int) {
		open.removed = kept - open.at
		if open.removed > 0 || len(open.added) > 0 {
			splices = append(splices, open)
		}
		open = splice{at: kept + 1}
	}
	for i := first; i < newEnd; i++ {
		p := pointOf(after, i)
		candidates := places[p.key()]
		next, _ := slices.BinarySearch(candidates, open.at)
		if next < len(candidates) && p.is(pointOf(before, candidates[next])) {
			closeAt(candidates[next])
		} else {
			p.inputs = slices.Clone(p.inputs) // The patch must not keep the whole set alive.
			open.added = append(open.added, p)
		}
	}
	closeAt(oldEnd)
	return splices
}

// Apply returns the patched set. It refuses a patch that was made for another.
func (p *Patch) Apply(set *data.Set) (*data.Set, error) {
	if p == nil {
		return set, nil
	}
	misfit := words.Errorf("scene.edit-misfit")
	patched := withoutPoints(set)
	if p.description != nil {
		*patched = *p.description
	}
	patched.Inputs = make([]float32, 0, len(set.Inputs)+set.Dims) // Most edits add one point at most.
	patched.Labels = make([]float32, 0, set.Len()+1)
	patched.HeldOut = make([]bool, 0, set.Len()+1)
	keep := func(from, to int) {
		patched.Inputs = append(patched.Inputs, set.Inputs[from*set.Dims:to*set.Dims]...)
		patched.Labels = append(patched.Labels, set.Labels[from:to]...)
		patched.HeldOut = append(patched.HeldOut, set.HeldOut[from:to]...)
	}
	done := 0
	for _, s := range p.splices {
		if s.at < done || s.at+s.removed > set.Len() {
			return nil, misfit
		}
		keep(done, s.at)
		for _, added := range s.added {
			patched.Inputs = append(patched.Inputs, added.inputs...)
			patched.Labels = append(patched.Labels, added.label)
			patched.HeldOut = append(patched.HeldOut, added.heldOut)
		}
		done = s.at + s.removed
	}
	keep(done, set.Len())
	if !patched.HasInputsOf(set) || patched.Len() > data.MaxPoints || !labelsFit(patched) || !cellsFit(patched) {
		return nil, misfit
	}
	return patched, nil
}

func cellsFit(set *data.Set) bool {
	for i := range set.Len() {
		if !set.Allows(set.Point(i)) {
			return false
		}
	}
	return true
}

func labelsFit(set *data.Set) bool {
	return set.Regression() || !slices.ContainsFunc(set.Labels, func(label float32) bool {
		return !jsonnode.IsIndex(label, len(set.Classes))
	})
}
