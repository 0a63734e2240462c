package export

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"glassnet/internal/scene"
)

//go:embed source
var templates embed.FS

// sourceModel is what the templates are given.
type sourceModel struct {
	model
	// Points are those to train on, each with its label last.
	Points []float32
	Cuts   [][3]int
}

func numberList(numbers []float32) string {
	texts := make([]string, len(numbers))
	for i, v := range numbers {
		texts[i] = decimal(v)
	}
	return strings.Join(texts, ", ")
}

// nameList writes string literals that all three languages read alike, and that are safe inside a <script>.
func nameList(names []string) string {
	literals := make([]string, len(names))
	for i, name := range names {
		literal, _ := json.Marshal(name) // A string always encodes.
		literals[i] = strings.ReplaceAll(string(literal), "\ufeff", `\ufeff`)
	}
	return strings.Join(literals, ", ")
}

// source returns a program that needs nothing of Glassnet. The language is "go", "js" or "numpy".
func source(s *scene.Scene, language string) ([]byte, error) {
	m := sourceModel{model: newModel(s)}
	for i := 0; s.Data.Images == nil && i < s.Data.Len(); i++ {
		if !s.Data.HeldOut[i] {
			m.Points = append(append(m.Points, s.Data.Point(i)...), s.Data.Labels[i])
		}
	}
	for l, layer := range s.Network {
		for index, cut := range layer.Cut {
			if cut {
				m.Cuts = append(m.Cuts, [3]int{l, index / layer.Inputs, index % layer.Inputs})
			}
		}
	}
	sine := map[string]string{"go": "math.Sin", "js": "Math.sin", "numpy": "np.sin"}[language]
	formulas := strings.NewReplacer("x2", "x * x", "y2", "y * y", "xy", "x * y", "sinx", sine+"(x)", "siny", sine+"(y)")
	program, err := template.New(language+".tmpl").Funcs(template.FuncMap{
		"numbers": numberList, "names": nameList, "number": decimal,
		"rows":     func(numbers []float32, width int) [][]float32 { return slices.Collect(slices.Chunk(numbers, width)) },
		"features": func() string { return formulas.Replace(strings.Join(m.Features, ", ")) },
		"plus":     func(a, b int) int { return a + b },
		"shape":    func() string { return strings.Trim(strings.ReplaceAll(fmt.Sprint(s.Shape()), " ", "-"), "[]") },
	}).ParseFS(templates, "source/"+language+".tmpl", "source/outputs.tmpl")
	var file bytes.Buffer
	if err == nil {
		err = program.Execute(&file, m)
	}
	return file.Bytes(), err
}
