package category

import "strings"

// mostSpellings bounds what an index remembers.
const mostSpellings = 1000

// Index finds the place of a cell's value in a list.
type Index struct {
	Values       []Value
	decimalComma bool
	byKey        map[string]int
	// bySpelling spares working out the same cell's key again.
	bySpelling map[string]int
}

// NewIndex begins with the values of names that were stored, and so have a decimal point.
func NewIndex(names []string, decimalComma bool) *Index {
	index := &Index{decimalComma: decimalComma, byKey: map[string]int{}, bySpelling: map[string]int{}}
	for _, name := range names {
		index.Add(Of(name, false))
	}
	return index
}

// Add appends a value that the index lacks.
func (x *Index) Add(v Value) (place int) {
	x.byKey[v.Key] = len(x.Values)
	x.Values = append(x.Values, v)
	return len(x.Values) - 1
}

// ValueOf reads a cell with the index's decimal mark.
func (x *Index) ValueOf(cell string) Value { return Of(cell, x.decimalComma) }

// Place returns that of the value which has the same key.
func (x *Index) Place(v Value) (place int, found bool) {
	place, found = x.byKey[v.Key]
	return place, found
}

// Find returns the place of a cell's value.
func (x *Index) Find(cell string) (place int, found bool) {
	if place, known := x.bySpelling[cell]; known {
		return place, true
	}
	place, found = x.Place(x.ValueOf(cell))
	if found && len(x.bySpelling) < mostSpellings {
		x.bySpelling[strings.Clone(cell)] = place
	}
	return place, found
}
