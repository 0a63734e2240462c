package table

import (
	"math"
	"strconv"
	"strings"
)

// number is what a cell means with a decimal point, and with a decimal comma. Either is NaN where it means nothing.
type number struct{ point, comma float64 }

var notNumber = number{math.NaN(), math.NaN()}

func (n number) valid() bool { return n.point == n.point || n.comma == n.comma }

// ambiguous is true of such as 1,234.
func (n number) ambiguous() bool { return n.point < n.comma || n.point > n.comma }

// lean is above 0 for a number that can only have a decimal comma, and below for one that can only have a point.
func (n number) lean() int { return count(n.point != n.point) - count(n.comma != n.comma) }

func (n number) value(decimalComma bool) float64 {
	if n.lean() > 0 || n.lean() == 0 && decimalComma {
		return n.comma
	}
	return n.point
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

var ornaments = strings.NewReplacer("−", "-", "%", "", "$", "", "€", "", "£", "", "¥", "", "￥", "", "\u00a0", "", "\u202f", "", "'", "", "’", "")

// narrowed turns the wide letters and digits of Chinese keyboards into the usual ones.
func narrowed(cell string) string {
	if strings.IndexByte(cell, 0xef) < 0 {
		return cell
	}
	return strings.Map(func(r rune) rune { return r - ('！'-'!')*rune(count(r >= '！' && r <= '～')) }, cell)
}

func parseNumber(cell string) number {
	marks, digits, plain := 0, 0, true
	cell = narrowed(cell)
	for i := range len(cell) {
		switch b := cell[i]; {
		case b >= '0' && b <= '9':
			digits++
		case b == '.' || b == ',':
			marks++
		case b == '-' || b == '+' || b == 'e' || b == 'E':
		case b > '9' && b < 0x80:
			return notNumber
		default:
			plain = false
		}
	}
	if digits == 0 {
		return notNumber
	}
	if !plain {
		cell = strings.TrimSpace(ornaments.Replace(cell))
	}
	// Accounts write a negative number in brackets, or with its minus last.
	if last := len(cell) - 1; last > 0 && (cell[0] == '(' && cell[last] == ')' || cell[last] == '-') {
		cell = "-" + strings.TrimPrefix(cell[:last], "(")
	}
	if marks == 0 && plain {
		v := parseFloat(cell)
		return number{v, v}
	}
	return number{parseWith(cell, '.', ", "), parseWith(cell, ',', ". ")}
}

func parseFloat(text string) float64 {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return v
}

// parseWith reads a number whose thousands may be set apart, by threes.
func parseWith(cell string, decimal byte, thousands string) float64 {
	whole, fraction := cell, ""
	if at := strings.IndexByte(cell, decimal); at >= 0 {
		whole, fraction = cell[:at], cell[at+1:]
	}
	first := strings.IndexAny(whole, thousands)
	if first < 0 && decimal == '.' {
		return parseFloat(cell)
	}
	if first >= 0 {
		lead := strings.TrimLeft(whole[:first], "+-")
		if lead == "" || len(lead) > 3 || lead[0] == '0' || (len(whole)-first)%4 != 0 {
			return math.NaN()
		}
		for i := first; i < len(whole); i++ {
			if isMark := (i-first)%4 == 0; isMark && whole[i] != whole[first] || !isMark && whole[i]-'0' > 9 {
				return math.NaN()
			}
		}
		whole = strings.ReplaceAll(whole, whole[first:first+1], "")
	}
	if fraction == "" && strings.IndexByte(cell, decimal) >= 0 {
		return math.NaN()
	} else if fraction != "" {
		whole += "." + fraction
	}
	return parseFloat(whole)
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
	groups := strings.FieldsFunc(cell[:min(len(cell), 16)], func(r rune) bool { return strings.ContainsRune("-/.: T年月日", r) })
	return len(groups) >= 3 && strings.Trim(groups[0]+groups[2], "0123456789") == ""
}

// classKey is the same for labels that differ only in case, or in how a number is written.
func classKey(cell string, n number, decimalComma bool) string {
	if n.valid() {
		return strconv.FormatFloat(n.value(decimalComma)+0, 'f', -1, 64)
	}
	return strings.ToLower(narrowed(cell))
}
