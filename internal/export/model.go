package export

import (
	"math"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// model is a scene as other programs need it: a number becomes the input (raw - middle)·gain + shift, before any features.
type model struct {
	*scene.Scene
	Middles, Gains []float32
	Shift          float32
	// Features is nil where every column is an input.
	Features []string
	Value    scene.Scaling
	// Cells is nil unless the model takes texts or gaps. It then has one for each column.
	Cells []cellRule
}

// cellRule is how a table's cell becomes inputs.
type cellRule struct {
	// Values is nil for a number. A text lights the input of its value, or else that at Other, which may be -1 for none.
	Values []string
	Other  int
	// Fill stands for a gap: a number, or the place of a value, or -1.
	Fill         float32
	Middle, Gain float32
}

// Model returns the network in the format "onnx", "numpy", "torch", "js" or "go". It takes raw cells in each.
func Model(s *scene.Scene, format string) ([]byte, error) {
	if format == "onnx" {
		return onnx(newModel(s)), nil
	}
	return source(newModel(s), format)
}

func newModel(s *scene.Scene) model {
	encoder := s.Encoder()
	m := model{Scene: s, Value: encoder.ValueScaling()}
	takesCells := s.Data.HasText() || s.Data.Table != nil && s.Data.Table.FillsGaps
	for i, column := range encoder.Columns() {
		if !column.Text {
			m.Middles = append(m.Middles, column.Scaling.From)
			m.Gains = append(m.Gains, column.Scaling.Gain)
			m.Shift = column.Scaling.To
		}
		if takesCells {
			described := s.Data.Column(i)
			rule := cellRule{Values: described.Values, Other: described.Other(), Fill: column.Fill}
			rule.Middle, rule.Gain = column.Scaling.From, column.Scaling.Gain
			m.Cells = append(m.Cells, rule)
		}
	}
	if s.UsesFeatures() {
		m.Features = s.Settings.Features
	}
	return m
}

// MissingWords returns the texts that are gaps, in lower case.
func (m model) MissingWords() []string {
	missing := []string{""}
	for _, word := range m.Data.Table.MissingWords() {
		missing = append(missing, strings.ToLower(word))
	}
	return missing
}

// MissingNumbers returns the numbers that stand for gaps, such as -999.
func (m model) MissingNumbers() []float32 {
	var numbers []float32
	for _, word := range m.MissingWords() {
		if number, err := strconv.ParseFloat(word, 32); err == nil && math.Abs(number) <= data.MaxMagnitude {
			numbers = append(numbers, float32(number))
		}
	}
	return numbers
}

// pythonRow spells a point's raw cells, and then its label.
func (m model) pythonRow(point []float32) string {
	texts := make([]string, len(point))
	for column, cell := range point {
		switch {
		case data.IsGap(cell):
			texts[column] = "None"
		case column < m.Data.Dims && m.Data.Column(column).IsText():
			texts[column] = nameList([]string{m.Data.CellText(column, cell)})
		default:
			texts[column] = decimal(cell)
		}
	}
	return strings.Join(texts, ", ")
}

// columnsWhere returns the names of the columns of text, or of those of numbers.
func (m model) columnsWhere(text bool) []string {
	var names []string
	for column, name := range m.Data.Columns {
		if m.Data.Column(column).IsText() == text {
			names = append(names, name)
		}
	}
	return names
}

func outputCount(s *scene.Scene) int { return s.Network[len(s.Network)-1].Neurons() }
