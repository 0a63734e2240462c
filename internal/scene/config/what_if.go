package config

import (
	"errors"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/usertext"
)

// PlaneView says what stands in the plane's place.
type PlaneView int

// The values of `plane-view`.
const (
	TwoColumns PlaneView = iota
	AllInputs
	LastHiddenLayer
	Rows
)

// RowOrder says how the rows are sorted.
type RowOrder int

// The values of `sort-rows`.
const (
	AsInTheTable RowOrder = iota
	MostWrongFirst
)

var (
	planeViewNames = []string{"columns", "all", "hidden", "rows"}
	rowOrderNames  = []string{"table", "wrong"}
)

func (v PlaneView) String() string { return planeViewNames[v] }
func (o RowOrder) String() string  { return rowOrderNames[o] }

// WhatIf is cells that are tried in place of the chosen row's own.
type WhatIf []Cell

// Cell is a number for an input's column. For a column of text it is the place of a value, from 0.
type Cell struct {
	Column int // counts from 1
	Number float32
}

// With returns the cells with one more, in place of any of the same column. Where there are too many, the oldest goes.
func (w WhatIf) With(cell Cell) WhatIf {
	cells := slices.DeleteFunc(slices.Clone(w), func(old Cell) bool { return old.Column == cell.Column })
	cells = append(cells, cell)
	return cells[max(len(cells)-usertext.MaxListItems, 0):]
}

// String returns the cells as the setting's text.
func (w WhatIf) String() string { return string(w.appendText(nil)) }

func (w WhatIf) appendText(dst []byte) []byte {
	return jsonnode.AppendItems(dst, w, func(dst []byte, cell Cell) []byte {
		dst = jsonnode.AppendWhole(dst, cell.Column)
		return jsonnode.AppendNumber(append(dst, ':'), cell.Number)
	})
}

func (s *Setting) parseWhatIf(text string) (WhatIf, error) {
	items := usertext.List(text)
	if len(items) > usertext.MaxListItems {
		return nil, errNotAllowed
	}
	anyCell := Setting{Min: -data.MaxMagnitude, Max: data.MaxMagnitude}
	var cells WhatIf
	for _, item := range items {
		columnText, numberText, _ := strings.Cut(item, ":")
		column, columnErr := s.parseWhole(columnText)
		number, numberErr := anyCell.parseNumber(numberText)
		if err := errors.Join(columnErr, numberErr); err != nil {
			return nil, err
		}
		cells = cells.With(Cell{Column: int(column), Number: number})
	}
	return cells, nil
}
