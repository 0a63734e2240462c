package plane

import (
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// zoomStep is how much a button or a key magnifies.
const zoomStep = 1.5

// windowUnits returns how much of a window's X or Y one pixel is, at a zoom of 1.
func (p *Panel) windowUnits() float32 { return 2 / max(min(p.axes.Rect.W, p.axes.Rect.H), 1) }

// pan moves the picture by so many pixels.
func (p *Panel) pan(by paint.Point) {
	window := p.env.Lab.View().Window
	perPixel := p.windowUnits() / window.Zoom
	window.X -= by.X * perPixel
	window.Y += by.Y * perPixel
	p.setWindow(window)
}

// zoom magnifies the picture, keeping the place under at where it is.
func (p *Panel) zoom(factor float32, at paint.Point) {
	const leastZoom = 0.1
	window := p.env.Lab.View().Window
	zoom := paint.Clamp(window.Zoom*factor, leastZoom, float32(scene.Lookup("window").Max))
	shift := at.Sub(p.axes.Rect.Center()).Mul(p.windowUnits() * (1/window.Zoom - 1/zoom))
	p.setWindow(scene.Window{X: window.X + shift.X, Y: window.Y - shift.Y, Zoom: zoom})
}

func (p *Panel) showWholePlane() { p.setWindow(scene.Window{Zoom: 1}) }

func (p *Panel) setWindow(window scene.Window) {
	window.X = paint.Clamp(window.X, -scene.MaxPan, scene.MaxPan)
	window.Y = paint.Clamp(window.Y, -scene.MaxPan, scene.MaxPan)
	if !p.env.Hides("window") {
		p.env.Set("window", window.String())
	}
}
