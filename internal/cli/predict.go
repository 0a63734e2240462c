package cli

import (
	"glassnet/internal/digits/pictures"
	"glassnet/internal/export"
	"glassnet/internal/words"
)

type predictCommand struct {
	Scene      string   `arg:"" help:"cli.predict.scene"`
	Sources    []string `arg:"" name:"table|picture" help:"cli.predict.table"`
	Keep       string   `placeholder:"COLUMN,..." help:"cli.predict.keep"`
	Guesses    bool     `help:"cli.predict.guesses"`
	Label      string   `placeholder:"COLUMN" help:"cli.predict.label"`
	tableFlags `embed:""`
	imageFlags `embed:""`
}

func (c *predictCommand) Run(streams Streams) error {
	s, err := readModel(c.Scene, streams)
	if err != nil {
		return err
	}
	if s.Data.HasImages() {
		return c.predictImages(s, streams)
	}
	content, err := readSource(c.Sources[0], streams.In)
	if err != nil {
		return err
	}
	if len(c.Sources) > 1 || pictures.Is(content) {
		return words.Errorf("cli.predict.one-table")
	}
	rows, err := c.readTable(content, s.Data, streams)
	if err != nil {
		return err
	}
	return streams.save(standardStream, export.Answers(s, rows, c.Guesses))
}
