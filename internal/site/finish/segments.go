package main

import (
	"encoding/binary"
	"slices"
)

// Facts of WebAssembly's binary format.
const (
	headerBytes  = 8
	dataSection  = 11
	activeInMain = 0    // a segment that fills the first memory as the module starts
	constantI32  = 0x41 // begins the expression for a segment's address,
	endOfCode    = 0x0b // and this ends it
)

// segment is some of the memory that a program starts with. The rest is zeros.
type segment struct {
	address int
	content []byte
}

// joinSegments returns a Go program that starts with the same memory, but has it in a few long segments.
// The linker cuts it into 100,000 to leave out zeros, and their addresses take far more room than zeros do once gzipped.
func joinSegments(module []byte) []byte {
	joined := slices.Clone(module[:headerBytes])
	for rest := reader(module[headerBytes:]); len(rest) > 0; {
		kind := rest.take(1)[0]
		section := rest.take(rest.number())
		if kind == dataSection {
			section = writeSegments(join(readSegments(section)))
		}
		joined = append(joined, kind)
		joined = binary.AppendUvarint(joined, uint64(len(section)))
		joined = append(joined, section...)
	}
	return joined
}

// join fills the short gaps between segments, which it puts in order of address.
func join(segments []segment) (joined []segment) {
	const longestGap = 1024
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	for _, next := range segments {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if gap := next.address - last.address - len(last.content); gap <= longestGap {
				last.content = append(last.content, make([]byte, gap)...)
				last.content = append(last.content, next.content...)
				continue
			}
		}
		joined = append(joined, segment{address: next.address, content: slices.Clone(next.content)})
	}
	return joined
}

func readSegments(section reader) []segment {
	segments := make([]segment, section.number())
	for i := range segments {
		if !slices.Equal(section.take(2), []byte{activeInMain, constantI32}) {
			panic("the linker has written a new kind of segment")
		}
		segments[i].address = section.number() // It is signed, but never negative.
		section.take(1)                        // endOfCode
		segments[i].content = section.take(section.number())
	}
	return segments
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = append(section, activeInMain, constantI32)
		section = appendSigned(section, s.address)
		section = append(section, endOfCode)
		section = binary.AppendUvarint(section, uint64(len(s.content)))
		section = append(section, s.content...)
	}
	return section
}

// appendSigned writes a number of 0 or more as a signed LEB128, whose last byte must not look negative.
func appendSigned(bytes []byte, number int) []byte {
	const signBit = 0x40
	bytes = binary.AppendUvarint(bytes, uint64(number))
	if last := len(bytes) - 1; bytes[last]&signBit != 0 {
		bytes[last] |= moreFollow
		bytes = append(bytes, 0)
	}
	return bytes
}

// reader is the bytes that are left to read.
type reader []byte

func (r *reader) take(count int) []byte {
	taken := (*r)[:count]
	*r = (*r)[count:]
	return taken
}

func (r *reader) number() int {
	number, size := binary.Uvarint(*r)
	r.take(size)
	return int(number)
}
