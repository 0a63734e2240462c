package usertext

import "strings"

// NoFormula keeps a spreadsheet from taking a cell's text for a formula.
func NoFormula(text string) string {
	const formulaStarts = "=+-@\t\r\n"
	if strings.IndexAny(strings.TrimLeft(text, " "), formulaStarts) == 0 {
		return "'" + text
	}
	return text
}
