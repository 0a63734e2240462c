// Package number reads numbers as people type them, in any field, flag or link.
//
// It takes a decimal point or a decimal comma, marks between thousands, the true minus sign, the full-width digits
// and stops of Chinese keyboards, an exponent and a per cent sign. What could mean two numbers, as 1,000 does, is refused.
package number

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// The keys of the errors that this package returns.
const (
	NotANumberKey = "number.not-a-number"
	AmbiguousKey  = "number.ambiguous"
)

// Mark is the character between a number's whole part and its fraction.
type Mark string

// The decimal marks.
const (
	Point Mark = "."
	Comma Mark = ","
)

// Parse reads a finite number. A per cent sign divides it by 100.
func Parse(text string) (float64, error) { return parse(text, 64, false) }

// Parse32 is [Parse] for the nearest float32.
func Parse32(text string) (float32, error) {
	value, err := parse(text, 32, false)
	return float32(value), err
}

// ParsePercent reads a number that is in per cent whether or not it has the sign: "30" and "30%" both give 30.
func ParsePercent(text string) (float32, error) {
	value, err := parse(text, 32, true)
	return float32(value), err
}

// ParseFraction is [Parse32] that also reads one number over another, as in "3/8".
func ParseFraction(text string) (float32, error) {
	above, below, isFraction := strings.Cut(strings.ReplaceAll(Narrow(text), "÷", "/"), "/")
	if !isFraction {
		return Parse32(text)
	}
	numerator, aboveErr := Parse(above)
	denominator, belowErr := Parse(below)
	value := numerator / denominator
	// With a space, "1 100/200" could be a mixed number.
	isMixed := len(strings.Fields(above)) > 1
	if aboveErr != nil || belowErr != nil || isMixed || denominator == 0 || math.Abs(value) > math.MaxFloat32 {
		return 0, words.Errorf(NotANumberKey, usertext.Quote(text))
	}
	if value == 0 {
		return 0, nil // not -0
	}
	return float32(value), nil
}

// IsAmbiguous reports whether a text was refused because it could mean two numbers.
func IsAmbiguous(err error) bool {
	refusal, is := errors.AsType[*words.Error](err)
	return is && refusal.Key == AmbiguousKey
}

// plainMarks replaces the other points, minus signs and spaces that keyboards and word processors make.
var plainMarks = strings.NewReplacer("。", ".", "−", "-", "–", "-", "—", "-", "\u00a0", " ", "\u202f", " ")

func parse(typed string, bits int, inPercent bool) (float64, error) {
	text := strings.TrimSpace(Narrow(typed))
	text = plainMarks.Replace(text)
	text, hasPercentSign := strings.CutSuffix(text, "%")
	text = strings.TrimSpace(text)

	withPoint, pointFits := Plain(text, Point)
	withComma, commaFits := Plain(text, Comma)
	if pointFits && commaFits && strings.Contains(text, ",") {
		return 0, words.Errorf(AmbiguousKey, usertext.Quote(typed), withPoint, withComma)
	}
	plain := withPoint
	if !pointFits {
		plain = withComma
	}
	value, err := strconv.ParseFloat(plain, bits)
	if hasPercentSign && !inPercent && err == nil {
		value, err = strconv.ParseFloat(hundredth(plain), bits)
	}
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, words.Errorf(NotANumberKey, usertext.Quote(typed))
	}
	if value == 0 {
		return 0, nil // not -0
	}
	return value, nil
}

// hundredth lowers a number's exponent by two. Dividing by 100 would round a second time.
func hundredth(plain string) string {
	mantissa, exponentText, _ := strings.Cut(strings.ToLower(plain), "e")
	exponent, _ := strconv.Atoi(exponentText) // A missing one is 0.
	return mantissa + "e" + strconv.Itoa(exponent-2)
}

// Narrow turns the full-width letters, digits and signs of Chinese keyboards into the usual ones.
func Narrow(text string) string {
	const firstByteOfFullWidth = 0xef
	if strings.IndexByte(text, firstByteOfFullWidth) < 0 {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}

// Plain rewrites a number that has the given decimal mark, and perhaps its thousands set apart, as strconv reads it.
// It reports false where the marks cannot be meant that way. It does not look at the other characters.
func Plain(text string, decimal Mark) (plain string, fits bool) {
	whole, fraction, hasMark := strings.Cut(text, string(decimal))
	if strings.ContainsAny(fraction, ".,") {
		return "", false
	}
	firstGap := strings.IndexAny(whole, "., ")
	if firstGap < 0 && decimal == Point {
		return text, true
	}
	if hasMark && fraction == "" {
		return "", false
	}
	if firstGap >= 0 {
		if !inThousands(whole, firstGap) {
			return "", false
		}
		whole = strings.ReplaceAll(whole, whole[firstGap:firstGap+1], "")
	}
	if !hasMark {
		return whole, true
	}
	return whole + "." + fraction, true
}

// inThousands reports whether the mark at firstGap sets a whole number's digits apart by threes.
func inThousands(whole string, firstGap int) bool {
	const groupDigits = 3
	lead := strings.TrimLeft(whole[:firstGap], "+-")
	if lead == "" || len(lead) > groupDigits || lead[0] == '0' {
		return false
	}
	for group := range strings.SplitSeq(whole[firstGap+1:], whole[firstGap:firstGap+1]) {
		if len(group) != groupDigits || strings.Trim(group, "0123456789") != "" {
			return false
		}
	}
	return true
}
