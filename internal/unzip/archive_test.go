package unzip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"glassnet/internal/words"
)

// listedOften returns a zip that stores one file, and lists it many times.
func listedOften(content string, times int) []byte {
	const countAt, listSizeAt = 8, 12
	single, _ := Folder(fstest.MapFS{"a": {Data: []byte(content)}})
	listAt := bytes.Index(single, []byte("PK\x01\x02"))
	endAt := bytes.Index(single, []byte("PK\x05\x06"))
	list := bytes.Repeat(single[listAt:endAt], times)
	end := single[endAt:]
	binary.LittleEndian.PutUint16(end[countAt:], uint16(times))
	binary.LittleEndian.PutUint16(end[countAt+2:], uint16(times))
	binary.LittleEndian.PutUint32(end[listSizeAt:], uint32(len(list)))
	return bytes.Join([][]byte{single[:listAt], list, end}, nil)
}

func TestAZipThatWouldUnpackWithoutEndIsRefused(t *testing.T) {
	text := strings.Repeat("a", 1000)
	if files, err := Archive(listedOften(text, 1)); err != nil || len(files) != 1 {
		t.Errorf("a sound zip gave %d files, %v", len(files), err)
	}
	if files, err := Archive(listedOften("", 3)); err != nil || len(files) != 3 {
		t.Errorf("three empty files gave %d, %v", len(files), err)
	}
	if _, err := Archive(listedOften(text, 3)); !errors.Is(err, ErrNoArchive) {
		t.Errorf("files that share their bytes gave %v", err)
	}
	if _, err := Archive(listedOften("", mostEntries+1)); err == nil || !strings.Contains(words.English.Explain(err), "500000") {
		t.Errorf("too many files gave %v", err)
	}
}

// FuzzArchive checks that no file unpacks to more than it claims, which is what the readers' limits rely on.
func FuzzArchive(f *testing.F) {
	f.Add(listedOften("x,y", 1))
	f.Add(listedOften("x,y", 2))
	f.Fuzz(func(t *testing.T, content []byte) {
		files, _ := Archive(content)
		for _, file := range files {
			reader, err := file.Open()
			if err != nil {
				continue
			}
			if size, _ := io.Copy(io.Discard, reader); uint64(size) > file.UncompressedSize64 {
				t.Fatalf("%d bytes, of %d claimed", size, file.UncompressedSize64)
			}
		}
	})
}
