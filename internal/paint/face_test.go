package paint

import (
	"testing"

	"glassnet/assets"
)

func TestBoldChineseIsHeavier(t *testing.T) {
	typesetter := NewTypesetter(NewOutlineFace(assets.FontChinese))
	ink := func(weight Weight, size float32) (sum float32) {
		for _, coverage := range typesetter.Face('梯', weight).Mask('梯', size, 0).Pix {
			sum += float32(coverage)
		}
		return sum
	}
	for _, size := range []float32{14, 42} {
		if ratio := ink(Bold, size) / ink(Regular, size); ratio < 1.25 || ratio > 1.8 {
			t.Errorf("at %v px bold has %.2f times the ink", size, ratio)
		}
	}
}
