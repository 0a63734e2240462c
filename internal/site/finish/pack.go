package main

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"slices"
)

// stepsInBlock is how many steps must have arrived before the page can take any of them.
const stepsInBlock = 1 << 15

// pack returns a program as web/unpack.js takes it: a gzipped row of blocks.
func pack(module []byte) []byte {
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // It is a valid level.
	for steps := range slices.Chunk(splitIntoSteps(withDifferences(module)), stepsInBlock) {
		for _, part := range block(steps, len(module)) {
			_, _ = compressor.Write(part) // A buffer takes everything.
			_ = compressor.Flush()        // Thus each part gets codes of its own.
		}
	}
	_ = compressor.Close()
	return packed.Bytes()
}

// block sorts the bytes of some steps by their kind, since like bytes side by side gzip better. The parts are a header,
// the counts of fresh bytes, the repeats' lengths, each byte of their distances from the lowest up, and the fresh bytes.
func block(steps []step, programBytes int) [][]byte {
	var counts, lengths, low, middle, high, fresh []byte
	for _, s := range steps {
		counts = append(counts, byte(len(s.fresh)))
		lengths = append(lengths, byte(s.length))
		low = append(low, byte(s.distance))
		middle = append(middle, byte(s.distance>>8))
		high = append(high, byte(s.distance>>16))
		fresh = append(fresh, s.fresh...)
	}
	var header []byte
	for _, size := range []int{programBytes, len(steps), len(fresh)} {
		header = binary.LittleEndian.AppendUint32(header, uint32(size))
	}
	return [][]byte{header, counts, lengths, low, middle, high, fresh}
}

// Before each call, Go stores the address to return to: the instruction i64.const, five bytes, and i64.store.
const (
	constantI64  = 0x42
	addressBytes = 5
	storeI64     = "\x37\x03\x00"
	storingBytes = 1 + addressBytes + len(storeI64)

	// Each byte of a number has seven of its bits, and says whether more follow.
	sevenBits  = 0x7f
	moreFollow = 0x80
)

// Go jumps within a function by leaving so many nested blocks. That depth follows one of these pairs of instructions.
const (
	jumpAfterCall = "\x21\x01\x0d" // local.set 1, br_if
	jumpToLabel   = "\x21\x00\x0c" // local.set 0, br
	jumpBytes     = len(jumpToLabel) + 1
)

// withDifferences writes each return address, and each jump's depth, as its difference from the one before. They all
// differ, but their differences hardly do, so the program packs a tenth smaller. Bytes that only look like
// these instructions come to no harm, since they still look like them and are changed back.
func withDifferences(module []byte) []byte {
	changed := slices.Clone(module)
	var lastAddress [addressBytes]byte
	var lastDepth byte
	for at := 0; at+storingBytes <= len(changed); {
		code := changed[at : at+storingBytes]
		switch {
		case storesAddress(code):
			address := code[1:][:addressBytes]
			for i, b := range address {
				address[i] = b&moreFollow | (b-lastAddress[i])&sevenBits
				lastAddress[i] = b
			}
			at += storingBytes
		case jumps(code):
			depth := code[jumpBytes-1]
			code[jumpBytes-1] = depth - lastDepth
			lastDepth = depth
			at += jumpBytes
		default:
			at++
		}
	}
	return changed
}

func jumps(code []byte) bool {
	instructions := string(code[:jumpBytes-1])
	return instructions == jumpAfterCall || instructions == jumpToLabel
}

func storesAddress(code []byte) bool {
	if code[0] != constantI64 || string(code[1+addressBytes:]) != storeI64 {
		return false
	}
	return code[1]&code[2]&code[3]&code[4]&moreFollow != 0 && code[addressBytes]&moreFollow == 0
}
