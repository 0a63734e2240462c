package assignment

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"

	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// Limits of a class.
const (
	MaxHandIns    = 1000
	maxClassBytes = 256 << 20
	// maxZipDepth allows for a course platform's zip that holds the zips which students made.
	maxZipDepth = 2
)

// File is one that a teacher has given to be marked.
type File struct {
	Name    string `json:"name"`
	Content []byte `json:"content"`
	// TooLarge and Unreadable say why there is no content.
	TooLarge   bool `json:"too_large,omitempty"`
	Unreadable bool `json:"unreadable,omitempty"`
}

// Pile gathers files, within the limits of a class. It opens zips and folders.
type Pile struct {
	Files []File
	bytes int
}

// IsZip reports whether a file is a zip by its name and its content. A workbook or a document is one only by content.
func IsZip(name string, content []byte) bool {
	return hasZipName(name) && bytes.HasPrefix(content, []byte("PK"))
}

// hasZipName is also true of a folder that was dropped, which comes as a zip.
func hasZipName(name string) bool {
	return strings.EqualFold(path.Ext(name), ".zip") || strings.HasSuffix(name, "/")
}

// Add takes a file, or all those in a zip. Only a limit of the whole class gives an error.
func (p *Pile) Add(name string, content []byte) error { return p.add(name, content, 0) }

func (p *Pile) add(name string, content []byte, depth int) error {
	if depth == maxZipDepth || !IsZip(name, content) {
		if len(content) > MaxHandInBytes {
			return p.keep(File{Name: name, TooLarge: true})
		}
		return p.keep(File{Name: name, Content: content})
	}
	entries, err := unzip.Archive(content)
	if err != nil {
		return p.keep(File{Name: name, Unreadable: true})
	}
	if depth > 0 { // Zips within a zip take time to unpack, even if they hold nothing.
		if err := p.count(content); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		if entry.FileInfo().IsDir() || isLitter(entry.Name) {
			continue
		}
		if err := p.addOpened(path.Join(name, entry.Name), entry.FileInfo().Size(), entry.Open, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// AddFrom takes a file or a folder of a file system. Each file's name is its path there, after prefix.
func (p *Pile) AddFrom(files fs.FS, root, prefix string) error {
	return fs.WalkDir(files, root, func(name string, _ fs.DirEntry, _ error) error {
		info, err := fs.Stat(files, name)
		switch {
		case err == nil && info.IsDir(), name != root && isLitter(name):
			return nil
		case err != nil || !info.Mode().IsRegular():
			return p.keep(File{Name: prefix + name, Unreadable: true})
		}
		open := func() (io.ReadCloser, error) { return files.Open(name) }
		return p.addOpened(prefix+name, info.Size(), open, 0)
	})
}

// addOpened reads a file unless its size already says that it is too large. A zip's reader holds it to that size.
func (p *Pile) addOpened(name string, size int64, open func() (io.ReadCloser, error), depth int) error {
	limit := int64(MaxHandInBytes)
	if depth == 0 && hasZipName(name) {
		limit = maxClassBytes
	}
	if size < 0 || size > limit {
		return p.keep(File{Name: name, TooLarge: true})
	}
	file, err := open()
	if err != nil {
		return p.keep(File{Name: name, Unreadable: true})
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		return p.keep(File{Name: name, Unreadable: true})
	}
	return p.add(name, content, depth)
}

// isLitter is true of what systems leave in folders and zips, such as .DS_Store.
func isLitter(name string) bool {
	base := strings.ToLower(path.Base(name))
	return strings.HasPrefix(base, ".") || base == "thumbs.db" || base == "desktop.ini"
}

func (p *Pile) keep(file File) error {
	if len(p.Files) == MaxHandIns {
		return words.Errorf("marks.too-many", MaxHandIns)
	}
	if err := p.count(file.Content); err != nil {
		return err
	}
	p.Files = append(p.Files, file)
	return nil
}

func (p *Pile) count(content []byte) error {
	if p.bytes+len(content) > maxClassBytes {
		return words.Errorf("marks.too-large", maxClassBytes>>20)
	}
	p.bytes += len(content)
	return nil
}

func (f File) read() (*HandIn, error) {
	switch {
	case f.TooLarge:
		return nil, errTooLarge
	case f.Unreadable:
		return nil, words.Errorf("hand-in.unreadable")
	}
	return ReadHandIn(f.Content)
}
