// Package unzip reads files that may be gzipped, up to the size that Glassnet takes.
package unzip

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"glassnet/internal/words"
)

// limit is in megabytes, and the same as data.MaxFileBytes and web/files.js have.
const limit = 256

// File returns a file's content, unzipped.
func File(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > limit<<20 {
		return nil, words.Errorf("host.too-large", limit)
	}
	return All(file)
}

// All returns all that a reader has, unzipped.
func All(source io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(source)
	source = buffered
	var err error
	if start, _ := buffered.Peek(2); bytes.Equal(start, []byte{0x1f, 0x8b}) {
		source, err = gzip.NewReader(buffered)
	}
	var content []byte
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(source, limit<<20+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, words.Errorf("host.zip-cut")
	case len(content) > limit<<20:
		return nil, words.Errorf("host.too-large", limit)
	}
	return content, err
}

// Path is [File] for a path on the disk.
func Path(path string) ([]byte, error) {
	return File(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}
