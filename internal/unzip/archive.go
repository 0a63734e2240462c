package unzip

import (
	"archive/zip"
	"bytes"
	"errors"

	"glassnet/internal/words"
)

// mostEntries allows for 200,000 pictures, each with the hidden copy that macOS adds.
const mostEntries = 500_000

// ErrNoArchive is for content that is no zip, or a damaged one.
var ErrNoArchive = errors.New("no zip")

// Archive lists the files of a zip. Any error but [ErrNoArchive] is a refusal in words.
func Archive(content []byte) ([]*zip.File, error) {
	// Package zip makes room for every entry that it finds, whatever number the zip claims.
	const entryStart = "PK\x01\x02"
	if bytes.Count(content, []byte(entryStart)) > mostEntries {
		return nil, words.Errorf("host.zip-crowded", mostEntries)
	}
	archive, _ := zip.NewReader(bytes.NewReader(content), int64(len(content))) // No name is ever used as a path.
	if archive == nil {
		return nil, ErrNoArchive
	}
	// Where files share their bytes, a small zip can unpack without end.
	room := uint64(len(content))
	for _, file := range archive.File {
		if file.CompressedSize64 > room {
			return nil, ErrNoArchive
		}
		room -= file.CompressedSize64
	}
	return archive.File, nil
}
