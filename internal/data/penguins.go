package data

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/assets"
)

// Penguins returns the Palmer penguins' bills, by species, with nothing held out.
func Penguins() *Set {
	const dims = 2 // The species comes after them.
	lines := strings.Split(strings.TrimSpace(assets.Penguins), "\n")
	header := strings.Split(lines[0], ",")
	s := &Set{
		Dims:    dims,
		Columns: header[:dims],
		Label:   header[dims],
		Bounds:  []Range{{Min: 30, Max: 62}, {Min: 12.5, Max: 22.5}},
	}
	for _, line := range lines[1:] {
		cells := strings.Split(line, ",")
		for _, cell := range cells[:dims] {
			millimetres, _ := strconv.ParseFloat(cell, 32) // The file is compiled in and tested.
			s.Inputs = append(s.Inputs, float32(millimetres))
		}
		species := cells[dims]
		if !slices.Contains(s.Classes, species) {
			s.Classes = append(s.Classes, species)
		}
		s.Labels = append(s.Labels, float32(slices.Index(s.Classes, species)))
		s.HeldOut = append(s.HeldOut, false)
	}
	return s
}
