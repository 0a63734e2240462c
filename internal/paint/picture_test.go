package paint

import "testing"

// A boundary is found from the differences between texels, which are tiny where a network is undecided.
func TestAFieldKeepsFaintAndFirmValues(t *testing.T) {
	var field Picture
	field.Resize(1, 1)
	for _, firmness := range []float32{0.0001, 0.003, 0.5, 60} {
		field.PutField(0, 3, firmness)
		if got := Firmness(field.Row(0, 0, 1)[0]); Abs(got/firmness-1) > 0.03 {
			t.Errorf("%v came back as %v", firmness, got)
		}
	}
}
