package export

import (
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Embed is the old form of [EmbedSnippets].
func Embed(s *scene.Scene, base string) (Snippets, error) {
	return EmbedSnippets(s, base, words.Current())
}
