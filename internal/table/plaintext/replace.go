package plaintext

import "io"

// Replacing returns a reader that changes one byte into another, except after a backslash.
func Replacing(source io.Reader, from, to byte) io.Reader {
	return &byteReplacer{source: source, from: from, to: to}
}

type byteReplacer struct {
	source   io.Reader
	from, to byte
	previous byte
}

func (r *byteReplacer) Read(room []byte) (int, error) {
	n, err := r.source.Read(room)
	for i, b := range room[:n] {
		if b == r.from && r.previous != '\\' {
			room[i] = r.to
		}
		r.previous = b
	}
	return n, err
}
