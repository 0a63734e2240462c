package table

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"glassnet/internal/words"
)

// maxRowBytes bounds what is read for one row, in bytes.
const maxRowBytes = 2 << 20

// text reads a file as UTF-8 with \n for every kind of line end.
type text struct {
	source  *bytes.Reader
	decoded io.Reader
	afterCR bool
	// allowance is how many more bytes may be read. Whoever ends a row renews it.
	allowance int
}

func newText(content []byte) *text {
	t := &text{source: bytes.NewReader(content), allowance: maxRowBytes}
	t.decoded = transform.NewReader(t.source, unicode.BOMOverride(encoding.UTF8Validator))
	return t
}

var (
	errLongRow = words.Errorf("table.long-row", maxRowBytes>>20)
	// ErrNotUnicode asks for another encoding.
	ErrNotUnicode = words.Errorf("table.not-unicode")
)

func (t *text) Read(room []byte) (int, error) {
	if t.allowance < 0 {
		return 0, errLongRow
	}
	n, err := t.decoded.Read(room)
	kept := 0
	for _, b := range room[:n] {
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
	t.allowance -= n
	if err != nil && !errors.Is(err, io.EOF) {
		err = ErrNotUnicode
	}
	return kept, err
}

// progress returns the share of the file that has been read.
func (t *text) progress() float32 {
	return 1 - float32(t.source.Len())/float32(max(t.source.Size(), 1))
}
