package main

// Every machine has at least this many integer and vector registers.
const (
	integerRegisters = 14
	vectorRegisters  = 16
)

// maskBytes is how many bytes a mask tells of. The integer registers of WebAssembly have no more bits.
const maskBytes = 32

// cacheLine is in bytes.
const cacheLine = 64

// reg is an integer register. Register 0 starts as the address of the first step.
type reg int

// vectorOp is an operation on two vectors, lane by lane.
type vectorOp int

const (
	add vectorOp = iota
	sub
	mul
	div
	minimum // NaN in the second gives NaN
	maximum // NaN in the second gives NaN
	greater // all ones or all zeros
	equal
	and
	andNot // the first, with the bits of the second cleared
	or
	xor
	addBits // as 32-bit integers
	zipLow  // of the first four lanes: a0 b0 a1 b1
	zipHigh // a2 b2 a3 b3
)

// span is how much of a vector a load or a store moves.
type span int

const (
	wholeVector span = iota
	fourLanes
)

// machine emits one instruction set. Offsets and addresses are in bytes.
type machine interface {
	lanes() int

	loadWord(dst, base reg, offset int)
	storeWord(src, base reg, offset int)
	loadInt32(dst, base reg, offset int)
	storeInt32(src, base reg, offset int)
	loadByte(dst, base reg, offset int)
	setInt(dst reg, value int)
	// offsetInt sets dst = src + value.
	offsetInt(dst, src reg, value int)
	addInt(dst, a, b reg)
	mulInt(dst, by reg)
	// shiftInt multiplies by 2 to the power of bits.
	shiftInt(dst reg, bits int)
	// loadMask sets a bit for each of maskBytes bytes that is not zero, the first lowest. It may spoil a vector register.
	loadMask(dst, base reg, spare int)
	// takeLowestBit clears the lowest bit that is set in a mask, and sets dst to that bit's place.
	takeLowestBit(dst, mask reg)

	load(dst int, base reg, offset int, lanes span)
	store(src int, base reg, offset int, lanes span)
	// prefetch asks for a line of the cache, where the machine can. Any address will do.
	prefetch(base reg, offset int)
	broadcast(dst int, base reg, offset int)
	constant(dst int, bits uint32)
	binary(op vectorOp, dst, a, b int)
	// binaryLoaded is binary with its second operand in memory. Dst must be another register than a.
	binaryLoaded(op vectorOp, dst, a int, base reg, offset int)
	sqrt(dst, src int)
	shiftLeft(dst, src, bits int)

	// repeat runs body once, and again while the counter is above zero.
	repeat(counter reg, body func())
	// while runs body for as long as r is not zero, and so perhaps never.
	while(r reg, body func())
	// branch runs one of two bodies, by whether r is at least a number.
	branch(r reg, atLeast int, yes, no func())

	file() []byte
}
