package cli

import (
	"os"
	"path/filepath"
	"runtime"

	"glassnet/internal/assignment"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/job/crew"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

type markCommand struct {
	Lesson  string   `arg:"" help:"cli.mark.lesson"`
	HandIns []string `arg:"" name:"hand-in" help:"cli.mark.hand-ins"`
	JSON    bool     `help:"cli.json"`
}

func (c *markCommand) Run(streams Streams) error {
	l, err := readAssignment(c.Lesson, streams)
	if err != nil {
		return err
	}
	class := assignment.NewClass(l)
	if err := c.addFiles(class); err != nil {
		return err
	}
	var images *data.Set
	if class.NeedsImages() {
		images, err = digits.LoadMNIST()
		if err != nil {
			return err
		}
	}
	streams.finish(class.Mark(crew.Goroutines(runtime.GOMAXPROCS(0), nil), images), "cli.mark.progress")
	lines := class.Lines(streams.Language)
	if c.JSON {
		return streams.printJSON(lines)
	}
	_, err = streams.Out.Write(class.CSV(lines))
	return err
}

// readAssignment takes its file, or the link that the students were given.
func readAssignment(source string, streams Streams) (*lesson.Lesson, error) {
	content, err := readSource(source, streams.In)
	if err != nil {
		return nil, err
	}
	if assignment.IsHandIn("", content) {
		return nil, words.Errorf("cli.mark.lesson-first")
	}
	if !scene.Is(content) {
		l, err := lesson.Read(content)
		if err == nil && !l.IsAssignment() {
			err = words.Errorf("cli.mark.no-assignment")
		}
		return l, err
	}
	s, _, err := scene.Parse(content)
	if err != nil {
		return nil, err
	}
	if work, _ := workspace.Open(s); work.Homework().CanMark() {
		return work.Assignment(), nil
	}
	return nil, words.Errorf("cli.mark.no-assignment")
}

func (c *markCommand) addFiles(class *assignment.Class) error {
	var pile assignment.Pile
	for _, path := range c.HandIns {
		if err := addPath(&pile, path); err != nil {
			return err
		}
	}
	if len(pile.Files) == 0 {
		return words.Errorf("marks.no-files")
	}
	return class.Add(pile.Files)
}

// addPath takes a file, or all that is in a folder. Their names begin as the path was typed.
func addPath(pile *assignment.Pile, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	folder, name := filepath.Split(path)
	if info.IsDir() {
		folder = filepath.Clean(path) + string(filepath.Separator)
		name = "."
	}
	return pile.AddFrom(os.DirFS(filepath.Clean(folder)), name, folder)
}
