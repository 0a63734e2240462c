package cli

import "glassnet/internal/export"

type predictCommand struct {
	Scene      string `arg:"" help:"cli.predict.scene"`
	Table      string `arg:"" help:"cli.predict.table"`
	Keep       string `placeholder:"COLUMN,..." help:"cli.predict.keep"`
	Label      string `placeholder:"COLUMN" help:"cli.predict.label"`
	tableFlags `embed:""`
}

func (c *predictCommand) Run(streams Streams) error {
	s, err := readScene(c.Scene, streams)
	if err != nil {
		return err
	}
	content, err := readSource(c.Table, streams.In)
	if err != nil {
		return err
	}
	if s.Data.HasImages() {
		images, err := readImages(c.Table, content, counterpart)
		if err != nil {
			return err
		}
		if images != nil {
			return streams.save(standardStream, export.Predictions(s, images))
		}
	}
	rows, err := c.readTable(content, s.Data, streams)
	if err != nil {
		return err
	}
	return streams.save(standardStream, export.Answers(s, rows))
}
