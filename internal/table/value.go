package table

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/table/numeral"
	"glassnet/internal/table/plaintext"
)

// value is a class, or one of the texts of an input.
type value struct {
	// key is the same for cells that differ only in letter case, spaces, a full stop at the end, how an accent is stored,
	// or how a number is written.
	key   string
	name  string
	count int
}

// valueOf returns what a cell stands for, in strings that do not keep its row alive.
func valueOf(cell string, decimalComma bool) value {
	read := numeral.Read(cell)
	// As a class, 1- is a grade and 1st a rank.
	if !read.IsNumber() || read.Spelt || numeral.IsAccounting(cell) {
		name := strings.Clone(tidied(cell))
		return value{key: keyOfText(name), name: name}
	}
	amount := read.Value(decimalComma)
	if amount == 0 {
		amount = 0 // not -0
	}
	key := data.ShortenName(strconv.FormatFloat(amount, 'f', -1, 64))
	if strings.TrimLeft(cell, "0") == key { // A code such as 01067 keeps its zeros.
		return value{key: key, name: strings.Clone(data.ShortenName(cell))}
	}
	return value{key: key, name: key}
}

func keyOfText(text string) string {
	key := strings.Join(strings.Fields(strings.ToLower(number.Narrow(text))), " ")
	return cmp.Or(strings.TrimRight(key, ".。"), key)
}

// compareValues gives an order that does not depend on that of the rows: texts, and then numbers by size.
func compareValues(a, b value) int {
	return cmp.Or(cmp.Compare(numeral.Plain(a.key), numeral.Plain(b.key)), cmp.Compare(a.key, b.key))
}

// tidied returns a name or a text as it was meant: with its accents composed, without what cannot be seen, and
// without the apostrophe by which an export keeps a spreadsheet from taking it for a formula.
func tidied(cell string) string {
	const formulaStarts = "=+-@\t\r\n"
	if rest, guarded := strings.CutPrefix(cell, "'"); guarded && strings.IndexAny(strings.TrimLeft(rest, " "), formulaStarts) == 0 {
		cell = strings.TrimSpace(rest)
	}
	if utf8.RuneCountInString(cell) < len(cell) {
		visible := strings.TrimSpace(strings.Map(visibleRune, cell))
		cell = plaintext.Composed(cmp.Or(visible, cell))
	}
	return data.ShortenName(strings.ToValidUTF8(cell, "?"))
}

func visibleRune(r rune) rune {
	switch r {
	case '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return -1
	case '\u00a0':
		return ' '
	}
	return r
}

// valueIndex finds the place of a cell's value in a list.
type valueIndex struct {
	values       []value
	decimalComma bool
	byKey        map[string]int
	// bySpelling spares working out the same cell's key again.
	bySpelling map[string]int
}

func newValueIndex(names []string, decimalComma bool) *valueIndex {
	index := &valueIndex{decimalComma: decimalComma, byKey: map[string]int{}, bySpelling: map[string]int{}}
	for _, name := range names {
		index.add(valueOf(name, false))
	}
	return index
}

func (x *valueIndex) add(v value) (place int) {
	x.byKey[v.key] = len(x.values)
	x.values = append(x.values, v)
	return len(x.values) - 1
}

func (x *valueIndex) find(cell string) (place int, found bool) {
	if place, known := x.bySpelling[cell]; known {
		return place, true
	}
	place, found = x.byKey[valueOf(cell, x.decimalComma).key]
	if found && len(x.bySpelling) < maxTexts {
		x.bySpelling[strings.Clone(cell)] = place
	}
	return place, found
}

func namesOf(values []value) []string {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = v.name
	}
	return names
}
