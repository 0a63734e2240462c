package main

import "fmt"

// neon uses R0 to R13, and R14 for constants.
type neon struct{ assembly }

// Go's assembler lacks most vector arithmetic, so these are given as machine words, for four lanes.
var neonOps = [...]struct {
	name string
	word uint32
}{
	add: {"fadd", 0x4e20d400}, sub: {"fsub", 0x4ea0d400}, mul: {"fmul", 0x6e20dc00}, div: {"fdiv", 0x6e20fc00},
	least: {"fmin", 0x4ea0f400}, most: {"fmax", 0x4e20f400}, greater: {"fcmgt", 0x6ea0e400}, equal: {"fcmeq", 0x4e20e400},
	and: {"and", 0x4e201c00}, unless: {"bic", 0x4e601c00}, or: {"orr", 0x4ea01c00}, xor: {"eor", 0x6e201c00},
	addBits: {"add", 0x4ea08400}, zipLow: {"zip1", 0x4e803800}, zipHigh: {"zip2", 0x4e807800},
}

func (*neon) lanes() int { return 4 }

func (m *neon) loadWord(dst, base reg, at int)  { m.emit("MOVD %d(R%d), R%d", at, base, dst) }
func (m *neon) storeWord(src, base reg, at int) { m.emit("MOVD R%d, %d(R%d)", src, at, base) }
func (m *neon) loadInt32(dst, base reg)         { m.emit("MOVWU (R%d), R%d", base, dst) }
func (m *neon) setInt(dst reg, value int)       { m.emit("MOVD $%d, R%d", value, dst) }
func (m *neon) addInt(dst, a, b reg)            { m.emit("ADD R%d, R%d, R%d", b, a, dst) }
func (m *neon) mulInt(dst, by reg)              { m.emit("MUL R%d, R%d", by, dst) }
func (m *neon) timesFour(dst reg)               { m.emit("LSL $2, R%d", dst) }

func (m *neon) offsetInt(dst, src reg, by int) {
	if by < 0 {
		m.emit("SUB $%d, R%d, R%d", -by, src, dst)
	} else {
		m.emit("ADD $%d, R%d, R%d", by, src, dst)
	}
}

func (m *neon) load(dst int, base reg, at int, _ bool)  { m.emit("FMOVQ %d(R%d), F%d", at, base, dst) }
func (m *neon) store(src int, base reg, at int, _ bool) { m.emit("FMOVQ F%d, %d(R%d)", src, at, base) }

func (m *neon) broadcast(dst int, base reg, at int) {
	if at != 0 {
		m.offsetInt(integerRegisters, base, at)
		base = integerRegisters
	}
	m.emit("VLD1R (R%d), [V%d.S4]", base, dst)
}

func (m *neon) constant(dst int, bits uint32) {
	m.emit("MOVW $%#x, R%d", bits, integerRegisters)
	m.emit("VDUP R%d, V%d.S4", integerRegisters, dst)
}

func (m *neon) binary(op vectorOp, dst, a, b int) {
	m.emit("WORD $%#x // %s v%d, v%d, v%d", neonOps[op].word|uint32(b<<16|a<<5|dst), neonOps[op].name, dst, a, b)
}

func (m *neon) sqrt(dst, src int) {
	m.emit("WORD $%#x // fsqrt v%d, v%d", 0x6ea1f800|uint32(src<<5|dst), dst, src)
}

func (m *neon) shiftLeft(dst, src, bits int) { m.emit("VSHL $%d, V%d.S4, V%d.S4", bits, src, dst) }

func (m *neon) repeat(counter reg, body func()) {
	m.loop(body, fmt.Sprintf("CMP $0, R%d", counter), "BGT")
}

func (m *neon) branch(r reg, atLeast int, yes, no func()) {
	m.fork(fmt.Sprintf("CMP $%d, R%d", atLeast, r), "BLT", yes, no)
}

func (m *neon) file() []byte { return m.function("MOVD first+0(FP), R0", "RET") }
