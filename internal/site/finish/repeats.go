package main

import (
	"encoding/binary"
	"math"
)

// step adds some fresh bytes to a program, and then repeats some that it has already.
type step struct {
	fresh []byte
	// The repeat begins so far back from its own place. It may run on into itself.
	length, distance int
}

// Limits of a step, by which each of its counts takes one byte, and its distance three.
const (
	longestRun    = math.MaxUint8
	distanceBytes = 3
	farthest      = 1<<(8*distanceBytes) - 1
)

// A step costs about four bytes once gzipped, so a short repeat is better left to gzip.
const shortestRepeat = 10

// splitIntoSteps finds repeats up to 16 MB apart, where gzip looks back only 32 KB.
func splitIntoSteps(program []byte) []step {
	var steps []step
	seen := newPlaces(program)
	freshFrom := 0
	for at := 0; at < len(program); {
		length, distance := seen.longestRepeat(at)
		if length > 0 {
			if next, _ := seen.longestRepeat(at + 1); next > length+1 {
				length, distance = 0, 0 // It pays to wait for the next byte.
			}
		}
		if length == 0 && at-freshFrom < longestRun {
			at++
			continue
		}
		steps = append(steps, step{fresh: program[freshFrom:at], length: length, distance: distance})
		at += length
		freshFrom = at
	}
	return append(steps, step{fresh: program[freshFrom:]})
}

// places chains together the places in a program whose next few bytes have the same hash. Each chain ends at 0.
type places struct {
	program []byte
	// latest is by hash, and earlier by place.
	latest, earlier []int32
	known           int
}

const hashBits = 20

func newPlaces(program []byte) *places {
	return &places{program: program, latest: make([]int32, 1<<hashBits), earlier: make([]int32, len(program))}
}

// hash mixes the shortestRepeat bytes at a place.
func (p *places) hash(at int) uint64 {
	const wordBytes, mixer = 8, 0x9e3779b97f4a7c15
	first := binary.LittleEndian.Uint64(p.program[at:])
	last := binary.LittleEndian.Uint64(p.program[at+shortestRepeat-wordBytes:])
	return (first*mixer + last) * mixer >> (64 - hashBits)
}

// longestRepeat returns zeros if no repeat is worth a step. It is asked about places in rising order.
func (p *places) longestRepeat(at int) (length, distance int) {
	const mostTries = 24
	wanted := p.program[at:min(at+longestRun, len(p.program))]
	if len(wanted) < shortestRepeat {
		return 0, 0
	}
	for ; p.known <= at; p.known++ {
		hash := p.hash(p.known)
		p.earlier[p.known] = p.latest[hash]
		p.latest[hash] = int32(p.known)
	}
	from := int(p.earlier[at])
	for try := 0; try < mostTries && from > 0 && at-from <= farthest && length < len(wanted); try++ {
		// A farther repeat costs more, so it must be longer by more than a byte.
		if shared := sharedStart(wanted, p.program[from:]); shared >= shortestRepeat && shared > length+1 {
			length, distance = shared, at-from
		}
		from = int(p.earlier[from])
	}
	return length, distance
}

// sharedStart counts the bytes at the start of a that the longer b begins with too.
func sharedStart(a, b []byte) int {
	for i := range a {
		if a[i] != b[i] {
			return i
		}
	}
	return len(a)
}
