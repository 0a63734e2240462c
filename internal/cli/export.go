package cli

import (
	"fmt"

	"glassnet/assets"
	"glassnet/internal/export"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

type exportCommand struct {
	Source      string `arg:"" help:"cli.source"`
	Format      string `required:"" enum:"${formats}" placeholder:"NAME" help:"cli.export.format"`
	Base        string `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"cli.export.base"`
	Out         string `placeholder:"FILE" help:"cli.export.out"`
	Epochs      uint16 `placeholder:"N" help:"cli.export.epochs"`
	sourceFlags `embed:""`
}

func formatNames() string {
	names := "link,embed"
	for _, format := range export.Formats {
		names += "," + format.Name
	}
	return names
}

func (c *exportCommand) Run(streams Streams) error {
	s, err := c.open(c.Source, streams)
	if err != nil {
		return err
	}
	content, err := c.write(s.Scene)
	if err != nil {
		return err
	}
	return streams.save(c.Out, content)
}

func (c *exportCommand) write(s *scene.Scene) (content []byte, err error) {
	typesetter := paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))
	switch c.Format {
	case "link":
		return exportLink(s, c.Base)
	case "embed":
		return exportEmbed(s, c.Base)
	case "csv":
		return export.Points(s), nil
	case "png":
		return export.PNG(lab.New(s), typesetter)
	case "gif":
		for film := export.NewFilm(s, int(c.Epochs), typesetter); content == nil && err == nil; {
			content, err = film.Advance()
		}
		return content, err
	}
	return export.Model(s, c.Format)
}

func exportLink(s *scene.Scene, base string) ([]byte, error) {
	link, err := s.Link(base)
	return []byte(link + "\n"), err
}

func exportEmbed(s *scene.Scene, base string) ([]byte, error) {
	snippets, err := export.Embed(s, base)
	return fmt.Appendf(nil, "%s\n\n<!-- %s -->\n%s\n", snippets.Element, words.Get("embed.or-frame"), snippets.Frame), err
}
