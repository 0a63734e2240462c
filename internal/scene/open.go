package scene

import (
	"bytes"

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

// Is reports whether a source is meant as a scene file or a link.
func Is(source []byte) bool {
	start := bytes.TrimSpace(withoutMark(source[:min(len(source), MaxLinkBytes)]))
	heading := bytes.HasPrefix(start, []byte("# "))
	return bytes.HasPrefix(start, []byte("{")) || !heading && IsLink(string(start))
}

// withoutMark drops the byte-order mark that some editors write.
func withoutMark(content []byte) []byte { return bytes.TrimPrefix(content, []byte("\ufeff")) }
