//go:build !js

// Command bench measures the built product beside its peers, and prints a Markdown table. `make bench` runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strconv"
	"strings"
)

var (
	rounds = flag.Int("rounds", 5, "how often each measure is taken")
	only   = flag.String("only", "training,digits,native,scaling,frames,page", "the groups to run")
)

func main() {
	flag.Parse()
	fmt.Println("| Measure | Glassnet | Peer | Result | Target |\n| --- | --- | --- | --- | --- |")
	for _, group := range []struct {
		name string
		run  func()
	}{{"training", browserTraining}, {"digits", timeToDigits}, {"native", nativeTraining}, {"scaling", scaling}, {"frames", frames}, {"page", pageCosts}} {
		if strings.Contains(*only, group.name) {
			group.run()
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// medians takes the measures in turn, round after round, so that all see the same noise.
func medians(rounds int, measures ...func() float64) (results []float64) {
	taken := make([][]float64, len(measures))
	for range rounds {
		for i, measure := range measures {
			taken[i] = append(taken[i], measure())
		}
	}
	for _, values := range taken {
		results = append(results, median(values))
	}
	return results
}

// figure keeps three digits.
func figure(v float64) string {
	return strconv.FormatFloat(must(strconv.ParseFloat(strconv.FormatFloat(v, 'g', 3, 64), 64)), 'f', -1, 64)
}

func verdict(met bool) string {
	if met {
		return ""
	}
	return ", **missed**"
}

// faster reports samples a second against a peer's.
func faster(name string, ours float64, peer string, theirs, target float64) {
	fmt.Printf("| %s | %s/s | %s %s/s | %s× | %v×%s |\n", name, figure(ours), peer, figure(theirs), figure(ours/theirs), target, verdict(ours/theirs >= target))
}

// atMost reports a figure that has a limit.
func atMost(name string, value, limit float64, unit string) {
	fmt.Printf("| %s | | | %s%s | at most %v%[3]s%[5]s |\n", name, figure(value), unit, limit, verdict(value <= limit))
}
