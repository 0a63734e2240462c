package plane

import (
	"strings"

	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// handleKey moves the keyboard's cursor, and uses the tool there.
func (p *Panel) handleKey(event ui.Event) {
	at := p.axes.Rect.Center().Add(p.cursor)
	dx, dy := event.Arrow()
	confirms := event.Is("Enter") || event.Is(" ")
	switch {
	case dx != 0 || dy != 0:
		p.moveCursor(at, paint.Point{X: float32(dx), Y: float32(dy)}, event.Modifiers&ui.Shift != 0)
	case confirms && p.stroke.carrying:
		p.stroke = stroke{}
	case confirms:
		p.useTool(at)
		p.stroke.panning = false
		if p.sketching() {
			p.stroke.carrying = true // The pen stays down until the next Enter.
		}
	case (event.Is("Delete") || event.Is("Backspace")) && !p.env.Hides("erase") && p.editable():
		p.erase(at, at)
	case event.Is("+") || event.Is("="):
		p.zoom(zoomStep, at)
	case event.Is("-"):
		p.zoom(1/zoomStep, at)
	default:
		return
	}
	p.env.UI.ShowFocus()
	p.env.UI.Use()
}

// moveCursor takes a step, and at the edge pans the plane instead.
func (p *Panel) moveCursor(from, direction paint.Point, finely bool) {
	const (
		stepsAcross = 24
		fineSteps   = 5
	)
	r := p.axes.Rect
	step := min(r.W, r.H) / stepsAcross
	if finely {
		step /= fineSteps
	}
	wanted := from.Add(direction.Mul(step))
	to := widget.Nearest(wanted, r.Inset(step/2, step/2))
	p.cursor = to.Sub(r.Center())
	if to != wanted {
		p.pan(to.Sub(wanted))
	}
	if p.stroke.carrying {
		p.dragTool(from, to)
	}
}

// classKeys choose the classes in this order, as they lie on a keyboard.
const classKeys = "1234567890"

func (p *Panel) handleClassKey() {
	key := p.env.Shortcut()
	if len(key.Text) != 1 || !key.Is(key.Text) {
		return
	}
	if class := strings.Index(classKeys, key.Text); class >= 0 {
		p.chooseClass(class)
		p.env.UI.Use()
	}
}
