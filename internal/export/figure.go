package export

import (
	"strings"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/svg"
)

// Figure is a picture of a lab as a list of shapes, from which its SVG, its PNG and its preview are all made.
// The lab must stay as it is until the figure is composed.
type Figure struct {
	slide    *slide
	size     Size
	composed bool
}

// NewFigure returns the figure of a lab as it is now, or says why it cannot have this size.
func NewFigure(l *lab.Lab, style Style, content Content, size Size) (*Figure, error) {
	size, err := size.For(content)
	if err != nil {
		return nil, err
	}
	l.Measure()
	s := newSlide(style, l.Timeline(), l.Settings().View)
	s.content = content
	s.page = size.page(content.shape())
	s.rival = l.Rival()
	s.differences = l.Differences()
	s.withLoss = len(l.Timeline().Moments()) > 1 && !content.Tall
	s.follow()
	return &Figure{slide: s, size: size}, nil
}

// Size returns the picture's, with both sides.
func (f *Figure) Size() Size { return f.size }

// Title says what the figure shows, whether or not it is drawn with a title.
func (f *Figure) Title() string { return f.slide.title() }

// compose draws the shapes more finely for about as long as the budget, and reports whether they are at their finest.
func (f *Figure) compose(budget time.Duration) (done bool) {
	if f.composed {
		return true
	}
	f.composed = job.Repeat(budget, func() bool { return !f.slide.layOut() })
	// A view may have written with the screen's scratch text, which lasts only until its next pass.
	shapes := f.slide.List.Shapes
	for i := range shapes {
		shapes[i].Text = strings.Clone(shapes[i].Text)
	}
	return f.composed
}

// SVG returns the figure as a file.
func (f *Figure) SVG() []byte {
	for !f.compose(time.Second) {
		continue
	}
	s := f.slide
	page := svg.Page{Bounds: s.page, Width: f.size.Width, Height: f.size.Height, Title: f.Title(), Language: s.captions.language.String()}
	return svg.Encode(s.List, s.Type, page)
}

// File returns the figure in the format "svg" or "png", at once.
func (f *Figure) File(format string) []byte {
	if format == "svg" {
		return f.SVG()
	}
	png := f.StartPNG()
	job.Finish(png)
	return png.File()
}
