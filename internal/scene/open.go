package scene

import (
	"bytes"
	"strings"
	"unicode"

	"glassnet/internal/words"
)

// Open reads any source: a scene file, a Glassnet link or a TensorFlow Playground link.
// The warnings say what it passed over.
func Open(source []byte) (s *Scene, warnings []string, err error) {
	content := bytes.TrimSpace(withoutMark(source))
	if len(content) == 0 {
		return nil, nil, words.Errorf("scene.empty")
	}
	if IsLink(string(content[:min(len(content), MaxLinkBytes)])) {
		return ParseLink(string(content))
	}
	return Decode(source)
}

// Is reports whether a source is meant as a scene file or a link, or is empty.
func Is(source []byte) bool {
	start := bytes.TrimSpace(withoutMark(source[:min(len(source), MaxLinkBytes)]))
	line, _, several := strings.Cut(strings.ReplaceAll(string(start), "\r", "\n"), "\n")
	if line == "" || line[0] == '{' || line[0] == '[' && !strings.ContainsFunc(line, unicode.IsLetter) {
		return true
	}
	// A link that a mail program has wrapped must be told from a table under a title such as "sep=;".
	return IsLink(line) && (!several || strings.Contains(line, "&") && !strings.Contains(line, " "))
}

// withoutMark drops the byte-order mark that some editors write.
func withoutMark(content []byte) []byte { return bytes.TrimPrefix(content, []byte("\ufeff")) }
