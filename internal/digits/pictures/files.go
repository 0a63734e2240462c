package pictures

import (
	"bytes"
	"errors"
	"image"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// File is one picture of a folder or zip.
type File struct {
	// Path has slashes between its parts.
	Path string
	open func() (io.ReadCloser, error)
}

// isPicture passes over hidden files, such as the copies that macOS adds to a zip.
func isPicture(name string) bool {
	hidden := slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") && part != "." || part == "__MACOSX"
	})
	return !hidden && slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(name)))
}

// InFolder lists the pictures in a folder and its subfolders, and refuses one that has none.
func InFolder(folder fs.FS) (files []File, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir() || !isPicture(name):
			return err
		case len(files) == data.MaxPoints:
			return words.Errorf("digits.too-many", data.MaxPoints)
		}
		files = append(files, File{Path: name, open: func() (io.ReadCloser, error) { return folder.Open(name) }})
		return nil
	})
	if err == nil && files == nil {
		return nil, words.Errorf("pictures.none")
	}
	return files, err
}

// InZip lists the pictures in a zip. It returns none for any other content, and for a workbook, which is a zip too.
func InZip(content []byte) (files []File, err error) {
	if !bytes.HasPrefix(content, []byte("PK")) {
		return nil, nil
	}
	entries, err := unzip.Archive(content)
	if errors.Is(err, unzip.ErrNoArchive) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	for _, file := range entries {
		name := plaintext.Legible([]byte(file.Name))
		if name == "[Content_Types].xml" || name == "mimetype" {
			return nil, nil
		}
		name = strings.ReplaceAll(name, `\`, "/")
		if isPicture(name) {
			files = append(files, File{Path: name, open: file.Open})
		}
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files, nil
}

func (f File) content() ([]byte, error) {
	const mostMegabytes = 32
	reader, err := f.open()
	if err != nil {
		return nil, words.Errorf("pictures.damaged")
	}
	defer reader.Close()
	content, err := io.ReadAll(io.LimitReader(reader, mostMegabytes<<20+1))
	switch {
	case err != nil:
		return nil, words.Errorf("pictures.damaged")
	case len(content) > mostMegabytes<<20:
		return nil, words.Errorf("host.too-large", mostMegabytes)
	}
	return content, nil
}

// Decode reads the picture.
func (f File) Decode() (image.Image, error) {
	content, err := f.content()
	if err != nil {
		return nil, err
	}
	return Decode(content)
}
