package table

import (
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/job"
)

func TestPerCentIsReadOnTheScaleThatWasLearnt(t *testing.T) {
	const text = "discount,price\n10%,3\n20%,4\n"
	book := workbookOf("<si><t>discount</t></si><si><t>price</t></si>",
		`<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>`+
			`<row><c><v>0.1</v></c><c><v>3</v></c></row><row><c><v>0.2</v></c><c><v>4</v></c></row>`)
	for name, c := range map[string]struct {
		file, learntUnit string
		learntHigh, want float32
		warnings         int
	}{
		"text after a workbook":       {file: text, learntHigh: 0.3, want: 0.1, warnings: 1},
		"a workbook after text":       {file: book, learntUnit: "%", learntHigh: 30, want: 10, warnings: 1},
		"text after text":             {file: text, learntUnit: "%", learntHigh: 30, want: 10},
		"a workbook after a workbook": {file: book, learntHigh: 0.3, want: 0.1},
		"text after bare per cent":    {file: text, learntHigh: 30, want: 10},
	} {
		found, err := Survey([]byte(c.file), Options{})
		if err != nil {
			t.Fatal(err)
		}
		learnt := data.Column{Unit: c.learntUnit, Fit: data.Fit{High: c.learntHigh}}
		trained := &data.Set{Dims: 1, Table: &data.Table{Columns: []data.Column{learnt}}}
		query, err := found.StartQuery(trained, Query{Inputs: []int{0}})
		if err != nil {
			t.Fatal(err)
		}
		job.Finish(query)
		rows, warnings, err := query.Rows()
		if err != nil {
			t.Fatal(err)
		}
		if rows.Cells[0] != c.want || len(warnings) != c.warnings {
			t.Errorf("%s: got %v with the warnings %v, want %v", name, rows.Cells[0], warnings, c.want)
		}
	}
}
