package main

import (
	"fmt"
	"slices"
)

// avx2 keeps its constants in a table after the function.
type avx2 struct {
	assembly
	constants []uint32
}

// x86 names the integer registers.
var x86 = [integerRegisters]string{"DI", "AX", "BX", "CX", "DX", "SI", "R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15"}

var avx2Ops = [...]string{
	add:     "VADDPS",
	sub:     "VSUBPS",
	mul:     "VMULPS",
	div:     "VDIVPS",
	minimum: "VMINPS",
	maximum: "VMAXPS",
	greater: "VCMPPS $30,", // the number chooses the comparison
	equal:   "VCMPPS $0,",
	and:     "VANDPS",
	andNot:  "VANDNPS",
	or:      "VORPS",
	xor:     "VXORPS",
	addBits: "VPADDD",
	zipLow:  "VUNPCKLPS",
	zipHigh: "VUNPCKHPS",
}

func (*avx2) lanes() int { return 8 }

func (m *avx2) loadWord(dst, base reg, at int)   { m.emit("MOVQ %d(%s), %s", at, x86[base], x86[dst]) }
func (m *avx2) storeWord(src, base reg, at int)  { m.emit("MOVQ %s, %d(%s)", x86[src], at, x86[base]) }
func (m *avx2) loadInt32(dst, base reg, at int)  { m.emit("MOVL %d(%s), %s", at, x86[base], x86[dst]) }
func (m *avx2) storeInt32(src, base reg, at int) { m.emit("MOVL %s, %d(%s)", x86[src], at, x86[base]) }
func (m *avx2) loadByte(dst, base reg, at int)   { m.emit("MOVBLZX %d(%s), %s", at, x86[base], x86[dst]) }
func (m *avx2) setInt(dst reg, value int)        { m.emit("MOVQ $%d, %s", value, x86[dst]) }
func (m *avx2) offsetInt(dst, src reg, by int)   { m.emit("LEAQ %d(%s), %s", by, x86[src], x86[dst]) }
func (m *avx2) addInt(dst, a, b reg)             { m.emit("LEAQ (%s)(%s*1), %s", x86[a], x86[b], x86[dst]) }
func (m *avx2) mulInt(dst, by reg)               { m.emit("IMULQ %s, %s", x86[by], x86[dst]) }
func (m *avx2) shiftInt(dst reg, bits int)       { m.emit("SHLQ $%d, %s", bits, x86[dst]) }

func (m *avx2) loadMask(dst, base reg, spare int) {
	m.constant(spare, 0)
	m.emit("VPCMPEQB (%s), Y%d, Y%[2]d", x86[base], spare)
	m.emit("VPMOVMSKB Y%d, %s", spare, x86[dst])
	m.emit("NOTL %s", x86[dst])
}

func (m *avx2) takeLowestBit(dst, mask reg) {
	m.emit("TZCNTL %s, %s", x86[mask], x86[dst])
	m.emit("BLSRL %s, %[1]s", x86[mask])
}

// avx2Prefixes begin the name of a vector register, and of its lower half.
var avx2Prefixes = [...]string{wholeVector: "Y", fourLanes: "X"}

func (m *avx2) load(dst int, base reg, at int, lanes span) {
	m.emit("VMOVUPS %d(%s), %s%d", at, x86[base], avx2Prefixes[lanes], dst)
}

func (m *avx2) store(src int, base reg, at int, lanes span) {
	m.emit("VMOVUPS %s%d, %d(%s)", avx2Prefixes[lanes], src, at, x86[base])
}

func (m *avx2) prefetch(base reg, at int) { m.emit("PREFETCHT0 %d(%s)", at, x86[base]) }

func (m *avx2) broadcast(dst int, base reg, at int) {
	m.emit("VBROADCASTSS %d(%s), Y%d", at, x86[base], dst)
}

func (m *avx2) constant(dst int, bits uint32) {
	if bits == 0 {
		m.binary(xor, dst, dst, dst)
		return
	}
	if !slices.Contains(m.constants, bits) {
		m.constants = append(m.constants, bits)
	}
	m.emit("VBROADCASTSS constants<>+%d(SB), Y%d", numberBytes*slices.Index(m.constants, bits), dst)
}

func (m *avx2) binary(op vectorOp, dst, a, b int) {
	if op == andNot {
		a, b = b, a // VANDNPS negates its first operand.
	}
	m.emit("%s Y%d, Y%d, Y%d", avx2Ops[op], b, a, dst)
}

func (m *avx2) binaryLoaded(op vectorOp, dst, a int, base reg, at int) {
	if op == andNot {
		panic("VANDNPS cannot negate an operand in memory")
	}
	m.emit("%s %d(%s), Y%d, Y%d", avx2Ops[op], at, x86[base], a, dst)
}

func (m *avx2) sqrt(dst, src int)            { m.emit("VSQRTPS Y%d, Y%d", src, dst) }
func (m *avx2) shiftLeft(dst, src, bits int) { m.emit("VPSLLD $%d, Y%d, Y%d", bits, src, dst) }

func (m *avx2) repeat(counter reg, body func()) {
	m.loop(body, fmt.Sprintf("TESTQ %s, %[1]s", x86[counter]), "JG")
}

func (m *avx2) while(r reg, body func()) {
	test := fmt.Sprintf("TESTQ %s, %[1]s\n\t", x86[r])
	m.loopWhile(body, test+"JZ", test+"JNZ")
}

func (m *avx2) branch(r reg, atLeast int, yes, no func()) {
	m.fork(fmt.Sprintf("CMPQ %s, $%d", x86[r], atLeast), "JL", yes, no)
}

func (m *avx2) file() []byte {
	text := m.function("MOVQ first+0(FP), DI", "VZEROUPPER\n\tRET")
	text = append(text, '\n')
	for i, bits := range m.constants {
		text = fmt.Appendf(text, "DATA constants<>+%d(SB)/4, $%#x\n", numberBytes*i, bits)
	}
	return fmt.Appendf(text, "GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", numberBytes*len(m.constants))
}
