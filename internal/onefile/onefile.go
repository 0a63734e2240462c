// Package onefile writes a page that holds the program and a piece of work, and so runs with no network.
//
// The page is the site's shell, which has the scripts and the styles, followed by the files that those would otherwise
// download. web/one-file.js reads them. Of the user's texts only the title stands in the markup.
package onefile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"slices"
	"strings"

	"glassnet/internal/digits"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// MaxBytes is the size that a page stays under, so that it passes mail servers and course platforms.
const MaxBytes = 8_000_000

// The files of a built site from which a page is made.
const (
	Shell   = "one-file.bin"
	Program = "glassnet.wasm.bin"
	Kernel  = "kernel.wasm"
)

// Ingredients are the files that [Page.Write] takes. It can do without the last, the ready-made network.
var Ingredients = []string{Shell, Program, Kernel, digits.ModelFile}

// Site has the content of files, by name.
type Site map[string][]byte

// Stamp names a site's program, so that a shell is never joined to that of another build.
func (site Site) Stamp() string {
	hash := sha256.New()
	hash.Write(site[Program])
	hash.Write(site[Kernel])
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Page is a piece of work as it will be given to readers.
type Page struct {
	scene    *scene.Scene
	title    string
	address  string
	language words.Language
	// needsReadyMade says that the page would be empty without the ready-made network.
	needsReadyMade bool
	notes          []error
}

// Of returns the page for the work as it is now. A lesson is given as a new reader finds it, and with nobody's answers.
// Links that are made in the page lead to the site at address.
func Of(work *workspace.Workspace, address string, language words.Language) *Page {
	p := &Page{address: address, language: language, needsReadyMade: work.Reader().ShowsReadyMade()}
	p.title = cmp.Or(work.Name(), language.Get("app.name"))
	switch {
	case work.HasOwnLesson():
		p.scene = workspace.ForLesson(work.Lesson(language), work.Lab().View()).Scene()
	case work.Activity() == workspace.Lessons || p.needsReadyMade:
		p.scene = work.Figure()
	default:
		p.scene = work.Scene()
	}
	public, warning := p.scene.Public()
	p.scene = public
	if warning != nil {
		p.notes = append(p.notes, words.Errorf("one-file.private-runs"))
	}
	if set := work.Lab().Data(); set.HasImages() && !set.Drawn() {
		p.notes = append(p.notes, words.Errorf("one-file.without-images"))
	}
	return p
}

// Write returns the page, and notes on what it lacks. An error is meant for the user.
func (p *Page) Write(site Site) (content []byte, notes []error, err error) {
	shell, err := unzip.All(bytes.NewReader(site[Shell]))
	if err != nil || !bytes.Contains(shell, []byte(site.Stamp())) {
		return nil, nil, words.Errorf("one-file.mixed-builds")
	}
	beginning, end, _ := strings.Cut(string(shell), "<!--FILES-->")
	beginning = strings.Replace(beginning, "<title>Glassnet", "<title>"+html.EscapeString(p.title), 1)
	beginning = strings.Replace(beginning, `<html lang="en"`, `<html lang="`+p.language.String()+`"`, 1)

	page := bytes.NewBuffer(make([]byte, 0, MaxBytes))
	page.WriteString(beginning)
	// With the shell among them, the page can write others.
	for _, name := range []string{Program, Kernel, Shell} {
		page.Write(element(name, site[name]))
	}
	page.Write(element("about.json", p.about()))
	work, notes, err := p.fit(site[digits.ModelFile], MaxBytes-1-page.Len()-len(end))
	if err != nil {
		return nil, nil, err
	}
	page.Write(work)
	page.WriteString(end)
	return page.Bytes(), slices.Concat(p.notes, notes), nil
}

// about returns what web/one-file.js knows as About.
func (p *Page) about() []byte {
	content, _ := json.Marshal(map[string]string{"address": p.address}) // It is all text.
	return content
}
