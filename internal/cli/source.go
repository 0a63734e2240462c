package cli

import (
	"cmp"
	"errors"
	"io"
	"os"

	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// open reads a SOURCE, applies the settings given beside it, and reports its warnings.
func (f *settingFlags) open(source string, streams Streams) (s *scene.Scene, warnings []string, err error) {
	if source == "" {
		s, err = scene.New(f.changes()...)
		return s, nil, err
	}
	content, err := readSource(source, streams.In)
	if err != nil {
		return nil, nil, err
	}
	if images, err := readImages(source, content); images != nil || err != nil {
		s, refusal := scene.New(append(f.changes(), scene.Change{Name: "data", Value: scene.Digits})...)
		if err = cmp.Or(err, refusal); err != nil {
			return nil, nil, err
		}
		return s.WithImages(images), nil, nil
	}
	if s, warnings, err = scene.Open(content); err != nil {
		return nil, nil, err
	}
	for _, warning := range warnings {
		streams.say(warning)
	}
	s, err = s.Override(f.changes()...)
	return s, warnings, err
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
