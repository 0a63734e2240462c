package jsonnode

import (
	"bytes"
	"iter"
)

// parts yields the items of a valid list, or the keys and values of a valid object in turn. They are slices of raw:
// json.Decoder would hold three copies of each, at every level of a file of 128 MB.
func parts(raw []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		rest := bytes.TrimSpace(raw[1 : len(raw)-1])
		for len(rest) > 0 {
			end := partEnd(rest)
			if !yield(bytes.TrimSpace(rest[:end])) {
				return
			}
			rest = rest[min(end+1, len(rest)):]
		}
	}
}

// partEnd returns the place of the first comma or colon that is outside all strings and brackets, or else the length.
func partEnd(content []byte) int {
	depth := 0
	for at := 0; at < len(content); at++ {
		switch content[at] {
		case '"':
			at = closingQuote(content, at)
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case ',', ':':
			if depth == 0 {
				return at
			}
		}
	}
	return len(content)
}

func closingQuote(content []byte, opening int) int {
	at := opening + 1
	for content[at] != '"' {
		if content[at] == '\\' {
			at++
		}
		at++
	}
	return at
}
