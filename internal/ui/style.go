package ui

import "glassnet/internal/paint"

// The fonts of the screens.
var (
	Small   = paint.Font{Size: 12}
	Body    = paint.Font{Size: 13}
	Strong  = paint.Font{Size: 13, Weight: paint.Medium}
	Heading = paint.Font{Size: 13, Weight: paint.Bold}
	Title   = paint.Font{Size: 18, Weight: paint.Bold}
	Figure  = paint.Font{Size: 20, Weight: paint.Bold}

	SmallStrong = paint.Font{Size: 12, Weight: paint.Medium}

	tabFont    = paint.Font{Size: 14, Weight: paint.Medium}
	dialogFont = paint.Font{Size: 16, Weight: paint.Bold}
)

// Radius rounds controls, and CardRadius the cards that hold them.
const (
	Radius     = 8
	CardRadius = 12
)

// Sizes that several widgets share.
const (
	mouseRowHeight  = 32
	fingerRowHeight = 44
	// screenMargin keeps dialogs and tooltips off the edges.
	screenMargin = 8
	// The ring round the focus is focusWidth wide, and reaches focusMargin beyond its control.
	focusWidth, focusMargin = 2, 3
	// labelMarkerRadius is that of a marker beside a label.
	labelMarkerRadius = 5.25
)

// How a control shows its state: the opacity of its text, and the share of the text's colour in its background.
const (
	disabledOpacity = 0.35
	hoveredTint     = 0.05
	pressedTint     = 0.12
)

// RowHeight returns the height of a button or select.
func (c *Context) RowHeight() float32 {
	if c.Large {
		return fingerRowHeight
	}
	return mouseRowHeight
}
