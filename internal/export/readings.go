package export

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// NamedImage is an image to be read. Its Pixels are nil where there is nothing in it to read.
type NamedImage struct {
	Name   string
	Pixels []byte
}

// Readings returns images as CSV, each by its name and with what the network makes of it.
func Readings(s *scene.Scene, images []NamedImage) []byte {
	p := newPredictor(s, s.Data)
	outputs := p.outputNames()
	inputs := make([]float32, data.ImagePixels)
	return writeCSV(slices.Concat(p.inputNames(), outputs), len(images), func(row []string, i int) []string {
		row = append(row, asText(images[i].Name))
		if images[i].Pixels == nil {
			return append(row, make([]string, len(outputs))...)
		}
		for at, pixel := range images[i].Pixels {
			inputs[at] = float32(pixel)
		}
		return p.appendAnswer(row, inputs)
	})
}
