package cli

import (
	"errors"
	"strings"

	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// tableFlags say how to read a table.
type tableFlags struct {
	Columns  string `placeholder:"A,B" help:"cli.table.columns"`
	Encoding string `placeholder:"NAME" help:"cli.table.encoding"`
}

func (f *sourceFlags) openTable(content []byte, streams Streams) (*opened, error) {
	t, err := f.survey(content, streams)
	if err != nil {
		return nil, err
	}
	choice, err := f.choose(t)
	if err != nil {
		return nil, err
	}
	result, err := importTable(t, choice, streams)
	if err != nil {
		return nil, err
	}
	return &opened{scene: scene.FromPoints(result.Set), warnings: result.Warnings, skipped: result.Skipped}, nil
}

// choose follows --columns, --label and --output, and takes the table's defaults for the rest.
func (f *sourceFlags) choose(t *table.Table) (table.Choice, error) {
	inputs, err := f.givenColumns(t)
	if err != nil {
		return table.Choice{}, err
	}
	label, err := findColumn(t, f.Label, t.DefaultLabel(inputs))
	if err != nil {
		return table.Choice{}, err
	}
	choice := t.Default(label, table.DefaultInputs)
	if inputs != nil {
		choice.Inputs = inputs
	}
	for _, change := range f.changes() {
		if change.Name == "output" {
			choice.Regression = usertext.Fold(change.Value) == "linear"
		}
	}
	return choice, nil
}

func (f *tableFlags) survey(content []byte, streams Streams) (*table.Table, error) {
	survey, err := table.StartSurvey(content, f.Encoding)
	if err != nil {
		return nil, withEncodingHint(err)
	}
	streams.finish(survey, "cli.table.progress")
	t, err := survey.Table()
	return t, withEncodingHint(err)
}

func withEncodingHint(err error) error {
	if errors.Is(err, table.ErrNotUnicode) {
		return words.Errorf("cli.table.not-unicode", err)
	}
	return err
}

// givenColumns returns those that --columns names, or nil.
func (f *tableFlags) givenColumns(t *table.Table) ([]int, error) {
	var columns []int
	for name := range strings.FieldsFuncSeq(f.Columns, func(r rune) bool { return r == ',' }) {
		column, err := t.Find(name)
		if err != nil {
			return nil, err
		}
		columns = append(columns, column)
	}
	return columns, nil
}

// findColumn returns the column that a flag names, or the default where the flag was not given.
func findColumn(t *table.Table, name string, defaultColumn int) (int, error) {
	if name == "" {
		return defaultColumn, nil
	}
	return t.Find(name)
}

func importTable(t *table.Table, choice table.Choice, streams Streams) (*table.Result, error) {
	importing, err := t.StartImport(choice)
	if err != nil {
		return nil, err
	}
	streams.finish(importing, "cli.table.progress")
	return importing.Result()
}
