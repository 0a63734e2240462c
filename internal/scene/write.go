package scene

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"strconv"

	"glassnet/internal/data"
)

// Facts of the scene file.
const (
	Version      = 1
	Extension    = ".glassnet.json"
	MaxFileBytes = 128 << 20

	maxPlainWeights = 10_000   // a larger layer is packed
	drawnStart      = `"seed"` // stands for starting weights that follow from the settings
)

// Encode returns the scene file, from which [Decode] restores every bit.
func (s *Scene) Encode() []byte { return s.encode(writer{}) }

func (s *Scene) encode(w writer) []byte {
	w.text(`{"glassnet": ` + strconv.Itoa(Version))
	w.key("settings")
	w.bytes = s.Settings.appendJSON(w.bytes, "\n  ")
	if s.Data.Images == nil {
		w.data(s.Data, s.Settings.Data == OwnPoints)
	}
	if !w.brief || !sameLayers(s.Network, s.Start) {
		w.layers("network", s.Network, s.Settings.Bias)
	}
	if w.brief && s.startIsDrawn() {
		w.key("start")
		w.text(drawnStart)
	} else {
		w.layers("start", s.Start, s.Settings.Bias)
	}
	w.whole("draw", s.Draw)
	w.whole("epoch", s.Progress.Epoch)
	w.whole("place", s.Progress.Place)
	w.whole("steps", s.Progress.Steps)
	w.layers("velocity", s.Progress.Velocity, s.Settings.Bias)
	w.layers("squares", s.Progress.Squares, s.Settings.Bias)
	return append(w.bytes, "}\n"...)
}

// MarshalJSON returns every setting under its name, as in the scene file.
func (s Settings) MarshalJSON() ([]byte, error) { return s.appendJSON(nil, ""), nil }

func (s *Settings) appendJSON(dst []byte, indent string) []byte {
	dst = appendList(append(dst, '{'), Table, func(dst []byte, setting *Setting) []byte {
		dst = append(dst, indent+`"`+setting.Name+`": `...)
		text := setting.Text(s)
		switch {
		case setting.Kind == KindChoices || setting.Kind == KindNames:
			return appendArray(dst, splitList(text), appendString)
		case setting.Kind == KindWidths || setting.Kind == KindWindow:
			return append(dst, "["+text+"]"...)
		case setting.Kind == KindChoice || setting.Kind == KindSpeed && s.View.Speed < 0:
			return appendString(dst, text)
		}
		return append(dst, text...)
	})
	return append(dst, '}')
}

// writer lays the file out by hand, with a point or a neuron on each line, so that people can read it.
type writer struct {
	bytes []byte
	// brief leaves out the weights that follow from the rest, and rounded packs large layers as int8.
	brief, rounded bool
}

func (w *writer) text(text string) { w.bytes = append(w.bytes, text...) }

func (w *writer) key(name string) { w.text(",\n \"" + name + `": `) }

func (w *writer) whole(name string, v int) {
	w.key(name)
	w.bytes = appendInt(w.bytes, v)
}

func (w *writer) numbers(values []float32) { w.bytes = appendArray(w.bytes, values, appendNumber) }

// rows writes an array with each item on a line of its own.
func (w *writer) rows(count int, indent string, row func(int)) {
	w.text("[")
	for i := range count {
		if i > 0 {
			w.text(",")
		}
		w.text(indent)
		row(i)
	}
	w.text("]")
}

// data leaves generated points out: they follow from the settings.
func (w *writer) data(set *data.Set, withPoints bool) {
	w.key("classes")
	w.bytes = appendArray(w.bytes, set.Classes, appendString)
	w.key("columns")
	w.bytes = appendArray(w.bytes, set.Columns, appendString)
	if set.Label != "" {
		w.key("label")
		w.bytes = appendString(w.bytes, set.Label)
	}
	w.key("bounds")
	w.bytes = appendArray(w.bytes, set.Bounds, appendRange)
	if set.Values != (data.Range{}) {
		w.key("value-bounds")
		w.bytes = appendRange(w.bytes, set.Values)
	}
	if !withPoints {
		return
	}
	var point []float32
	var heldOut []int
	w.key("points")
	w.rows(set.Len(), "\n  ", func(i int) {
		point = append(append(point[:0], set.Point(i)...), set.Labels[i])
		w.numbers(point)
		if set.HeldOut[i] {
			heldOut = append(heldOut, i)
		}
	})
	w.key("held-out")
	w.bytes = appendArray(w.bytes, heldOut, appendInt)
}

func (w *writer) layers(name string, layers []Layer, withBias bool) {
	if layers == nil {
		return
	}
	w.key(name)
	w.rows(len(layers), "\n  ", func(l int) {
		layer := layers[l]
		w.text(`{"weights": `)
		w.weights(layer)
		if withBias {
			w.text(",\n   \"bias\": ")
			w.numbers(layer.Bias)
		}
		if layer.Cut != nil {
			w.text(",\n   \"cut\": ")
			w.cuts(layer)
		}
		w.text("}")
	})
}

func (w *writer) weights(layer Layer) {
	if len(layer.Weights) <= maxPlainWeights {
		w.rows(layer.Neurons(), "\n    ", func(j int) { w.numbers(layer.Weights[j*layer.Inputs:][:layer.Inputs]) })
		return
	}
	w.text(`{"rows": ` + strconv.Itoa(layer.Neurons()) + `, "columns": ` + strconv.Itoa(layer.Inputs) + ", ")
	if w.rounded {
		w.roundedWeights(layer)
	} else {
		packed, _ := binary.Append(nil, binary.LittleEndian, layer.Weights) // A slice of float32 always encodes.
		w.bytes = base64.StdEncoding.AppendEncode(append(w.bytes, `"float32": "`...), packed)
	}
	w.text(`"}`)
}

func (w *writer) cuts(layer Layer) {
	var pairs [][]int
	for index, cut := range layer.Cut {
		if cut {
			pairs = append(pairs, []int{index / layer.Inputs, index % layer.Inputs})
		}
	}
	w.bytes = appendArray(w.bytes, pairs, func(dst []byte, pair []int) []byte { return appendArray(dst, pair, appendInt) })
}

func appendArray[T any](dst []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	return append(appendList(append(dst, '['), items, appendItem), ']')
}

func appendRange(dst []byte, r data.Range) []byte {
	return appendArray(dst, []float32{r.Min, r.Max}, appendNumber)
}

func appendString(dst []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // A string always encodes.
	return append(dst, quoted...)
}
