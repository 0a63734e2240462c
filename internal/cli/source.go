package cli

import (
	"errors"
	"io"
	"os"
	"strconv"

	"glassnet/internal/gallery"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// sourceFlags are those of every command that takes a SOURCE.
type sourceFlags struct {
	Label        string `placeholder:"COLUMN" help:"cli.table.label"`
	tableFlags   `embed:""`
	imageFlags   `embed:""`
	settingFlags `embed:""`

	// takesLessons says that the source may be a lesson's file.
	takesLessons bool
}

// opened is a source's scene, with what was passed over.
type opened struct {
	scene    *scene.Scene
	warnings []error
	// lesson is nil but for a lesson's file, whose scene is then the default one.
	lesson *lesson.Lesson
	// Of a table: its skipped rows, its unused columns, and the gaps in each input.
	skipped int
	unused  []table.Unused
	gaps    []int
}

// open reads a SOURCE, reports its warnings, and applies the settings given beside it. A scene of digits gets its images.
func (f *sourceFlags) open(source string, streams Streams) (*opened, error) {
	o, err := f.read(source, streams)
	if err != nil {
		return nil, err
	}
	streams.say(o.warnings...)
	overridden, err := o.scene.Override(f.changes()...)
	if err != nil {
		return nil, err
	}
	warnOfAbsentImages(overridden, streams)
	o.scene, err = withImages(overridden)
	return o, err
}

// warnOfAbsentImages says so where a scene learnt from the user's own images, and whether MNIST will take their place.
func warnOfAbsentImages(s *scene.Scene, streams Streams) {
	own := s.Journal().Images
	if own == "" || s.Data.Len() > 0 {
		return
	}
	key := "cli.images.absent"
	if s.Data.HasDigits() {
		key = "cli.mnist-instead"
	}
	streams.say(words.Errorf(key, strconv.Quote(own)))
}

func (f *sourceFlags) read(source string, streams Streams) (*opened, error) {
	if source == "" {
		return &opened{scene: scene.Default()}, nil
	}
	content, err := readSet(source, streams)
	if err != nil {
		return nil, err
	}
	if scene.Is(content) {
		s, warnings, err := gallery.Parse(content)
		return &opened{scene: s, warnings: warnings}, err
	}
	if f.takesLessons && lesson.IsFile(source, content) {
		own, err := lesson.Read(content)
		return &opened{scene: scene.Default(), lesson: own}, err
	}
	if lesson.Is(content) && lesson.IsFile(source, nil) {
		return nil, words.Errorf("cli.lesson-as-source")
	}
	images, err := f.readImages(source, content, streams)
	if err != nil {
		return nil, err
	}
	if images == nil {
		return f.openTable(source, content, streams)
	}
	s, err := scene.New(scene.Change{Name: "data", Value: scene.Digits})
	if err != nil {
		return nil, err
	}
	return &opened{scene: s.WithImages(images)}, nil
}

// readScene reads a SCENE, which is a file or a link, and reports its warnings.
func readScene(source string, streams Streams) (*scene.Scene, error) {
	content, err := readSource(source, streams.In)
	if err != nil {
		return nil, err
	}
	s, warnings, err := gallery.Parse(content)
	streams.say(warnings...)
	return s, err
}

// readSource returns the bytes of standard input, of a file, or of the link that source itself is.
func readSource(source string, in io.Reader) (content []byte, err error) {
	switch _, statErr := os.Stat(source); {
	case source == standardStream:
		content, err = unzip.All(in)
	case statErr == nil:
		content, err = unzip.Path(source)
	case scene.IsLink(source):
		content = []byte(source)
	default:
		err = statErr
	}
	if _, inWords := errors.AsType[*words.Error](err); err != nil && !inWords {
		return nil, words.Errorf("cli.cannot-read", err)
	}
	return content, err
}
