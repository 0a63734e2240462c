package main

// These steps make the lists of a kernel.Sparse. They work on single numbers, and are here because Go's own loops
// take several times as long in WebAssembly.

// A kernel.Term is a value and then a column's number.
const (
	termValueAt  = 0
	termColumnAt = numberBytes
	termBytes    = 2 * numberBytes
)

// termBytes loads a number of terms from the step, in bytes.
func (b *builder) termBytes(name string) reg {
	r := b.field(name)
	b.times(r, termBytes)
	return r
}

// byteLister is the registers that go along one row of a table of bytes.
type byteLister struct {
	*builder
	levels         reg
	term, count    reg // the end of the row's list so far, and its length
	source, column reg // of the next byte
	left           reg // how many bytes remain
}

// findRow sets source to the address of the row of bytes that an entry of the order names.
func (b *builder) findRow(source, order, rowBytes reg) {
	b.loadInt32(source, order, 0)
	b.mulInt(source, rowBytes)
	b.scope(func() { b.addInt(source, source, b.field("Bytes")) })
}

// fetchRows brings the rows into the cache. Asking for all at once waits for memory far less than listing them would.
func (b *builder) fetchRows() {
	order := b.field("Order")
	b.eachRow(func() {
		left := b.field("Depth")
		source := b.integer()
		b.findRow(source, order, left)
		b.countDown(left, cacheLine, func() {
			b.loadByte(b.integer(), source, 0)
			b.advance(cacheLine, source)
		})
		b.advance(numberBytes, order)
	})
}

func (b *builder) listBytes() {
	b.scope(b.fetchRows)
	levels := b.field("A")
	order := b.field("Order")
	terms := b.field("OutLists.Terms")
	counts := b.field("OutLists.Counts")
	b.eachRow(func() {
		l := byteLister{
			builder: b,
			levels:  levels,
			source:  b.integer(),
			term:    b.copyOf(terms),
			count:   b.integer(),
			column:  b.integer(),
			left:    b.field("Depth"),
		}
		b.findRow(l.source, order, l.left)
		b.setInt(l.column, 0)
		b.setInt(l.count, 0)
		b.repeat(l.left, func() { b.branch(l.left, maskBytes, l.manyBytes, l.oneByte) })

		b.storeInt32(l.count, counts, 0)
		b.addInt(terms, terms, b.termBytes("OutLists.Stride"))
		b.advance(numberBytes, order, counts)
	})
}

// manyBytes goes from one inked byte straight to the next. A test of each would be mispredicted at every edge of a stroke.
func (l byteLister) manyBytes() {
	l.scope(func() {
		inked := l.integer()
		at := l.integer()
		l.loadMask(inked, l.source, l.keep(l.result()).register)
		l.while(inked, func() {
			l.takeLowestBit(at, inked)
			l.list(at)
		})
	})
	l.moveOn(maskBytes)
}

func (l byteLister) oneByte() {
	l.scope(func() {
		ink := l.integer()
		l.loadByte(ink, l.source, 0)
		listIt := func() {
			at := ink // Its register is free now.
			l.setInt(at, 0)
			l.list(at)
		}
		l.branch(ink, 1, listIt, func() {})
	})
	l.moveOn(1)
}

// list adds the term of a byte that lies so far beyond the next, and spoils that register.
func (l byteLister) list(at reg) {
	l.scope(func() {
		value := l.integer()
		l.addInt(value, l.source, at)
		l.loadByte(value, value, 0)
		l.times(value, numberBytes)
		l.addInt(value, value, l.levels)
		l.loadInt32(value, value, 0)
		l.storeInt32(value, l.term, termValueAt)
	})
	l.addInt(at, at, l.column)
	l.storeInt32(at, l.term, termColumnAt)
	l.advance(termBytes, l.term)
	l.advance(1, l.count)
}

func (l byteLister) moveOn(bytes int) {
	l.advance(bytes, l.source, l.column)
	l.advance(-bytes, l.left)
}

// sparseTransposer is the registers that deal one row's terms out to the lists of their columns.
type sparseTransposer struct {
	*builder
	outTerms, outCounts, outStride reg
	row, terms, count              reg
}

func (b *builder) transposeSparse() {
	b.scope(b.clearCounts)
	t := sparseTransposer{
		builder:   b,
		outTerms:  b.field("OutLists.Terms"),
		outCounts: b.field("OutLists.Counts"),
		outStride: b.field("OutLists.Stride"),
		row:       b.integer(),
		terms:     b.field("Lists.Terms"),
		count:     b.integer(),
	}
	counts := b.field("Lists.Counts")
	b.setInt(t.row, 0)
	b.countDown(b.field("Depth"), 1, func() {
		b.loadInt32(t.count, counts, 0)
		b.branch(t.count, 1, func() { b.scope(t.dealRow) }, func() {})
		b.addInt(t.terms, t.terms, b.termBytes("Lists.Stride"))
		b.advance(numberBytes, counts)
		b.advance(1, t.row)
	})
}

func (b *builder) clearCounts() {
	counts := b.field("OutLists.Counts")
	zero := b.keep(b.number(0))
	b.countDown(b.field("Rows"), b.lanes(), func() {
		b.put(counts, 0, zero)
		b.advance(b.vectorBytes(), counts)
	})
}

func (t sparseTransposer) dealRow() {
	term := t.copyOf(t.terms)
	t.countDown(t.count, 1, func() {
		place := t.integer()
		t.loadInt32(place, term, termColumnAt)
		countAt := t.copyOf(place)
		t.times(countAt, numberBytes)
		t.addInt(countAt, countAt, t.outCounts)
		count := t.integer()
		t.loadInt32(count, countAt, 0)

		t.mulInt(place, t.outStride)
		t.addInt(place, place, count)
		t.times(place, termBytes)
		t.addInt(place, place, t.outTerms)
		t.advance(1, count)
		t.storeInt32(count, countAt, 0)

		value := count // Its register is free now.
		t.loadInt32(value, term, termValueAt)
		t.storeInt32(value, place, termValueAt)
		t.storeInt32(t.row, place, termColumnAt)
		t.advance(termBytes, term)
	})
}
