package widget

import (
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// SqueezedButtons cuts buttons off the left of a row, and makes them all narrower where they would not fit.
// It returns the id of the one that is pressed, or "".
func SqueezedButtons(c *ui.Context, buttons []ui.Button, row *paint.Rect, gap float32) (pressed string) {
	gaps := gap * float32(len(buttons)-1)
	share := min((row.W-gaps)/c.ButtonsWidth(buttons, 0), 1)
	for _, b := range buttons {
		if c.Button(b, row.CutLeft(share*c.ButtonWidth(b), gap)) {
			pressed = b.ID
		}
	}
	return pressed
}
