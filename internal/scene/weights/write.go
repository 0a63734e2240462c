package weights

import (
	"encoding/binary"
	"math"
	"slices"

	"glassnet/internal/scene/jsonnode"
)

// maxPlainWeights is the most that a layer has in rows of numbers. A larger one is packed.
const maxPlainWeights = 10_000

// Format says how layers are written.
type Format struct {
	Bias bool
	// Rounded packs a large layer in a quarter of the room, with 255 levels for each neuron's weights.
	Rounded bool
}

// Write writes layers as [Read] takes them.
func Write(w *jsonnode.Writer, layers []Layer, format Format) {
	w.List(len(layers), "\n  ", func(l int) { writeLayer(w, layers[l], format) })
}

func writeLayer(w *jsonnode.Writer, layer Layer, format Format) {
	w.Raw(`{"weights": `)
	if len(layer.Weights) <= maxPlainWeights {
		w.List(layer.Neurons(), "\n    ", func(neuron int) { w.Numbers(layer.Row(neuron)) })
	} else {
		writePacked(w, layer, format.Rounded)
	}
	if format.Bias {
		w.Raw(",\n   \"bias\": ")
		w.Numbers(layer.Bias)
	}
	if layer.Cut != nil {
		w.Raw(",\n   \"cut\": ")
		writeCuts(w, layer)
	}
	w.Raw("}")
}

func writePacked(w *jsonnode.Writer, layer Layer, rounded bool) {
	w.Raw(`{"rows": `)
	w.Whole(layer.Neurons())
	w.Raw(`, "columns": `)
	w.Whole(layer.Inputs)
	if rounded {
		scales, levels := roundToInt8(layer)
		w.Raw(`, "scales": `)
		w.Numbers(scales)
		w.Raw(`, "int8": `)
		w.Base64(levels)
	} else {
		packed, _ := binary.Append(nil, binary.LittleEndian, layer.Weights) // A slice of float32 always encodes.
		w.Raw(`, "float32": `)
		w.Base64(packed)
	}
	w.Raw("}")
}

// roundToInt8 returns a scale for each neuron, and each weight as a multiple of its neuron's.
func roundToInt8(layer Layer) (scales []float32, levels []byte) {
	const leastSize = 1e-30 // spares a row of zeros a division by 0
	for neuron := range layer.Neurons() {
		row := layer.Row(neuron)
		scale := max(slices.Max(row), -slices.Min(row), leastSize) / math.MaxInt8
		scales = append(scales, scale)
		for _, weight := range row {
			level := int8(math.Round(float64(weight / scale)))
			levels = append(levels, byte(level))
		}
	}
	return scales, levels
}

// writeCuts writes each cut connection as [neuron, input].
func writeCuts(w *jsonnode.Writer, layer Layer) {
	var indices []int
	for index, cut := range layer.Cut {
		if cut {
			indices = append(indices, index)
		}
	}
	w.List(len(indices), "", func(i int) { w.Wholes([]int{indices[i] / layer.Inputs, indices[i] % layer.Inputs}) })
}
