package main

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(count int) []byte {
	random := make([]byte, count)
	_, _ = rand.NewChaCha8([32]byte{}).Read(random)
	return random
}

func TestStepsKeepTheirLimitsAndGiveTheProgramBack(t *testing.T) {
	for _, program := range [][]byte{
		nil,
		noise(longestRun),
		noise(longestRun + 1),
		make([]byte, 1000),
		slices.Concat(noise(700), make([]byte, 600), noise(300), []byte("the end")),
	} {
		var rebuilt []byte
		for _, s := range splitIntoSteps(program) {
			if len(s.fresh) > longestRun || s.length > longestRun {
				t.Fatalf("a step has %d fresh bytes, and repeats %d", len(s.fresh), s.length)
			}
			rebuilt = append(rebuilt, s.fresh...)
			for range s.length {
				rebuilt = append(rebuilt, rebuilt[len(rebuilt)-s.distance])
			}
		}
		if !bytes.Equal(rebuilt, program) {
			t.Errorf("%d bytes come back as %d other ones", len(program), len(rebuilt))
		}
	}
}

func TestARepeatBeyondTheReachOfGzipCostsLittle(t *testing.T) {
	const half = 100_000
	if size := len(pack(slices.Concat(noise(half), noise(half)))); size > half+half/50 {
		t.Errorf("it takes %d bytes", size)
	}
}
