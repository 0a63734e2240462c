// Package zoom works out how large the whole interface is drawn, from the setting `text-size` and the window.
package zoom

import (
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Usual is the size at which nothing is enlarged, in per cent.
const Usual = 100

// The smallest screen that is worth enlarging to, after the enlarging. Its content may scroll, but not its dialogs.
const (
	leastWidth  = 325
	leastHeight = 220
)

// Largest returns the size, in per cent, beyond which a window has no room for the controls.
func Largest(window ui.Display) int {
	const step = 5
	size := min(Usual*window.Width/leastWidth, Usual*window.Height/leastHeight)
	return max(int(size)/step*step, Usual)
}

// Factor returns how many of the window's pixels one of the screen's takes, at a size in per cent.
func Factor(size int, window ui.Display) float32 {
	return float32(min(size, Largest(window))) / Usual
}

// Display returns a window as the screen sees it, which is enlarged by a factor.
func Display(window ui.Display, factor float32) ui.Display {
	window.Width /= factor
	window.Height /= factor
	window.Scale *= factor
	return window
}

// Event returns an event of the window with its place on the screen.
func Event(event ui.Event, factor float32) ui.Event {
	event.At = event.At.Mul(1 / factor)
	event.Delta = event.Delta.Mul(1 / factor)
	return event
}

// Fit calls layout with an area. Where enlarging has left that too low, it gives it a taller one, which scrolls.
func Fit(c *ui.Context, area paint.Rect, planeAlone bool, layout func(paint.Rect)) {
	const (
		// A narrow area has its panels one above another.
		leastSideBySide  = 524
		leastHigh        = 330
		leastHighStacked = 450
		leastHighAlone   = 220
	)
	least := float32(leastHigh)
	if planeAlone {
		least = leastHighAlone
	} else if area.W < leastSideBySide {
		least = leastHighStacked
	}
	if c.Zoom <= 1 || area.H >= least {
		layout(area)
		return
	}
	page := c.BeginScroll("enlarged", area)
	layout(paint.Rect{X: page.Content.X, Y: page.Content.Y, W: area.W, H: least})
	page.Content.Y += least
	c.EndScroll(page)
}
