package data

import (
	"slices"
	"strconv"
)

// FreeClassName returns the first letter from A on that no class is called.
func (s *Set) FreeClassName() string {
	letter := 'A'
	for slices.Contains(s.Classes, string(letter)) {
		letter++
	}
	return string(letter)
}

func defaultColumns(dims int) []string {
	if dims <= 2 {
		return []string{"x", "y"}[:dims]
	}
	names := make([]string, dims)
	for i := range names {
		names[i] = "x" + strconv.Itoa(i+1)
	}
	return names
}
