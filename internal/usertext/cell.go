package usertext

import "strings"

// NoFormula keeps a spreadsheet from taking a cell's text for a formula. A dash alone, as tables have for
// "none", is no formula, and stays what other programs know it as.
func NoFormula(text string) string {
	const formulaStarts = "=+-@\t\r\n"
	if strings.IndexAny(strings.TrimLeft(text, " "), formulaStarts) == 0 && text != "-" {
		return "'" + text
	}
	return text
}
