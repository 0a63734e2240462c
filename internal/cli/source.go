package cli

import (
	"io"
	"os"

	"glassnet/internal/scene"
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
func readSource(source string, in io.Reader) ([]byte, error) {
	if source != "-" {
		file, err := os.Open(source)
		if err != nil && scene.IsLink(source) {
			return []byte(source), nil
		}
		if err != nil {
			return nil, words.Errorf("cli.cannot-read", err)
		}
		defer func() { _ = file.Close() }() // Nothing was written.
		if info, err := file.Stat(); err == nil && info.Size() > scene.MaxFileBytes {
			return nil, words.Errorf("scene.too-large", scene.MaxFileBytes>>20)
		}
		in = file
	}
	content, err := io.ReadAll(io.LimitReader(in, scene.MaxFileBytes+1))
	if err != nil {
		return nil, words.Errorf("cli.cannot-read", err)
	}
	return content, nil
}
