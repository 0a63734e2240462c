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

// The limit is the same as data.MaxFileBytes and web/files.js have.
const (
	maxMegabytes = 256
	maxBytes     = maxMegabytes << 20
)

// gzipStart is how every gzipped file begins.
var gzipStart = []byte{0x1f, 0x8b}

// File returns a file's content, unzipped.
func File(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > maxBytes {
		return nil, words.Errorf("host.too-large", maxMegabytes)
	}
	return read(file, int(info.Size()))
}

// Path is [File] for a path on the disk.
func Path(path string) ([]byte, error) {
	return File(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

// All returns all that a reader has, unzipped.
func All(source io.Reader) ([]byte, error) { return read(source, 0) }

// read is told the source's size, where that is known, so that it need not take twice the room.
func read(source io.Reader, size int) ([]byte, error) {
	content, err := readPastLimit(source, size)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, words.Errorf("host.zip-cut")
	}
	if len(content) > maxBytes {
		return nil, words.Errorf("host.too-large", maxMegabytes)
	}
	return content, err
}

// readPastLimit stops one byte past the limit, so that the caller can tell that there was more.
func readPastLimit(source io.Reader, size int) ([]byte, error) {
	buffered := bufio.NewReader(source)
	start, _ := buffered.Peek(len(gzipStart)) // A shorter file is not gzipped.
	isZipped := bytes.Equal(start, gzipStart)
	if !isZipped && size > 0 {
		content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		_, err := content.ReadFrom(io.LimitReader(buffered, maxBytes+1))
		return content.Bytes(), err
	}
	if !isZipped {
		return io.ReadAll(io.LimitReader(buffered, maxBytes+1))
	}
	unzipped, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(unzipped, maxBytes+1))
}
