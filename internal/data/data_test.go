package data

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
)

func TestGeneratedSetsFillThePlane(t *testing.T) {
	for _, g := range Generators {
		s := g.Generate(300, 5, 1)
		low, high := slices.Min(s.Inputs), slices.Max(s.Inputs)
		if s.Len() != 300 || low > -4 || high < 4 || low < -6.01 || high > 6.01 {
			t.Errorf("%s: %d points from %v to %v", g.Name, s.Len(), low, high)
		}
		counts := s.Counts()
		if g.Classes > 0 && slices.Min(counts[:g.Classes]) < 240/g.Classes {
			t.Errorf("%s: uneven classes %v", g.Name, counts)
		}
		if slices.Equal(s.Inputs, g.Generate(300, 5, 2).Inputs) {
			t.Errorf("%s ignores the seed", g.Name)
		}
	}
}

// Files and links store generated points as settings alone, so these bits are part of their format.
func TestGeneratedBitsNeverChange(t *testing.T) {
	var all []byte
	for _, g := range Generators {
		s := g.Generate(200, 30, 5).Divided(Split{Percent: 20, Seed: 5, Keep: 1})
		all = fmt.Append(all, s.Inputs, s.Labels, s.HeldOut)
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(all)); got != "36a5e366c811e48ebef8473d9e459e5fd664600b8ad3bc7d9a0b667c2ba0548c" {
		t.Errorf("the hash is now %s", got)
	}
}

func TestSplitHoldsOutItsShareOfEachClass(t *testing.T) {
	for _, percent := range []float32{0, 20, 50, 90} {
		s := Find("pinwheel").Generate(300, 5, 1).Divided(Split{Percent: percent, Seed: 1, Keep: 1})
		for _, training := range s.Without(func(i int) bool { return s.HeldOut[i] }).Counts() {
			if held := float32(100 - training); training > 0 && max(held-percent, percent-held) > 3 {
				t.Errorf("test=%v holds out %v of 100", percent, held)
			}
		}
	}
}

func TestEditsMoveNoPointBetweenTheSets(t *testing.T) {
	split := Split{Percent: 90, Seed: 3, Keep: 5}
	s := Empty(2, 2)
	for i := range 40 {
		before := slices.Clone(s.HeldOut)
		s = s.Added([]float32{float32(i), 0}, []float32{float32(i % 2)}, split)
		if !slices.Equal(s.HeldOut[:i], before) || i < 10 && s.HeldOut[i] {
			t.Fatalf("point %d: %v", i, s.HeldOut)
		}
	}
	if !slices.Contains(s.HeldOut, true) || !slices.Equal(s.Divided(split).HeldOut, s.HeldOut) {
		t.Errorf("clicked one by one: %v", s.HeldOut)
	}
	edited := s.Moved(7, []float32{-1, -1}, 1).Without(func(i int) bool { return i == 0 })
	if !slices.Equal(edited.HeldOut, s.HeldOut[1:]) || edited.Point(6)[0] != -1 || s.Point(7)[0] != 7 {
		t.Error("an edit changed more than its own point")
	}
	if rest := s.WithoutClass(0); rest.Counts()[0] != 20 || rest.Classes[0] != "B" || s.Labels[1] != 1 {
		t.Errorf("without a class: %v %v", rest.Classes, rest.Counts())
	}
}

func TestTheTestImagesKeepTheirPixelsAndLabels(t *testing.T) {
	inked := slices.Repeat([]byte{200}, ImagePixels)
	test := NewImageSet(Images{Train: make([]byte, 2*ImagePixels), Test: inked}, []byte{1, 2, 7}).TestImages()
	if test.Len() != 1 || test.Class(0) != 7 || !test.HeldOut[0] || !slices.Equal(test.Image(0), inked) {
		t.Errorf("got the labels %v", test.Labels)
	}
}
