package handwriting

import (
	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// pad is where a digit is drawn, beside what is read from it.
type pad struct {
	env *panel.Env
	// pen is the keyboard's, in shares of the side from the pad's centre.
	pen digits.Place
	// examples counts the test images that have been put on the pad.
	examples int
	chooser  chooser
	order    []int // room for the classes that have a bar
	// answer is what the pad was last read as. There are no confidences where it was blank.
	answer      int
	confidences []float32
}

func (p *pad) drawing() *workspace.Pad { return &p.env.Work.Reader().Pad }

func (p *pad) Layout(r paint.Rect) {
	env := p.env
	rooms := arrangePad(r, env.UI.RowHeight())
	p.surface(rooms.square)
	// While a stroke goes on, reading it once a frame is often enough.
	if env.Painting() || !p.drawing().Drawing() || len(p.confidences) != len(p.classes()) {
		p.answer, p.confidences = env.Work.Reader().Answer()
	}
	p.showInput(rooms.input)
	if env.Data().Drawn() && !env.Hides("teach") && rooms.bars.H >= env.UI.RowHeight() {
		p.teachButtons(rooms.bars)
	} else {
		p.showConfidences(rooms.bars)
	}
	p.buttons(rooms.buttons)
}

type padRooms struct{ square, buttons, input, bars paint.Rect }

// arrangePad puts what is read below the square in a tall room, and beside it in a wide one.
func arrangePad(r paint.Rect, rowHeight float32) (rooms padRooms) {
	const (
		tallRatio    = 1.25
		leastBelow   = 160
		squareShare  = 0.6
		mostBeside   = 400
		mostHeight   = 250
		leastForBoth = 300
		inputShare   = 0.3
		leastBars    = 167 // for a heading and three classes' buttons
		leastInput   = 36
		mostInput    = 64
	)
	if height := r.H - rowHeight - space.Large; height > r.W*tallRatio {
		side := min(r.W, height-leastBelow-space.Gap)
		rooms.square = widget.Centered(r.CutTop(side, space.Large), side, side)
		rooms.buttons = r.CutTop(rowHeight, space.Gap)
		rooms.input = r.CutLeft(r.W*inputShare, space.Padding)
		rooms.bars = r
		return rooms
	}
	rooms.buttons = r.CutBottom(rowHeight, space.Large)
	side := min(r.H, r.W*squareShare)
	r = widget.Centered(r, min(r.W, side+mostBeside), min(r.H, max(side, mostHeight)))
	rooms.square = r.CutLeft(side, space.Gap)
	rooms.square.H = side
	if r.W >= leastForBoth {
		rooms.input = r.CutLeft(r.W*inputShare, space.Padding)
	} else {
		rooms.input = r.CutTop(paint.Clamp(r.H-leastBars, leastInput, mostInput), space.Medium)
	}
	rooms.bars = r
	return rooms
}

func (p *pad) surface(r paint.Rect) {
	env := p.env
	in := env.UI.Add(ui.Node{
		ID:     "pad",
		Role:   ui.RoleCanvas,
		Label:  env.Words.Get("pad.name"),
		Help:   env.Words.Get("pad.keys"),
		Bounds: r,
		Cursor: ui.CursorCrosshair,
		Holds:  true,
	})
	within := widget.Nearest(in.At, r)
	at := digits.Place{X: paint.Clamp((within.X-r.X)/r.W, 0, 1), Y: paint.Clamp((within.Y-r.Y)/r.H, 0, 1)}
	switch in.Kind {
	case ui.PointerDown:
		p.beginStroke(at)
	case ui.PointerMove:
		p.drawing().Extend(at)
	case ui.PointerUp:
		p.endStroke()
	case ui.PointerCancel:
		p.drawing().CancelStroke()
	case ui.Key:
		p.handleKey(in.Event)
	}
	if env.Painting() {
		p.draw(r, in)
	}
}

// beginStroke puts the pen down, which ends an offer to bring back the drawing before.
func (p *pad) beginStroke(at digits.Place) {
	p.env.Desk.Message.Outdate()
	p.drawing().BeginStroke(at)
}

// endStroke lifts the pen, and says so if the drawing goes unread because a download failed.
// The note on downloads may have scrolled out of sight.
func (p *pad) endStroke() {
	env := p.env
	p.drawing().EndStroke()
	failure := env.Desk.Library.Failure()
	if failure == nil || !env.Data().HasDigits() {
		return
	}
	if _, confidences := env.Work.Reader().Answer(); len(confidences) == 0 {
		env.Desk.Message.Tell(failure)
	}
}

// wipe clears the pad, and offers to bring the drawing back.
func (p *pad) wipe() {
	if !p.drawing().Blank() {
		p.env.Desk.Message.OfferUndo(words.Errorf("pad.cleared"), p.drawing().Swap(nil))
	}
}

func (p *pad) penPlace() digits.Place { return digits.Place{X: 0.5 + p.pen.X, Y: 0.5 + p.pen.Y} }

func (p *pad) handleKey(event ui.Event) {
	const (
		step  = 0.05
		reach = 0.45
	)
	confirms := event.Is("Enter") || event.Is(" ")
	switch dx, dy := event.Arrow(); {
	case dx != 0 || dy != 0:
		p.pen.X = paint.Clamp(p.pen.X+step*float32(dx), -reach, reach)
		p.pen.Y = paint.Clamp(p.pen.Y+step*float32(dy), -reach, reach)
		p.drawing().Extend(p.penPlace())
	case confirms && p.drawing().Drawing():
		p.endStroke()
	case confirms:
		p.beginStroke(p.penPlace())
	case event.Is("Delete") || event.Is("Backspace"):
		p.wipe()
	default:
		return
	}
	p.env.UI.ShowFocus()
	p.env.UI.Use()
}

func (p *pad) draw(r paint.Rect, in ui.Input) {
	const pensAcross = 22
	c := p.env.UI
	drawing := p.drawing()
	onScreen := func(at digits.Place) paint.Point { return paint.Point{X: r.X + at.X*r.W, Y: r.Y + at.Y*r.H} }
	radius := paint.Round(r.W / pensAcross / 2)

	c.List.Panel(r, ui.Radius, c.Theme.Card, c.Theme.Border.Mix(c.Theme.Text, 0.15))
	clip := c.List.Clip(r)
	for _, stroke := range drawing.Strokes() {
		for i, at := range stroke {
			c.List.Line(onScreen(stroke[max(i-1, 0)]), onScreen(at), 2*radius, c.Theme.Text)
			c.List.Marker(paint.Disc, onScreen(at), radius-0.5, c.Theme.Text, 0, c.Theme.Text)
		}
	}
	if taken := drawing.Taken(); taken != nil {
		figure.Pixels(p.env.Pen(), taken[:], r.Inset(space.Line, space.Line))
	} else if drawing.Blank() {
		prompt := "pad.prompt.any"
		if p.env.Data().HasDigits() {
			prompt = "pad.prompt"
		}
		c.Caption(p.env.Words.Get(prompt), r, paint.Font{Size: uint8(paint.Clamp(r.W/10, 11, 15))}, paint.Center, c.Theme.Muted)
	}
	if in.Ringed {
		fill := c.Theme.Accent
		if !drawing.Drawing() {
			fill = fill.Fade(0)
		}
		c.List.Marker(paint.Disc, onScreen(p.penPlace()), radius+space.Tiny, fill, space.Tiny, c.Theme.Accent)
	}
	c.List.RestoreClip(clip)
	c.FocusRing(in, r, ui.Radius)
}

func (p *pad) buttons(row paint.Rect) {
	const (
		leastChooser = 136
		mostChooser  = 170
	)
	env := p.env
	c := env.UI
	wipe := env.Button("pad-clear")
	wipe.Disabled = p.drawing().Blank()
	if c.ButtonLeft(wipe, &row, space.Medium) {
		p.wipe()
	}
	var chooserRoom float32
	offersChooser := env.NeedsImages() && !env.Hides("model") && !c.Has("model")
	if offersChooser {
		chooserRoom = leastChooser
	}
	if env.NeedsImages() {
		p.exampleButton(&row)
	}
	picture := env.Button("pad-picture")
	if row.W >= c.ButtonWidth(picture)+chooserRoom && !env.Hides(picture.ID) && c.ButtonLeft(picture, &row, space.Medium) {
		env.Host.PickFile()
	}
	// A screen that has no other place for the note on downloads gives it the chooser's.
	notedElsewhere := env.Shows("controls") || c.Has("download")
	if !notedElsewhere && widget.DownloadNote(env, row) {
		return
	}
	if offersChooser {
		p.chooser.layout(env, row.CutRight(min(row.W, mostChooser), 0), false)
	}
}

func (p *pad) exampleButton(row *paint.Rect) {
	env := p.env
	set := env.Data()
	if !hasTestImages(set) || env.Hides("pad-example") {
		return
	}
	first := digits.FirstTest(set)
	tests := set.Len() - first
	example := env.Button("pad-example")
	example.Disabled = tests == 0
	if env.UI.ButtonLeft(example, row, space.Medium) {
		putOnPad(env, first+p.examples%tests)
		p.examples++
	}
}

// putOnPad takes the data's i-th image.
func putOnPad(env *panel.Env, i int) {
	desk.PutOnPad(env.Desk, new(digits.Image(env.Data().Image(i))))
}
