package cli

import (
	"slices"
	"strings"

	"glassnet/internal/paint"
)

// inColumns returns rows of cells as lines in which the cells line up. A row of fewer than two cells stands apart, and
// begins another table. text/tabwriter would not do, as it takes a Chinese character to be as wide as a letter.
func inColumns(rows [][]string) (lines []string) {
	for len(rows) > 0 {
		count := slices.IndexFunc(rows, func(row []string) bool { return len(row) < 2 })
		if count < 0 {
			count = len(rows)
		}
		count = max(count, 1)
		lines = append(lines, alignedTable(rows[:count])...)
		rows = rows[count:]
	}
	return lines
}

func alignedTable(rows [][]string) (lines []string) {
	const gap = 2
	widths := map[int]int{}
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], terminalWidth(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for column, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[column]+gap-terminalWidth(cell)))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

func terminalWidth(text string) (width int) {
	for _, character := range text {
		width++
		if paint.IsWide(character) {
			width++
		}
	}
	return width
}
