package table

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/table/workbook"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// source is a file's text, or a workbook's sheet as text. It can be read again and again.
type source struct {
	content []byte
	book    *workbook.Book
	sheet   string
}

func (s *source) text() *plaintext.Reader {
	if s.book != nil {
		sheet := s.book.Open(s.sheet)
		return plaintext.New(sheet, sheet.Progress)
	}
	return plaintext.Of(s.content)
}

func open(content []byte, options Options) (*source, *layout, error) {
	const oldExcelStart = "\xd0\xcf\x11\xe0"
	switch {
	case len(content) > data.MaxFileBytes:
		return nil, nil, words.Errorf("host.too-large", data.MaxFileBytes>>20)
	case bytes.HasPrefix(content, []byte(oldExcelStart)):
		return nil, nil, words.Errorf("table.old-workbook")
	case workbook.Is(content):
		return openWorkbook(content, options)
	case options.Encoding != "":
		recoded, err := plaintext.Recode(content, options.Encoding)
		if err != nil {
			return nil, nil, words.Errorf("table.unknown-encoding", strconv.Quote(options.Encoding), strings.Join(Encodings, ", "))
		}
		content = recoded
	}
	file := &source{content: content}
	found, err := findLayout(file, options)
	return file, found, err
}

// Sheets returns the names of a workbook's sheets, and nil for any other file.
func Sheets(content []byte) []string { return workbook.SheetNames(content) }

// openWorkbook opens the sheet that the options name, or else the first that holds a table.
func openWorkbook(content []byte, options Options) (*source, *layout, error) {
	book, err := workbook.Read(content)
	if err != nil {
		return nil, nil, err
	}
	candidates := book.Visible()
	if options.Sheet != "" {
		name, err := findSheet(book.Names(), options.Sheet)
		if err != nil {
			return nil, nil, err
		}
		candidates = []string{name}
	}
	options.Separator = workbook.Separator
	var best *source
	var bestLayout *layout
	err = errNoTable
	for _, name := range candidates {
		sheet := &source{book: book, sheet: name}
		found, refusal := findLayout(sheet, options)
		switch {
		case refusal == errNoTable: //nolint:errorlint // It is never wrapped.
		case refusal != nil:
			return nil, nil, refusal
		case found.isSubstantial():
			return sheet, found, nil
		case best == nil || len(found.names) > len(bestLayout.names):
			best, bestLayout, err = sheet, found, nil
		}
	}
	return best, bestLayout, err
}

// findSheet takes a name in any letter case, or a number from 1.
func findSheet(names []string, wanted string) (string, error) {
	if place := slices.IndexFunc(names, func(name string) bool { return sameName(name, wanted) }); place >= 0 {
		return names[place], nil
	}
	if place, _ := strconv.Atoi(wanted); place >= 1 && place <= len(names) {
		return names[place-1], nil
	}
	return "", words.Errorf("table.no-such-sheet", strconv.Quote(wanted), usertext.QuoteList(names))
}
