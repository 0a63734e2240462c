package unzip

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"

	"glassnet/internal/words"
)

// mostOfAFile is a byte more than any reader takes of one file in a folder. web/folder.js has the same.
const mostOfAFile = 32<<20 + 1

// Folder returns all the files in a folder as a zip, for a program that takes only single files. A huge one is cut
// short, so that it is refused alone.
func Folder(folder fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if packed.Len() > maxBytes {
			return words.Errorf("host.too-large", maxMegabytes)
		}
		return pack(archive, folder, name)
	})
	if err != nil {
		return nil, err
	}
	err = archive.Close()
	return packed.Bytes(), err
}

func pack(archive *zip.Writer, folder fs.FS, name string) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name})
	if err != nil {
		return err
	}
	_, err = io.Copy(entry, io.LimitReader(file, mostOfAFile))
	return err
}
