package paint

import "testing"

func TestWholePercentHidesNoMistake(t *testing.T) {
	var s Scratch
	for share, want := range map[float64]string{0: "0%", 0.001: "1%", 0.5: "50%", 273.0 / 274: "99%", 1: "100%"} {
		if got := s.WholePercent(share); got != want {
			t.Errorf("the share %v is %q, want %q", share, got, want)
		}
	}
}
