//go:build !js

package autosave

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"glassnet/internal/atomicfile"
)

// Folder is a Store of scene files in a directory, which it makes when it first writes.
type Folder string

const extension = ".glassnet.json"

func (f Folder) path(key string) string { return filepath.Join(string(f), key+extension) }

// Keys implements Store.
func (f Folder) Keys() ([]string, error) {
	files, err := os.ReadDir(string(f))
	var keys []string
	for _, file := range files {
		if key, found := strings.CutSuffix(file.Name(), extension); found {
			keys = append(keys, key)
		}
	}
	return keys, unlessMissing(err)
}

// Read implements Store.
func (f Folder) Read(key string) ([]byte, error) { return os.ReadFile(f.path(key)) }

// Write implements Store.
func (f Folder) Write(key string, content []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(f.path(key), content)
}

// Remove implements Store. Another window may have been quicker, which is no error.
func (f Folder) Remove(key string) error { return unlessMissing(os.Remove(f.path(key))) }

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
