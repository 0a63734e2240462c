package handwriting

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// weights shows each first-layer neuron's weights as a picture.
type weights struct {
	env     *panel.Env
	gallery gallery
	shown   grid
}

func (w *weights) Layout(r paint.Rect) {
	const (
		fewNeurons   = 20
		leastForBig  = 300
		bigImageSide = 96
	)
	env := w.env
	r = explained(env, r, env.Words.Get("digits.weights.help"))
	env.UI.Add(ui.Node{ID: "weights", Role: ui.RoleImage, Label: env.Words.Get("digits.weights"), Bounds: r})
	model := env.Work.Reader().Model()
	if model == nil {
		return
	}
	neurons := model.Net.Config().Sizes[1]
	side := float32(imageSide)
	if neurons <= fewNeurons && r.H > leastForBig {
		side = bigImageSide
	}
	page := w.gallery.pages(env, r, neurons, side)
	w.shown = page
	if !env.Painting() {
		return
	}
	w.gallery.fill(env, page, panel.Cell{}, model.Revision, func(slot int) {
		w.gallery.images.PutWeights(env.UI.Theme, slot, model.Net, page.first+slot)
	})
	for slot := range page.count {
		w.gallery.images.Draw(env.Pen(), slot, page.square(slot))
	}
}

func (w *weights) Illustration() panel.Drawing {
	model := w.env.Work.Reader().Model()
	if model == nil {
		return nil
	}
	shown := w.shown
	if neurons := model.Net.Config().Sizes[1]; shown.count == 0 || shown.first+shown.count > neurons {
		const firstPage = 50 // for a view that has not been on the screen with this network
		shown = grid{count: min(neurons, firstPage)}
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		page := largestGrid(area, shown.count)
		images := &figure.Gallery{}
		images.Begin(page.count)
		for slot := range page.count {
			images.PutWeights(pen.Theme, slot, model.Net, shown.first+slot)
			images.Draw(pen, slot, page.square(slot))
		}
		return false
	}
}
