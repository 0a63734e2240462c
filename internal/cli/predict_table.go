package cli

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/table"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// readTable takes every row of a table as the trained set's own were taken.
func (c *predictCommand) readTable(content []byte, trained *data.Set, streams Streams) (*data.Rows, error) {
	options, err := c.options()
	if err != nil {
		return nil, err
	}
	options.Expected = trained.Columns
	options.Learnt = table.LearntFrom(trained)
	if options.Missing == nil && trained.Table != nil {
		options.Missing = trained.Table.Missing
	}
	t, err := survey(content, options, streams)
	if err != nil {
		return nil, err
	}
	query := table.Query{Fill: trained.Table != nil && c.fills(trained.Table.FillsGaps)}
	query.Keep, _, err = t.FindAll(c.Keep)
	if err != nil {
		return nil, err
	}
	query.Inputs, err = c.inputsFor(trained, t, streams)
	if err != nil {
		return nil, err
	}
	if len(query.Inputs) != trained.Dims {
		return nil, words.Errorf("cli.predict.columns", trained.Dims, usertext.QuoteList(trained.Columns))
	}
	reading, err := t.StartQuery(trained, query)
	if err != nil {
		return nil, withFlagHint(err)
	}
	streams.finish(reading, "cli.table.progress")
	rows, warnings, err := reading.Rows()
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		streams.say(withFlagHint(warning))
	}
	return rows, nil
}

// inputsFor returns the columns that --columns names, or else those named as the ones that were trained on.
// Where either side has no names, it goes by their order.
func (c *predictCommand) inputsFor(trained *data.Set, t *table.Table, streams Streams) ([]int, error) {
	if c.Columns != "" && !c.wantsAllColumns() {
		given, _, err := t.FindAll(c.Columns)
		return given, err
	}
	var byName []int
	var lacking []string
	for _, name := range trained.Columns {
		column := t.Named(name)
		byName = append(byName, column)
		if column < 0 {
			lacking = append(lacking, name)
		}
	}
	hasOtherColumns := len(t.Columns) > trained.Dims
	if lacking == nil && (t.Headed() || hasOtherColumns) {
		return byName, nil
	}
	trainedOnNames := trained.Label != "" && !strings.HasPrefix(trained.Label, "column ")
	if t.Headed() && trainedOnNames {
		return nil, words.Errorf("cli.predict.lacking", usertext.QuoteList(lacking))
	}
	return c.inputsInOrder(trained, t, streams)
}

// inputsInOrder says which columns it takes, where there was a choice.
func (c *predictCommand) inputsInOrder(trained *data.Set, t *table.Table, streams Streams) ([]int, error) {
	label, _, err := t.FindAll(c.Label)
	if err != nil {
		return nil, err
	}
	var inputs []int
	for column := range t.Columns {
		if !slices.Contains(label, column) {
			inputs = append(inputs, column)
		}
	}
	if len(inputs) > trained.Dims && !trained.HasText() {
		inputs = t.FirstInputs(label, trained.Dims)
	}
	inputs = inputs[:min(len(inputs), trained.Dims)]
	if len(t.Columns) > trained.Dims {
		streams.say(words.Errorf("cli.predict.using", usertext.QuoteList(t.Names(inputs))))
	}
	return inputs, nil
}
