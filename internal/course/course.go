// Package course writes lessons as web articles, which need WebAssembly only for their figures.
package course

import (
	"bytes"
	_ "embed" // for the template
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"glassnet/internal/export"
	"glassnet/internal/lesson"
	"glassnet/internal/prose"
	"glassnet/internal/words"
)

//go:embed article.html
var source string

var article = template.Must(template.New("").Funcs(template.FuncMap{
	"words": words.Format,
	"prose": func(text prose.Text) template.HTML { return template.HTML(text.HTML()) },
	"plus":  func(a, b int) int { return a + b },
	"poster": func(step lesson.Step) (template.URL, error) {
		s, err := step.Scene()
		if err != nil {
			return "", err
		}
		return template.URL(export.PosterURL(s)), nil
	},
}).Parse(source))

// page is a lesson, or without one the list of them.
type page struct {
	Language, Other string
	Name            string
	Course          []*lesson.Lesson
	*lesson.Lesson
}

// Write writes the course into a site's folder, as course/LANGUAGE/NUMBER.html with an index.
func Write(site string) error {
	defer words.Use(words.Language())
	for i, language := range words.Languages {
		words.Use(language)
		folder, course := filepath.Join(site, "course", language), lesson.Course(language)
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		for number, l := range slices.Concat([]*lesson.Lesson{nil}, course) {
			p := page{language, words.Languages[1-i], "index.html", course, l}
			if l != nil {
				p.Name = strconv.Itoa(number) + ".html"
			}
			var content bytes.Buffer
			if err := article.Execute(&content, p); err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(folder, p.Name), content.Bytes(), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
