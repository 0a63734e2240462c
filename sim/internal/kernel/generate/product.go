package main

// bands lists, tallest first, how many rows of a product are worked at once, from how many are left, and
// how many vectors wide their tiles may be. A tile's sums stay in registers; ten of them fit.
var bands = []struct {
	rows, from int
	vectors    []int
}{
	{5, 9, []int{2, 1}},
	{4, 8, []int{2, 1}}, // so that eight rows make two bands of four
	{5, 5, []int{2, 1}},
	{4, 4, []int{2, 1}},
	{2, 2, []int{4, 2, 1}},
	{1, 1, []int{13, 12, 8, 4, 2, 1}},
}

// product is the registers of out = a·b·scale + base. Out, base and b are at the present tile.
type product struct {
	*builder
	out, base, a, b           reg
	rows, columns             reg // still to do
	width, rowStep, depthStep reg // in bytes
}

func (b *builder) product() {
	p := product{
		builder: b, out: b.field("Out"), base: b.field("C"), a: b.field("A"), b: b.integer(), rows: b.field("Rows"), columns: b.integer(),
		width: b.bytes("Width"), rowStep: b.bytes("RowStep"), depthStep: b.bytes("DepthStep"),
	}
	var depth reg
	b.scope(func() { depth = b.field("Depth") })
	b.branch(depth, 2, func() { b.repeat(p.rows, func() { p.chooseBand(0) }) }, p.outer)
}

// outer is a product of one term, as a batch of one makes. It goes along the rows, as they lie in memory.
func (p product) outer() {
	scale := p.parameter(0)
	p.count(p.rows, 1, func() {
		x, base := p.keep(p.op(mul, p.scalar(p.a, 0), scale)), p.copyOf(p.base)
		p.loadWord(p.b, step, offsetOf("B"))
		p.offsetInt(p.columns, p.width, 0)
		run := func(vectors int) func() {
			return func() {
				for v := range vectors {
					offset := v * p.vectorBytes()
					p.put(p.out, offset, p.op(add, p.op(mul, x, p.vector(p.b, offset)), p.vector(base, offset)))
				}
				p.advance(vectors*p.vectorBytes(), p.out, base, p.b)
				p.advance(-vectors*p.vectorBytes(), p.columns)
			}
		}
		p.repeat(p.columns, func() { p.branch(p.columns, 8*p.vectorBytes(), run(8), run(1)) })
		p.addInt(p.base, p.base, p.bytes("BaseStep"))
		p.addInt(p.a, p.a, p.rowStep)
	})
}

func (p product) chooseBand(i int) {
	band := func() { p.band(bands[i].rows, bands[i].vectors) }
	if i == len(bands)-1 {
		band()
		return
	}
	p.branch(p.rows, bands[i].from, band, func() { p.chooseBand(i + 1) })
}

func (p product) band(rows int, vectors []int) {
	p.loadWord(p.b, step, offsetOf("B"))
	p.offsetInt(p.columns, p.width, 0)
	p.repeat(p.columns, func() { p.chooseTile(rows, vectors) })

	// The tiles have moved out and base on by one row's width.
	p.scope(func() {
		baseStep, back := p.bytes("BaseStep"), p.integer()
		p.setInt(back, -1)
		p.mulInt(back, p.width)
		p.addInt(p.base, p.base, back)
		for row := range rows {
			if row > 0 {
				p.addInt(p.out, p.out, p.width)
			}
			p.addInt(p.base, p.base, baseStep)
			p.addInt(p.a, p.a, p.rowStep)
		}
	})
	p.offsetInt(p.rows, p.rows, -rows)
}

func (p product) chooseTile(rows int, vectors []int) {
	tile := func() { p.scope(func() { p.tile(rows, vectors[0]) }) }
	if len(vectors) == 1 {
		tile()
		return
	}
	p.branch(p.columns, vectors[0]*p.vectorBytes(), tile, func() { p.chooseTile(rows, vectors[1:]) })
}

func (p product) tile(rows, vectors int) {
	sums := make([]vec, rows*vectors)
	for i := range sums {
		sums[i] = p.keep(p.result())
	}
	p.scope(func() {
		a, b, depth := p.copyOf(p.a), p.copyOf(p.b), p.field("Depth")
		terms := func(first bool) {
			p.addTerms(sums, rows, a, b, first)
			p.addInt(a, a, p.depthStep)
			p.addInt(b, b, p.width)
		}
		p.scope(func() { terms(true) })
		p.advance(-1, depth)
		p.count(depth, 1, func() { terms(false) })
	})
	scale, out, base, baseStep := p.parameter(0), p.copyOf(p.out), p.copyOf(p.base), p.bytes("BaseStep")
	for i, sum := range sums {
		if i > 0 && i%vectors == 0 {
			p.addInt(out, out, p.width)
			p.addInt(base, base, baseStep)
		}
		offset := i % vectors * p.vectorBytes()
		p.put(out, offset, p.op(add, p.op(mul, sum, scale), p.vector(base, offset)))
	}
	p.advance(vectors*p.vectorBytes(), p.out, p.base, p.b)
	p.advance(-vectors*p.vectorBytes(), p.columns)
}

// addTerms adds a column of a times a row of b to a tile's sums, or with first begins them so.
func (p product) addTerms(sums []vec, rows int, a, b reg, first bool) {
	vectors := len(sums) / rows
	weights := make([]vec, vectors)
	at := p.integer()
	for row := range rows {
		if row > 0 {
			p.addInt(at, a, p.rowStep)
			a = at
		}
		x := p.scalar(a, 0)
		for v := range vectors {
			if row == 0 {
				if weights[v] = p.vector(b, v*p.vectorBytes()); rows > 1 {
					weights[v] = p.keep(weights[v])
				}
			}
			if sum := sums[row*vectors+v]; first {
				p.binary(mul, sum.register, x.register, weights[v].register)
				p.release(weights[v])
			} else {
				p.update(sum, add, p.op(mul, vec{register: x.register}, weights[v]))
			}
		}
		p.release(x)
	}
}
