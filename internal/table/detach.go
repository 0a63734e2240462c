package table

import (
	"slices"

	"glassnet/internal/table/plaintext"
	"glassnet/internal/table/workbook"
)

// WithoutFile returns the table as plain data, which can be shown and chosen from, but not imported.
func (t *Table) WithoutFile() *Table {
	plain := *t
	plain.source = &source{sheet: t.source.sheet}
	// Only the survey needs the spellings, which are two thirds of a wide table.
	plain.Columns = slices.Clone(t.Columns)
	for column := range plain.Columns {
		plain.Columns[column].spellings.places = nil
		plain.Columns[column].spellings.found = nil
	}
	return &plain
}

// WithFile undoes [Table.WithoutFile], given the content that was surveyed.
func (t *Table) WithFile(content []byte) (*Table, error) {
	whole := *t
	whole.source = &source{content: content, sheet: t.source.sheet}
	var err error
	switch {
	case t.layout.workbook:
		whole.source.book, err = workbook.Read(content)
	case t.options.Encoding != "":
		whole.source.content, err = plaintext.Recode(content, t.options.Encoding)
	}
	return &whole, err
}
