package augment_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/data/augment"
)

const side = data.ImageSide

// dot returns an image with one inked pixel.
func dot(x, y int) []byte {
	image := make([]byte, data.ImagePixels)
	image[y*side+x] = 255
	return image
}

func TestAShiftReachesEveryPlaceWithinItsLimitAndNoOther(t *testing.T) {
	places := map[int]bool{}
	shifted := make([]byte, data.ImagePixels)
	for index := range 1000 {
		augment.Shift.Apply(shifted, dot(14, 14), 1, 0, index)
		at := slices.Index(shifted, 255)
		if max(at%side, at/side) > 14+augment.MostShift || min(at%side, at/side) < 14-augment.MostShift {
			t.Fatalf("image %d has its dot at %d, %d", index, at%side, at/side)
		}
		places[at] = true
	}
	if len(places) != 81 {
		t.Errorf("%d places were reached, of 81", len(places))
	}
}

func TestWhatIsMovedOffTheSquareIsLost(t *testing.T) {
	moved := make([]byte, data.ImagePixels)
	for _, by := range [][2]int{{2, 0}, {0, -4}, {40, 0}, {-40, 40}} {
		augment.Move(moved, dot(26, 3), by[0], by[1])
		if slices.Max(moved) != 0 {
			t.Errorf("ink is left after a move by %v", by)
		}
	}
}

func TestAQuarterTurnMovesPixelsWhole(t *testing.T) {
	turned := make([]byte, data.ImagePixels)
	augment.Warp{Right: augment.Step{Y: -augment.One}, Down: augment.Step{X: augment.One}}.Apply(turned, dot(0, 0))
	if !slices.Equal(turned, dot(side-1, 0)) {
		t.Errorf("the corner went to %d", slices.Index(turned, 255))
	}
}

// Saved runs replay only for as long as these bits stay.
func TestTheChangesKeepTheirBits(t *testing.T) {
	image := make([]byte, data.ImagePixels)
	for i := range image {
		image[i] = byte(i * i % 251)
	}
	hash := sha256.New()
	changed := make([]byte, data.ImagePixels)
	for epoch := range 20 {
		for _, kind := range []augment.Kind{augment.Shift, augment.Distort} {
			kind.Apply(changed, image, -7, epoch, 59_999)
			hash.Write(changed)
		}
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "17f7cda193dc14d1" {
		t.Errorf("the hash is %s", got)
	}
	if allocations := testing.AllocsPerRun(5, func() { augment.Distort.Apply(changed, image, 1, 2, 3) }); allocations > 0 {
		t.Errorf("a distortion allocates %v times", allocations)
	}
}
