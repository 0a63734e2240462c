package main

import (
	"math"
	"math/bits"
	"slices"
)

// numberBytes is the size of a float32, and of an int32.
const numberBytes = 4

// builder hands out a machine's registers, so that kernels can be written as expressions.
// Each call emits its instructions at once, so the order of the calls is the order of the code.
type builder struct {
	machine
	integers int // how many integer registers are taken
	inUse    [vectorRegisters]bool
	kept     []int          // the vector registers that last to the end of a scope
	held     map[uint32]vec // the constants that are in registers, by their bits
}

// vec is a vector in a register. A temporary one is freed by its first use.
type vec struct {
	register  int
	temporary bool
}

// borrowed returns the vector for one use that does not free it.
func (v vec) borrowed() vec { return vec{register: v.register} }

// scope frees the integer registers and the kept vectors that body takes.
func (b *builder) scope(body func()) {
	integersBefore := b.integers
	keptBefore := len(b.kept)
	body()
	for _, register := range b.kept[keptBefore:] {
		b.inUse[register] = false
	}
	b.integers = integersBefore
	b.kept = b.kept[:keptBefore]
}

// integer takes an integer register until the end of the scope.
func (b *builder) integer() reg {
	if b.integers == integerRegisters {
		panic("out of integer registers")
	}
	b.integers++
	return reg(b.integers - 1)
}

func (b *builder) copyOf(src reg) reg {
	dst := b.integer()
	b.offsetInt(dst, src, 0)
	return dst
}

// result frees the operands that are temporary, and returns a register for what is made of them.
func (b *builder) result(operands ...vec) vec {
	b.release(operands...)
	free := slices.Index(b.inUse[:], false)
	if free < 0 {
		panic("out of vector registers")
	}
	b.inUse[free] = true
	return vec{register: free, temporary: true}
}

func (b *builder) release(operands ...vec) {
	for _, v := range operands {
		if v.temporary {
			b.inUse[v.register] = false
		}
	}
}

// keep makes a vector last to the end of the scope.
func (b *builder) keep(v vec) vec {
	if v.temporary {
		b.kept = append(b.kept, v.register)
	}
	return v.borrowed()
}

func (b *builder) op(op vectorOp, x, y vec) vec {
	v := b.result(x, y)
	b.binary(op, v.register, x.register, y.register)
	return v
}

// opLoaded is op with the vector at an address, which in AVX2 takes one instruction.
func (b *builder) opLoaded(op vectorOp, x vec, base reg, offset int) vec {
	v := b.result()
	b.binaryLoaded(op, v.register, x.register, base, offset)
	b.release(x)
	return v
}

// update sets a kept vector to op(x, dst).
func (b *builder) update(dst vec, op vectorOp, x vec) {
	b.binary(op, dst.register, x.register, dst.register)
	b.release(x)
}

// bits returns a vector with these bits in every lane.
func (b *builder) bits(bits uint32) vec {
	if v, isHeld := b.held[bits]; isHeld {
		return v
	}
	v := b.result()
	b.constant(v.register, bits)
	return v
}

// holding keeps constants in registers for body, so that a loop in it need not make them anew at every turn.
func (b *builder) holding(constants []float32, body func()) {
	b.scope(func() {
		b.held = map[uint32]vec{}
		for _, constant := range constants {
			b.held[math.Float32bits(constant)] = b.keep(b.number(constant))
		}
		body()
		b.held = nil
	})
}

// number returns a vector with this value in every lane.
func (b *builder) number(value float32) vec { return b.bits(math.Float32bits(value)) }

// with applies an operation to a vector and a number.
func (b *builder) with(op vectorOp, x vec, value float32) vec { return b.op(op, x, b.number(value)) }

// vector loads a vector from memory.
func (b *builder) vector(base reg, offset int) vec {
	v := b.result()
	b.load(v.register, base, offset, wholeVector)
	return v
}

// scalar loads one number from memory into every lane.
func (b *builder) scalar(base reg, offset int) vec {
	v := b.result()
	b.broadcast(v.register, base, offset)
	return v
}

// put stores a vector.
func (b *builder) put(base reg, offset int, v vec) {
	b.store(v.register, base, offset, wholeVector)
	b.release(v)
}

func (b *builder) squareRoot(x vec) vec {
	v := b.result(x)
	b.sqrt(v.register, x.register)
	return v
}

func (b *builder) shifted(x vec, bits int) vec {
	v := b.result(x)
	b.shiftLeft(v.register, x.register, bits)
	return v
}

// choose takes yes where the mask is set, and else no.
func (b *builder) choose(mask, yes, no vec) vec {
	mask = b.keep(mask)
	whereSet := b.op(and, yes, mask)
	whereClear := b.op(andNot, no, mask)
	return b.op(or, whereSet, whereClear)
}

// countDown runs body, and takes step off the counter, until the counter is used up. It runs at least once.
func (b *builder) countDown(counter reg, step int, body func()) {
	b.repeat(counter, func() {
		b.scope(body)
		b.offsetInt(counter, counter, -step)
	})
}

// advance adds a number to each register, as to move addresses on by so many bytes.
func (b *builder) advance(by int, registers ...reg) {
	for _, r := range registers {
		b.offsetInt(r, r, by)
	}
}

// times multiplies a register by a power of two.
func (b *builder) times(r reg, factor uint) { b.shiftInt(r, bits.TrailingZeros(factor)) }

func (b *builder) vectorBytes() int { return numberBytes * b.lanes() }
