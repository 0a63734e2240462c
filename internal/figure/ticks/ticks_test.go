package ticks

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/paint"
)

func TestTicksLieInTheirRangeAndTheirLabelsSayWhere(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	var scratch paint.Scratch
	for range 2000 {
		width := float32(math.Pow(10, 20*random.Float64()-10))
		low := width * (200*random.Float32() - 100)
		r := data.Range{Min: low, Max: low + width}
		ticks := For(r, 6)
		if ticks.Count < 2 || ticks.Count > 7 {
			t.Fatalf("%v has %d ticks", r, ticks.Count)
		}
		slack := width / 1000
		for i := range ticks.Count {
			label := ticks.Label(&scratch, i)
			read, err := strconv.ParseFloat(strings.NewReplacer("−", "-", ",", "").Replace(label), 32)
			at := ticks.At(i)
			if err != nil || paint.Abs(float32(read)-at) > slack || at < r.Min-slack || at > r.Max+slack {
				t.Fatalf("in %v a tick at %v says %s", r, at, label)
			}
		}
	}
}

func TestARangeThatIsEmptyOrEndlessHasNoTicks(t *testing.T) {
	for _, r := range []data.Range{{}, {Min: 1}, {Max: float32(math.Inf(1))}, {Max: float32(math.NaN())}} {
		if count := For(r, 6).Count; count != 0 {
			t.Errorf("%v has %d", r, count)
		}
	}
}
