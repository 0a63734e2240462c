// Package assignment has what a teacher sets and marks: the draft of an assignment, the file that a student hands in,
// and the marks of a class. docs/teaching.md describes them.
package assignment

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"

	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Limits of a hand-in.
const (
	MaxHandInBytes = 8 << 20
	// MaxStudent is the length of an id, in characters.
	MaxStudent = 64
)

const (
	handInVersion = 1
	handInKey     = `"glassnet-hand-in"`
	extension     = ".hand-in.json"
)

// HandIn is a student's work on an assignment.
type HandIn struct {
	Version    int    `json:"glassnet-hand-in"`
	Student    string `json:"student"`
	Assignment Source `json:"assignment"`
	// Tasks has an entry for each of the assignment's steps.
	Tasks []Work `json:"tasks"`
}

// Source is the assignment that a hand-in answers. The student goes on from its text, and a marker never does.
type Source struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Work is what a student has done in one step.
type Work struct {
	Title string `json:"title"`
	lesson.Progress
	// Scene is the run, as a scene file with its journal. A step that was not tried has none.
	Scene json.RawMessage `json:"scene,omitempty"`
}

// NewHandIn returns one in which no step has been tried.
func NewHandIn(l *lesson.Lesson, student string) *HandIn {
	h := &HandIn{Version: handInVersion, Student: student, Assignment: Source{Title: l.Title, Text: l.Source}}
	for _, step := range l.Steps {
		h.Tasks = append(h.Tasks, Work{Title: step.Title})
	}
	return h
}

// IsHandIn reports whether a file is meant as one, by its name or by its content.
func IsHandIn(name string, content []byte) bool {
	start := content[:min(len(content), MaxHandInBytes)]
	return strings.HasSuffix(strings.ToLower(name), extension) || bytes.Contains(start, []byte(handInKey))
}

// ReadHandIn reads one. Words before and after it, as in an e-mail, are passed over.
func ReadHandIn(content []byte) (*HandIn, error) {
	if len(content) > MaxHandInBytes {
		return nil, errTooLarge
	}
	first := bytes.IndexByte(content, '{')
	if first < 0 || !IsHandIn("", content) {
		return nil, words.Errorf("hand-in.not-one")
	}
	var h HandIn
	err := json.NewDecoder(bytes.NewReader(content[first:])).Decode(&h)
	switch {
	case h.Version > handInVersion:
		return nil, words.Errorf("hand-in.newer")
	case err != nil || h.Version < 1 || len(h.Tasks) > lesson.MaxSteps:
		return nil, words.Errorf("hand-in.damaged")
	}
	h.Student, err = ReadStudent(h.Student)
	if err == nil && h.Student == "" {
		err = words.Errorf("hand-in.no-student")
	}
	return &h, err
}

var errTooLarge = words.Errorf("hand-in.too-large", MaxHandInBytes>>20)

// ReadStudent returns an id as it was typed, but on one line and without spaces at its ends.
func ReadStudent(typed string) (string, error) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	id := strings.Join(strings.FieldsFunc(typed, isGap), " ")
	if utf8.RuneCountInString(id) > MaxStudent {
		return "", words.Errorf("hand-in.long-student", MaxStudent)
	}
	return strings.Clone(id), nil
}

// Encode returns the file, unless it would be too large to be marked.
func (h *HandIn) Encode() ([]byte, error) {
	content, _ := json.Marshal(h) // Its numbers are finite.
	if len(content) > MaxHandInBytes {
		return nil, errTooLarge
	}
	return content, nil
}

// FileName returns the name under which it is saved.
func (h *HandIn) FileName() string { return SafeName(h.Student) + extension }

// SafeName makes a text fit to begin a file's name.
func SafeName(text string) string {
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if parts := strings.FieldsFunc(text, isOther); len(parts) > 0 {
		return strings.Join(parts, "-")
	}
	return "glassnet"
}

// workOn returns what was done in a step of this or another version of the assignment. Steps are known by their
// titles, and by their places where those are alike or have been changed.
func (h *HandIn) workOn(index int, title string) Work {
	var samePlace Work
	if index < len(h.Tasks) {
		samePlace = h.Tasks[index]
	}
	for _, work := range h.Tasks {
		if work.Title == title && samePlace.Title != title {
			return work
		}
	}
	return samePlace
}

// Flaws returns what a marker would refuse in the runs, as far as that shows without a replay.
func (h *HandIn) Flaws(l *lesson.Lesson) (flaws []error) {
	for i, work := range h.Tasks {
		if work.Scene == nil {
			continue
		}
		run, _, err := scene.Decode(work.Scene)
		if err == nil {
			_, err = l.Steps[i].For(h.Student).Rules().Steps(run, nil)
		}
		if err != nil {
			flaws = append(flaws, words.Errorf("hand-in.flaw", i+1, err))
		}
	}
	return flaws
}
