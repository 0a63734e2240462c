package desk

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"glassnet/internal/table"
)

// TableFile is the file that a piece of work's table came from, and how it was read. It lasts while the work is open.
type TableFile struct {
	Name    string
	Content []byte
	Options table.Options
	// Label names the columns that were taken as the label, and Labels those that could be.
	Label, Labels []string
}

// Keep takes a file, so that other columns can be chosen from it, unless it is very large.
func (f *TableFile) Keep(file TableFile) {
	const mostBytes = 32 << 20
	if len(file.Content) <= mostBytes {
		*f = file
	}
}

// TableFileOf returns the file of the present work's table. It has no content where there is none.
func TableFileOf(d *Desk) *TableFile { return &d.present.tableFile }

// FileName returns the name for a file that is made of the present work. It is never that of the work's own table.
func (d *Desk) FileName(extension string) string {
	work := d.present.work
	name := work.Name()
	if own := work.Lab().Data().Table; own != nil {
		name = cmp.Or(name, own.Name)
	}
	stem := cmp.Or(fileStem(name), work.Lab().Settings().Data)
	if strings.EqualFold(stem+extension, name) {
		stem += "-predictions"
	}
	return stem + extension
}

// fileStem returns a name without a table's extension, and without the characters that a file's name cannot have.
func fileStem(name string) string {
	const mostLetters = 60
	name = strings.TrimSuffix(name, ".gz")
	if extension := path.Ext(name); slices.Contains(strings.Fields(".csv .tsv .txt .data .dat .arff .xlsx .xlsm"), strings.ToLower(extension)) {
		name = strings.TrimSuffix(name, extension)
	}
	letters := []rune(name)
	letters = letters[:min(len(letters), mostLetters)]
	isForbidden := func(letter rune) bool { return letter < ' ' || strings.ContainsRune(`/\:*?"<>|`, letter) }
	isLoose := func(letter rune) bool { return isForbidden(letter) || letter == '.' || letter == ' ' }
	// Inside the name a hyphen keeps the words apart. At its ends there is nothing to keep apart.
	letters = []rune(strings.TrimFunc(string(letters), isLoose))
	for i, letter := range letters {
		if isForbidden(letter) {
			letters[i] = '-'
		}
	}
	return string(letters)
}
