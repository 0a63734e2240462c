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

var rounds = flag.Int("rounds", 5, "how often each measure is taken")

var groups = []struct {
	name string
	run  func()
}{
	{name: "training-plane", run: browserPlane},
	{name: "training-images", run: browserImages},
	{name: "digits-page", run: browserDigits},
	{name: "digits-native", run: nativeDigits},
	{name: "native-classic", run: nativeClassic},
	{name: "native-kernels", run: nativeKernels},
	{name: "scaling", run: scaling},
	{name: "sweeps", run: sweeps},
	{name: "marking", run: marking},
	{name: "tables", run: tables},
	{name: "readers", run: readers},
	{name: "frames", run: frames},
	{name: "page", run: pageCosts},
	{name: "waiting", run: waiting},
}

func groupNames() string {
	var names []string
	for _, group := range groups {
		names = append(names, group.name)
	}
	return strings.Join(names, ",")
}

func main() {
	only := flag.String("only", groupNames(), "the groups to run, or the beginnings of their names")
	flag.Parse()
	fmt.Println("| Measure | Glassnet | Peer | Result | Target |")
	fmt.Println("| --- | --- | --- | --- | --- |")
	for _, group := range groups {
		beginsName := func(chosen string) bool { return strings.HasPrefix(group.name, chosen) }
		if slices.ContainsFunc(strings.Split(*only, ","), beginsName) {
			group.run()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// measure takes one reading.
type measure func() float64

// fewRounds is how often the slowest measures are taken.
func fewRounds() int {
	const most = 3
	return min(*rounds, most)
}

// medians takes the measures in turn, round after round, so that all see the same noise.
func medians(rounds int, measures ...measure) []float64 {
	readings := make([][]float64, len(measures))
	for range rounds {
		for i, take := range measures {
			readings[i] = append(readings[i], take())
		}
	}
	results := make([]float64, len(measures))
	for i, values := range readings {
		slices.Sort(values)
		results[i] = values[len(values)/2]
	}
	return results
}

// threeDigits writes a number to three significant digits, without an exponent.
func threeDigits(value float64) string {
	rounded := must(strconv.ParseFloat(strconv.FormatFloat(value, 'g', 3, 64), 64))
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func target(text string, met bool) string {
	if met {
		return text
	}
	return text + ", **missed**"
}

// faster reports samples a second against a peer's, and how many times that they are meant to be.
func faster(name string, ours float64, peer string, theirs, times float64) {
	printRatio(name, threeDigits(ours)+"/s", peer+" "+threeDigits(theirs)+"/s", ours/theirs, times)
}

// sooner is faster for the seconds that one job takes.
func sooner(name string, ours float64, peer string, theirs, times float64) {
	printRatio(name, threeDigits(ours)+" s", peer+" "+threeDigits(theirs)+" s", theirs/ours, times)
}

func printRatio(name, ours, theirs string, ratio, times float64) {
	printRow(name, ours, theirs, threeDigits(ratio)+"×", target(fmt.Sprint(times, "×"), ratio >= times))
}

// atMost reports a figure that has a limit.
func atMost(name string, value, limit float64, unit string) {
	printRow(name, "", "", threeDigits(value)+unit, target(fmt.Sprint("at most ", limit, unit), value <= limit))
}
