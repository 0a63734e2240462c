package exhibit

import (
	"image"
	"time"

	"glassnet/internal/export"
	"glassnet/internal/paint"
)

// mostPreviewScale bounds a preview's pixels on a fine screen, since they are drawn without the GPU.
const mostPreviewScale = 2

// preview is a figure drawn small, by the code that draws its PNG.
type preview struct {
	// shown stays on the screen while next is being drawn.
	shown, next paint.Picture
	// job is nil unless next is being drawn.
	job *export.DrawingJob
}

// fitted returns the largest rectangle of some proportions in the middle of a room, on whole pixels.
func fitted(width, height int, room paint.Rect) paint.Rect {
	scale := min(room.W/float32(width), room.H/float32(height))
	r := paint.Around(room.Center(), paint.Round(scale*float32(width)), paint.Round(scale*float32(height)))
	r.X = paint.Round(r.X)
	r.Y = paint.Round(r.Y)
	return r
}

// begin draws a figure to fit a room, with so many pixels to a logical one.
func (p *preview) begin(figure *export.Figure, room paint.Rect, scale float32) {
	const bytesInAPixel, leastSide = 4, 2
	r := fitted(figure.Size().Width, figure.Size().Height, room)
	scale = paint.Clamp(scale, 1, mostPreviewScale)
	width, height := max(int(r.W*scale), leastSide), max(int(r.H*scale), leastSide)
	p.next.Resize(width, height)
	p.job = figure.StartDrawing(&image.RGBA{Pix: p.next.Bytes(), Stride: bytesInAPixel * width, Rect: image.Rect(0, 0, width, height)})
}

// advance reports whether the picture has just been finished.
func (p *preview) advance(budget time.Duration) (finished bool) {
	if !p.job.Advance(budget) {
		return false
	}
	p.job = nil
	p.next.Version = p.shown.Version + 1
	p.shown, p.next = p.next, p.shown
	return true
}

func (p *preview) draw(list *paint.List, theme *paint.Theme, room paint.Rect) {
	if p.shown.W == 0 {
		return
	}
	r := fitted(p.shown.W, p.shown.H, room)
	// Each texel's middle then falls on a pixel's, which keeps small text sharp.
	halfTexel := r.W / float32(p.shown.W) / 2
	list.Box(r.Inset(-1, -1), 0, theme.Border)
	list.Picture(&p.shown, paint.Rect{W: float32(p.shown.W), H: float32(p.shown.H)}, r.Inset(halfTexel, halfTexel), 0)
}
