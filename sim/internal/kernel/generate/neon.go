package main

import "fmt"

// neon uses R0 to R13 as the integer registers.
type neon struct{ assembly }

// neonSpare is the register after those, for constants and addresses.
const neonSpare reg = integerRegisters

// instruction is a machine word for four lanes, with its registers left at 0. Go's assembler lacks most vector arithmetic.
type instruction struct {
	name string
	word uint32
}

// Where a word has the numbers of its operands. That of its result is in the lowest bits.
const (
	firstOperandBit  = 5
	secondOperandBit = 16
)

var neonSqrt = instruction{name: "fsqrt", word: 0x6ea1f800}

var neonOps = [...]instruction{
	add:     {name: "fadd", word: 0x4e20d400},
	sub:     {name: "fsub", word: 0x4ea0d400},
	mul:     {name: "fmul", word: 0x6e20dc00},
	div:     {name: "fdiv", word: 0x6e20fc00},
	minimum: {name: "fmin", word: 0x4ea0f400},
	maximum: {name: "fmax", word: 0x4e20f400},
	greater: {name: "fcmgt", word: 0x6ea0e400},
	equal:   {name: "fcmeq", word: 0x4e20e400},
	and:     {name: "and", word: 0x4e201c00},
	andNot:  {name: "bic", word: 0x4e601c00},
	or:      {name: "orr", word: 0x4ea01c00},
	xor:     {name: "eor", word: 0x6e201c00},
	addBits: {name: "add", word: 0x4ea08400},
	zipLow:  {name: "zip1", word: 0x4e803800},
	zipHigh: {name: "zip2", word: 0x4e807800},
}

func (*neon) lanes() int { return 4 }

func (m *neon) loadWord(dst, base reg, at int)   { m.emit("MOVD %d(R%d), R%d", at, base, dst) }
func (m *neon) storeWord(src, base reg, at int)  { m.emit("MOVD R%d, %d(R%d)", src, at, base) }
func (m *neon) loadInt32(dst, base reg, at int)  { m.emit("MOVWU %d(R%d), R%d", at, base, dst) }
func (m *neon) storeInt32(src, base reg, at int) { m.emit("MOVW R%d, %d(R%d)", src, at, base) }
func (m *neon) loadByte(dst, base reg, at int)   { m.emit("MOVBU %d(R%d), R%d", at, base, dst) }
func (m *neon) setInt(dst reg, value int)        { m.emit("MOVD $%d, R%d", value, dst) }
func (m *neon) addInt(dst, a, b reg)             { m.emit("ADD R%d, R%d, R%d", b, a, dst) }
func (m *neon) mulInt(dst, by reg)               { m.emit("MUL R%d, R%d", by, dst) }
func (m *neon) shiftInt(dst reg, bits int)       { m.emit("LSL $%d, R%d", bits, dst) }

// loadMask gives each of eight bytes a bit of its own, and adds up neighbours until eight have become one.
// It works in the vector registers that the other machines lack.
func (m *neon) loadMask(dst, base reg, _ int) {
	m.emit("VLD1 (R%d), [V16.B16, V17.B16]", base)
	m.emit("MOVD $0x8040201008040201, R%d", neonSpare)
	m.emit("VDUP R%d, V18.D2", neonSpare)
	for _, half := range []string{"V16", "V17"} {
		m.emit("VCMTST %s.B16, %[1]s.B16, %[1]s.B16", half)
		m.emit("VAND V18.B16, %s.B16, %[1]s.B16", half)
	}
	m.emit("VADDP V17.B16, V16.B16, V16.B16")
	m.emit("VADDP V16.B16, V16.B16, V16.B16")
	m.emit("VADDP V16.B16, V16.B16, V16.B16")
	m.emit("VMOV V16.S[0], R%d", dst)
}

func (m *neon) takeLowestBit(dst, mask reg) {
	m.emit("RBIT R%d, R%d", mask, dst)
	m.emit("CLZ R%d, R%[1]d", dst)
	m.offsetInt(neonSpare, mask, -1)
	m.emit("AND R%d, R%d", neonSpare, mask)
}

func (m *neon) offsetInt(dst, src reg, by int) {
	if by < 0 {
		m.emit("SUB $%d, R%d, R%d", -by, src, dst)
	} else {
		m.emit("ADD $%d, R%d, R%d", by, src, dst)
	}
}

func (m *neon) load(dst int, base reg, at int, _ span)  { m.emit("FMOVQ %d(R%d), F%d", at, base, dst) }
func (m *neon) store(src int, base reg, at int, _ span) { m.emit("FMOVQ F%d, %d(R%d)", src, at, base) }

func (m *neon) prefetch(base reg, at int) { m.emit("PRFM %d(R%d), PLDL1KEEP", at, base) }

func (m *neon) broadcast(dst int, base reg, at int) {
	if at != 0 {
		m.offsetInt(neonSpare, base, at)
		base = neonSpare
	}
	m.emit("VLD1R (R%d), [V%d.S4]", base, dst)
}

func (m *neon) constant(dst int, bits uint32) {
	m.emit("MOVW $%#x, R%d", bits, neonSpare)
	m.emit("VDUP R%d, V%d.S4", neonSpare, dst)
}

func (m *neon) binary(op vectorOp, dst, a, b int) {
	word := neonOps[op].word | uint32(b<<secondOperandBit|a<<firstOperandBit|dst)
	m.emit("WORD $%#x // %s v%d, v%d, v%d", word, neonOps[op].name, dst, a, b)
}

func (m *neon) binaryLoaded(op vectorOp, dst, a int, base reg, at int) {
	m.load(dst, base, at, wholeVector)
	m.binary(op, dst, a, dst)
}

func (m *neon) sqrt(dst, src int) {
	word := neonSqrt.word | uint32(src<<firstOperandBit|dst)
	m.emit("WORD $%#x // %s v%d, v%d", word, neonSqrt.name, dst, src)
}

func (m *neon) shiftLeft(dst, src, bits int) { m.emit("VSHL $%d, V%d.S4, V%d.S4", bits, src, dst) }

func (m *neon) repeat(counter reg, body func()) {
	m.loop(body, fmt.Sprintf("CMP $0, R%d", counter), "BGT")
}

func (m *neon) while(r reg, body func()) {
	m.loopWhile(body, fmt.Sprintf("CBZ R%d,", r), fmt.Sprintf("CBNZ R%d,", r))
}

func (m *neon) branch(r reg, atLeast int, yes, no func()) {
	m.fork(fmt.Sprintf("CMP $%d, R%d", atLeast, r), "BLT", yes, no)
}

func (m *neon) file() []byte { return m.function("MOVD first+0(FP), R0", "RET") }
