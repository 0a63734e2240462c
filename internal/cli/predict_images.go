package cli

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"glassnet/assets"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/digits/pictures"
	"glassnet/internal/export"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// readyMade stands for the network that reads the pad, where a scene is wanted and no file has that name.
const readyMade = "ready-made"

func readModel(source string, streams Streams) (*scene.Scene, error) {
	if _, err := os.Stat(source); source != readyMade || err == nil {
		return readScene(source, streams)
	}
	content, err := unzip.File(assets.Fetched, digits.ModelFile)
	if err != nil {
		return nil, err
	}
	s, _, err := scene.Decode(content)
	return s, err
}

// imageReader gathers the images that `predict` is given.
type imageReader struct {
	command *predictCommand
	streams Streams
	// prepare makes an image of a picture.
	prepare func(image.Image) *digits.Image
	images  []export.NamedImage
}

// predictImages prints a row for each picture, and for each image of a table or an IDX file.
func (c *predictCommand) predictImages(s *scene.Scene, streams Streams) error {
	r := &imageReader{command: c, streams: streams, prepare: digits.FromPicture}
	if s.Journal().Images != "" {
		r.prepare = digits.FromSetPicture // as the pictures were that it learnt from
	}
	for _, source := range c.Sources {
		if err := r.read(source); err != nil {
			return words.Errorf("files.refused", source, err)
		}
	}
	return streams.save(standardStream, export.Readings(s, r.images))
}

func (r *imageReader) read(source string) error {
	files, content, err := readPicturesOr(source, r.streams)
	if err != nil {
		return err
	}
	for _, file := range files {
		picture, err := file.Decode()
		r.addPicture(filepath.Join(source, file.Path), picture, err)
	}
	switch {
	case files != nil:
		return nil
	case pictures.Is(content):
		picture, err := pictures.Decode(content)
		r.addPicture(source, picture, err)
		return nil
	}
	return r.addTable(source, content)
}

// addPicture gives a picture its row even where it cannot be read, and says why that has no answer.
func (r *imageReader) addPicture(name string, picture image.Image, err error) {
	row := export.NamedImage{Name: name}
	if err == nil {
		if prepared := r.prepare(picture); *prepared != (digits.Image{}) {
			row.Pixels = prepared[:]
		} else {
			err = words.Errorf("pad.blank-picture")
		}
	}
	if err != nil {
		r.streams.say(words.Errorf("files.refused", name, err))
	}
	r.images = append(r.images, row)
}

// addTable names images by their numbers, and where there are several sources by that of the file too.
func (r *imageReader) addTable(source string, content []byte) error {
	part, err := digits.ReadLabelled(filepath.Base(source), content, r.command.Label)
	if err != nil {
		return err
	}
	if part == nil {
		return words.Errorf("cli.predict.not-images", data.ImagePixels)
	}
	if part.Pixels == nil {
		return r.addImagesOf(source, part)
	}
	switches, err := r.command.switches()
	if err != nil {
		return err
	}
	look := part.Look(switches)
	r.streams.say(slices.Concat(part.Notes, look.Notes())...)
	prefix := ""
	if len(r.command.Sources) > 1 {
		prefix = source + ":"
	}
	number := 0
	for pixels := range slices.Chunk(look.Undo(part.Pixels), data.ImagePixels) {
		number++
		r.images = append(r.images, export.NamedImage{Name: prefix + strconv.Itoa(number), Pixels: pixels})
	}
	return nil
}

// addImagesOf looks beside a file of labels for their images.
func (r *imageReader) addImagesOf(source string, labels *digits.Part) error {
	for _, name := range counterpart(labels.Name) {
		if content, err := unzip.Path(filepath.Join(filepath.Dir(source), name)); err == nil {
			if part, _ := digits.Read(name, content); part != nil && part.Pixels != nil {
				return r.addTable(name, content)
			}
		}
	}
	return words.Errorf("digits.needs-images", labels.Name)
}
