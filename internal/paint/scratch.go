package paint

import (
	"math"
	"strconv"
	"unsafe"

	"glassnet/internal/words"
)

// Scratch makes the changing texts of a frame without allocating.
// Its strings last until the second Reset from now, so they are for labels, and never for ids or keys.
type Scratch struct {
	// Language is that of Words.
	Language words.Language

	now, before []byte
}

// Reset starts a new pass.
func (s *Scratch) Reset() {
	s.now, s.before = s.before, s.now
	s.now = s.now[:0]
}

// since returns what has been written from start on, without copying it.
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
	const group = 3
	digits := s.Int(n)
	if len(digits) <= group+1 {
		return digits
	}
	start := len(s.now)
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%group == 0 {
			s.now = append(s.now, ',')
		}
		s.now = append(s.now, digits[i])
	}
	return s.since(start)
}

// Fixed returns v with so many decimals and a true minus sign; huge numbers take an exponent.
// What is not a number is a dash.
func (s *Scratch) Fixed(v float32, decimals int) string {
	const huge = 1e6
	size := math.Abs(float64(v))
	if size >= huge {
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

// Precise is like Short, but the digits before the point do not count, so a large v keeps as many decimals as a small one.
func (s *Scratch) Precise(v float32, digits int) string {
	if size := math.Abs(float64(v)); size >= 1 && !math.IsInf(size, 0) {
		digits += int(math.Log10(size)) + 1
	}
	return s.Short(v, digits)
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
	if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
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
