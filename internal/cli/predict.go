package cli

import (
	"slices"
	"strconv"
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
	content, err := readSource(c.Scene, streams.In)
	if err != nil {
		return err
	}
	s, _, err := scene.Open(content)
	if err != nil {
		return err
	}
	if content, err = readSource(c.Table, streams.In); err != nil {
		return err
	}
	var rows *data.Set
	if s.Data.Images != nil {
		rows, err = readImages(c.Table, content, false)
	}
	if rows == nil && err == nil {
		rows, err = c.readRows(s, content, streams)
	}
	if err != nil {
		return err
	}
	return streams.save("", export.Predictions(s, rows))
}

func (c *predictCommand) readRows(s *scene.Scene, content []byte, streams Streams) (*data.Set, error) {
	t, err := c.survey(content, streams)
	if err != nil {
		return nil, err
	}
	inputs, err := c.inputs(t)
	if inputs == nil && err == nil {
		inputs, err = c.matchColumns(s, t, streams)
	}
	if err != nil {
		return nil, err
	}
	if len(inputs) != s.Data.Dims {
		return nil, words.Errorf("cli.predict.columns", s.Data.Dims, quoted(s.Data.Columns))
	}
	points, err := take(t, table.Choice{Inputs: inputs, Label: table.NoLabel}, streams)
	if err != nil {
		return nil, err
	}
	streams.sayAll(points.Warnings)
	return points.Set, nil
}

// matchColumns finds the scene's inputs by name. Where either side has no names, it takes the first
// measurements, and says which they are.
func (c *predictCommand) matchColumns(s *scene.Scene, t *table.Table, streams Streams) (inputs []int, err error) {
	for _, name := range s.Data.Columns {
		inputs = append(inputs, t.Named(name))
	}
	if !slices.Contains(inputs, -1) && (t.Headed() || len(t.Columns) > s.Data.Dims) {
		return inputs, nil
	}
	if t.Headed() && s.Data.Label != "" && !strings.HasPrefix(s.Data.Label, "column ") {
		return nil, nil
	}
	label := table.NoLabel
	if c.Label != "" {
		if label, err = t.Find(c.Label); err != nil {
			return nil, err
		}
	}
	var names []string
	inputs = t.Default(label, s.Data.Dims).Inputs
	for _, column := range inputs {
		names = append(names, t.Columns[column].Name)
	}
	if len(t.Columns) > s.Data.Dims {
		streams.say(words.Format("cli.predict.using", quoted(names)))
	}
	return inputs, nil
}

// quoted lists names so that none can steer the terminal.
func quoted(names []string) string {
	const most = 12
	var list []string
	for _, name := range names[:min(len(names), most)] {
		list = append(list, strconv.Quote(name))
	}
	if len(names) > most {
		list = append(list, "…")
	}
	return strings.Join(list, ", ")
}
