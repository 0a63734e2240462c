package assignment

import (
	"bytes"
	"sync"

	"glassnet/assets"
	"glassnet/internal/words"
)

// ReadyFile is an assignment that comes with Glassnet.
type ReadyFile struct {
	Name, Title string
	Content     []byte
}

var readyNames = []string{"by-hand", "smallest-network", "overfitting"}

var readyFiles = sync.OnceValue(func() map[words.Language][]ReadyFile {
	files := map[words.Language][]ReadyFile{}
	for _, language := range words.Languages {
		for _, name := range readyNames {
			content, _ := assets.Assignments.ReadFile("assignments/" + language.String() + "/" + name + ".md") // The tests read each.
			title, _, _ := bytes.Cut(bytes.TrimPrefix(content, []byte("# ")), []byte("\n"))
			files[language] = append(files[language], ReadyFile{Name: name, Title: string(title), Content: content})
		}
	}
	return files
})

// Ready returns those of a language, which must not be changed.
func Ready(language words.Language) []ReadyFile { return readyFiles()[language] }
