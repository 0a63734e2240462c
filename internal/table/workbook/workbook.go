// Package workbook reads the sheets of an .xlsx file as comma-separated text.
//
// It has a small scanner of its own, as encoding/xml would be a large part of the page's download, and takes several
// times as long over a large sheet.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// Separator stands between the cells of a sheet's text.
const Separator = ','

const (
	maxSheets = 1000
	// maxAllSheets bounds the search for the sheet that holds a table.
	maxAllSheets = 4 * data.MaxFileBytes
	// maxListBytes is for the lists of sheets and of styles. Excel allows 65,490 styles, of some 200 bytes each.
	maxListBytes = 32 << 20
)

var (
	errOverlong   = words.Errorf("table.overlong-workbook")
	errNoWorkbook = words.Errorf("table.workbook")
	errDamaged    = words.Errorf("table.damaged-workbook")
	errTooLarge   = words.Errorf("table.large-workbook", data.MaxFileBytes>>20)
)

// Book is an opened workbook.
type Book struct {
	files  map[string]*zip.File
	sheets []sheetEntry
	// texts are the shared strings, one after another, and textEnds says where each ends.
	texts    []byte
	textEnds []int32
	// styles says of each style how it shows a number.
	styles    []shownAs
	since1904 bool
}

type sheetEntry struct {
	name, file string
	hidden     bool
}

// Is reports whether a file is zipped, as a workbook is.
func Is(content []byte) bool { return bytes.HasPrefix(content, []byte("PK\x03\x04")) }

// SheetNames returns those of a workbook, or nil if it cannot be read.
func SheetNames(content []byte) []string {
	book, err := readIndex(content)
	if err != nil {
		return nil
	}
	return book.Names()
}

// Read opens a workbook, and reads all that its sheets share.
func Read(content []byte) (*Book, error) {
	book, err := readIndex(content)
	if err != nil {
		return nil, err
	}
	if err := book.readStyles(); err != nil {
		return nil, err
	}
	return book, book.readTexts()
}

func readIndex(content []byte) (*Book, error) {
	const index = "xl/workbook.xml"
	files, err := unzip.Archive(content)
	if errors.Is(err, unzip.ErrNoArchive) {
		return nil, errDamaged
	}
	if err != nil {
		return nil, err
	}
	book := &Book{files: map[string]*zip.File{}}
	for _, file := range files {
		book.files[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	if book.files[index] == nil {
		return nil, errNoWorkbook
	}
	targets := map[string]string{}
	err = book.scanList("xl/_rels/workbook.xml.rels", func(s *scanner) {
		if s.opens("Relationship") && strings.HasSuffix(s.attribute("Type"), "/worksheet") {
			targets[s.attribute("Id")] = targetPath(s.attribute("Target"))
		}
	})
	if err != nil {
		return nil, err
	}
	err = book.scanList(index, func(s *scanner) {
		switch {
		case s.opens("workbookPr"):
			book.since1904 = slices.Contains([]string{"1", "true"}, s.attribute("date1904"))
		case s.opens("sheet") && book.files[targets[s.attribute("id")]] != nil:
			hidden := strings.HasSuffix(strings.ToLower(s.attribute("state")), "hidden")
			book.sheets = append(book.sheets, sheetEntry{name: s.attribute("name"), file: targets[s.attribute("id")], hidden: hidden})
		}
	})
	if err != nil {
		return nil, err
	}
	return book, book.checkSheets()
}

func (b *Book) checkSheets() error {
	if len(b.sheets) > maxSheets {
		return words.Errorf("table.many-sheets", maxSheets)
	}
	var size uint64
	for _, sheet := range b.sheets {
		size += min(b.files[sheet.file].UncompressedSize64, data.MaxFileBytes) // A larger one is refused unread.
	}
	if size > maxAllSheets {
		return errTooLarge
	}
	return nil
}

func targetPath(target string) string {
	if !strings.HasPrefix(target, "/") {
		target = "/xl/" + target
	}
	return strings.ToLower(path.Clean(target)[1:])
}

// scanList is scan for a file whose every item is kept.
func (b *Book) scanList(name string, visit func(*scanner)) error {
	if file := b.files[name]; file != nil && file.UncompressedSize64 > maxListBytes {
		return errOverlong
	}
	return b.scan(name, visit)
}

// scan visits each tag of one of the workbook's files. A file that is not there has none.
func (b *Book) scan(name string, visit func(*scanner)) error {
	if b.files[name] == nil {
		return nil
	}
	s := b.scanner(name)
	for s.next() {
		visit(s)
	}
	if s.err == io.EOF { //nolint:errorlint // A reader returns it bare.
		return nil
	}
	return s.err
}

// scanner refuses a file by the size that it claims. Package zip holds it to that.
func (b *Book) scanner(name string) *scanner {
	file := b.files[name]
	if file.UncompressedSize64 > data.MaxFileBytes {
		return &scanner{err: errTooLarge}
	}
	unzipped, err := file.Open()
	if err != nil {
		return &scanner{err: errDamaged}
	}
	return newScanner(unzipped, int(file.UncompressedSize64))
}

func (b *Book) readTexts() error {
	var text richText
	start := 0
	return b.scan("xl/sharedstrings.xml", func(s *scanner) {
		b.texts = text.take(b.texts, s)
		if len(b.texts)-start > longestPiece {
			s.err = errOverlong
		}
		if s.closes("si") {
			b.textEnds = append(b.textEnds, int32(len(b.texts)))
			start = len(b.texts)
		}
	})
}

// text returns a shared string, or nil if there is no such one.
func (b *Book) text(index int) []byte {
	switch {
	case index < 0 || index >= len(b.textEnds):
		return nil
	case index == 0:
		return b.texts[:b.textEnds[0]]
	}
	return b.texts[b.textEnds[index-1]:b.textEnds[index]]
}

// richText gathers the runs of a cell's text, without the hints of how it is pronounced.
type richText struct{ inHint bool }

func (r *richText) take(dst []byte, s *scanner) []byte {
	switch {
	case s.closes("rPh"):
		r.inHint = false
	case s.opens("rPh"):
		r.inHint = true
	case s.closes("t") && !r.inHint:
		return s.appendText(dst)
	}
	return dst
}

// Names returns those of all the sheets.
func (b *Book) Names() []string {
	var names []string
	for _, sheet := range b.sheets {
		names = append(names, sheet.name)
	}
	return names
}

// Visible returns the names of the sheets that are not hidden.
func (b *Book) Visible() []string {
	var names []string
	for _, sheet := range b.sheets {
		if !sheet.hidden {
			names = append(names, sheet.name)
		}
	}
	return names
}
