package paint

import (
	"math"
	"strconv"
	"unsafe"

	"glassnet/internal/words"
)

// Scratch makes the changing texts of a frame without allocating.
// Its strings last until the second Reset from now; strings.Clone keeps one longer.
type Scratch struct {
	// Language is that of Words.
	Language words.Language

	now, before []byte
}

// Reset starts a new pass.
func (s *Scratch) Reset() { s.now, s.before = s.before[:0], s.now }

func (s *Scratch) since(start int) string {
	if start == len(s.now) {
		return ""
	}
	return unsafe.String(&s.now[start], len(s.now)-start)
}

// Join returns the parts as one string.
func (s *Scratch) Join(parts ...string) string {
	start := len(s.now)
	for _, part := range parts {
		s.now = append(s.now, part...)
	}
	return s.since(start)
}

// Words returns a text from the string table with its arguments.
func (s *Scratch) Words(key string, args ...string) string {
	start := len(s.now)
	s.now = s.Language.Append(s.now, key, args...)
	return s.since(start)
}

// Int returns n in digits.
func (s *Scratch) Int(n int) string {
	start := len(s.now)
	s.now = strconv.AppendInt(s.now, int64(n), 10)
	return s.since(start)
}

// Count returns n, which is not negative, with its thousands set apart.
func (s *Scratch) Count(n int) string {
	if n < 10000 {
		return s.Int(n)
	}
	text := ""
	for ; n >= 1000; n /= 1000 {
		text = s.Join(",", s.Int(1000 + n%1000)[1:], text)
	}
	return s.Join(s.Int(n), text)
}

// Fixed returns v with so many decimals and a true minus sign; huge numbers take an exponent.
// What is not a number is a dash.
func (s *Scratch) Fixed(v float32, decimals int) string {
	size := math.Abs(float64(v))
	if size >= 1e6 {
		return s.number(v, 'e', 1)
	}
	if size < 0.5*math.Pow10(-decimals) {
		v = 0
	}
	return s.number(v, 'f', decimals)
}

// Short returns v to so many significant digits.
func (s *Scratch) Short(v float32, digits int) string {
	if size := math.Abs(float64(v)); size >= math.Pow10(digits)-0.5 {
		return s.Fixed(v, 0)
	}
	return s.number(v, 'g', digits)
}

// Scientific returns v with an exponent and so many decimals, or 0.
func (s *Scratch) Scientific(v float32, decimals int) string {
	if v == 0 {
		return "0"
	}
	return s.number(v, 'e', decimals)
}

// Exact returns the shortest text that reads back as v, for a field in which it can be typed.
func (s *Scratch) Exact(v float32) string {
	start := len(s.now)
	s.now = strconv.AppendFloat(s.now, float64(v), 'f', -1, 32)
	return s.since(start)
}

func (s *Scratch) number(v float32, format byte, precision int) string {
	if v-v != 0 {
		return "–"
	}
	start := len(s.now)
	if v < 0 {
		s.now = append(s.now, "−"...)
	}
	s.now = strconv.AppendFloat(s.now, math.Abs(float64(v)), format, precision, 32)
	return s.since(start)
}

// Bytes returns a copy of text as a string.
func (s *Scratch) Bytes(text []byte) string {
	start := len(s.now)
	s.now = append(s.now, text...)
	return s.since(start)
}
