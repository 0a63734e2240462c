// Package plaintext reads a file as UTF-8, a bounded row at a time.
package plaintext

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"glassnet/internal/words"
)

// MaxRowBytes bounds what is read for one row, in bytes.
const MaxRowBytes = 2 << 20

// Reader reads a file as UTF-8 with \n for every kind of line end.
type Reader struct {
	decoded io.Reader
	// Progress returns the share of the file that has been read.
	Progress func() float32
	afterCR  bool
	// allowance is how many more bytes may be read. BeginRow renews it.
	allowance int
}

// New reads a source, of which progress tells the share that has been read.
func New(source io.Reader, progress func() float32) *Reader {
	decoded := transform.NewReader(source, unicode.BOMOverride(encoding.UTF8Validator))
	return &Reader{decoded: decoded, Progress: progress, allowance: MaxRowBytes}
}

// Of reads bytes.
func Of(content []byte) *Reader {
	source := bytes.NewReader(content)
	return New(source, func() float32 { return 1 - float32(source.Len())/float32(max(len(content), 1)) })
}

var (
	// ErrLongRow ends the reading of a row of over MaxRowBytes.
	ErrLongRow = words.Errorf("table.long-row", MaxRowBytes>>20)
	// ErrNotUnicode asks for another encoding.
	ErrNotUnicode = words.Errorf("table.not-unicode")
)

func (t *Reader) Read(room []byte) (int, error) {
	if t.allowance < 0 {
		return 0, ErrLongRow
	}
	n, err := t.decoded.Read(room)
	t.allowance -= n
	if _, inWords := errors.AsType[*words.Error](err); err != nil && !inWords && !errors.Is(err, io.EOF) {
		err = ErrNotUnicode
	}
	return t.endLinesAlike(room[:n]), err
}

// endLinesAlike returns how many bytes are left.
func (t *Reader) endLinesAlike(room []byte) (kept int) {
	if !t.afterCR && bytes.IndexByte(room, '\r') < 0 {
		return len(room)
	}
	for _, b := range room {
		endsCRLF := t.afterCR && b == '\n'
		t.afterCR = b == '\r'
		if endsCRLF {
			continue
		}
		if b == '\r' {
			b = '\n'
		}
		room[kept] = b
		kept++
	}
	return kept
}

// BeginRow allows another row's bytes to be read.
func (t *Reader) BeginRow() { t.allowance = MaxRowBytes }
