package app

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const (
	// frameShare is how long a picture that needs the network may take of a frame.
	frameShare = 4 * time.Millisecond
	// galleryInterval spaces out the pictures of weights that are changing.
	galleryInterval = 120 * time.Millisecond
)

// digitsPanels ends with the two that a wide screen shows all the time.
var digitsPanels = [...]panel{
	{"tab-network", "network", (*App).activationsTab},
	{"tab-weights", "network", (*App).weightsTab},
	{"tab-mistakes", "confusion", (*App).mistakesTab},
	{"tab-backwards", "network", (*App).backwardsTab},
	{"tab-settings", "settings", (*App).digitsSettings},
	{"tab-loss", "loss", (*App).lossTab},
}

// digitsViews holds what the pictures of a digits network remember.
type digitsViews struct {
	activations figure.Activations
	cursor      figure.Part

	gallery figure.Gallery
	filled  galleryKey
	// filledAt is when the gallery was filled, and revision of what.
	filledAt time.Duration
	revision int
	page     int

	exam   digits.Exam
	counts lab.Confusion
	cell   confusionCell
	listed []int

	dream digits.Dream
}

// galleryKey is all that the gallery's images depend on, but for a revision.
type galleryKey struct {
	tab          string
	model        *digits.Model
	theme        *paint.Theme
	cell         confusionCell
	first, count int
}

// fillGallery puts the images anew where they have changed, though not in every frame.
func (a *App) fillGallery(key galleryKey, revision int, put func(slot int)) {
	v := &a.digits.views
	key.model, key.theme = a.shownModel(), a.ui.Theme
	if key == v.filled && (revision == v.revision || a.ui.Now-v.filledAt < galleryInterval) {
		a.wantFrame(revision != v.revision)
		return
	}
	v.filled, v.revision, v.filledAt = key, revision, a.ui.Now
	v.gallery.Begin(key.count)
	for slot := range key.count {
		put(slot)
	}
}

// advance takes steps of a job for its share of a frame, and asks for more frames until it is done.
func (a *App) advance(step func() (more bool)) {
	for began := time.Now(); a.painting() && step(); {
		if time.Since(began) > frameShare {
			a.wantFrame(true)
			return
		}
	}
}

// explained cuts a view's explanation off its bottom, and returns the rest.
func (a *App) explained(r paint.Rect, text string) paint.Rect {
	c := &a.ui
	r = r.Inset(gap, 6)
	if _, height := c.Type.Block(text, ui.Small, r.W); r.H > 260 {
		note := r.CutBottom(height, 8)
		c.Paragraph("digits-note", text, &note, 0, ui.Small, c.Theme.Muted)
	}
	return r
}

func (a *App) activationsTab(r paint.Rect) {
	c, d, model := &a.ui, &a.digits, a.shownModel()
	f := &d.views.activations
	r = a.explained(r, words.Get("digits.network.help"))
	in := c.Add(ui.Node{ID: "activations", Role: ui.RoleCanvas, Label: words.Get("digits.network"), Help: words.Get("digits.network.keys"), Bounds: r})
	if model == nil {
		return
	}
	a.padReading()
	f.Arrange(r, model.Net.Config().Sizes)
	dx, dy := in.Arrow()
	if in.Kind == ui.PointerDown {
		d.views.cursor = f.At(in.At)
	} else if dx != 0 || dy != 0 {
		d.views.cursor = f.Moved(d.views.cursor, dx, dy)
		c.Use()
	}
	if f.Lit = figure.NoPart; in.Hovered && !in.Ringed {
		f.Lit = f.At(c.Pointer())
	} else if in.Focused && d.views.cursor.Column > 0 {
		f.Lit = f.Moved(d.views.cursor, 0, 0)
	}
	if f.Lit != figure.NoPart {
		value := c.Scratch.Fixed(d.reading.Outputs(f.Lit.Column - 1)[f.Lit.Neuron], 3)
		name := c.Scratch.Words("network.name.hidden", c.Scratch.Int(f.Lit.Column), c.Scratch.Int(f.Lit.Neuron+1))
		if f.Lit.Column == model.Net.Layers() {
			name = c.Scratch.Words("network.name.class", c.Scratch.Int(f.Lit.Neuron))
		}
		text := c.Scratch.Join(name, ": ", value)
		if c.Tooltip(text, f.Cell(f.Lit)); in.Ringed {
			c.Add(ui.Node{ID: "network-part", Role: ui.RoleStatus, Label: text})
		}
	}
	if a.painting() {
		f.Draw(a.pen(), model, &d.reading, d.read.image, d.pad.blank())
		c.FocusRing(in, r, ui.Radius)
	}
}

// grid is a page of equal squares.
type grid struct {
	paint.Rect
	across, first, count int
	pitch                float32
}

func (g grid) square(slot int) paint.Rect {
	return paint.Rect{X: g.X + float32(slot%g.across)*g.pitch, Y: g.Y + float32(slot/g.across)*g.pitch, W: g.pitch, H: g.pitch}.Inset(2, 2)
}

// pages lays out squares of about a size, with buttons to turn the page where they do not all fit.
func (a *App) pages(r paint.Rect, total int, size float32) grid {
	c, page := &a.ui, &a.digits.views.page
	g := grid{Rect: r, across: max(int(r.W/size), 1), count: total}
	if g.pitch = r.W / float32(g.across); total <= g.across*int(r.H/g.pitch) {
		return g
	}
	row := r.CutBottom(c.RowHeight(), 4)
	each := g.across * max(int(r.H/g.pitch), 1)
	*page = min(*page, (total-1)/each)
	previous, next := a.button("page-previous"), a.button("page-next")
	previous.Disabled, next.Disabled = *page == 0, (*page+1)*each >= total
	switch c.ButtonsRight([]ui.Button{previous, next}, &row, 6) {
	case previous.ID:
		*page--
	case next.ID:
		*page++
	}
	g.first, g.count = *page*each, min(each, total-*page*each)
	c.Label("page", c.Scratch.Words("digits.page", c.Scratch.Int(g.first+1), c.Scratch.Int(g.first+g.count), c.Scratch.Count(total)), row, ui.Small, paint.Left, c.Theme.Muted)
	return g
}

func (a *App) weightsTab(r paint.Rect) {
	c, v, model := &a.ui, &a.digits.views, a.shownModel()
	r = a.explained(r, words.Get("digits.weights.help"))
	if c.Add(ui.Node{ID: "weights", Role: ui.RoleImage, Label: words.Get("digits.weights"), Bounds: r}); model == nil {
		return
	}
	neurons := model.Net.Config().Sizes[1]
	g := a.pages(r, neurons, 56+40*float32(count(neurons <= 20 && r.H > 300)))
	if !a.painting() {
		return
	}
	a.fillGallery(galleryKey{tab: "weights", first: g.first, count: g.count}, model.Revision, func(slot int) { v.gallery.PutWeights(c.Theme, slot, model.Net, g.first+slot) })
	for slot := range g.count {
		v.gallery.Draw(a.pen(), slot, g.square(slot))
	}
}

func (a *App) backwardsTab(r paint.Rect) {
	c, v, model := &a.ui, &a.digits.views, a.shownModel()
	r = a.explained(r, words.Get("digits.backwards.help"))
	if c.Add(ui.Node{ID: "backwards", Role: ui.RoleImage, Label: words.Get("digits.backwards"), Bounds: r}); model == nil || !a.painting() {
		return
	}
	a.advance(func() bool { return v.dream.Advance(model) })
	a.fillGallery(galleryKey{tab: "backwards", count: data.MaxClasses}, v.dream.Pictures, func(digit int) { v.gallery.PutPixels(c.Theme, digit, v.dream.Images[digit][:]) })
	var g grid
	for across := 2; across <= data.MaxClasses; across++ {
		down := float32((data.MaxClasses + across - 1) / across)
		if pitch := min(r.W/float32(across), r.H/down); pitch > g.pitch {
			g = grid{Rect: paint.Around(r.Center(), pitch*float32(across), pitch*down), across: across, pitch: pitch}
		}
	}
	for digit := range data.MaxClasses {
		v.gallery.Draw(a.pen(), digit, g.square(digit))
	}
	for digit := range data.MaxClasses {
		corner := g.square(digit).Inset(5, 2)
		c.Caption(c.Scratch.Int(digit), corner.CutTop(16, 0), ui.Heading, paint.Left, c.Theme.Accent)
	}
}

func (a *App) mistakesTab(r paint.Rect) {
	c, v, model, set := &a.ui, &a.digits.views, a.shownModel(), a.lab.Data()
	first := digits.FirstTest(set)
	if model == nil || set.Len() == first {
		r = r.Inset(gap, gap)
		c.Paragraph("digits-note", words.Get("digits.no-tests"), &r, 0, ui.Body, c.Theme.Muted)
		return
	}
	a.advance(func() bool { return v.exam.Advance(model, set) })
	wrong := 0
	v.counts, v.listed = lab.Confusion{}, v.listed[:0]
	for i, answer := range v.exam.AnswersFor(set) {
		actual := set.Class(first + i)
		v.counts[actual][answer]++
		if wrong += count(actual != int(answer)); v.cell == (confusionCell{actual, int(answer), true}) {
			v.listed = append(v.listed, first+i)
		}
	}
	if v.cell.chosen {
		a.cellImages(r.Inset(gap, 6))
		return
	}
	s := c.BeginScroll("mistakes", r)
	s.Content = s.Content.Inset(gap, 6)
	text := words.Get("digits.examining")
	if len(v.exam.AnswersFor(set)) > 0 {
		text = c.Scratch.Words("digits.mistakes", c.Scratch.Count(wrong), c.Scratch.Count(set.Len()-first))
	}
	c.Paragraph("digits-note", text, &s.Content, 0, ui.Small, c.Theme.Text)
	if a.confusionMatrix(&s.Content, s.Content.H-12, &v.counts, set.Classes, &v.cell); v.cell.chosen {
		v.page = 0
		c.Post(ui.Event{Kind: ui.Focus, ID: "all-cells", Touch: true})
	}
	c.EndScroll(s)
}

// cellImages lists the images that a cell of the confusion matrix counts. Each can be put on the pad.
func (a *App) cellImages(r paint.Rect) {
	c, v, set := &a.ui, &a.digits.views, a.lab.Data()
	row := r.CutTop(c.RowHeight(), 6)
	if c.ButtonLeft(a.button("all-cells"), &row, 10) {
		v.cell.chosen = false
	}
	text := c.Scratch.Words("digits.cell", c.Scratch.Int(v.cell.actual), c.Scratch.Int(v.cell.predicted), c.Scratch.Count(len(v.listed)))
	c.Label("digits-note", text, row, ui.Strong, paint.Left, c.Theme.Text)
	g := a.pages(r, len(v.listed), 56)
	if a.painting() {
		a.fillGallery(galleryKey{tab: "mistakes", cell: v.cell, first: g.first, count: g.count}, v.exam.Rounds, func(slot int) {
			v.gallery.PutPixels(c.Theme, slot, set.Image(v.listed[g.first+slot]))
		})
	}
	for slot := range g.count {
		i := v.listed[g.first+slot]
		label := c.Scratch.Words("digits.test-image", c.Scratch.Int(i-digits.FirstTest(set)+1))
		in := c.Add(ui.Node{ID: c.Scratch.Join("image-", c.Scratch.Int(slot)), Role: ui.RoleButton, Label: label, Help: label, Bounds: g.square(slot)})
		if v.gallery.Draw(a.pen(), slot, g.square(slot)); in.Kind == ui.Activate {
			a.takeImage(i)
		}
		c.FocusRing(in, g.square(slot), 6)
	}
}
