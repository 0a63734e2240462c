package export

import (
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Embed is the old form of [EmbedSnippets].
func Embed(s *scene.Scene, base string) (Snippets, error) {
	return EmbedSnippets(s, base, words.Current())
}

// PNG is the old form of [Picture].
func PNG(l *lab.Lab, typesetter *paint.Typesetter) ([]byte, error) {
	return Picture(l, Style{Typesetter: typesetter, Language: words.Current()}, Content{})
}

// Film is the old form of [FilmJob].
type Film struct{ *FilmJob }

// NewFilm is the old form of [StartFilm].
func NewFilm(s *scene.Scene, epochs int, typesetter *paint.Typesetter) *Film {
	return &Film{StartFilm(s, epochs, Style{Typesetter: typesetter, Language: words.Current()})}
}

// Advance is the old form.
func (f *Film) Advance() ([]byte, error) {
	if !f.FilmJob.Advance(10 * time.Millisecond) {
		return nil, nil
	}
	return f.File()
}
