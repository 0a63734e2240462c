package main

import (
	"math"
	"slices"
)

// builder hands out a machine's registers, so that kernels can be written as expressions.
type builder struct {
	machine
	integers int
	inUse    [vectorRegisters]bool
	kept     []int
}

// vec is a vector in a register. A temporary one is freed by its first use.
type vec struct {
	register  int
	temporary bool
}

// scope frees the integer registers and the kept vectors that body takes.
func (b *builder) scope(body func()) {
	integers, kept := b.integers, len(b.kept)
	body()
	for _, register := range b.kept[kept:] {
		b.inUse[register] = false
	}
	b.integers, b.kept = integers, b.kept[:kept]
}

func (b *builder) integer() reg {
	if b.integers++; b.integers > integerRegisters {
		panic("out of integer registers")
	}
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
	return vec{free, true}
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
	return vec{register: v.register}
}

func (b *builder) op(op vectorOp, x, y vec) vec {
	v := b.result(x, y)
	b.binary(op, v.register, x.register, y.register)
	return v
}

// update sets a kept vector to op(x, dst).
func (b *builder) update(dst vec, op vectorOp, x vec) {
	b.binary(op, dst.register, x.register, dst.register)
	b.release(x)
}

func (b *builder) bits(bits uint32) vec {
	v := b.result()
	b.constant(v.register, bits)
	return v
}

func (b *builder) number(value float32) vec { return b.bits(math.Float32bits(value)) }

// with applies an operation to a vector and a number.
func (b *builder) with(op vectorOp, x vec, value float32) vec { return b.op(op, x, b.number(value)) }

func (b *builder) vector(base reg, offset int) vec {
	v := b.result()
	b.load(v.register, base, offset, false)
	return v
}

func (b *builder) scalar(base reg, offset int) vec {
	v := b.result()
	b.broadcast(v.register, base, offset)
	return v
}

func (b *builder) put(base reg, offset int, v vec) {
	b.store(v.register, base, offset, false)
	b.release(v)
}

func (b *builder) root(x vec) vec {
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
	return b.op(or, b.op(and, yes, mask), b.op(unless, no, mask))
}

// count runs body, and takes step off the counter, until the counter is used up. It runs at least once.
func (b *builder) count(counter reg, step int, body func()) {
	b.repeat(counter, func() {
		b.scope(body)
		b.offsetInt(counter, counter, -step)
	})
}

// advance moves addresses on.
func (b *builder) advance(bytes int, addresses ...reg) {
	for _, address := range addresses {
		b.offsetInt(address, address, bytes)
	}
}

func (b *builder) vectorBytes() int { return 4 * b.lanes() }
