package cli

import (
	"strconv"

	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

type inspectCommand struct {
	Source      string `arg:"" help:"cli.source"`
	JSON        bool   `help:"cli.json"`
	sourceFlags `embed:""`
}

type inspection struct {
	Rows     int            `json:"rows"`
	Skipped  int            `json:"skipped"`
	Columns  []string       `json:"columns"`
	Inputs   []input        `json:"inputs"`
	Unused   []table.Unused `json:"unused"`
	Label    string         `json:"label"`
	Classes  map[string]int `json:"classes"`
	Epoch    int            `json:"epoch"`
	Settings scene.Settings `json:"settings"`
	Hide     []string       `json:"hide"`
	Warnings []string       `json:"warnings"`
}

func (c *inspectCommand) Run(streams Streams) error {
	source, err := c.open(c.Source, streams)
	if err != nil {
		return err
	}
	if c.JSON {
		return streams.printJSON(inspect(source, streams.Language))
	}
	return streams.printLines(describe(source, streams.Language)...)
}

// inspect gives empty lists in place of null.
func inspect(source *opened, language words.Language) inspection {
	s := source.scene
	found := inspection{
		Rows:     s.Data.Len(),
		Skipped:  source.skipped,
		Columns:  s.Data.Columns,
		Inputs:   inputsOf(source),
		Unused:   append([]table.Unused{}, source.unused...),
		Label:    s.Data.Label,
		Classes:  map[string]int{},
		Epoch:    s.Progress.Epoch,
		Settings: s.Settings,
		Hide:     append([]string{}, s.Settings.View.Hide...),
		Warnings: []string{},
	}
	counts := s.Data.Counts()
	for class, name := range s.Data.Classes {
		found.Classes[name] = counts[class]
	}
	for _, warning := range source.warnings {
		found.Warnings = append(found.Warnings, language.Explain(warning))
	}
	return found
}

// describe quotes every name, so that none can steer the terminal.
func describe(source *opened, language words.Language) []string {
	s := source.scene
	lines := []string{language.Format("cli.inspect.points", s.Data.Len(), usertext.QuoteList(s.Data.Columns))}
	lines = append(lines, describeColumns(source, language)...)
	counts := s.Data.Counts()
	for class, name := range s.Data.Classes {
		lines = append(lines, language.Format("cli.inspect.class", strconv.Quote(name), counts[class]))
	}
	lines = append(lines, language.Format("cli.train.epoch", s.Progress.Epoch))
	for _, setting := range scene.Table {
		lines = append(lines, "  "+setting.Name+"="+setting.Text(&s.Settings))
	}
	return lines
}
