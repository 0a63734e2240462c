package export

import (
	"cmp"
	"image"

	"glassnet/internal/figure"
	"glassnet/internal/figure/curves"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/history"
	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/scene"
)

// A slide's measures, in logical pixels.
const (
	slideWidth, slideHeight = 960, 540
	slideMargin             = 20
	columnGap               = 28
	rowGap                  = 10
	titleHeight             = 24
	lineHeight              = 18
	lossHeight              = 130
	largestNeuron           = 56
)

var (
	titleFont   = paint.Font{Size: 17, Weight: paint.Bold}
	headingFont = paint.Font{Size: 14, Weight: paint.Bold}
	captionFont = paint.Font{Size: 13}
)

// slide lays a run out as a figure.
type slide struct {
	figure.Pen
	captions captions
	content  Content
	view     scene.View
	withLoss bool

	timeline *history.Timeline
	// rival is the pinned run, or nil, and differences are the settings that set it apart.
	rival       *history.Timeline
	differences []*scene.Setting

	main, pinned runPlane
	network      figure.Network
	loss         curves.Loss
}

func newSlide(style Style, timeline *history.Timeline, view scene.View) *slide {
	s := &slide{
		Pen: figure.Pen{
			List:    &paint.List{},
			Type:    style.Typesetter,
			Theme:   paint.ThemeFor(style.Dark, view.SwapColours),
			Scratch: &paint.Scratch{Language: style.Language},
		},
		captions: captions{language: style.Language},
		view:     view,
		timeline: timeline,
	}
	s.network.Lit = figure.NoPart
	s.network.Chosen = figure.NoPart
	return s
}

// render draws the runs, which have been measured, at their finest.
func (s *slide) render(scale float32) *image.RGBA {
	s.compose()
	width := int(paint.Round(slideWidth * scale))
	height := int(paint.Round(slideHeight * scale))
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	raster.Draw(picture, s.List, s.Type, scale)
	return picture
}

// compose fills the list of shapes.
func (s *slide) compose() {
	s.main.follow(s.timeline.Run(), s.view)
	if s.rival != nil {
		s.pinned.follow(s.rival.Run(), s.view)
	}
	for s.layOut() {
		continue
	}
}

func (s *slide) layOut() (unfinished bool) {
	area := paint.Rect{W: slideWidth, H: slideHeight}
	s.Scratch.Reset()
	s.List.Reset(area)
	s.List.Box(area.Inset(-2, -2), 0, s.Theme.Card) // Its soft edge lies outside the picture.
	area = area.Inset(slideMargin, slideMargin)
	title := area.CutTop(titleHeight, rowGap)
	s.wholeLine(cmp.Or(s.content.Title, s.captions.title(s.timeline.Run())), title, titleFont, s.Theme.Text)
	switch {
	case s.content.Compare && s.rival != nil:
		return s.layOutComparison(area)
	case s.content.Draw != nil && s.content.Alone:
		return s.content.Draw(s.Pen, area)
	}
	left := area.CutLeft(area.H-2*lineHeight, columnGap)
	if s.withLoss {
		s.loss.Draw(s.Pen, area.CutBottom(lossHeight, rowGap), s.timeline, s.rival)
	}
	if s.main.model.Data.OnPlane() {
		s.drawKey(&left)
	}
	unfinished = s.drawRun(&s.main, left)
	return s.drawView(area, left) || unfinished
}

// drawView draws what stands beside the plane, whose place is given too.
func (s *slide) drawView(area, plane paint.Rect) (unfinished bool) {
	model := &s.main.model
	switch {
	case s.content.Draw != nil:
		return s.content.Draw(s.Pen, area)
	case model.Data.Drawn(): // No drawing is held out, so there is no confusion to show.
		new(figure.Gallery).DrawByClass(s.Pen, model.Data, area)
		return false
	case model.Data.HasImages():
		s.drawConfusion(area)
		return false
	}
	names := legend.InputNames(nil, s.Scratch, s.timeline.Run())
	s.network.Arrange(s.Pen, area, model.Sizes, largestNeuron, names)
	axes := figure.PlaneAxes(plane, model.Data, &s.view)
	return s.network.Draw(s.Pen, model, axes, names)
}

// wholeLine writes a line in as large a font, up to the given one, as shows all of it.
func (s *slide) wholeLine(text string, area paint.Rect, font paint.Font, color paint.Color) {
	const smallest = 9
	for font.Size > smallest && s.Type.Width(text, font) > area.W {
		font.Size--
	}
	s.Type.Line(s.List, text, area, font, paint.Left, color)
}
