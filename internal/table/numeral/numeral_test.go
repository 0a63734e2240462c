package numeral

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestTheShortCutReadsNumbersAsTheLongWayDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		cell := strconv.FormatFloat(r.NormFloat64()*float64(int(1)<<r.IntN(24)), 'f', r.IntN(8), 64)
		quick, isShort := readShort(cell)
		if long := readMarked(cell); isShort && fmt.Sprint(quick) != fmt.Sprint(long) {
			t.Fatalf("%s is %v, and the long way %v", cell, quick, long)
		}
	}
}
