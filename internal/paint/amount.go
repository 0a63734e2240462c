package paint

import "math"

// Percent returns a share in per cent, with so many decimals. What is not a number is a dash.
func (s *Scratch) Percent(share float64, decimals int) string {
	if math.IsNaN(share) {
		return s.Fixed(float32(share), 0)
	}
	return s.Join(s.Fixed(float32(100*share), decimals), "%")
}

// WholePercent returns a share of a count in whole per cent. Only all is 100%, and only none is 0%.
func (s *Scratch) WholePercent(share float64) string {
	if share > 0 && share < 1 {
		share = min(max(share, 0.01), 0.99)
	}
	return s.Percent(share, 0)
}

// Amount returns a measurement or a price as people write it: to four digits, and a large one in full.
func (s *Scratch) Amount(v float32) string {
	const (
		digits = 4
		// From here on thousands are set apart, and from huge on there is an exponent.
		large = 1e4
		huge  = 1e12
	)
	size := math.Round(math.Abs(float64(v)))
	inFull := size >= large && size < huge
	switch {
	case !inFull:
		return s.Short(v, digits)
	case v < 0:
		return s.Join("−", s.Count(int(size)))
	}
	return s.Count(int(size))
}
