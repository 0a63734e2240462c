package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/digits/pictures"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/usertext"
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

// imageFlags overrule what is guessed of a file of images.
type imageFlags struct {
	Transpose *string `type:"switch" placeholder:"true" help:"cli.images.transpose"`
	Invert    *string `type:"switch" placeholder:"true" help:"cli.images.invert"`
}

func (f *imageFlags) switches() (switches digits.Switches, err error) {
	switches.Transpose, err = parseSwitch("transpose", f.Transpose)
	if err == nil {
		switches.Invert, err = parseSwitch("invert", f.Invert)
	}
	return switches, err
}

func parseSwitch(name string, text *string) (*bool, error) {
	if text == nil {
		return nil, nil
	}
	on, isBool := usertext.Bool(*text)
	if !isBool {
		return nil, words.Errorf("cli.images.switch", name)
	}
	return &on, nil
}

// readPicturesOr lists the pictures of a folder or a zip. For any other source it returns the content.
func readPicturesOr(source string, streams Streams) (files []pictures.File, content []byte, err error) {
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		files, err := pictures.InFolder(os.DirFS(source))
		return files, nil, err
	}
	content, err = readSource(source, streams.In)
	if err != nil {
		return nil, nil, err
	}
	files, err = pictures.InZip(content)
	return files, content, err
}

// readSet returns a source's content, or for a folder or zip of pictures their table.
func readSet(source string, streams Streams) ([]byte, error) {
	files, content, err := readPicturesOr(source, streams)
	if files == nil || err != nil {
		return content, err
	}
	gathering, err := pictures.Gather(files)
	if err != nil {
		return nil, err
	}
	streams.finish(gathering, "cli.images.progress")
	table, warnings, err := gathering.Table()
	streams.say(warnings...)
	return table, err
}

// readImages returns the set that a file of images or labels belongs to, or nil for any other content.
// The set's other files are looked for beside it.
func (f *sourceFlags) readImages(path string, content []byte, streams Streams) (*data.Set, error) {
	if pictures.Is(content) {
		return nil, words.Errorf("cli.images.one-picture")
	}
	part, err := digits.ReadLabelled(filepath.Base(path), content, f.Label)
	if part == nil {
		return nil, err
	}
	var collection digits.Collection
	collection.Switches, err = f.switches()
	if err != nil {
		return nil, err
	}
	collection, err = collection.With(part)
	if err != nil {
		return nil, err
	}
	for _, name := range restOfSet(part.Name) {
		collection, err = withFile(collection, filepath.Join(filepath.Dir(path), name), f.Label)
		if err != nil {
			return nil, words.Errorf("files.refused", name, err)
		}
	}
	streams.say(collection.Notes()...)
	return collection.Set()
}

// withFile adds a file to the collection, if it exists and has what can be learnt or tested. A contest's test file has no labels.
func withFile(collection digits.Collection, path, label string) (digits.Collection, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return collection, nil
	}
	content, err := unzip.Path(path)
	if err != nil {
		return collection, err
	}
	part, err := digits.Read(filepath.Base(path), content)
	if part != nil && !part.Unlabelled && label != "" {
		part, err = digits.ReadLabelled(part.Name, content, label)
	}
	if part == nil || part.Unlabelled {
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
