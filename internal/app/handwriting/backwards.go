package handwriting

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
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
	r = explained(env, r, "digits.backwards.help")
	env.UI.Add(ui.Node{ID: "backwards", Role: ui.RoleImage, Label: env.Words.Get("digits.backwards"), Bounds: r})
	if env.Work.Reader().Model() == nil || !env.Painting() {
		return
	}
	page := largestGrid(r, digitCount)
	b.gallery.fill(env, page, panel.Cell{}, b.job.Pictures, func(digit int) {
		b.gallery.images.PutPixels(env.UI.Theme, digit, b.job.Images[digit][:])
	})
	drawDigits(env.Pen(), &b.gallery.images, page)
}

// drawDigits draws an image for each digit, with that digit in its corner.
func drawDigits(pen figure.Pen, images *figure.Gallery, page grid) {
	for digit := range digitCount {
		images.Draw(pen, digit, page.square(digit))
	}
	for digit := range digitCount {
		corner := page.square(digit).Inset(space.Medium, space.Tiny)
		pen.Type.Line(pen.List, pen.Scratch.Int(digit), corner.CutTop(space.Padding, 0), ui.Heading, paint.Left, pen.Theme.Accent)
	}
}

func (b *backwards) Illustration() panel.Drawing {
	return func(pen figure.Pen, area paint.Rect) bool {
		images := &figure.Gallery{}
		images.Begin(digitCount)
		for digit := range digitCount {
			images.PutPixels(pen.Theme, digit, b.job.Images[digit][:])
		}
		drawDigits(pen, images, largestGrid(area, digitCount))
		return false
	}
}
