package main

// sparseTile is a width in vectors, which is chosen while at least so many are left of a row.
type sparseTile struct{ vectors, fewestLeft int }

// sparseTiles are tried in this order. Each tile goes through the row's list anew, so narrow ones are slow,
// and those of 12 and 8 vectors fill whole lines of the cache.
var sparseTiles = []sparseTile{
	{vectors: 12, fewestLeft: 17},
	{vectors: 8, fewestLeft: 14}, // so that sixteen make two tiles of eight
	{vectors: 13, fewestLeft: 13},
	{vectors: 12, fewestLeft: 12},
	{vectors: 8, fewestLeft: 8},
	{vectors: 4, fewestLeft: 4},
	{vectors: 2, fewestLeft: 2},
	{vectors: 1, fewestLeft: 1},
}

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
		terms:       b.field("Lists.Terms"),
		count:       b.integer(),
		columns:     b.integer(),
		width:       b.bytes("Width"),
		scalesTerms: scalesTerms,
	}
	counts := b.field("Lists.Counts")
	listBytes := b.termBytes("Lists.Stride")
	skipRow := func() { b.addInt(s.out, s.out, s.width) }
	b.eachRow(func() {
		b.loadInt32(s.count, counts, 0)
		b.branch(s.count, 1, s.row, skipRow)
		b.advance(numberBytes, counts)
		b.addInt(s.terms, s.terms, listBytes)
	})
}

func (s sparse) row() {
	s.loadWord(s.right, step, offsetOf("B"))
	s.offsetInt(s.columns, s.width, 0)
	s.repeat(s.columns, func() { s.firstTileThatFits(sparseTiles) })
}

func (s sparse) firstTileThatFits(choices []sparseTile) {
	first := func() {
		s.scope(func() { s.tile(choices[0].vectors) })
	}
	if len(choices) == 1 {
		first()
		return
	}
	s.branch(s.columns, choices[0].fewestLeft*s.vectorBytes(), first, func() { s.firstTileThatFits(choices[1:]) })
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
		s.put(s.out, offset, s.opLoaded(add, sum, s.out, offset))
	}
	s.advance(vectors*s.vectorBytes(), s.out, s.right)
	s.advance(-vectors*s.vectorBytes(), s.columns)
}

// addTerm adds a term's value, times the row of right that it names, to a tile's sums.
func (s sparse) addTerm(sums []vec, term reg) {
	row := s.integer()
	s.loadInt32(row, term, termColumnAt)
	s.mulInt(row, s.width)
	s.addInt(row, row, s.right)
	x := s.keep(s.scalar(term, termValueAt))
	if s.scalesTerms {
		s.update(x, mul, s.parameter(0))
	}
	for v, sum := range sums {
		s.update(sum, add, s.opLoaded(mul, x, row, v*s.vectorBytes()))
	}
}
