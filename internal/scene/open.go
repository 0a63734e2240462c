package scene

import (
	"bytes"
	"strings"
	"unicode"

	"glassnet/internal/words"
)

// Parse reads any source: a scene file, a Glassnet link or a TensorFlow Playground link.
// The warnings say what it passed over.
func Parse(source []byte) (s *Scene, warnings []error, err error) {
	if len(bytes.TrimSpace(withoutByteOrderMark(source))) == 0 {
		return nil, nil, words.Errorf("scene.empty")
	}
	if link, isLink := linkIn(source); isLink {
		return ParseLink(link)
	}
	return Decode(source)
}

// linkIn returns the text of a source that is a link.
func linkIn(source []byte) (link string, isLink bool) {
	content := bytes.TrimSpace(withoutByteOrderMark(source))
	if !IsLink(string(content[:min(len(content), MaxLinkBytes)])) {
		return "", false
	}
	return string(content), true
}

// Is reports whether a source is meant as a scene file or a link, or is empty.
func Is(source []byte) bool {
	start := withoutByteOrderMark(source[:min(len(source), MaxLinkBytes)])
	text := strings.ReplaceAll(strings.TrimSpace(string(start)), "\r", "\n")
	line, _, hasMoreLines := strings.Cut(text, "\n")
	switch {
	case line == "" || line[0] == '{':
		return true
	case line[0] == '[' && !strings.ContainsFunc(line, unicode.IsLetter):
		return true // It is JSON, and will be refused as no scene.
	case hasMoreLines:
		// A link that a mail program has wrapped must be told from a table under a title such as "sep=;".
		return IsLink(line) && strings.Contains(line, "&") && !strings.Contains(line, " ")
	}
	return IsLink(line)
}

// withoutByteOrderMark drops what some editors write at the start of a file.
func withoutByteOrderMark(content []byte) []byte { return bytes.TrimPrefix(content, []byte("\ufeff")) }
