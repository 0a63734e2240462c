// Package numeral reads the number in a table's cell, however it is written, and with its unit.
package numeral

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"glassnet/internal/number"
)

// Reading is what a cell means with a decimal point, and with a decimal comma. Either is NaN where it means nothing.
type Reading struct {
	Point, Comma float64
	// Unit is a sign such as € or %, or with Spelt a word after the number, such as kg.
	Unit  string
	Spelt bool
}

var notNumber = Reading{Point: math.NaN(), Comma: math.NaN()}

// IsNumber reports whether the cell is a number with either mark.
func (r Reading) IsNumber() bool { return !math.IsNaN(r.Point) || !math.IsNaN(r.Comma) }

// NeedsComma is true of such as 1,5.
func (r Reading) NeedsComma() bool { return math.IsNaN(r.Point) && !math.IsNaN(r.Comma) }

// NeedsPoint is true of such as 1.5.
func (r Reading) NeedsPoint() bool { return math.IsNaN(r.Comma) && !math.IsNaN(r.Point) }

// Ambiguous is true of such as 1,234.
func (r Reading) Ambiguous() bool { return r.Point < r.Comma || r.Point > r.Comma }

// Value returns the number. Only where it is ambiguous does decimalComma decide.
func (r Reading) Value(decimalComma bool) float64 {
	if r.NeedsComma() || decimalComma && !r.NeedsPoint() {
		return r.Comma
	}
	return r.Point
}

// longestNumber, in bytes, spares looking through a whole row that the wrong separator has left as one cell.
const longestNumber = 100

// Read returns what a cell means as a number.
func Read(cell string) Reading {
	if read, isShort := readShort(cell); isShort {
		return read
	}
	if len(cell) > longestNumber {
		return notNumber
	}
	if !strings.ContainsFunc(cell, unicode.IsDigit) {
		return readDash(cell)
	}
	cell = number.Narrow(cell)
	if read := readMarked(cell); read.IsNumber() {
		return read
	}
	if read := readFeet(cell); read.IsNumber() {
		return read
	}
	return readWithUnit(cell)
}

// readShort is a short cut for the usual cell: a few digits, perhaps with a minus and a point.
func readShort(cell string) (read Reading, isShort bool) {
	// So many digits make a whole number that float64 holds exactly, and one division then rounds as strconv does.
	const mostDigits, groupDigits = 15, 3
	digits, negative := strings.CutPrefix(cell, "-")
	if digits == "" || len(digits) > mostDigits {
		return Reading{}, false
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
			return Reading{}, false
		}
	}
	value := float64(whole)
	if negative {
		value = -value
	}
	if point < 0 {
		return Reading{Point: value, Comma: value}, true
	}
	decimals := len(digits) - point - 1
	read = Reading{Point: value / math.Pow10(decimals), Comma: math.NaN()}
	if decimals == groupDigits && point >= 1 && point <= groupDigits && digits[0] != '0' {
		read.Comma = value // The point may set thousands apart.
	}
	return read, true
}

// Signs may stand before a number or after it.
const Signs = "%$€£¥￥₹₩₽"

// readDash reads the zero of accounts: a dash beside the sign of its unit, such as "$ -". A dash alone may as well be a gap.
func readDash(cell string) Reading {
	before, after, hasDash := strings.Cut(cell, "-")
	if !hasDash {
		return notNumber
	}
	unit := strings.TrimSpace(before + after)
	if utf8.RuneCountInString(unit) != 1 || !strings.ContainsAny(unit, Signs) {
		return notNumber
	}
	return Reading{Unit: unit}
}

// readMarked reads a number with any decimal mark, marks between thousands, an exponent and a sign of its unit.
func readMarked(cell string) Reading {
	isWord := func(r rune) bool { return unicode.IsLetter(r) && r != 'e' && r != 'E' || r == '_' }
	if strings.ContainsFunc(cell, isWord) {
		return notNumber
	}
	unit := ""
	if at := strings.IndexAny(cell, Signs); at >= 0 {
		_, size := utf8.DecodeRuneInString(cell[at:])
		unit = cell[at : at+size]
		cell = cell[:at] + cell[at+size:]
	}
	cell = withMinusFirst(strings.TrimSpace(strings.Map(usualMark, cell)))
	return Reading{Point: parseWith(cell, number.Point), Comma: parseWith(cell, number.Comma), Unit: unit}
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

// WithPoint writes a cell that has a decimal comma with a decimal point, and without marks between thousands.
// A cell that reads the same either way, or is no such number, stays as it is.
func WithPoint(cell string) string {
	read := Read(cell)
	if math.IsNaN(read.Comma) || read.Comma == read.Point {
		return cell
	}
	return strings.TrimSpace(strconv.FormatFloat(read.Comma, 'f', -1, 64) + " " + read.Unit)
}

// IsPointCurrency reports whether a cell begins with the sign of a currency that is written with a decimal point.
// The comma of such as $150,000 sets thousands apart.
func IsPointCurrency(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, "-("), "$£¥￥") == 0
}

// IsAccounting reports whether a cell is written as the negative numbers of accounts are: in brackets, or with its minus last.
func IsAccounting(cell string) bool {
	last := len(cell) - 1
	return last > 0 && (cell[0] == '(' && cell[last] == ')' || cell[last] == '-')
}

func withMinusFirst(cell string) string {
	if IsAccounting(cell) {
		return "-" + strings.TrimSpace(strings.TrimPrefix(cell[:len(cell)-1], "("))
	}
	return cell
}

func parseWith(cell string, decimal number.Mark) float64 {
	plain, fits := number.Plain(cell, decimal)
	if !fits {
		return math.NaN()
	}
	return Plain(plain)
}

// Plain reads a number as programs write it, and returns NaN for anything else.
func Plain(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

// readFeet reads a height such as 5'10" in inches.
func readFeet(cell string) Reading {
	const inchesInAFoot = 12
	feetText, inchesText, hasMark := strings.Cut(strings.ReplaceAll(cell, "’", "'"), "'")
	if !hasMark {
		return notNumber
	}
	feet, err := strconv.Atoi(feetText)
	inches := Plain("0" + strings.Trim(inchesText, ` "'”`))
	if err != nil || feet < 0 || math.IsNaN(inches) || inches >= inchesInAFoot {
		return notNumber
	}
	height := float64(feet*inchesInAFoot) + inches
	return Reading{Point: height, Comma: height, Unit: "in", Spelt: true}
}

// readWithUnit reads a number that is followed by one short word, such as "150 cm" or "20°C".
func readWithUnit(cell string) Reading {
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
	if !read.IsNumber() || read.Unit != "" || IsAccounting(cell[:start]) {
		return notNumber
	}
	read.Unit = unit
	read.Spelt = true
	return read
}

// SameUnit overlooks letter case and the plural of a word.
func SameUnit(a, b string) bool {
	const shortestWord = 3 // so that ms is no plural of m
	if min(len(a), len(b)) >= shortestWord {
		return strings.EqualFold(strings.TrimSuffix(a, "s"), strings.TrimSuffix(b, "s"))
	}
	return strings.EqualFold(a, b)
}

// Is reports whether a cell is a number.
func Is(cell string) bool { return Read(cell).IsNumber() }

// Count returns how many cells are numbers.
func Count(cells []string) int {
	numbers := 0
	for _, cell := range cells {
		if Is(cell) {
			numbers++
		}
	}
	return numbers
}

// IsDate reports whether a cell begins as dates and times do: with three groups of digits, of which one may be a month's name.
func IsDate(cell string) bool {
	start := cell[:min(len(cell), len("September 30, 2024"))]
	groups := strings.FieldsFunc(start, func(r rune) bool { return strings.ContainsRune("-/.,: T年月日", r) })
	if len(groups) < 3 || !isDigits(groups[2]) {
		return false
	}
	return isDigits(groups[0]) && (isDigits(groups[1]) || isMonth(groups[1])) || isMonth(groups[0]) && isDigits(groups[1])
}

func isMonth(word string) bool {
	const months = " jan feb mar apr may jun jul aug sep oct nov dec "
	return strings.Contains(months, " "+strings.ToLower(word[:min(len(word), len("jan"))])+" ")
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// IsPaddedCode reports whether a cell is five digits or more, of which the first is 0. Shorter ones may be times or bearings.
func IsPaddedCode(cell string) bool {
	const leastDigits = 5
	return len(cell) >= leastDigits && cell[0] == '0' && isDigits(cell)
}
