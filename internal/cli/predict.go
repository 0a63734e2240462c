package cli

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/export"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/words"
)

type predictCommand struct {
	Scene      string `arg:"" help:"cli.predict.scene"`
	Table      string `arg:"" help:"cli.predict.table"`
	Label      string `placeholder:"COLUMN" help:"cli.predict.label"`
	tableFlags `embed:""`
}

func (c *predictCommand) Run(streams Streams) error {
	s, err := readScene(c.Scene, streams)
	if err != nil {
		return err
	}
	rows, err := c.readRows(s, streams)
	if err != nil {
		return err
	}
	return streams.save(standardStream, export.Predictions(s, rows))
}

func (c *predictCommand) readRows(s *scene.Scene, streams Streams) (*data.Set, error) {
	content, err := readSource(c.Table, streams.In)
	if err != nil {
		return nil, err
	}
	if s.Data.HasImages() {
		if images, err := readImages(c.Table, content, counterpart); images != nil || err != nil {
			return images, err
		}
	}
	t, err := c.survey(content, streams)
	if err != nil {
		return nil, err
	}
	inputs, err := c.inputsFor(s.Data, t, streams)
	if err != nil {
		return nil, err
	}
	if len(inputs) != s.Data.Dims {
		return nil, words.Errorf("cli.predict.columns", s.Data.Dims, quoted(s.Data.Columns))
	}
	result, err := importTable(t, table.Choice{Inputs: inputs, Label: table.NoLabel}, streams)
	if err != nil {
		return nil, err
	}
	streams.say(result.Warnings...)
	return result.Set, nil
}

// inputsFor returns the columns that --columns names, or else those named as the ones that were trained on.
// Where either side has no names, it takes the first measurements.
func (c *predictCommand) inputsFor(trained *data.Set, t *table.Table, streams Streams) ([]int, error) {
	if given, err := c.givenColumns(t); given != nil || err != nil {
		return given, err
	}
	var byName []int
	for _, name := range trained.Columns {
		byName = append(byName, t.Named(name))
	}
	hasOtherColumns := len(t.Columns) > trained.Dims
	if !slices.Contains(byName, -1) && (t.Headed() || hasOtherColumns) {
		return byName, nil
	}
	trainedOnNames := trained.Label != "" && !strings.HasPrefix(trained.Label, "column ")
	if t.Headed() && trainedOnNames {
		return nil, nil
	}
	return c.firstMeasurements(trained.Dims, t, streams)
}

// firstMeasurements says which columns it takes, where there was a choice.
func (c *predictCommand) firstMeasurements(count int, t *table.Table, streams Streams) ([]int, error) {
	label, err := findColumn(t, c.Label, table.NoLabel)
	if err != nil {
		return nil, err
	}
	inputs := t.Default(label, count).Inputs
	if len(t.Columns) > count {
		var names []string
		for _, column := range inputs {
			names = append(names, t.Columns[column].Name)
		}
		streams.say(words.Errorf("cli.predict.using", quoted(names)))
	}
	return inputs, nil
}
