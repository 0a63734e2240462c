package main

import (
	"encoding/binary"
	"slices"
)

// wasm writes a module with one function, "run", on an imported memory. Its locals are the registers.
// Go's words have 64 bits in memory, of which the low half is enough.
type wasm struct{ code []byte }

// Instructions of the core specification.
const (
	wasmLoop, wasmIf, wasmElse, wasmEnd, wasmBranchIf = 0x03, 0x04, 0x05, 0x0b, 0x0d
	wasmGet, wasmSet, wasmLoad, wasmStore, wasmConst  = 0x20, 0x21, 0x28, 0x36, 0x41
	wasmGreater, wasmAtLeast                          = 0x4a, 0x4e
	wasmAdd, wasmMul, wasmShift                       = 0x6a, 0x6c, 0x74
	wasmVoid, wasmI32, wasmV128                       = 0x40, 0x7f, 0x7b
)

// Vector instructions, which follow the prefix 0xfd.
const (
	simdLoad, simdSplat, simdStore, simdConst, simdShuffle = 0x00, 0x09, 0x0b, 0x0c, 0x0d
	simdShift, simdSqrt                                    = 0xab, 0xe3
)

var simdOps = [...]uint64{
	add: 0xe4, sub: 0xe5, mul: 0xe6, div: 0xe7, least: 0xea, most: 0xeb, greater: 0x44, equal: 0x41,
	and: 0x4e, unless: 0x4f, or: 0x50, xor: 0x51, addBits: 0xae, zipLow: simdShuffle, zipHigh: simdShuffle,
}

func (*wasm) lanes() int { return 4 }

func (m *wasm) emit(code ...byte) { m.code = append(m.code, code...) }
func (m *wasm) get(r reg)         { m.emit(wasmGet, byte(r)) }
func (m *wasm) set(r reg)         { m.emit(wasmSet, byte(r)) }
func (m *wasm) getVector(v int)   { m.get(reg(integerRegisters + v)) }
func (m *wasm) setVector(v int)   { m.set(reg(integerRegisters + v)) }
func (m *wasm) simd(op uint64)    { m.code = binary.AppendUvarint(append(m.code, 0xfd), op) }

// memory finishes an access, which is aligned to four bytes.
func (m *wasm) memory(offset int) { m.code = binary.AppendUvarint(append(m.code, 2), uint64(offset)) }

// push writes a constant in signed LEB128.
func (m *wasm) push(value int) {
	for m.emit(wasmConst); value < -64 || value > 63; value >>= 7 {
		m.emit(byte(value) | 0x80)
	}
	m.emit(byte(value) & 0x7f)
}

func (m *wasm) loadWord(dst, base reg, at int) {
	m.emit(wasmGet, byte(base), wasmLoad)
	m.memory(at)
	m.set(dst)
}

func (m *wasm) storeWord(src, base reg, at int) {
	m.emit(wasmGet, byte(base), wasmGet, byte(src), wasmStore)
	m.memory(at)
}

func (m *wasm) loadInt32(dst, base reg) { m.loadWord(dst, base, 0) }

func (m *wasm) setInt(dst reg, value int) {
	m.push(value)
	m.set(dst)
}

func (m *wasm) withConstant(op byte, dst, src reg, value int) {
	m.get(src)
	m.push(value)
	m.emit(op, wasmSet, byte(dst))
}

func (m *wasm) offsetInt(dst, src reg, by int) { m.withConstant(wasmAdd, dst, src, by) }
func (m *wasm) timesFour(dst reg)              { m.withConstant(wasmShift, dst, dst, 2) }
func (m *wasm) addInt(dst, a, b reg) {
	m.emit(wasmGet, byte(a), wasmGet, byte(b), wasmAdd, wasmSet, byte(dst))
}
func (m *wasm) mulInt(dst, by reg) {
	m.emit(wasmGet, byte(dst), wasmGet, byte(by), wasmMul, wasmSet, byte(dst))
}

func (m *wasm) read(op uint64, dst int, base reg, at int) {
	m.get(base)
	m.simd(op)
	m.memory(at)
	m.setVector(dst)
}

func (m *wasm) load(dst int, base reg, at int, _ bool) { m.read(simdLoad, dst, base, at) }
func (m *wasm) broadcast(dst int, base reg, at int)    { m.read(simdSplat, dst, base, at) }

func (m *wasm) store(src int, base reg, at int, _ bool) {
	m.get(base)
	m.getVector(src)
	m.simd(simdStore)
	m.memory(at)
}

func (m *wasm) constant(dst int, bits uint32) {
	m.simd(simdConst)
	m.emit(slices.Repeat(binary.LittleEndian.AppendUint32(nil, bits), 4)...)
	m.setVector(dst)
}

func (m *wasm) binary(op vectorOp, dst, a, b int) {
	if op == least || op == most {
		a, b = b, a // pmin and pmax pass on a NaN in their first operand.
	}
	m.getVector(a)
	m.getVector(b)
	m.simd(simdOps[op])
	for _, lane := range map[vectorOp][]byte{zipLow: {0, 4, 1, 5}, zipHigh: {2, 6, 3, 7}}[op] {
		m.emit(4*lane, 4*lane+1, 4*lane+2, 4*lane+3)
	}
	m.setVector(dst)
}

func (m *wasm) sqrt(dst, src int) {
	m.getVector(src)
	m.simd(simdSqrt)
	m.setVector(dst)
}

func (m *wasm) shiftLeft(dst, src, bits int) {
	m.getVector(src)
	m.push(bits)
	m.simd(simdShift)
	m.setVector(dst)
}

func (m *wasm) repeat(counter reg, body func()) {
	m.emit(wasmLoop, wasmVoid)
	body()
	m.get(counter)
	// The step's address may lie above 2 GB, where it would count as negative.
	if counter != step {
		m.push(0)
		m.emit(wasmGreater)
	}
	m.emit(wasmBranchIf, 0, wasmEnd)
}

func (m *wasm) branch(r reg, atLeast int, yes, no func()) {
	m.get(r)
	m.push(atLeast)
	m.emit(wasmAtLeast, wasmIf, wasmVoid)
	yes()
	m.emit(wasmElse)
	no()
	m.emit(wasmEnd)
}

func (m *wasm) file() []byte {
	sized := func(content ...byte) []byte {
		return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
	}
	// Each section holds one entry.
	section := func(id byte, entry ...[]byte) []byte {
		return append([]byte{id}, sized(append([]byte{1}, slices.Concat(entry...)...)...)...)
	}
	const types, imports, functions, exports, code = 1, 2, 3, 7, 10
	locals := []byte{2, integerRegisters - 1, wasmI32, vectorRegisters, wasmV128}
	return slices.Concat(
		[]byte("\x00asm\x01\x00\x00\x00"),
		section(types, []byte{0x60, 1, wasmI32, 0}),
		section(imports, sized([]byte("go")...), sized([]byte("memory")...), []byte{2, 0, 0}),
		section(functions, []byte{0}),
		section(exports, sized([]byte("run")...), []byte{0, 0}),
		section(code, sized(slices.Concat(locals, m.code, []byte{wasmEnd})...)),
	)
}
