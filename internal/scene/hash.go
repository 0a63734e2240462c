package scene

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
)

// WeightsSHA256 returns the hash of the network's numbers as little-endian float32, in the file's
// order: each layer's weights, then its biases if there are any.
func (s *Scene) WeightsSHA256() string {
	hash := sha256.New()
	for _, layer := range s.Network {
		_ = binary.Write(hash, binary.LittleEndian, layer.Weights) // A hash takes everything.
		if s.Settings.Bias {
			_ = binary.Write(hash, binary.LittleEndian, layer.Bias)
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// stateSHA256 returns the hash by which a journal knows the scene at which it ends: that of the weights,
// the progress and the points. It is of values, so a program that only spells the file anew does not change it.
func (s *Scene) stateSHA256() string {
	hash := sha256.New()
	w := bufio.NewWriter(hash)
	fmt.Fprintln(w, s.Draw, s.Progress.Epoch, s.Progress.Place, s.Progress.Steps)
	for _, layers := range [][]Layer{s.Network, s.Start, s.Progress.Velocity, s.Progress.Squares} {
		for _, layer := range layers {
			hashNumbers(w, layer.Weights)
			hashNumbers(w, layer.Bias)
			hashFlags(w, layer.Cut)
		}
		fmt.Fprintln(w)
	}
	if set := s.Data; !set.HasImages() {
		hashNumbers(w, set.Inputs)
		hashNumbers(w, set.Labels)
		hashFlags(w, set.HeldOut)
		for _, bounds := range append(slices.Clip(set.Bounds), set.Values) {
			hashNumbers(w, []float32{bounds.Min, bounds.Max})
		}
		for _, name := range slices.Concat(set.Classes, set.Columns, []string{set.Label}) {
			fmt.Fprintln(w, string([]rune(name))) // As in a file, each broken byte becomes U+FFFD.
		}
	}
	_ = w.Flush() // A hash takes everything.
	return hex.EncodeToString(hash.Sum(nil))
}

func hashNumbers(w *bufio.Writer, numbers []float32) {
	var bits [4]byte
	for _, number := range numbers {
		if number == 0 {
			number = 0 // Some programs write -0 as 0.
		}
		binary.LittleEndian.PutUint32(bits[:], math.Float32bits(number))
		_, _ = w.Write(bits[:])
	}
}

func hashFlags(w *bufio.Writer, flags []bool) {
	for index, flag := range flags {
		if flag {
			fmt.Fprintln(w, index)
		}
	}
}
