package assignment

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Line is a row in words, as `glassnet mark --json` prints it.
type Line struct {
	File    string     `json:"file"`
	Student string     `json:"student"`
	Replays bool       `json:"replays"`
	Mark    int        `json:"mark"`
	Tasks   []TaskLine `json:"tasks"`
	// Note has all that was noticed of the file, with the notes of its tasks.
	Note string `json:"note"`
	// FileNote has only what is about no one task.
	FileNote string `json:"-"`

	Row *Row `json:"-"`
}

// TaskLine is an outcome in words.
type TaskLine struct {
	Title string `json:"title"`
	Met   bool   `json:"met"`
	Note  string `json:"note"`
	Text  string `json:"text,omitempty"`
	// OwnNote is the Note without the line's FileNote.
	OwnNote string `json:"-"`
}

// runKey is the same for two runs of a task that have ended at the same weights.
type runKey struct {
	task int
	hash string
}

// likenesses has the rows that share an id, and those that share a run.
type likenesses struct {
	byStudent map[string][]*Row
	byRun     map[runKey][]*Row
}

func (c *Class) likenesses() likenesses {
	found := likenesses{byStudent: map[string][]*Row{}, byRun: map[runKey][]*Row{}}
	for _, row := range c.Rows {
		if row.Refusal != nil {
			continue
		}
		id := usertext.Fold(row.Student)
		found.byStudent[id] = append(found.byStudent[id], row)
		for task, outcome := range row.Outcomes {
			if outcome.hash != "" {
				key := runKey{task: task, hash: outcome.hash}
				found.byRun[key] = append(found.byRun[key], row)
			}
		}
	}
	return found
}

// Lines returns the rows in words, in their order.
func (c *Class) Lines(language words.Language) []Line {
	alike := c.likenesses()
	lines := make([]Line, len(c.Rows))
	for i, row := range c.Rows {
		lines[i] = c.line(row, alike, language)
	}
	return lines
}

func (c *Class) line(row *Row, alike likenesses, language words.Language) Line {
	line := Line{File: row.File, Student: row.Student, Replays: row.Replays(), Mark: row.Mark(), Row: row}
	line.Tasks = make([]TaskLine, len(row.Outcomes))
	gap := language.Get("marks.gap")
	notes := row.fileNotes(alike, language)
	line.FileNote = strings.Join(notes, gap)
	for task, outcome := range row.Outcomes {
		own := slices.Clone(outcome.notes[language])
		isOther := func(other *Row) bool { return usertext.Fold(other.Student) != usertext.Fold(row.Student) }
		if twins := someOf(alike.byRun[runKey{task: task, hash: outcome.hash}], isOther, studentOf); twins != "" {
			own = append(own, language.Format("marks.same-run", twins))
		}
		if own != nil {
			notes = append(notes, language.Format("marks.of-task", c.Tasks[task]+1, strings.Join(own, gap)))
		}
		if outcome.IsToBeRead() {
			own = append(own, language.Get("marks.written"))
		}
		ownNote := strings.Join(own, gap)
		if line.FileNote != "" {
			own = append(own, line.FileNote)
		}
		line.Tasks[task] = TaskLine{Title: c.Step(task).Title, Met: outcome.Met, Note: strings.Join(own, gap), Text: outcome.Text, OwnNote: ownNote}
	}
	line.Note = strings.Join(notes, gap)
	return line
}

// fileNotes returns those that are about no one task.
func (r *Row) fileNotes(alike likenesses, language words.Language) (notes []string) {
	if r.Refusal != nil {
		return []string{language.Explain(r.Refusal)}
	}
	if r.OtherVersion {
		notes = append(notes, language.Get("marks.other-version"))
	}
	isOther := func(other *Row) bool { return other != r }
	if files := someOf(alike.byStudent[usertext.Fold(r.Student)], isOther, fileOf); files != "" {
		notes = append(notes, language.Format("marks.same-student", files))
	}
	return notes
}

func studentOf(row *Row) string { return row.Student }
func fileOf(row *Row) string    { return row.File }

// someOf lists the names of the first few rows that count.
func someOf(rows []*Row, counts func(*Row) bool, nameOf func(*Row) string) string {
	const most = 3
	var names []string
	for _, row := range rows {
		if !counts(row) || slices.Contains(names, nameOf(row)) {
			continue
		}
		if len(names) == most {
			return strings.Join(names, ", ") + ", …"
		}
		names = append(names, nameOf(row))
	}
	return strings.Join(names, ", ")
}

// CSV returns the marks as a table: for each task its mark, or else its written answer.
func (c *Class) CSV(lines []Line) []byte {
	header := []string{"student", "mark", "replays"}
	for task := range c.Tasks {
		header = append(header, c.Step(task).Title)
	}
	records := [][]string{append(header, "note", "file")}
	for _, line := range lines {
		markText := strconv.Itoa
		if line.Row.Refusal != nil {
			markText = func(int) string { return "" } // A file that was not marked has not earned 0.
		}
		record := []string{line.Student, markText(line.Mark), strconv.FormatBool(line.Replays)}
		for task, outcome := range line.Row.Outcomes {
			if c.Step(task).Written {
				record = append(record, outcome.Text)
			} else {
				record = append(record, markText(outcome.Mark))
			}
		}
		records = append(records, append(record, line.Note, line.File))
	}
	for _, record := range records {
		for i, text := range record {
			record[i] = usertext.NoFormula(text)
		}
	}
	var content bytes.Buffer
	_ = csv.NewWriter(&content).WriteAll(records) // A buffer takes everything.
	return content.Bytes()
}
