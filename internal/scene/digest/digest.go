// Package digest hashes the parts of a scene by their values, however a file spells them.
// Saved journals hold such hashes, so what goes into one can never change.
package digest

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/weights"
)

// Digest is a SHA-256 in the making. A hash takes everything, so no write can fail.
type Digest struct {
	hash   hash.Hash
	buffer *bufio.Writer
}

// New returns an empty digest.
func New() *Digest {
	sum := sha256.New()
	return &Digest{hash: sum, buffer: bufio.NewWriter(sum)}
}

// Line adds whole numbers or texts.
func (d *Digest) Line(values ...any) { fmt.Fprintln(d.buffer, values...) }

// Layers adds a network's weights, biases and cuts.
func (d *Digest) Layers(layers []weights.Layer) {
	for _, layer := range layers {
		d.numbers(layer.Weights)
		d.numbers(layer.Bias)
		d.flags(layer.Cut)
	}
	d.Line()
}

// Points adds a set's points, bounds and names.
func (d *Digest) Points(set *data.Set) {
	d.numbers(set.Inputs)
	d.numbers(set.Labels)
	d.flags(set.HeldOut)
	for _, bounds := range append(slices.Clip(set.Bounds), set.Values) {
		d.numbers([]float32{bounds.Min, bounds.Max})
	}
	for _, name := range slices.Concat(set.Classes, set.Columns, []string{set.Label}) {
		d.Line(string([]rune(name))) // As in a file, each broken byte becomes U+FFFD.
	}
	if set.Table == nil {
		return
	}
	for _, column := range set.Table.Columns {
		d.numbers([]float32{column.Typical, column.Mean, column.Deviation})
		d.Line(len(column.Values))
	}
}

// Hex returns the hash of all that was added.
func (d *Digest) Hex() string {
	_ = d.buffer.Flush()
	return hex.EncodeToString(d.hash.Sum(nil))
}

func (d *Digest) numbers(numbers []float32) {
	var bits [4]byte
	for _, number := range numbers {
		if number == 0 {
			number = 0 // Some programs write -0 as 0.
		}
		binary.LittleEndian.PutUint32(bits[:], math.Float32bits(number))
		_, _ = d.buffer.Write(bits[:])
	}
}

func (d *Digest) flags(flags []bool) {
	for index, flag := range flags {
		if flag {
			d.Line(index)
		}
	}
}
