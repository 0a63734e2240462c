package cli

import (
	"os"
	"path/filepath"

	"glassnet/internal/atomicfile"
	"glassnet/internal/words"
)

// save writes to a file, or to standard output where the path is empty or "-".
func (s Streams) save(path string, content []byte) (err error) {
	if path == "" || path == "-" {
		_, err = s.Out.Write(content)
	} else {
		err = atomicfile.Write(path, content)
	}
	if err != nil {
		return words.Errorf("cli.cannot-write", err)
	}
	return nil
}

// checkDestination catches a mistyped path before a long run is spent on it.
func checkDestination(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return words.Errorf("cli.cannot-write", err)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return words.Errorf("cli.is-folder", path)
	}
	return nil
}
