package cli

import (
	"cmp"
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

// withImages gives a scene of digits MNIST, unless it has images already.
func withImages(s *scene.Scene) (*scene.Scene, error) {
	if s.Data.Images == nil || s.Data.Len() > 0 {
		return s, nil
	}
	images, err := digits.LoadMNIST()
	return s.WithImages(images), err
}

// readImages returns the set that a file of images or labels belongs to, or nil for any other content.
// The set's other files are looked for beside it, under the usual names.
func readImages(path string, content []byte, bothHalves bool) (*data.Set, error) {
	part, err := digits.Read(filepath.Base(path), content)
	if part == nil {
		return nil, err
	}
	collection, err := digits.Collection{}.With(part)
	for _, name := range siblings(part.Name) {
		if !bothHalves && digits.IsForTesting(name) != digits.IsForTesting(filepath.Base(path)) {
			continue
		}
		content, unread := unzip.Path(filepath.Join(filepath.Dir(path), name))
		if errors.Is(unread, fs.ErrNotExist) || err != nil {
			continue
		}
		if part, err = digits.Read(name, content); part != nil {
			collection, err = collection.With(part)
		}
		if err = cmp.Or(unread, err); err != nil {
			err = words.Errorf("files.refused", name, err)
		}
	}
	if err != nil {
		return nil, err
	}
	return collection.Set()
}

// siblings returns the names that the other files of a set would have.
func siblings(name string) []string {
	other := strings.NewReplacer("images", "labels", "labels", "images", "idx3", "idx1", "idx1", "idx3").Replace
	var names []string
	for _, half := range []string{name, strings.Replace(name, "train", "t10k", 1), strings.Replace(name, "train", "test", 1)} {
		for _, sibling := range []string{half, other(half)} {
			if sibling != name && !slices.Contains(names, sibling) {
				names = append(names, sibling)
			}
		}
	}
	return names
}
