package plane

import (
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// zoomStep is how much a button or a key magnifies.
const zoomStep = 1.5

// inWindowUnits turns pixels into a window's X and Y, at a zoom of 1.
func (p *Panel) inWindowUnits(pixels paint.Point) paint.Point {
	whole := figure.Unzoomed(p.axes.Rect, p.env.Data())
	return paint.Point{X: 2 * pixels.X / whole.W, Y: 2 * pixels.Y / whole.H}
}

// pan moves the picture by so many pixels.
func (p *Panel) pan(by paint.Point) {
	window := p.env.Lab.View().Window
	shift := p.inWindowUnits(by).Mul(1 / window.Zoom)
	window.X -= shift.X
	window.Y += shift.Y
	p.setWindow(window)
}

// zoom magnifies the picture, keeping the place under at where it is.
func (p *Panel) zoom(factor float32, at paint.Point) {
	const leastZoom = 0.1 // unless the window is wider already
	window := p.env.Lab.View().Window
	zoom := paint.Clamp(window.Zoom*factor, min(leastZoom, window.Zoom), float32(scene.Lookup("window").Max))
	shift := p.inWindowUnits(at.Sub(p.axes.Rect.Center())).Mul(1/window.Zoom - 1/zoom)
	p.setWindow(scene.Window{X: window.X + shift.X, Y: window.Y - shift.Y, Zoom: zoom})
}

// showWholePlane shows the set's bounds, and every point that lies beyond it.
func (p *Panel) showWholePlane() {
	const margin = 0.06 // keeps the outermost points off the edge
	set := p.env.Data()
	r := p.axes.Rect
	whole := scene.Window{Zoom: 1}
	bounds := figure.Unzoomed(r, set)
	axes := figure.WholeAxes(bounds, set, p.axes.Columns)
	needed := bounds
	for i := range set.Len() {
		needed = needed.Including(axes.Point(set, i))
	}
	if needed != bounds {
		shift := p.inWindowUnits(needed.Center().Sub(r.Center()))
		zoom := min(r.W/needed.W, r.H/needed.H) / (1 + margin)
		whole = scene.Window{X: shift.X, Y: -shift.Y, Zoom: max(zoom, float32(scene.Lookup("window").Min))}
	}
	p.setWindow(whole)
}

func (p *Panel) setWindow(window scene.Window) {
	window.X = paint.Clamp(window.X, -scene.MaxPan, scene.MaxPan)
	window.Y = paint.Clamp(window.Y, -scene.MaxPan, scene.MaxPan)
	if !p.env.Hides("window") {
		p.env.Set("window", window.String())
	}
}
