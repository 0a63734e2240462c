// Package gallery reads the gallery: small scenes, each of which answers a question.
package gallery

import (
	"encoding/json"
	"sync"

	"glassnet/assets"
	"glassnet/internal/words"
)

// Text is the same words in each language, by its tag.
type Text map[string]string

// In returns the words in a language.
func (t Text) In(language words.Language) string { return t[language.String()] }

// Part is some scenes under a heading.
type Part struct {
	Title   Text     `json:"title"`
	Entries []*Entry `json:"scenes"`
}

// Aside says what a picture has beside the plane, or beside the digit.
type Aside string

// The asides.
const (
	SecondRun   Aside = "against"
	Network     Aside = "network"
	Loss        Aside = "loss"
	HiddenSpace Aside = "hidden"
	Misreading  Aside = "misreading"
)

// Entry is one scene of the gallery. docs/gallery.md describes its keys.
type Entry struct {
	Name string `json:"name"`
	// Settings, and those in which a second run differs, are written as in a link.
	Settings string `json:"settings"`
	Against  string `json:"against"`

	View    string            `json:"view"`
	Choices map[string]string `json:"choices"`
	Repeats int               `json:"repeats"`
	Pad     [][][2]float32    `json:"pad"`

	// Epochs is how long it takes until the answer shows.
	Epochs     int    `json:"epochs"`
	Aside      Aside  `json:"aside"`
	Misreading string `json:"misreading"`

	Question Text `json:"question"`
	Answer   Text `json:"answer"`
}

// Parts returns the whole gallery, for reading.
var Parts = sync.OnceValue(func() (parts []Part) {
	must(json.Unmarshal(assets.Gallery, &parts))
	return parts
})

// Entries returns those of all the parts in order, for reading.
var Entries = sync.OnceValue(func() (entries []*Entry) {
	for _, part := range Parts() {
		entries = append(entries, part.Entries...)
	}
	return entries
})

// Named returns the entry that has a name, or nil.
func Named(name string) *Entry {
	for _, entry := range Entries() {
		if entry.Name == name {
			return entry
		}
	}
	return nil
}

// Next returns the entry after this one, or after the last the first.
func (e *Entry) Next() *Entry {
	entries := Entries()
	for i, entry := range entries[1:] {
		if entries[i] == e {
			return entry
		}
	}
	return entries[0]
}

// must is for what follows from the gallery's own file. That is compiled in and tested, so only a broken build fails.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
