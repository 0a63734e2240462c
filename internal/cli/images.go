package cli

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// withImages gives MNIST to a scene that learns images and has none yet, if its classes are the digits.
func withImages(s *scene.Scene) (*scene.Scene, error) {
	if !s.Data.HasDigits() || s.Data.Len() > 0 {
		return s, nil
	}
	images, err := digits.LoadMNIST()
	if err != nil {
		return nil, err
	}
	return s.WithImages(images), nil
}

// readImages returns the set that a file of images or labels belongs to, or nil for any other content.
// The set's other files are looked for beside it, among the given names.
func readImages(path string, content []byte, siblings func(name string) []string) (*data.Set, error) {
	part, err := digits.Read(filepath.Base(path), content)
	if part == nil {
		return nil, err
	}
	collection, err := digits.Collection{}.With(part)
	if err != nil {
		return nil, err
	}
	for _, name := range siblings(part.Name) {
		collection, err = withFile(collection, filepath.Join(filepath.Dir(path), name))
		if err != nil {
			return nil, words.Errorf("files.refused", name, err)
		}
	}
	return collection.Set()
}

// withFile adds a file to the collection, if it exists and holds images or labels.
func withFile(collection digits.Collection, path string) (digits.Collection, error) {
	content, err := unzip.Path(path)
	if errors.Is(err, fs.ErrNotExist) {
		return collection, nil
	}
	if err != nil {
		return collection, err
	}
	part, err := digits.Read(filepath.Base(path), content)
	if part == nil {
		return collection, err
	}
	return collection.With(part)
}

var swapImagesAndLabels = strings.NewReplacer("images", "labels", "labels", "images", "idx3", "idx1", "idx1", "idx3")

// counterpart returns the usual name of the labels that go with a file of images, or the other way round.
func counterpart(name string) []string {
	if other := swapImagesAndLabels.Replace(name); other != name {
		return []string{other}
	}
	return nil
}

// restOfSet returns the usual names of a file's counterpart, and of the test files that go with training files.
func restOfSet(name string) []string {
	names := counterpart(name)
	if !strings.Contains(name, "train") {
		return names
	}
	for _, word := range []string{"t10k", "test"} {
		forTesting := strings.Replace(name, "train", word, 1)
		names = slices.Concat(names, []string{forTesting}, counterpart(forTesting))
	}
	return names
}
