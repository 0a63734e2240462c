package cli

import (
	"errors"
	"io"
	"os"

	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// sourceFlags are those of every command that takes a SOURCE.
type sourceFlags struct {
	Label        string `placeholder:"COLUMN" help:"cli.table.label"`
	tableFlags   `embed:""`
	settingFlags `embed:""`
}

// opened is a source's scene, with what was passed over.
type opened struct {
	*scene.Scene
	warnings []string
	skipped  int
}

// open reads a SOURCE, applies the settings given beside it, and reports its warnings. A scene of digits gets its images.
func (f *sourceFlags) open(source string, streams Streams) (*opened, error) {
	o, err := f.read(source, streams)
	if err != nil {
		return nil, err
	}
	streams.sayAll(o.warnings)
	if o.Scene, err = o.Override(f.changes()...); err == nil {
		o.Scene, err = withImages(o.Scene)
	}
	return o, err
}

func (f *sourceFlags) read(source string, streams Streams) (*opened, error) {
	if source == "" {
		return &opened{Scene: scene.Default()}, nil
	}
	content, err := readSource(source, streams.In)
	if err != nil {
		return nil, err
	}
	if scene.Is(content) {
		s, warnings, err := scene.Open(content)
		return &opened{Scene: s, warnings: warnings}, err
	}
	images, err := readImages(source, content, true)
	if err != nil {
		return nil, err
	} else if images == nil {
		return f.openTable(content, streams)
	}
	s, err := scene.New(scene.Change{Name: "data", Value: scene.Digits})
	return &opened{Scene: s.WithImages(images)}, err
}

// readSource returns the bytes of standard input, of a file, or of the link that source itself is.
func readSource(source string, in io.Reader) (content []byte, err error) {
	switch _, missing := os.Stat(source); {
	case source == "-":
		content, err = unzip.All(in)
	case missing != nil && scene.IsLink(source):
		return []byte(source), nil
	case missing != nil:
		err = missing
	default:
		content, err = unzip.Path(source)
	}
	if _, worded := errors.AsType[*words.Error](err); err != nil && !worded {
		return nil, words.Errorf("cli.cannot-read", err)
	}
	return content, err
}
