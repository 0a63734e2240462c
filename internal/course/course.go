// Package course writes lessons as web articles, which need WebAssembly only for their figures.
package course

import (
	"bytes"
	_ "embed" // for the template
	"errors"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"glassnet/assets"
	"glassnet/internal/app/studio"
	"glassnet/internal/digits"
	"glassnet/internal/lesson"
	"glassnet/internal/prose"
	"glassnet/internal/words"
)

// A site is for everyone to read.
const folderMode, fileMode = 0o755, 0o644

//go:embed article.html
var source string

var article = template.Must(template.New("").Funcs(template.FuncMap{
	"prose":        func(text prose.Text) template.HTML { return template.HTML(text.HTML()) },
	"plus":         func(a, b int) int { return a + b },
	"linkNumber":   linkNumber,
	"base":         path.Base,
	"hidden":       func() string { return hidden },
	"wideStill":    wide.name,
	"narrowStill":  narrow.name,
	"offersScript": func(step lesson.Step) bool { return slices.Contains(step.Controls, lesson.Script) },
	"downloads":    func() []string { return append([]string{scriptPath}, digits.Files[:]...) },
}).Parse(source))

// linkNumber returns the `lesson-step` that leads to a step.
func linkNumber(number, step int) int { return lesson.LinkTo(number, step).Number }

// scriptPath is where the site has the last lesson's script.
const scriptPath = "course/network.py"

// page is a lesson, or without one the list of them.
type page struct {
	*lesson.Lesson
	Language words.Language
	Name     string // of its file
}

// Course returns all the lessons.
func (p page) Course() []*lesson.Lesson { return lesson.BuiltIn(p.Language) }

// Parts returns the lessons, part by part.
func (p page) Parts() []lesson.Part { return lesson.Parts(p.Language) }

// Other returns the language to which the page offers to switch.
func (p page) Other() words.Language {
	if p.Language == words.English {
		return words.Chinese
	}
	return words.English
}

// Write writes the course into a site's folder, as course/LANGUAGE/NUMBER.html with an index.
func Write(site string) error {
	if err := inEachLanguage(site, writePages); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(site, scriptPath), assets.Script, fileMode)
}

// WriteStills writes the pictures that stand in for the articles' figures until those come alive.
func WriteStills(site string) error {
	return inEachLanguage(site, func(folder string, language words.Language) error {
		host := studio.NewHost()
		for _, l := range lesson.BuiltIn(language) {
			if err := writeStills(folder, language, l, host); err != nil {
				return err
			}
		}
		return nil
	})
}

// inEachLanguage has the languages' folders written side by side.
func inEachLanguage(site string, write func(folder string, language words.Language) error) error {
	failures := make([]error, len(words.Languages))
	var writers sync.WaitGroup
	for i, language := range words.Languages {
		folder := filepath.Join(site, "course", language.String())
		if err := os.MkdirAll(folder, folderMode); err != nil {
			return err
		}
		writers.Go(func() { failures[i] = write(folder, language) })
	}
	writers.Wait()
	return errors.Join(failures...)
}

func writePages(folder string, language words.Language) error {
	for _, l := range lesson.BuiltIn(language) {
		if err := writePage(folder, page{Lesson: l, Language: language, Name: strconv.Itoa(l.Number) + ".html"}); err != nil {
			return err
		}
	}
	return writePage(folder, page{Language: language, Name: "index.html"})
}

func writePage(folder string, p page) error {
	var content bytes.Buffer
	if err := article.Execute(&content, p); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, p.Name), content.Bytes(), fileMode)
}

func writeStills(folder string, language words.Language, l *lesson.Lesson, host *studio.Host) error {
	for step := 1; step <= len(l.Steps); step++ {
		contents, err := stills(host, language.String(), l.Number, step)
		if err != nil {
			return err
		}
		for i, size := range sizes {
			if err := os.WriteFile(filepath.Join(folder, size.name(l.Number, step)), contents[i], fileMode); err != nil {
				return err
			}
		}
	}
	return nil
}
