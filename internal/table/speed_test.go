package table

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkImport(b *testing.B) {
	text := made(strings.Repeat("c,", 100)+"kind", 2000, func(i int) string {
		return strings.Repeat(fmt.Sprintf("%.6f,", float64(i*7919%1000)/317-1), 100) + pick(i, "a|b")
	})
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, _, err := importAll(text, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
