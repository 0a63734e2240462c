//go:build !js

package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
)

// tray is a folder in which the command line reads files.
type tray struct{ folder string }

// file writes a file, and returns its path.
func (t tray) file(name string, content []byte) string {
	path := filepath.Join(t.folder, name)
	check(os.WriteFile(path, content, 0o600))
	return path
}

// capped runs the command line with 1 GB of memory at most, and returns the seconds taken and its messages.
func capped(args ...string) (seconds float64, messages string, exitCode int) {
	command := exec.Command("sh", append([]string{"-c", `ulimit -d 1048576 && exec dist/glassnet "$@"`, "sh"}, args...)...)
	command.Env = append(os.Environ(), "LC_ALL=C")
	var said bytes.Buffer
	command.Stderr = &said
	began := time.Now()
	_ = command.Run() // The caller judges by the exit code.
	return time.Since(began).Seconds(), said.String(), command.ProcessState.ExitCode()
}

func readers() {
	t := tray{folder: must(os.MkdirTemp("", "glassnet-readers"))}
	defer os.RemoveAll(t.folder)
	t.refusals()
	t.growth()
}

// refusals gives each reader a file that is far past a limit.
func (t tray) refusals() {
	task := t.file("homework.md", []byte(homework()))
	cases := []struct {
		name, limit string
		args        []string
	}{
		{"a scene of 11 million points", "200000", []string{"inspect", t.file("points.json", sceneOf(11_000_000))}},
		{"a journal of 10,000 new sets of points", "200 million", []string{"inspect", t.file("journal.json", churningJournal())}},
		{"a table of 10 million rows", "200000", []string{"inspect", t.file("rows.csv", tableOf(10_000_000))}},
		{"a gzipped file of 1,000 MB", "256 MB", []string{"inspect", t.file("zeros.gz", gzippedZeros(1000))}},
		{"a workbook of a million rows", "200000", []string{"inspect", t.file("rows.xlsx", workbookOf(sheetOf(1_000_000), 1))}},
		{"a workbook of a million sheets", "1000", []string{"inspect", t.file("sheets.xlsx", workbookOf("", 1_000_000))}},
		{"a zip of a million files", "500000", []string{"inspect", t.file("files.zip", copiesOf(nil, ".png", 1_000_000))}},
		{"a picture of 81 megapixels", "64 million", []string{"predict", "ready-made", t.file("huge.png", pictureOf(9000, 9000))}},
		{"a class of 100,000", "1000", []string{"mark", task, t.file("class.zip", copiesOf(nil, ".json", 100_000))}},
		{"a sweep of two billion runs", "1000", []string{"sweep", "--vary", "rate=0.1/0.2", "--repeats", "1000000000"}},
	}
	for _, c := range cases {
		seconds, messages, exitCode := capped(c.args...)
		if exitCode > 1 || !strings.Contains(messages, c.limit) {
			log.Panicf("%s was not refused by its limit: %s", c.name, messages)
		}
		printRow("Refusing "+c.name, "", "", threeDigits(seconds)+" s", "within 1 GB")
	}
}

// journalOf returns a scene file in which the rate has been changed so many times.
func journalOf(edits, samples int) []byte {
	l := lab.New(must(scene.New(scene.Change{Name: "samples", Value: strconv.Itoa(samples)})))
	for i := range edits {
		trainFor(l, 1)
		check(l.Apply(lab.SetTo("rate", fmt.Sprint("0.0", 1+i%2))))
	}
	return l.Scene().Encode()
}

func churningJournal() []byte {
	const there, back = `{"settings":{"noise":1}},`, `{"settings":{"noise":5}},`
	edits := `"edits": [` + strings.Repeat(there+back, scene.MaxEdits/2-1)
	return bytes.Replace(journalOf(1, 20_000), []byte(`"edits": [`), []byte(edits), 1)
}

// growth has each reader take a file, and one of ten times the size.
func (t tray) growth() {
	task := t.file("homework.md", []byte(homework()))
	work, _ := handIn(must(lesson.Read([]byte(homework()))), "1")
	cases := []struct {
		name, file string
		command    []string
		size       int
		make       func(size int) []byte
	}{
		{"points of a scene", "scene.json", []string{"inspect"}, 20_000, sceneOf},
		{"edits of a journal", "journal.json", []string{"replay"}, 500, func(edits int) []byte { return journalOf(edits, 300) }},
		{"rows of a table", "table.csv", []string{"inspect"}, 19_000, tableOf},
		{"rows of a workbook", "book.xlsx", []string{"inspect"}, 19_000, func(rows int) []byte { return workbookOf(sheetOf(rows), 1) }},
		{"pictures in a zip", "set.zip", []string{"inspect"}, 1000, func(count int) []byte { return copiesOf(pictureOf(28, 28), ".png", count) }},
		{"pixels of a picture", "bar.png", []string{"predict", "ready-made"}, 1000, func(width int) []byte { return pictureOf(width, 2000) }},
		{"hand-ins", "class.zip", []string{"mark", task}, 3, func(count int) []byte { return copiesOf(work, ".json", count) }},
	}
	for _, c := range cases {
		reading := func(size int) measure {
			path := t.file(strconv.Itoa(size)+c.file, c.make(size))
			return func() float64 {
				seconds, messages, exitCode := capped(append(c.command, path)...)
				if exitCode != 0 {
					log.Panic(messages)
				}
				return seconds
			}
		}
		seconds := medians(fewRounds(), reading(c.size), reading(10*c.size))
		atMost("Time for ten times the "+c.name, seconds[1]/seconds[0], 12, "×")
	}
}
