package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"glassnet/internal/number"
)

// reading is what a cell means with a decimal point, and with a decimal comma. Either is NaN where it means nothing.
type reading struct {
	point, comma float64
	// unit is a sign such as € or %, or with spelt a word after the number, such as kg.
	unit  string
	spelt bool
}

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

func readCell(cell string) reading {
	if read, isPlain := readPlain(cell); isPlain {
		return read
	}
	if !strings.ContainsFunc(cell, unicode.IsDigit) {
		return notNumber
	}
	cell = number.Narrow(cell)
	if read := readMarked(cell); read.isNumber() {
		return read
	}
	if read := readFeet(cell); read.isNumber() {
		return read
	}
	return readWithUnit(cell)
}

// readPlain is a short cut for the usual cell: a few digits, perhaps with a minus and a point.
func readPlain(cell string) (read reading, isPlain bool) {
	// So many digits make a whole number that float64 holds exactly, and one division then rounds as strconv does.
	const mostDigits, groupDigits = 15, 3
	digits, negative := strings.CutPrefix(cell, "-")
	if digits == "" || len(digits) > mostDigits {
		return reading{}, false
	}
	var whole int64
	point := -1
	for i := range len(digits) {
		switch b := digits[i]; {
		case b >= '0' && b <= '9':
			whole = 10*whole + int64(b-'0')
		case b == '.' && point < 0 && len(digits) > 1:
			point = i
		default:
			return reading{}, false
		}
	}
	value := float64(whole)
	if negative {
		value = -value
	}
	if point < 0 {
		return reading{point: value, comma: value}, true
	}
	decimals := len(digits) - point - 1
	read = reading{point: value / math.Pow10(decimals), comma: math.NaN()}
	if decimals == groupDigits && point >= 1 && point <= groupDigits && digits[0] != '0' {
		read.comma = value // The point may set thousands apart.
	}
	return read, true
}

// unitSigns may stand before a number or after it.
const unitSigns = "%$€£¥￥₹₩₽"

// readMarked reads a number with any decimal mark, marks between thousands, an exponent and a sign of its unit.
func readMarked(cell string) reading {
	isWord := func(r rune) bool { return unicode.IsLetter(r) && r != 'e' && r != 'E' || r == '_' }
	if strings.ContainsFunc(cell, isWord) {
		return notNumber
	}
	unit := ""
	if at := strings.IndexAny(cell, unitSigns); at >= 0 {
		_, size := utf8.DecodeRuneInString(cell[at:])
		unit = cell[at : at+size]
		cell = cell[:at] + cell[at+size:]
	}
	cell = withMinusFirst(strings.TrimSpace(strings.Map(usualMark, cell)))
	return reading{point: parseWith(cell, number.Point), comma: parseWith(cell, number.Comma), unit: unit}
}

// usualMark turns each mark that can only set thousands apart into a space, and the true minus into a hyphen.
func usualMark(r rune) rune {
	switch r {
	case '\u00a0', '\u202f', '\u2009', '\'', '’':
		return ' '
	case '−':
		return '-'
	}
	return r
}

// isAccounting reports whether a cell is written as the negative numbers of accounts are: in brackets, or with its minus last.
func isAccounting(cell string) bool {
	last := len(cell) - 1
	return last > 0 && (cell[0] == '(' && cell[last] == ')' || cell[last] == '-')
}

func withMinusFirst(cell string) string {
	if isAccounting(cell) {
		return "-" + strings.TrimSpace(strings.TrimPrefix(cell[:len(cell)-1], "("))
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

// readFeet reads a height such as 5'10" in inches.
func readFeet(cell string) reading {
	const inchesInAFoot = 12
	feetText, inchesText, hasMark := strings.Cut(strings.ReplaceAll(cell, "’", "'"), "'")
	if !hasMark {
		return notNumber
	}
	feet, err := strconv.Atoi(feetText)
	inches := parseFloat("0" + strings.Trim(inchesText, ` "'”`))
	if err != nil || feet < 0 || math.IsNaN(inches) || inches >= inchesInAFoot {
		return notNumber
	}
	height := float64(feet*inchesInAFoot) + inches
	return reading{point: height, comma: height, unit: "in", spelt: true}
}

// readWithUnit reads a number that is followed by one short word, such as "150 cm" or "20°C".
func readWithUnit(cell string) reading {
	const longestUnit = 10
	start := strings.IndexFunc(cell, func(r rune) bool { return unicode.IsLetter(r) || r == '°' || r == '℃' })
	if start < 1 {
		return notNumber
	}
	unit := cell[start:]
	// A last 2 or 3 is a power, as in m2.
	if utf8.RuneCountInString(unit) > longestUnit || strings.ContainsAny(strings.TrimRight(unit, "23"), "0123456789 \t,;|:-") {
		return notNumber
	}
	read := readMarked(cell[:start])
	if !read.isNumber() || read.unit != "" || isAccounting(cell[:start]) {
		return notNumber
	}
	read.unit = unit
	read.spelt = true
	return read
}

// sameUnit overlooks letter case and the plural of a word.
func sameUnit(a, b string) bool {
	const shortestWord = 3 // so that ms is no plural of m
	if min(len(a), len(b)) >= shortestWord {
		return strings.EqualFold(strings.TrimSuffix(a, "s"), strings.TrimSuffix(b, "s"))
	}
	return strings.EqualFold(a, b)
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

// isDate reports whether a cell begins as dates and times do: with three groups, of which the first and last are digits
// or the first is a month.
func isDate(cell string) bool {
	const months = " jan feb mar apr may jun jul aug sep oct nov dec "
	start := cell[:min(len(cell), len("September 30, 2024"))]
	groups := strings.FieldsFunc(start, func(r rune) bool { return strings.ContainsRune("-/.,: T年月日", r) })
	if len(groups) < 3 || !isDigits(groups[2]) {
		return false
	}
	first := strings.ToLower(groups[0])
	return isDigits(first) || isDigits(groups[1]) && strings.Contains(months, " "+first[:min(len(first), len("jan"))]+" ")
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }
