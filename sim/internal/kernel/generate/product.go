package main

// band is a way to work on several rows of a product at once. It goes across them in tiles, whose sums stay in registers.
type band struct {
	rows       int
	fewestLeft int   // it is chosen while at least so many rows are left
	tileWidths []int // in vectors, widest first
}

// bands are tried in this order.
var bands = []band{
	{rows: 5, fewestLeft: 9, tileWidths: []int{2, 1}},
	{rows: 4, fewestLeft: 8, tileWidths: []int{2, 1}}, // so that eight rows make two bands of four
	{rows: 5, fewestLeft: 5, tileWidths: []int{2, 1}},
	{rows: 4, fewestLeft: 4, tileWidths: []int{2, 1}},
	{rows: 2, fewestLeft: 2, tileWidths: []int{4, 2, 1}},
	{rows: 1, fewestLeft: 1, tileWidths: []int{13, 12, 8, 4, 2, 1}},
}

// outerRun is how many vectors a product of one term does in each turn of its loop, while so many are left.
const outerRun = 8

// product is the registers of out = left·right·scale + base. Out, base and right are at the present tile.
type product struct {
	*builder
	out, base, left, right    reg
	rows, columns             reg // still to do
	width, rowStep, depthStep reg // in bytes
}

func (b *builder) product() {
	p := product{
		builder:   b,
		out:       b.field("Out"),
		base:      b.field("C"),
		left:      b.field("A"),
		right:     b.integer(),
		rows:      b.field("Rows"),
		columns:   b.integer(),
		width:     b.bytes("Width"),
		rowStep:   b.bytes("RowStep"),
		depthStep: b.bytes("DepthStep"),
	}
	inBands := func() {
		b.repeat(p.rows, func() { p.chooseBand(bands) })
	}
	b.branch(b.fieldToCompare("Depth"), 2, inBands, p.outer)
}

// toFirstColumn goes to the start of the right factor, with a whole row to do.
func (p product) toFirstColumn() {
	p.loadWord(p.right, step, offsetOf("B"))
	p.offsetInt(p.columns, p.width, 0)
}

// outer is a product of one term, as a batch of one makes. It goes along the rows, as they lie in memory.
func (p product) outer() {
	scale := p.parameter(0)
	p.countDown(p.rows, 1, func() {
		x := p.keep(p.op(mul, p.scalar(p.left, 0), scale))
		base := p.copyOf(p.base)
		p.toFirstColumn()
		longRun := func() { p.outerVectors(outerRun, x, base) }
		oneVector := func() { p.outerVectors(1, x, base) }
		p.repeat(p.columns, func() { p.branch(p.columns, outerRun*p.vectorBytes(), longRun, oneVector) })
		p.addInt(p.base, p.base, p.bytes("BaseStep"))
		p.addInt(p.left, p.left, p.rowStep)
	})
}

// outerVectors sets the next so many vectors of out to x·right + base.
func (p product) outerVectors(vectors int, x vec, base reg) {
	for v := range vectors {
		offset := v * p.vectorBytes()
		term := p.opLoaded(mul, x, p.right, offset)
		p.put(p.out, offset, p.opLoaded(add, term, base, offset))
	}
	p.advance(vectors*p.vectorBytes(), p.out, base, p.right)
	p.advance(-vectors*p.vectorBytes(), p.columns)
}

// chooseBand does the first of the bands for which enough rows are left.
func (p product) chooseBand(choices []band) {
	first := func() { p.band(choices[0]) }
	if len(choices) == 1 {
		first()
		return
	}
	p.branch(p.rows, choices[0].fewestLeft, first, func() { p.chooseBand(choices[1:]) })
}

func (p product) band(chosen band) {
	p.toFirstColumn()
	tile := func(vectors int) { p.tile(chosen.rows, vectors) }
	p.repeat(p.columns, func() { p.chooseTile(p.columns, chosen.tileWidths, tile) })

	// The tiles have moved out and base on by one row's width.
	p.scope(func() {
		baseStep := p.bytes("BaseStep")
		minusWidth := p.integer()
		p.setInt(minusWidth, -1)
		p.mulInt(minusWidth, p.width)
		p.addInt(p.base, p.base, minusWidth)
		for row := range chosen.rows {
			if row > 0 {
				p.addInt(p.out, p.out, p.width)
			}
			p.addInt(p.base, p.base, baseStep)
			p.addInt(p.left, p.left, p.rowStep)
		}
	})
	p.advance(-chosen.rows, p.rows)
}

// chooseTile does a tile of the first width for which enough bytes of a row are left.
func (b *builder) chooseTile(bytesLeft reg, widths []int, tile func(vectors int)) {
	first := func() {
		b.scope(func() { tile(widths[0]) })
	}
	if len(widths) == 1 {
		first()
		return
	}
	b.branch(bytesLeft, widths[0]*b.vectorBytes(), first, func() { b.chooseTile(bytesLeft, widths[1:], tile) })
}

func (p product) tile(rows, vectors int) {
	sums := make([][]vec, rows)
	for row := range sums {
		for range vectors {
			sums[row] = append(sums[row], p.keep(p.result()))
		}
	}
	p.scope(func() { p.sumTile(sums) })
	p.storeTile(sums)
	p.advance(vectors*p.vectorBytes(), p.out, p.base, p.right)
	p.advance(-vectors*p.vectorBytes(), p.columns)
}

func (p product) sumTile(sums [][]vec) {
	left := p.copyOf(p.left)
	right := p.copyOf(p.right)
	depth := p.field("Depth")
	nextTerms := func(first bool) {
		p.addTerms(sums, left, right, first)
		p.addInt(left, left, p.depthStep)
		p.addInt(right, right, p.width)
	}
	p.scope(func() { nextTerms(true) })
	p.advance(-1, depth)
	p.countDown(depth, 1, func() { nextTerms(false) })
}

// addTerms adds a column of left times a row of right to a tile's sums, or with first begins them so.
func (p product) addTerms(sums [][]vec, left, right reg, first bool) {
	weights := make([]vec, len(sums[0]))
	below := p.integer()
	for row := range sums {
		if row > 0 {
			p.addInt(below, left, p.rowStep)
			left = below
		}
		x := p.scalar(left, 0)
		for v, sum := range sums[row] {
			if row == 0 {
				weights[v] = p.vector(right, v*p.vectorBytes())
				if len(sums) > 1 {
					weights[v] = p.keep(weights[v]) // for the rows below
				}
			}
			if first {
				p.binary(mul, sum.register, x.register, weights[v].register)
				p.release(weights[v])
			} else {
				p.update(sum, add, p.op(mul, x.borrowed(), weights[v]))
			}
		}
		p.release(x)
	}
}

func (p product) storeTile(sums [][]vec) {
	scale := p.parameter(0)
	out := p.copyOf(p.out)
	base := p.copyOf(p.base)
	baseStep := p.bytes("BaseStep")
	for row := range sums {
		if row > 0 {
			p.addInt(out, out, p.width)
			p.addInt(base, base, baseStep)
		}
		for v, sum := range sums[row] {
			offset := v * p.vectorBytes()
			scaled := p.op(mul, sum, scale)
			p.put(out, offset, p.opLoaded(add, scaled, base, offset))
		}
	}
}
