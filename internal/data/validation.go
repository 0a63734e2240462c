package data

import "math/rand/v2"

const validationStream = 0x76616c6964

// SetAside divides the points that are not held out once more, and tells which are set aside for validation.
// As with any [Split], adding a point never moves another.
func (s *Set) SetAside(split Split) []bool {
	var position [MaxClasses]uint32
	var training [MaxClasses]int
	source := rand.NewPCG(uint64(split.Seed), validationStream)
	for class := range position {
		position[class] = uint32(source.Uint64())
	}
	aside := make([]bool, s.Len())
	for i, heldOut := range s.HeldOut {
		if heldOut {
			continue
		}
		class := s.Class(i)
		position[class] += goldenStep
		aside[i] = split.takes(position[class], training[class])
		if !aside[i] {
			training[class]++
		}
	}
	return aside
}
