package cli

import (
	"glassnet/internal/app/exhibit"
	"glassnet/internal/app/studio"
	"glassnet/internal/export"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// figureFlags are those of the formats png and svg.
type figureFlags struct {
	View    string `placeholder:"NAME" help:"cli.export.view"`
	Size    string `placeholder:"WxH" help:"cli.export.size"`
	NoTitle bool   `help:"cli.export.no-title"`
}

// check refuses flags that the format would pass over, and a size that is none, before any source is read.
func (f figureFlags) check(format string) error {
	if f != (figureFlags{}) && format != "png" && format != "svg" {
		return words.Errorf("cli.export.not-a-figure", format)
	}
	_, err := export.ParseSize(f.Size)
	return err
}

func (f figureFlags) figure(s *scene.Scene, style export.Style, fallback paint.Face) (*export.Figure, error) {
	size, err := export.ParseSize(f.Size)
	if err != nil {
		return nil, err
	}
	if f.View != "" && f.View != exhibit.Slide {
		return studio.Figure(s, f.View, style.Language, fallback, exhibit.Look{Size: size, Dark: style.Dark, Untitled: f.NoTitle})
	}
	l := lab.New(s)
	return export.NewFigure(l, style, export.Content{Compare: l.Pinned(), Untitled: f.NoTitle}, size)
}
