package cli

import (
	"os"

	"glassnet/internal/atomicfile"
	"glassnet/internal/words"
)

// standardStream stands for standard input or output in place of a path.
const standardStream = "-"

// save writes to a file, or to standard output where the path is empty or "-".
func (s Streams) save(path string, content []byte) (err error) {
	if path == "" || path == standardStream {
		_, err = s.Out.Write(content)
	} else {
		err = atomicfile.Write(path, content)
	}
	if err != nil {
		return words.Errorf("cli.cannot-write", err)
	}
	return nil
}

// checkDestination refuses a path that [Streams.save] could not write, before any work is spent on it.
func checkDestination(path string) error {
	if path == "" || path == standardStream {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return words.Errorf("cli.is-folder", path)
	}
	if err := atomicfile.Check(path); err != nil {
		return words.Errorf("cli.cannot-write", err)
	}
	return nil
}
