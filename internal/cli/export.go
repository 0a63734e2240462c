package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"glassnet/internal/export"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

type exportCommand struct {
	Source       string `arg:"" help:"cli.source"`
	Format       string `required:"" enum:"${formats}" placeholder:"NAME" help:"cli.export.format"`
	Base         string `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"cli.export.base"`
	Out          string `placeholder:"FILE" help:"cli.export.out"`
	settingFlags `embed:""`
}

// formats holds what each value of --format writes, given the scene and the page's address.
var formats = map[string]func(s *scene.Scene, base string) ([]byte, error){
	"link":  exportLink,
	"embed": exportEmbed,
}

func formatNames() string { return strings.Join(slices.Sorted(maps.Keys(formats)), ",") }

func (c *exportCommand) Run(streams Streams) error {
	s, _, err := c.open(c.Source, streams)
	if err != nil {
		return err
	}
	content, err := formats[c.Format](s, c.Base)
	if err != nil {
		return err
	}
	return streams.save(c.Out, content)
}

func exportLink(s *scene.Scene, base string) ([]byte, error) {
	link, err := s.Link(base)
	return []byte(link + "\n"), err
}

func exportEmbed(s *scene.Scene, base string) ([]byte, error) {
	snippets, err := export.Embed(s, base)
	return fmt.Appendf(nil, "%s\n\n<!-- %s -->\n%s\n", snippets.Element, words.Get("embed.or-frame"), snippets.Frame), err
}
