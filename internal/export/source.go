package export

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"slices"
	"strings"
	"text/template"

	"glassnet/internal/scene"
)

//go:embed source
var templates embed.FS

func numberList(numbers []float32) string {
	texts := make([]string, len(numbers))
	for i, v := range numbers {
		texts[i] = decimal(v)
	}
	return strings.Join(texts, ", ")
}

// nameList writes string literals that all the languages read alike, and that are safe inside a <script>.
func nameList(names []string) string {
	literals := make([]string, len(names))
	for i, name := range names {
		literal, _ := json.Marshal(name) // A string always encodes.
		literals[i] = strings.ReplaceAll(string(literal), "\ufeff", `\ufeff`)
	}
	return strings.Join(literals, ", ")
}

// sines has each language's name for the sine.
var sines = map[string]string{"go": "math.Sin", "js": "Math.sin", "numpy": "np.sin", "torch": "torch.sin"}

// source returns a program that needs nothing of Glassnet. The language is "go", "js", "numpy" or "torch".
func source(m model, language string) ([]byte, error) {
	sine := sines[language]
	formulas := strings.NewReplacer("x2", "x * x", "y2", "y * y", "xy", "x * y", "sinx", sine+"(x)", "siny", sine+"(y)")
	functions := template.FuncMap{
		"numbers":  numberList,
		"names":    nameList,
		"tensor":   tensorOrNumber,
		"number":   decimal,
		"cells":    m.pythonRow,
		"rows":     func(numbers []float32, width int) [][]float32 { return slices.Collect(slices.Chunk(numbers, width)) },
		"features": func() string { return formulas.Replace(strings.Join(m.Features, ", ")) },
		"plus":     func(a, b int) int { return a + b },
		"shape":    func() string { return scene.ShapeText(m.Shape()) },
	}
	name := language + ".tmpl"
	program, err := template.New(name).Funcs(functions).ParseFS(templates, "source/"+name, "source/outputs.tmpl")
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = program.Execute(&file, m)
	return file.Bytes(), err
}

// TrainingPoints returns the points to train on, each with its label last. Images are too many to write out.
func (m model) TrainingPoints() []float32 { return m.points(false) }

// JudgingPoints likewise returns the validation points.
func (m model) JudgingPoints() []float32 { return m.points(true) }

// ValueNames names a regression's one output. A program prints it where it would print the classes.
func (m model) ValueNames() []string { return []string{cmp.Or(m.Data.Label, "value")} }

// InputsWithUnits returns the titles of the inputs that have a unit. It decides whether 5% is given as 5 or as 0.05.
func (m model) InputsWithUnits() []string {
	if m.Data.Table == nil {
		return nil
	}
	var titles []string
	for column := range m.Data.Columns {
		if m.Data.Column(column).Unit != "" {
			titles = append(titles, m.Data.Title(column))
		}
	}
	return titles
}

// Drops reports whether training leaves any neurons out.
func (m model) Drops() bool { return m.Settings.Dropout > 0 && len(m.Settings.Layers) > 0 }

// points returns those that are not held out, and either are set aside for validation or are not.
func (m model) points(setAside bool) []float32 {
	if m.Data.HasImages() {
		return nil
	}
	var numbers []float32
	aside := m.ValidationPoints()
	for i := range m.Data.Len() {
		if !m.Data.HeldOut[i] && (aside != nil && aside[i]) == setAside {
			numbers = append(numbers, m.Data.Point(i)...)
			numbers = append(numbers, m.Data.Labels[i])
		}
	}
	return numbers
}

// connection names a weight.
type connection struct{ Layer, Neuron, Input int }

// Cuts returns the connections that stay at 0.
func (m model) Cuts() []connection {
	var cuts []connection
	for l, layer := range m.Network {
		for index, cut := range layer.Cut {
			if cut {
				cuts = append(cuts, connection{Layer: l, Neuron: index / layer.Inputs, Input: index % layer.Inputs})
			}
		}
	}
	return cuts
}
