package export

import (
	"image"

	"glassnet/internal/figure"
	"glassnet/internal/figure/curves"
	"glassnet/internal/lab/history"
	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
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
	smallestText            = 9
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
	// page is all the room, in logical pixels.
	page paint.Rect

	timeline *history.Timeline
	// rival is the pinned run, or nil, and differences are the settings that set it apart.
	rival       *history.Timeline
	differences []*scene.Setting

	main, pinned runPlane
	network      figure.Network
	loss         curves.Loss
}

func newSlide(style Style, timeline *history.Timeline, view scene.View) *slide {
	view.Window = slicing.WindowWithEveryPoint(timeline.Run().Data(), &view)
	s := &slide{
		Pen: figure.Pen{
			List:    &paint.List{},
			Type:    style.Typesetter,
			Theme:   paint.ThemeFor(style.Dark, view.SwapColours),
			Scratch: &paint.Scratch{Language: style.Language},
		},
		captions: captions{language: style.Language},
		view:     view,
		page:     paint.Rect{W: slideWidth, H: slideHeight},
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
	s.follow()
	for s.layOut() {
		continue
	}
}

// follow takes the runs as they are now.
func (s *slide) follow() {
	s.main.follow(s.timeline.Run(), s.view)
	if s.rival != nil {
		s.pinned.follow(s.rival.Run(), s.view)
	}
}

func (s *slide) title() string {
	switch {
	case s.content.Title != "":
		return s.content.Title
	case s.content.Part == Diagram: // It shows nothing of the training.
		return s.captions.shape(s.timeline.Run())
	}
	return s.captions.title(s.timeline.Run())
}

// room returns the middle of the page. A figure stretches only so far to fill a page of other proportions.
func (s *slide) room() paint.Rect {
	const mostWider, mostTaller = 2, 1.4
	shape := s.content.shape()
	room := paint.Around(s.page.Center(), min(s.page.W, mostWider*shape.W), min(s.page.H, mostTaller*shape.H))
	return room.Inset(slideMargin, slideMargin)
}

func (s *slide) layOut() (unfinished bool) {
	const mostPlaneShare = 0.56
	s.Scratch.Reset()
	s.List.Reset(s.page)
	s.List.Box(s.page.Inset(-2, -2), 0, s.Theme.Card) // Its soft edge lies outside the picture.
	area := s.room()
	if !s.content.Untitled {
		s.drawTitle(area.CutTop(titleHeight, rowGap))
	}
	switch {
	case s.content.Part != Whole:
		return s.layOutPart(area)
	case s.content.Compare && s.rival != nil:
		return s.layOutComparison(area)
	case s.content.Draw != nil && s.content.Alone:
		return s.content.Draw(s.Pen, area)
	}
	left := area.CutLeft(min(area.H-2*lineHeight, area.W*mostPlaneShare), columnGap)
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
	return s.drawNetwork(area, plane)
}

// drawTitle writes the title on one line, or on more where no font is small enough for that.
func (s *slide) drawTitle(area paint.Rect) {
	title := s.title()
	small := paint.Font{Size: smallestText, Weight: titleFont.Weight}
	if s.Type.Width(title, small) <= area.W {
		s.wholeLine(title, area, titleFont, s.Theme.Text)
		return
	}
	_, area.H = s.Type.Block(title, small, area.W)
	s.Type.Paragraph(s.List, title, area, small, paint.Left, s.Theme.Text)
}

// wholeLine writes a line in as large a font, up to the given one, as shows all of it.
func (s *slide) wholeLine(text string, area paint.Rect, font paint.Font, color paint.Color) {
	for font.Size > smallestText && s.Type.Width(text, font) > area.W {
		font.Size--
	}
	s.Type.Line(s.List, text, area, font, paint.Left, color)
}
