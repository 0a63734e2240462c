package cli

import (
	"fmt"

	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/systemfont"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

type exportCommand struct {
	Source      string `arg:"" help:"cli.source"`
	Format      string `required:"" enum:"${formats}" placeholder:"NAME" help:"cli.export.format"`
	Base        string `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"cli.export.base"`
	Out         string `placeholder:"FILE" help:"cli.export.out"`
	Site        string `placeholder:"DIR" help:"cli.export.site"`
	Epochs      uint16 `placeholder:"N" help:"cli.export.epochs"`
	Picture     string `default:"glassnet.png" placeholder:"URL" help:"cli.export.picture"`
	figureFlags `embed:""`
	sourceFlags `embed:""`
}

func formatNames() string {
	names := "html,link,embed,picture-link"
	for _, format := range export.Formats {
		names += "," + format.Name
	}
	return names
}

func (c *exportCommand) Run(streams Streams) error {
	if err := checkDestination(c.Out); err != nil {
		return err
	}
	if err := c.check(c.Format); err != nil {
		return err
	}
	if c.Epochs > 0 && c.Format != "gif" {
		streams.say(words.Errorf("cli.export.epochs-unused"))
	}
	c.takesLessons = c.Format == "html" || c.Format == "link"
	source, err := c.open(c.Source, streams)
	if err != nil {
		return err
	}
	content, err := c.write(source, streams)
	if err != nil {
		return err
	}
	return streams.save(c.Out, content)
}

func (c *exportCommand) write(source *opened, streams Streams) ([]byte, error) {
	s := source.scene
	language := s.Settings.View.Lang.Or(streams.Language)
	face := systemfont.New(func(warning error) { streams.say(warning) })
	style := export.Style{
		Typesetter: paint.NewTypesetter(face),
		Language:   language,
		Dark:       s.Settings.View.Theme == scene.DarkTheme,
	}
	switch c.Format {
	case "link":
		link, leftOut, err := linked(source, streams).LinkWithWarnings(c.Base)
		streams.say(leftOut...)
		return []byte(link + "\n"), err
	case "embed":
		work, _ := workspace.Open(s) // The figure itself warns of a workspace that it cannot read.
		snippets, err := export.EmbedSnippets(s, work.HasOwnLesson(), c.Base, language)
		streams.say(snippets.LeftOut...)
		return fmt.Appendf(nil, "%s\n\n<!-- %s -->\n%s\n", snippets.Element, language.Get("embed.or-frame"), snippets.Frame), err
	case "picture-link":
		link, leftOut, err := s.LinkWithWarnings(c.Base)
		streams.say(leftOut...)
		snippets := export.NewPictureLink(s, link, c.Picture, language)
		return fmt.Appendf(nil, "%s\n\n%s\n", snippets.Markdown, snippets.HTML), err
	case "html":
		return writeOneFile(source, c.Site, c.Base, streams)
	case "csv":
		return export.Points(s), nil
	case "png", "svg":
		figure, err := c.figure(s, style, face)
		if err != nil {
			return nil, err
		}
		return figure.File(c.Format), nil
	case "gif":
		film := export.StartFilm(s, int(c.Epochs), style)
		streams.finish(film, "export.filming")
		if note := film.Note(); note != nil {
			streams.say(note)
		}
		return film.File()
	}
	return export.Model(s, c.Format)
}

// linked returns the scene of a source's link. For a lesson's file, that is the one which Share gives at its first step.
func linked(source *opened, streams Streams) *scene.Scene {
	if source.lesson == nil {
		return source.scene
	}
	if source.lesson.Warning != nil {
		streams.say(source.lesson.Warning)
	}
	return workspace.ForLesson(source.lesson, &source.scene.Settings.View).Linked()
}
