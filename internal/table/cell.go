package table

import (
	"math"
	"strconv"
	"strings"

	"glassnet/internal/number"
)

// reading is what a cell means with a decimal point, and with a decimal comma. Either is NaN where it means nothing.
type reading struct{ point, comma float64 }

var notNumber = reading{point: math.NaN(), comma: math.NaN()}

func (r reading) isNumber() bool { return !math.IsNaN(r.point) || !math.IsNaN(r.comma) }

func (r reading) needsComma() bool { return math.IsNaN(r.point) && !math.IsNaN(r.comma) }

func (r reading) needsPoint() bool { return math.IsNaN(r.comma) && !math.IsNaN(r.point) }

// ambiguous is true of such as 1,234.
func (r reading) ambiguous() bool { return r.point < r.comma || r.point > r.comma }

// value returns the number. Only where it is ambiguous does decimalComma decide.
func (r reading) value(decimalComma bool) float64 {
	if r.needsComma() || decimalComma && !r.needsPoint() {
		return r.comma
	}
	return r.point
}

// withoutSigns drops the signs of units and currencies, and the marks that can only set thousands apart.
var withoutSigns = strings.NewReplacer(
	"−", "-", "%", "", "$", "", "€", "", "£", "", "¥", "", "￥", "", "\u00a0", "", "\u202f", "", "'", "", "’", "",
)

func readCell(cell string) reading {
	const firstNonASCII = 0x80
	var hasDigit, hasMark, hasSign bool
	cell = number.Narrow(cell)
	for i := range len(cell) {
		switch b := cell[i]; {
		case b >= '0' && b <= '9':
			hasDigit = true
		case b == '.' || b == ',':
			hasMark = true
		case b == '-' || b == '+' || b == 'e' || b == 'E':
		case b > '9' && b < firstNonASCII:
			return notNumber
		default:
			hasSign = true
		}
	}
	if !hasDigit {
		return notNumber
	}
	if hasSign {
		cell = strings.TrimSpace(withoutSigns.Replace(cell))
	}
	cell = withMinusFirst(cell)
	if !hasMark && !hasSign {
		value := parseFloat(cell)
		return reading{point: value, comma: value}
	}
	return reading{point: parseWith(cell, number.Point), comma: parseWith(cell, number.Comma)}
}

// withMinusFirst rewrites the negative numbers of accounts, which stand in brackets or have their minus last.
func withMinusFirst(cell string) string {
	last := len(cell) - 1
	inBrackets := cell[0] == '(' && cell[last] == ')'
	if last > 0 && (inBrackets || cell[last] == '-') {
		return "-" + strings.TrimPrefix(cell[:last], "(")
	}
	return cell
}

func parseWith(cell string, decimal number.Mark) float64 {
	plain, fits := number.Plain(cell, decimal)
	if !fits {
		return math.NaN()
	}
	return parseFloat(plain)
}

// parseFloat returns NaN for what is no number.
func parseFloat(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

func isNumber(cell string) bool { return readCell(cell).isNumber() }

func countNumbers(cells []string) int {
	numbers := 0
	for _, cell := range cells {
		if isNumber(cell) {
			numbers++
		}
	}
	return numbers
}

func isMissing(cell string) bool {
	if len(cell) > len("#DIV/0!") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "na", "n/a", "nan", "null", "?", "#n/a", "#div/0!", "#value!", "#num!", "#ref!", "<na>":
		return true
	}
	return false
}

// isDate reports whether a cell begins with three groups of digits, as dates and times do.
func isDate(cell string) bool {
	start := cell[:min(len(cell), len("2024-03-01 12:00"))]
	groups := strings.FieldsFunc(start, func(r rune) bool { return strings.ContainsRune("-/.: T年月日", r) })
	return len(groups) >= 3 && strings.Trim(groups[0]+groups[2], "0123456789") == ""
}

// classKey is the same for labels that differ only in case, or in how a number is written.
func classKey(cell string, read reading, decimalComma bool) string {
	if !read.isNumber() {
		return shortened(strings.ToLower(number.Narrow(cell)))
	}
	value := read.value(decimalComma)
	if value == 0 {
		return "0" // also for -0
	}
	return shortened(strconv.FormatFloat(value, 'f', -1, 64))
}
