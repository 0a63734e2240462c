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
	wasmLoop          = 0x03
	wasmIf            = 0x04
	wasmElse          = 0x05
	wasmEnd           = 0x0b
	wasmBranchIf      = 0x0d
	wasmGet           = 0x20
	wasmSet           = 0x21
	wasmLoad          = 0x28
	wasmLoadByte      = 0x2d
	wasmStore         = 0x36
	wasmConst         = 0x41
	wasmGreater       = 0x4a
	wasmAtLeast       = 0x4e
	wasmTrailingZeros = 0x68
	wasmAdd           = 0x6a
	wasmMul           = 0x6c
	wasmAnd           = 0x71
	wasmOr            = 0x72
	wasmXor           = 0x73
	wasmShift         = 0x74
	wasmSIMD          = 0xfd // comes before each vector instruction
)

// Types.
const (
	wasmVoid     = 0x40
	wasmFunction = 0x60
	wasmV128     = 0x7b
	wasmI32      = 0x7f
)

// Vector instructions.
const (
	simdLoad       = 0x00
	simdSplat      = 0x09
	simdStore      = 0x0b
	simdConst      = 0x0c
	simdShuffle    = 0x0d
	simdEqualBytes = 0x23
	simdByteMask   = 0x64
	simdShift      = 0xab
	simdSqrt       = 0xe3
)

var simdOps = [...]uint64{
	add:     0xe4,
	sub:     0xe5,
	mul:     0xe6,
	div:     0xe7,
	minimum: 0xea,
	maximum: 0xeb,
	greater: 0x44,
	equal:   0x41,
	and:     0x4e,
	andNot:  0x4f,
	or:      0x50,
	xor:     0x51,
	addBits: 0xae,
	zipLow:  simdShuffle,
	zipHigh: simdShuffle,
}

// shuffledLanes has the lanes that a shuffle picks. Those of its second operand count from 4.
var shuffledLanes = map[vectorOp][]byte{
	zipLow:  {0, 4, 1, 5},
	zipHigh: {2, 6, 3, 7},
}

func (*wasm) lanes() int { return 4 }

func (m *wasm) emit(code ...byte) { m.code = append(m.code, code...) }
func (m *wasm) get(r reg)         { m.emit(wasmGet, byte(r)) }
func (m *wasm) set(r reg)         { m.emit(wasmSet, byte(r)) }
func (m *wasm) getVector(v int)   { m.get(reg(integerRegisters + v)) }
func (m *wasm) setVector(v int)   { m.set(reg(integerRegisters + v)) }

func (m *wasm) simd(op uint64) {
	m.emit(wasmSIMD)
	m.code = binary.AppendUvarint(m.code, op)
}

// memory finishes a load or a store.
func (m *wasm) memory(offset int) {
	const anyAlignment = 0
	m.emit(anyAlignment)
	m.code = binary.AppendUvarint(m.code, uint64(offset))
}

// push writes a constant in signed LEB128: seven bits to a byte, lowest first, until what is left fits in one.
func (m *wasm) push(value int) {
	const (
		sevenBits  = 0x7f
		moreFollow = 0x80
	)
	m.emit(wasmConst)
	for value < -64 || value > 63 {
		m.emit(byte(value) | moreFollow)
		value >>= 7
	}
	m.emit(byte(value) & sevenBits)
}

func (m *wasm) loadWord(dst, base reg, at int) {
	m.get(base)
	m.emit(wasmLoad)
	m.memory(at)
	m.set(dst)
}

func (m *wasm) storeWord(src, base reg, at int) {
	m.get(base)
	m.get(src)
	m.emit(wasmStore)
	m.memory(at)
}

func (m *wasm) loadInt32(dst, base reg, at int)  { m.loadWord(dst, base, at) }
func (m *wasm) storeInt32(src, base reg, at int) { m.storeWord(src, base, at) }

func (m *wasm) loadByte(dst, base reg, at int) {
	m.get(base)
	m.emit(wasmLoadByte)
	m.memory(at)
	m.set(dst)
}

func (m *wasm) loadMask(dst, base reg, spare int) {
	const half = maskBytes / 2
	m.constant(spare, 0)
	for _, at := range []int{0, half} {
		m.get(base)
		m.simd(simdLoad)
		m.memory(at)
		m.getVector(spare)
		m.simd(simdEqualBytes)
		m.simd(simdByteMask)
	}
	m.push(half)
	m.emit(wasmShift, wasmOr)
	m.push(-1)
	m.emit(wasmXor)
	m.set(dst)
}

func (m *wasm) takeLowestBit(dst, mask reg) {
	m.get(mask)
	m.emit(wasmTrailingZeros)
	m.set(dst)
	m.get(mask)
	m.push(-1)
	m.emit(wasmAdd)
	m.get(mask)
	m.emit(wasmAnd)
	m.set(mask)
}

func (m *wasm) setInt(dst reg, value int) {
	m.push(value)
	m.set(dst)
}

func (m *wasm) withConstant(op byte, dst, src reg, value int) {
	m.get(src)
	m.push(value)
	m.emit(op)
	m.set(dst)
}

func (m *wasm) withRegister(op byte, dst, a, b reg) {
	m.get(a)
	m.get(b)
	m.emit(op)
	m.set(dst)
}

func (m *wasm) offsetInt(dst, src reg, by int) { m.withConstant(wasmAdd, dst, src, by) }
func (m *wasm) shiftInt(dst reg, bits int)     { m.withConstant(wasmShift, dst, dst, bits) }
func (m *wasm) addInt(dst, a, b reg)           { m.withRegister(wasmAdd, dst, a, b) }
func (m *wasm) mulInt(dst, by reg)             { m.withRegister(wasmMul, dst, dst, by) }

func (m *wasm) read(op uint64, dst int, base reg, at int) {
	m.get(base)
	m.simd(op)
	m.memory(at)
	m.setVector(dst)
}

func (m *wasm) load(dst int, base reg, at int, _ span) { m.read(simdLoad, dst, base, at) }
func (m *wasm) broadcast(dst int, base reg, at int)    { m.read(simdSplat, dst, base, at) }

func (*wasm) prefetch(reg, int) {}

func (m *wasm) store(src int, base reg, at int, _ span) {
	m.get(base)
	m.getVector(src)
	m.simd(simdStore)
	m.memory(at)
}

func (m *wasm) constant(dst int, bits uint32) {
	m.simd(simdConst)
	for range m.lanes() {
		m.code = binary.LittleEndian.AppendUint32(m.code, bits)
	}
	m.setVector(dst)
}

func (m *wasm) binary(op vectorOp, dst, a, b int) {
	if op == minimum || op == maximum {
		a, b = b, a // pmin and pmax pass on a NaN in their first operand.
	}
	m.getVector(a)
	m.getVector(b)
	m.simd(simdOps[op])
	for _, lane := range shuffledLanes[op] {
		for i := range byte(numberBytes) {
			m.emit(numberBytes*lane + i) // A shuffle names bytes.
		}
	}
	m.setVector(dst)
}

func (m *wasm) binaryLoaded(op vectorOp, dst, a int, base reg, at int) {
	m.load(dst, base, at, wholeVector)
	m.binary(op, dst, a, dst)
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

// innermostLoop is where a branch goes to.
const innermostLoop = 0

func (m *wasm) repeat(counter reg, body func()) {
	m.emit(wasmLoop, wasmVoid)
	body()
	m.get(counter)
	// The step's address may lie above 2 GB, where it would count as negative.
	if counter != step {
		m.push(0)
		m.emit(wasmGreater)
	}
	m.emit(wasmBranchIf, innermostLoop)
	m.emit(wasmEnd)
}

func (m *wasm) while(r reg, body func()) {
	m.get(r)
	m.emit(wasmIf, wasmVoid)
	m.emit(wasmLoop, wasmVoid)
	body()
	m.get(r)
	m.emit(wasmBranchIf, innermostLoop)
	m.emit(wasmEnd, wasmEnd)
}

func (m *wasm) branch(r reg, atLeast int, yes, no func()) {
	m.get(r)
	m.push(atLeast)
	m.emit(wasmAtLeast)
	m.emit(wasmIf, wasmVoid)
	yes()
	m.emit(wasmElse)
	no()
	m.emit(wasmEnd)
}

// The sections of a module.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	codeSection     = 10
)

func (m *wasm) file() []byte {
	header := []byte("\x00asm\x01\x00\x00\x00")
	signature := []byte{wasmFunction, 1, wasmI32, 0} // one parameter and no result
	anyMemory := []byte{2, 0, 0}                     // a memory with no greatest size, and at least 0 pages
	firstType := []byte{0}
	firstFunction := []byte{0, 0}
	// There are two kinds of local. The parameter is integer register 0.
	locals := []byte{2, integerRegisters - 1, wasmI32, vectorRegisters, wasmV128}
	body := slices.Concat(locals, m.code, []byte{wasmEnd})
	return slices.Concat(
		header,
		section(typeSection, signature),
		section(importSection, withLength([]byte("go")), withLength([]byte("memory")), anyMemory),
		section(functionSection, firstType),
		section(exportSection, withLength([]byte("run")), firstFunction),
		section(codeSection, withLength(body)),
	)
}

// section returns a section that holds one entry, which is given in parts.
func section(id byte, entry ...[]byte) []byte {
	const entries = 1
	content := append([]byte{entries}, slices.Concat(entry...)...)
	return append([]byte{id}, withLength(content)...)
}

func withLength(content []byte) []byte {
	length := binary.AppendUvarint(nil, uint64(len(content)))
	return append(length, content...)
}
