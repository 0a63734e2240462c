package handwriting

import (
	"bytes"
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/data/augment"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const (
	// enoughDrawings is how many of each class the user is asked for.
	enoughDrawings = 8
	thumbnailSide  = 52
	// practiceCopies is how many changed copies of a drawing are shown.
	practiceCopies = 12
)

// drawings has the user's classes, each with its drawings.
type drawings struct {
	env     *panel.Env
	gallery gallery
	// next is what the pass has made of the drawings, or nil. It is used once they have all been laid out.
	next *data.Set
}

// teachPad adds what is on the pad to a class, and clears the pad. A drawing that was taken from the set moves there.
func teachPad(env *panel.Env, class int) {
	pad := &env.Work.Reader().Pad
	taken := drawingOnPad(env)
	rest := env.Data().WithoutDrawings(func(i int) bool { return i == taken })
	set, err := rest.WithDrawings(pad.Image()[:], []int{class})
	env.Desk.Message.RefuseAny(err)
	if err == nil && env.Apply(lab.UseDrawings{Set: set}) {
		pad.Clear()
	}
}

// drawingOnPad returns the index of the drawing that has been put on the pad, or -1.
func drawingOnPad(env *panel.Env) int {
	if taken := env.Work.Reader().Pad.Taken(); taken != nil {
		for i := range env.Data().Len() {
			if bytes.Equal(env.Data().Image(i), taken[:]) {
				return i
			}
		}
	}
	return -1
}

func (d *drawings) change(set *data.Set, err error) {
	d.env.Desk.Message.RefuseAny(err)
	d.next = set
}

func (d *drawings) Layout(r paint.Rect) {
	env := d.env
	set := env.Data()
	if env.Painting() && d.gallery.isDue(env, galleryKey{augment: env.Settings().Augment, seed: env.Settings().Seed}, 0) {
		d.put(env.UI.Theme)
	}
	scroll := widget.Scrolling(env, "drawings-view", r, widget.ViewMargin(r), space.Medium)
	area := &scroll.Content
	d.progress(area)
	onPad := drawingOnPad(env)
	for class := range set.Classes {
		d.class(area, class, onPad)
	}
	add := env.Button("add-class")
	add.Disabled = len(set.Classes) == data.MostDrawnClasses
	if row := area.CutTop(env.UI.RowHeight(), space.Small); !env.Hides(add.ID) && env.UI.ButtonLeft(add, &row, 0) {
		d.change(set.WithDrawnClass(len(set.Classes), set.FreeClassName()))
		env.UI.Post(ui.Event{Kind: ui.Focus, ID: env.UI.ID("class-name-", env.Text.Int(len(set.Classes)))})
	}
	d.practice(area)
	env.UI.EndScroll(scroll)
	if d.next != nil {
		env.Apply(lab.UseDrawings{Set: d.next})
		d.next = nil
	}
}

// put has each drawing in its slot, and after them changed copies of the last one.
func (d *drawings) put(theme *paint.Theme) {
	images := &d.gallery.images
	set := d.env.Data()
	settings := d.env.Settings()
	images.Begin(set.Len() + practiceCopies)
	for i := range set.Len() {
		images.PutPixels(theme, i, set.Image(i))
	}
	var changed digits.Image
	for epoch := range practiceCopies {
		if last := set.Len() - 1; last >= 0 {
			settings.Augment.Apply(changed[:], set.Image(last), settings.Seed, epoch, last)
		}
		images.PutPixels(theme, set.Len()+epoch, changed[:])
	}
}

// progress says what to draw next, where drawings can be added, above a bar that fills as the network learns.
func (d *drawings) progress(area *paint.Rect) {
	env := d.env
	set := env.Data()
	counts := set.Counts()
	fewest := slices.Min(counts[:len(set.Classes)])
	neediest := set.Classes[slices.Index(counts[:], fewest)]
	text := env.Words.Get("teach.enough")
	switch {
	case set.Len() == 0:
		text = env.Words.Get("teach.begin")
	case fewest < enoughDrawings:
		text = env.Text.Words("teach.more", neediest, env.Text.Int(enoughDrawings))
	}
	if !env.Hides("teach") {
		note(env, area, text)
	}
	if set.Len() == 0 {
		return
	}
	score := env.ScoreText(env.Run().Metrics().Train)
	state := env.Text.Words("teach.learnt", env.Text.Count(env.Run().Epoch()), score, env.Text.Count(set.Len()))
	env.UI.Label("teach-progress", state, area.CutTop(space.SmallLine, space.Tiny), ui.Small, paint.Left, env.UI.Theme.Muted)
	widget.ProgressBar(env, area, paint.Clamp(float32(env.Run().Time())/float32(max(env.Settings().StopEpoch, 1)), 0, 1))
}

// class cuts a class's name and buttons off the top of area, with its drawings beside them or below.
func (d *drawings) class(area *paint.Rect, class, onPad int) {
	const headWidth = 250
	env := d.env
	head := *area
	images := *area
	if area.W >= leastWideTool {
		head = images.CutLeft(headWidth, space.Gap)
		head.Y += (thumbnailSide - env.UI.RowHeight()) / 2
	} else {
		images.CutTop(env.UI.RowHeight(), space.Medium)
	}
	head.H = env.UI.RowHeight()
	d.head(head, class, onPad)
	bottom := d.thumbnails(images, class, onPad)
	area.CutTop(bottom-area.Y, space.Medium)
	widget.Rule(env, area, space.Large)
}

func (d *drawings) head(row paint.Rect, class, onPad int) {
	const countWidth = 28
	env := d.env
	c := env.UI
	set := env.Data()
	number := env.Text.Int(class)
	name := set.Classes[class]
	remove := ui.Button{ID: c.ID("class-remove-", number), Label: env.Text.Words("teach.remove", name), Icon: ui.IconClose, Style: ui.Quiet}
	remove.Disabled = len(set.Classes) == data.FewestDrawnClasses
	removeRoom := row.CutRight(row.H, space.Tiny)
	erase := env.Button("drawing-erase")
	erases := onPad >= 0 && set.Class(onPad) == class
	var eraseRoom paint.Rect
	if erases {
		eraseRoom = row.CutRight(c.ButtonWidth(erase), space.Medium)
	} else {
		c.Caption(env.Text.Int(set.Counts()[class]), row.CutRight(countWidth, space.Small), ui.Body, paint.Right, c.Theme.Muted)
	}

	field := ui.Field{ID: c.ID("class-name-", number), Label: env.Text.Words("teach.name", env.Text.Int(class+1)), Value: name}
	if typed, entered := c.Field(field, row); entered && typed != name {
		d.change(set.WithDrawnClass(class, typed))
	}
	if erases && c.Button(erase, eraseRoom) {
		d.change(set.WithoutDrawings(func(i int) bool { return i == onPad }), nil)
		env.Work.Reader().Pad.Clear()
	}
	if c.Button(remove, removeRoom) {
		if set.Counts()[class] > 0 {
			env.Desk.Message.Tell(words.Errorf("teach.removed", name))
		}
		d.change(set.WithoutDrawnClass(class))
	}
}

// thumbnails lays out a class's drawings, with an empty frame for each that is still wanted, and returns their bottom.
func (d *drawings) thumbnails(r paint.Rect, class, onPad int) (bottom float32) {
	const fingerSide = 41
	env := d.env
	c := env.UI
	set := env.Data()
	across := max(int(r.W/(thumbnailSide+space.Tiny)), 1)
	if r.W >= enoughDrawings*(fingerSide+space.Tiny) {
		across = max(across, enoughDrawings)
	}
	side := min(r.Column(0, across, space.Tiny).W, thumbnailSide)
	slot := 0
	next := func() paint.Rect {
		pitch := side + space.Tiny
		square := paint.Rect{X: r.X + float32(slot%across)*pitch, Y: r.Y + float32(slot/across)*pitch, W: side, H: side}
		slot++
		bottom = square.Bottom()
		return square
	}
	for i := range set.Len() {
		if set.Class(i) == class {
			square := next()
			d.thumbnail(square, i, env.Text.Words("teach.drawing", set.Classes[class], env.Text.Int(slot)), i == onPad)
		}
	}
	for slot < min(enoughDrawings, across) {
		c.List.Ring(next().Inset(space.Line, space.Line), space.Medium, space.Line, c.Theme.Border)
	}
	return bottom
}

func (d *drawings) thumbnail(square paint.Rect, i int, label string, chosen bool) {
	env := d.env
	c := env.UI
	in := c.Add(ui.Node{ID: c.ID("drawing-", env.Text.Int(i)), Role: ui.RoleToggle, Label: label, Help: label, On: chosen, Bounds: square})
	if in.Kind == ui.Activate && chosen {
		env.Work.Reader().Pad.Clear()
	} else if in.Kind == ui.Activate {
		putOnPad(env, i)
	}
	if !env.Painting() {
		return
	}
	d.gallery.images.Draw(env.Pen(), i, square)
	if chosen {
		c.List.Ring(square, space.Medium, space.Tiny, c.Theme.Accent)
	}
	c.FocusRing(in, square, space.Medium)
}

// practice shows what augmentation makes of the last drawing.
func (d *drawings) practice(area *paint.Rect) {
	const side = 44
	env := d.env
	if env.Data().Len() == 0 || env.Settings().Augment == augment.None {
		return
	}
	area.CutTop(space.Large, 0)
	env.UI.Paragraph("teach-practice", env.Words.Get("teach.practice"), area, space.Small, ui.Small, env.UI.Theme.Muted)
	row := area.CutTop(side, space.Large)
	for epoch := 0; epoch < practiceCopies && row.W >= side && env.Painting(); epoch++ {
		d.gallery.images.Draw(env.Pen(), env.Data().Len()+epoch, row.CutLeft(side, space.Tiny))
	}
}

func (d *drawings) Illustration() panel.Drawing {
	return func(pen figure.Pen, area paint.Rect) bool {
		new(figure.Gallery).DrawByClass(pen, d.env.Data(), area)
		return false
	}
}
