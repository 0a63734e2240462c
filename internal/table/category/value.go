// Package category says when two cells stand for the same class or text, however they are spelt.
package category

import (
	"cmp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/table/numeral"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/usertext"
)

// Value is a class, or one of the texts of an input.
type Value struct {
	// Key is the same for cells that differ only in letter case, spaces, a full stop at the end, how an accent is stored,
	// or how a number or a time of day is written.
	Key   string
	Name  string
	Count int
}

// Of returns what a cell stands for, in strings that do not keep its row alive.
func Of(cell string, decimalComma bool) Value {
	read := numeral.Read(cell)
	// As a class, 1- is a grade and 1st a rank.
	if !read.IsNumber() || read.Spelt || numeral.IsAccounting(cell) {
		name := strings.Clone(Tidied(cell))
		return Value{Key: keyOfText(name), Name: name}
	}
	amount := read.Value(decimalComma)
	if amount == 0 {
		amount = 0 // not -0
	}
	key := data.ShortenName(strconv.FormatFloat(amount, 'f', -1, 64))
	if strings.TrimLeft(cell, "0") == key { // A code such as 01067 keeps its zeros.
		return Value{Key: key, Name: strings.Clone(data.ShortenName(cell))}
	}
	return Value{Key: key, Name: key}
}

func keyOfText(text string) string {
	key := strings.Join(strings.Fields(strings.ToLower(number.Narrow(text))), " ")
	key = cmp.Or(strings.TrimRight(key, ".。"), key)
	return withFullTime(key)
}

// withFullTime writes a time of day as a workbook's cell is read, so that 8:30 is 08:30:00. Other texts stay.
func withFullTime(text string) string {
	if !strings.Contains(text, ":") {
		return text
	}
	for _, layout := range []string{"15:04", time.TimeOnly, "3:04 pm", "3:04:05 pm"} {
		if clock, err := time.Parse(layout, text); err == nil && clock.Nanosecond() == 0 {
			return clock.Format(time.TimeOnly)
		}
	}
	return text
}

// Compare gives an order that does not depend on that of the rows: texts, and then numbers by size.
func Compare(a, b Value) int {
	return cmp.Or(cmp.Compare(numeral.Plain(a.Key), numeral.Plain(b.Key)), cmp.Compare(a.Key, b.Key))
}

// Tidied returns a name or a text as it was meant: with its accents composed, without what cannot be seen, and
// without the apostrophe by which an export keeps a spreadsheet from taking it for a formula.
func Tidied(cell string) string {
	if rest, guarded := strings.CutPrefix(cell, "'"); guarded && usertext.StartsLikeFormula(rest) {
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

// Names returns those of values, in order.
func Names(values []Value) []string {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = v.Name
	}
	return names
}
