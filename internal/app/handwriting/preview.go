package handwriting

import (
	"strconv"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// preview shows some of the user's own images with their labels, as the network gets them, and has the switches
// that overrule what was guessed of their file.
type preview struct {
	env     *panel.Env
	gallery gallery
	// look is that of the set, which takes a moment to work out.
	set        *data.Set
	inverted   bool
	transposed bool
	notes      string
}

func hasOwnFile(set *data.Set) bool { return set.HasImages() && set.Images.Name != "" }

func (p *preview) follow() {
	env := p.env
	if p.set == env.Data() {
		return
	}
	p.set = env.Data()
	collection := env.Work.Images().ImageCollection()
	look := collection.Look()
	p.inverted = look.Inverted
	p.transposed = look.Transposed
	p.notes = env.Words.Format("preview.note", strconv.Itoa(len(p.set.Classes)))
	for _, note := range collection.Notes() {
		p.notes = env.Words.Format("digits.and", p.notes, env.Words.Explain(note))
	}
}

func (p *preview) Layout(r paint.Rect) {
	const leastRows = 2
	env := p.env
	c := env.UI
	p.follow()
	scroll := widget.Scrolling(env, "images-view", r, space.Gap, space.Medium)
	area := &scroll.Content
	choice, value := p.switches(area)
	c.Paragraph("images-note", p.notes, area, space.Large, ui.Small, c.Theme.Muted)

	page := grid{across: max(int(area.W/imageSide), 1)}
	page.pitch = area.W / float32(page.across)
	page.count = min(page.across*max(int(area.H/page.pitch), leastRows), p.set.Len())
	page.area = area.CutTop(page.pitch*float32((page.count+page.across-1)/page.across), 0)
	image := func(slot int) int { return sampled(p.set, slot, page.count) }
	spoken := env.Words.Get("preview.labels")
	for slot := range min(page.count, mostBars) {
		spoken = env.Text.Join(spoken, " ", p.set.Classes[p.set.Class(image(slot))])
	}
	c.Add(ui.Node{ID: "images", Role: ui.RoleImage, Label: spoken, Bounds: page.area})
	if env.Painting() {
		p.gallery.fill(env, page, panel.Cell{}, 0, func(slot int) { p.gallery.images.PutPixels(c.Theme, slot, p.set.Image(image(slot))) })
		drawNamed(env.Pen(), &p.gallery.images, page, func(slot int) string { return p.set.Classes[p.set.Class(image(slot))] })
	}
	c.EndScroll(scroll)
	if choice != "" {
		env.Leave(func() { desk.RereadImages(env.Desk, choice, value) })
	}
}

// sampled returns the image for one of so many slots. They come from all over a set, since a file may go class by class.
func sampled(set *data.Set, slot, slots int) int { return slot * (set.Len() / slots) }

func (p *preview) Illustration() panel.Drawing {
	const mostImages = 50
	set := p.env.Data()
	count := min(set.Len(), mostImages)
	if count == 0 {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		images := &figure.Gallery{}
		images.Begin(count)
		for slot := range count {
			images.PutPixels(pen.Theme, slot, set.Image(sampled(set, slot, count)))
		}
		drawNamed(pen, images, largestGrid(area, count), func(slot int) string { return set.Classes[set.Class(sampled(set, slot, count))] })
		return false
	}
}

// switches returns the choice that was flipped, or "", with its new value.
func (p *preview) switches(area *paint.Rect) (choice, value string) {
	env := p.env
	if len(env.Work.Images().ImageFiles()) == 0 {
		return "", ""
	}
	flow := widget.Flow{Env: env, Area: area}
	flipped := func(id string, on bool) bool {
		names := env.Button(id)
		return flow.Checkbox(id, names.Label, names.Help, on)
	}
	if flipped(workspace.InvertChoice, p.inverted) {
		choice = workspace.InvertChoice
		value = strconv.FormatBool(!p.inverted)
	}
	if flipped(workspace.TransposeChoice, p.transposed) {
		choice = workspace.TransposeChoice
		value = strconv.FormatBool(!p.transposed)
	}
	if first := env.Work.Images().ImageCollection().First(); first.CanMoveLabel && flipped(workspace.LabelChoice, first.LabelLast) {
		choice = workspace.LabelChoice
		value = strconv.Itoa(data.ImagePixels + 1)
		if first.LabelLast {
			value = "1"
		}
	}
	area.CutTop(space.Small, 0)
	return choice, value
}
