package paint

import (
	"math"
	"testing"
)

func contrast(a, b Color) float64 {
	luminance := func(c Color) (sum float64) {
		shares := []float64{0.2126, 0.7152, 0.0722}
		for i, level := range []uint8{c.R, c.G, c.B} {
			linear := math.Pow((float64(level)/255+0.055)/1.055, 2.4)
			if level <= 10 {
				linear = float64(level) / 255 / 12.92
			}
			sum += shares[i] * linear
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestContrastMeetsWCAGAA(t *testing.T) {
	for _, theme := range []Theme{Light, Dark} {
		need := func(ratio float64, background Color, inks ...Color) {
			for _, ink := range inks {
				if got := contrast(ink, background); got < ratio {
					t.Errorf("%v on %v has %.2f, not %v", ink, background, got, ratio)
				}
			}
		}
		for _, background := range []Color{theme.Page, theme.Card, theme.Wash} {
			need(4.5, background, theme.Text, theme.Muted, theme.Accent, theme.Danger)
		}
		need(4.5, theme.OnAccent, theme.Accent, theme.Danger)
		need(3, theme.Card, append(theme.Classes[:], theme.Positive, theme.Negative)...)
	}
}
