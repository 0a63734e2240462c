package data

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/assets"
)

// Penguins returns the Palmer penguins' bills, by species, with nothing held out.
func Penguins() *Set {
	lines := strings.Split(strings.TrimSpace(assets.Penguins), "\n")
	names := strings.Split(lines[0], ",")
	s := &Set{Dims: 2, Columns: names[:2], Label: names[2], Bounds: []Range{{30, 62}, {12.5, 22.5}}, HeldOut: make([]bool, len(lines)-1)}
	for _, line := range lines[1:] {
		cells := strings.Split(line, ",")
		for _, cell := range cells[:2] {
			v, _ := strconv.ParseFloat(cell, 32) // The file is compiled in and tested.
			s.Inputs = append(s.Inputs, float32(v))
		}
		if !slices.Contains(s.Classes, cells[2]) {
			s.Classes = append(s.Classes, cells[2])
		}
		s.Labels = append(s.Labels, float32(slices.Index(s.Classes, cells[2])))
	}
	return s
}
