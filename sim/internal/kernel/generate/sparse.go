package main

// A kernel.Term is a column's number and then a value.
const (
	termValueAt = numberBytes
	termBytes   = 2 * numberBytes
)

// sparseTileWidths are in vectors, widest first.
var sparseTileWidths = []int{13, 11, 10, 8, 4, 2, 1}

// sparse is the registers of out += terms·right·scale. It goes along each row in tiles, whose sums stay in registers.
type sparse struct {
	*builder
	out, right   reg // at the present tile
	terms, count reg // of the present row
	columns      reg // still to do, in bytes
	width        reg // in bytes
	scalesTerms  bool
}

func (b *builder) addSparse() {
	scaleSums := func() { b.scope(func() { b.sparseRows(false) }) }
	scaleTerms := func() { b.scope(func() { b.sparseRows(true) }) }
	b.branch(b.fieldToCompare("Depth"), 2, scaleSums, scaleTerms)
}

func (b *builder) sparseRows(scalesTerms bool) {
	s := sparse{
		builder:     b,
		out:         b.field("Out"),
		right:       b.integer(),
		terms:       b.field("Terms"),
		count:       b.integer(),
		columns:     b.integer(),
		width:       b.bytes("Width"),
		scalesTerms: scalesTerms,
	}
	counts := b.field("Order")
	halfRowBytes := b.bytes("RowStep") // A term is two numbers.
	skipRow := func() { b.addInt(s.out, s.out, s.width) }
	b.eachRow(func() {
		b.loadInt32(s.count, counts)
		b.branch(s.count, 1, s.row, skipRow)
		b.advance(numberBytes, counts)
		b.addInt(s.terms, s.terms, halfRowBytes)
		b.addInt(s.terms, s.terms, halfRowBytes)
	})
}

func (s sparse) row() {
	s.loadWord(s.right, step, offsetOf("B"))
	s.offsetInt(s.columns, s.width, 0)
	s.repeat(s.columns, func() { s.chooseTile(s.columns, sparseTileWidths, s.tile) })
}

func (s sparse) tile(vectors int) {
	sums := make([]vec, vectors)
	for v := range sums {
		sums[v] = s.keep(s.number(0))
	}
	term := s.copyOf(s.terms)
	s.countDown(s.copyOf(s.count), 1, func() {
		s.addTerm(sums, term)
		s.advance(termBytes, term)
	})
	scale := s.parameter(0)
	for v, sum := range sums {
		if !s.scalesTerms {
			sum = s.op(mul, sum, scale)
		}
		offset := v * s.vectorBytes()
		s.put(s.out, offset, s.op(add, sum, s.vector(s.out, offset)))
	}
	s.advance(vectors*s.vectorBytes(), s.out, s.right)
	s.advance(-vectors*s.vectorBytes(), s.columns)
}

// addTerm adds a term's value, times the row of right that it names, to a tile's sums.
func (s sparse) addTerm(sums []vec, term reg) {
	row := s.integer()
	s.loadInt32(row, term)
	s.mulInt(row, s.width)
	s.addInt(row, row, s.right)
	x := s.keep(s.scalar(term, termValueAt))
	if s.scalesTerms {
		s.update(x, mul, s.parameter(0))
	}
	for v, sum := range sums {
		s.update(sum, add, s.op(mul, x, s.vector(row, v*s.vectorBytes())))
	}
}
