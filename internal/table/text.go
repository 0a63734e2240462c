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
	decoded io.Reader
	// progress returns the share of the file that has been read.
	progress func() float32
	afterCR  bool
	// allowance is how many more bytes may be read. Whoever ends a row renews it.
	allowance int
}

func newText(source io.Reader, progress func() float32) *text {
	decoded := transform.NewReader(source, unicode.BOMOverride(encoding.UTF8Validator))
	return &text{decoded: decoded, progress: progress, allowance: maxRowBytes}
}

func textOf(content []byte) *text {
	source := bytes.NewReader(content)
	return newText(source, func() float32 { return 1 - float32(source.Len())/float32(max(len(content), 1)) })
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
	t.allowance -= n
	if _, inWords := errors.AsType[*words.Error](err); err != nil && !inWords && !errors.Is(err, io.EOF) {
		err = ErrNotUnicode
	}
	return t.endLinesAlike(room[:n]), err
}

// endLinesAlike returns how many bytes are left.
func (t *text) endLinesAlike(room []byte) (kept int) {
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
