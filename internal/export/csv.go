package export

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if _, notNumber := strconv.ParseFloat(name, 64); notNumber != nil && strings.IndexAny(strings.TrimLeft(name, " "), "=+-@\t\r\n") == 0 {
		return "'" + name
	}
	return name
}

func decimal(v float32) string {
	if size := max(v, -v); size != 0 && size < 1e-4 || size >= 1e15 {
		return strconv.FormatFloat(float64(v), 'e', -1, 32)
	}
	return strconv.FormatFloat(float64(v), 'f', -1, 32)
}

// Points returns a scene's points as CSV, each with its label, its set and what the network makes of it.
// Images go by their number.
func Points(s *scene.Scene) []byte { return predictions(s, s.Data, true) }

// Predictions returns new rows as CSV, with what the network makes of each.
func Predictions(s *scene.Scene, rows *data.Set) []byte { return predictions(s, rows, false) }

func predictions(s *scene.Scene, set *data.Set, labelled bool) []byte {
	encoder, pass, classes, shape := s.Encoder(), s.NewNetwork().NewPass(1), s.Data.Classes, s.Shape()
	outputs, label := shape[len(shape)-1], "class"
	header := slices.Clone(s.Data.Columns)
	if set.Images != nil {
		header = []string{"image"}
	}
	if s.Data.Regression() {
		outputs, label = 0, "value"
	}
	if labelled {
		header = append(header, cmp.Or(s.Data.Label, label), "set")
	}
	if header = append(header, "predicted"); outputs == 1 {
		header = append(header, "output")
	}
	for i := 0; outputs > 1 && i < outputs; i++ {
		header = append(header, "p("+classes[i]+")")
	}
	for i, name := range header {
		header[i] = asText(name)
	}
	var file bytes.Buffer
	writer, raw := csv.NewWriter(&file), make([]float32, set.Dims)
	_ = writer.Write(header) // A buffer takes everything.
	name := func(class int, value float32) string {
		if s.Data.Regression() {
			return decimal(value)
		}
		return asText(classes[class])
	}
	for i := range set.Len() {
		row := header[:0]
		if set.Images != nil {
			for at, pixel := range set.Image(i) {
				raw[at] = float32(pixel)
			}
			row = append(row, strconv.Itoa(i+1))
		} else {
			for _, v := range raw[:copy(raw, set.Point(i))] {
				row = append(row, decimal(v))
			}
		}
		if part := "train"; labelled {
			if set.HeldOut[i] {
				part = "test"
			}
			row = append(row, name(set.Class(i), set.Labels[i]), part)
		}
		encoder.Encode(pass.Input(0), raw)
		pass.Run(1)
		given, _ := pass.Outputs(len(shape) - 2)
		row = append(row, name(min(pass.Class(0), max(len(classes)-1, 0)), encoder.Value(given[0])))
		for _, v := range given[:outputs] {
			row = append(row, decimal(v))
		}
		_ = writer.Write(row)
	}
	writer.Flush()
	return file.Bytes()
}
