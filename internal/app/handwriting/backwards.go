package handwriting

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// backwards shows the image that the network takes most surely for each digit.
type backwards struct {
	env     *panel.Env
	job     digits.DreamJob
	gallery gallery
}

func (b *backwards) Work(budget time.Duration) (busy bool) {
	model := b.env.Work.Reader().Model()
	if model == nil {
		return false
	}
	pictures := b.job.Pictures
	b.job.Follow(model)
	done := b.job.Advance(budget)
	if b.job.Pictures != pictures {
		b.env.Frame.Repaint()
	}
	return !done
}

func (b *backwards) Stop() { b.job.Cancel() }

func (b *backwards) Layout(r paint.Rect) {
	env := b.env
	r = explained(env, r, widget.Dated(env, b.job.Epoch, env.Words.Get("digits.backwards.help")))
	env.UI.Add(ui.Node{ID: "backwards", Role: ui.RoleImage, Label: env.Words.Get("digits.backwards"), Bounds: r})
	model := env.Work.Reader().Model()
	if model == nil || !env.Painting() || len(b.job.Images) != len(model.Classes) {
		return
	}
	page := largestGrid(r, len(model.Classes))
	b.gallery.fill(env, page, panel.Cell{}, b.job.Pictures, func(class int) {
		b.gallery.images.PutPixels(env.UI.Theme, class, b.job.Images[class][:])
	})
	drawNamed(env.Pen(), &b.gallery.images, page, func(class int) string { return model.Classes[class] })
}

// drawNamed draws a page of images, each with a name in its corner.
func drawNamed(pen figure.Pen, images *figure.Gallery, page grid, nameOf func(slot int) string) {
	for slot := range page.count {
		images.Draw(pen, slot, page.square(slot))
	}
	for slot := range page.count {
		corner := page.square(slot).Inset(space.Small, space.Tiny)
		pen.Type.Line(pen.List, nameOf(slot), corner.CutTop(space.Padding, 0), ui.Heading, paint.Left, pen.Theme.Accent)
	}
}

func (b *backwards) Illustration() panel.Drawing {
	model := b.env.Work.Reader().Model()
	if model == nil || len(b.job.Images) != len(model.Classes) {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		images := &figure.Gallery{}
		images.Begin(len(model.Classes))
		for class := range model.Classes {
			images.PutPixels(pen.Theme, class, b.job.Images[class][:])
		}
		drawNamed(pen, images, largestGrid(area, len(model.Classes)), func(class int) string { return model.Classes[class] })
		return false
	}
}
