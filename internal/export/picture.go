package export

import (
	"cmp"

	"glassnet/internal/figure"
	"glassnet/internal/figure/sheet"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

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
	// Part, unless it is Whole, is all that is drawn.
	Part Part
	// Shape, unless it is empty, takes the place of a slide's as the least room, in logical pixels.
	Shape paint.Rect
	// Untitled leaves the title out, for a paper that has its own caption.
	Untitled bool
}

// Part is what a picture can show alone, without the help of a view.
type Part int

// The parts.
const (
	Whole Part = iota
	PlaneAlone
	NetworkAlone
	Diagram
	DiagramWithWeights
)

// ShapeFor returns the [Content.Shape] for a drawing that stands alone, and needs some height at a given width.
// It is empty where a slide has room enough.
func ShapeFor(heightAt func(width float32) float32) paint.Rect {
	height := heightAt(slideWidth-2*slideMargin) + 2*slideMargin + titleHeight + rowGap
	if height <= slideHeight {
		return paint.Rect{}
	}
	return paint.Rect{W: slideWidth, H: paint.Round(height) + 1}
}

func (c Content) shape() paint.Rect {
	shape := cmp.Or(c.Shape, paint.Rect{W: slideWidth, H: slideHeight})
	if c.Untitled && !c.Shape.Empty() {
		shape.H -= titleHeight + rowGap
	}
	return shape
}

// Picture returns a lab as it is now, as a PNG for a slide.
func Picture(l *lab.Lab, style Style, content Content) ([]byte, error) {
	f, err := NewFigure(l, style, content, Size{})
	if err != nil {
		return nil, err
	}
	return f.File("png"), nil
}
