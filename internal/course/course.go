// Package course writes lessons as web articles, which need WebAssembly only for their figures.
package course

import (
	"bytes"
	_ "embed" // for the template
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strconv"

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
	"still": stillName,
}).Parse(source))

func stillName(lesson, step int) string { return fmt.Sprintf("%d-%d.png", lesson, step) }

// page is a lesson, or without one the list of them.
type page struct {
	Language, Other string
	Name            string
	Course          []*lesson.Lesson
	*lesson.Lesson
}

// Write writes the course into a site's folder, as course/LANGUAGE/NUMBER.html with an index and pictures.
func Write(site string) error {
	defer words.Use(words.Current().String())
	studio := newStudio()
	for i, language := range []string{"en", "zh"} {
		words.Use(language)
		folder, course := filepath.Join(site, "course", language), lesson.Course(language)
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		for number, l := range slices.Concat([]*lesson.Lesson{nil}, course) {
			p := page{language, words.Languages[1-i].String(), "index.html", course, l}
			if l != nil {
				p.Name = strconv.Itoa(number) + ".html"
				if err := studio.writeStills(folder, language, l); err != nil {
					return err
				}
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

func (s *studio) writeStills(folder, language string, l *lesson.Lesson) error {
	for step := 1; step <= len(l.Steps); step++ {
		content, err := s.still(language, l.Number, step)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, stillName(l.Number, step)), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
