package data

import (
	"math/rand/v2"
	"slices"
)

// Split decides which points are held out for testing.
//
// The verdict on a point depends only on the points before it, so adding one never moves another.
// Within a class the verdicts follow the golden-ratio sequence, which keeps every stretch of the
// class close to the wanted share.
type Split struct {
	Percent float32
	Seed    int64
	Keep    int // a class is held out from only once it has this many points to train on
}

const (
	goldenStep  = 0x9E3779B9 // 2³² divided by the golden ratio
	splitStream = 0x73706c6974
)

// takes reports whether a point is taken out, given its place on the circle and how many of its class train before it.
func (s Split) takes(position uint32, training int) bool {
	threshold := uint64(float64(s.Percent) / 100 * (1 << 32))
	return training >= s.Keep && uint64(position) < threshold
}

// MayHoldOut reports whether some seed would hold out a point of the set, which takes a class with points to spare.
func (s Split) MayHoldOut(set *Set) bool {
	var counts [MaxClasses]int
	for i := range set.Labels {
		counts[set.Class(i)]++
	}
	return s.Percent > 0 && slices.Max(counts[:]) > s.Keep
}

// Divided returns the set with every point assigned anew, and a table fitted to its new training points.
func (s *Set) Divided(split Split) *Set {
	divided := *s
	divided.HeldOut = nil
	divided.assignRest(split)
	return divided.Fitted()
}

// assignRest gives a verdict to each point that has none yet.
func (s *Set) assignRest(split Split) {
	var position [MaxClasses]uint32 // on a circle of 2³² places
	var training [MaxClasses]int
	source := rand.NewPCG(uint64(split.Seed), splitStream)
	for class := range position {
		position[class] = uint32(source.Uint64())
	}
	s.HeldOut = slices.Grow(slices.Clip(s.HeldOut), s.Len()-len(s.HeldOut))
	for i := range s.Labels {
		class := s.Class(i)
		position[class] += goldenStep
		if i == len(s.HeldOut) {
			s.HeldOut = append(s.HeldOut, split.takes(position[class], training[class]))
		}
		if !s.HeldOut[i] {
			training[class]++
		}
	}
}
