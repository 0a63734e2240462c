package usertext

import "strings"

// StartsLikeFormula reports whether a text begins with a sign by which a spreadsheet knows a formula.
func StartsLikeFormula(text string) bool {
	const formulaStarts = "=+-@\t\r\n"
	return strings.IndexAny(strings.TrimLeft(text, " "), formulaStarts) == 0
}

// NoFormula keeps a spreadsheet from taking a cell's text for a formula. A dash alone, as tables have for
// "none", is no formula, and stays what other programs know it as.
func NoFormula(text string) string {
	if StartsLikeFormula(text) && text != "-" {
		return "'" + text
	}
	return text
}
