package export

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/usertext"
	"glassnet/sim"
)

// Points returns a scene's points as CSV, each with its label, its set and what the network makes of it.
// Images go by their number.
func Points(s *scene.Scene) []byte {
	p := newPredictor(s, s.Data)
	label := "class"
	if s.Data.Regression() {
		label = "value"
	}
	header := slices.Concat(p.inputNames(), []string{cmp.Or(s.Data.Label, label), "set"}, p.outputNames())
	aside := s.ValidationPoints()
	return writeCSV(header, s.Data.Len(), func(row []string, i int) []string {
		part := "train"
		if s.Data.HeldOut[i] {
			part = "test"
		} else if aside != nil && aside[i] {
			part = "validation"
		}
		row = p.appendInputs(row, i)
		row = append(row, p.labelText(s.Data.Class(i), s.Data.Labels[i]), part)
		return p.appendOutputs(row, i)
	})
}

func writeCSV(header []string, rows int, appendCells func(row []string, i int) []string) []byte {
	var file bytes.Buffer
	writer := csv.NewWriter(&file)
	var row []string
	for _, name := range header {
		row = append(row, asText(name))
	}
	_ = writer.Write(row) // A buffer takes everything.
	for i := range rows {
		row = appendCells(row[:0], i)
		_ = writer.Write(row)
	}
	writer.Flush()
	return file.Bytes()
}

// predictor runs a scene's network on the rows of a set, and spells what goes in and what comes out.
type predictor struct {
	scene   *scene.Scene
	rows    *data.Set
	encoder *scene.Encoder
	pass    *sim.Pass
	pixels  []float32 // room for an image
}

func newPredictor(s *scene.Scene, rows *data.Set) *predictor {
	return &predictor{
		scene:   s,
		rows:    rows,
		encoder: s.Encoder(),
		pass:    s.NewNetwork().NewPass(1),
		pixels:  make([]float32, data.ImagePixels),
	}
}

func (p *predictor) inputNames() []string {
	if p.rows.HasImages() {
		return []string{"image"}
	}
	return p.scene.Data.Columns
}

func (p *predictor) outputNames() []string {
	names := []string{"predicted"}
	switch {
	case p.scene.Data.Regression():
	case outputCount(p.scene) == 1:
		names = append(names, "output")
	default:
		for _, class := range p.scene.Data.Classes {
			names = append(names, "p("+class+")")
		}
	}
	return names
}

func (p *predictor) appendInputs(row []string, i int) []string {
	if p.rows.HasImages() {
		return append(row, strconv.Itoa(i+1))
	}
	for column, cell := range p.rows.Point(i) {
		row = append(row, cellText(p.rows, column, cell))
	}
	return row
}

func (p *predictor) appendOutputs(row []string, i int) []string {
	return p.appendAnswer(row, p.rawInputs(i))
}

func (p *predictor) appendAnswer(row []string, cells []float32) []string {
	p.encoder.Encode(p.pass.Input(0), cells)
	p.pass.Run(1)
	outputs, _ := p.pass.Outputs(len(p.scene.Network) - 1)
	row = append(row, p.labelText(p.pass.Class(0), p.encoder.Value(outputs[0])))
	if p.scene.Data.Regression() {
		return row
	}
	for _, output := range outputs[:outputCount(p.scene)] {
		row = append(row, decimal(output))
	}
	return row
}

func (p *predictor) rawInputs(i int) []float32 {
	if !p.rows.HasImages() {
		return p.rows.Point(i)
	}
	for at, pixel := range p.rows.Image(i) {
		p.pixels[at] = float32(pixel)
	}
	return p.pixels
}

// labelText spells a class, or in regression a value.
func (p *predictor) labelText(class int, value float32) string {
	if p.scene.Data.Regression() {
		return decimal(value)
	}
	return asText(p.scene.Data.ClassName(class))
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if _, err := strconv.ParseFloat(name, 64); err == nil {
		return name
	}
	return usertext.NoFormula(name)
}

// decimal writes the shortest text that reads back to the same float32.
func decimal(value float32) string {
	// Beyond these a number has an exponent.
	const smallestPlain, largestPlain = 1e-4, 1e15
	if size := max(value, -value); size != 0 && size < smallestPlain || size >= largestPlain {
		return strconv.FormatFloat(float64(value), 'e', -1, 32)
	}
	return strconv.FormatFloat(float64(value), 'f', -1, 32)
}
