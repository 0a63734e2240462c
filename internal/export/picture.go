package export

import (
	"bytes"
	"image/png"

	"glassnet/internal/figure"
	"glassnet/internal/figure/sheet"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// pictureScale gives a picture 1920 by 1080 pixels.
const pictureScale = 2

// Style is how a picture or a film looks.
type Style struct {
	Typesetter *paint.Typesetter
	Language   words.Language
	Dark       bool
}

// Content says what a picture shows under its title. The zero value is the plane, the network and the loss.
type Content struct {
	// Title, unless it is empty, takes the place of the run's own.
	Title string
	// Draw, unless it is nil, draws a view where the network would be. It is called again while it is unfinished.
	Draw func(pen figure.Pen, area paint.Rect) (unfinished bool)
	// Lit, unless it is nil, tells the points that stand out on the plane.
	Lit func(i int) bool
	// RingRow rings the chosen row on any plane, as one of many columns always does.
	RingRow bool
	// Rows, unless it is nil, is where the rows have been scrolled to.
	Rows *sheet.Place
	// Tall gives Draw the room of the loss too.
	Tall bool
	// Alone gives Draw all the room.
	Alone bool
	// Compare shows the pinned run beside the present one, if there is one.
	Compare bool
}

// Picture returns a lab as it is now, as a PNG for a slide.
func Picture(l *lab.Lab, style Style, content Content) ([]byte, error) {
	l.Measure()
	s := newSlide(style, l.Timeline(), l.Settings().View)
	s.content = content
	s.rival = l.Rival()
	s.differences = l.Differences()
	s.withLoss = len(l.Timeline().Moments()) > 1 && !content.Tall
	var file bytes.Buffer
	err := png.Encode(&file, s.render(pictureScale))
	return file.Bytes(), err
}
