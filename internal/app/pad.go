package app

import (
	"image"

	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// mostPlaces bounds a drawing, and so the cost of reading it.
const mostPlaces = 4000

// pad is a digit that is drawn, or taken from a picture or a test image.
type pad struct {
	// strokes are in shares of the pad's side.
	strokes [][]digits.Place
	places  int
	// image is nil where the strokes have changed since it was made.
	image *digits.Image
	// taken says that the image did not come from strokes.
	taken   bool
	drawing bool
	// pen is the keyboard's, from the pad's centre.
	pen      digits.Place
	examples int
}

func (p *pad) blank() bool { return len(p.strokes) == 0 && !p.taken }

func (p *pad) clear() { *p = pad{pen: p.pen, examples: p.examples} }

func (p *pad) take(image *digits.Image) {
	p.clear()
	p.image, p.taken = image, true
}

func (p *pad) beginStroke(at digits.Place) {
	if p.taken {
		p.clear()
	}
	if p.drawing = p.places < mostPlaces; p.drawing {
		p.strokes = append(p.strokes, nil)
		p.extend(at)
	}
}

func (p *pad) extend(at digits.Place) {
	if p.drawing && p.places < mostPlaces {
		last := &p.strokes[len(p.strokes)-1]
		*last, p.places, p.image = append(*last, at), p.places+1, nil
	}
}

func (p *pad) input() *digits.Image {
	if p.image == nil {
		p.image = digits.FromStrokes(p.strokes)
	}
	return p.image
}

// OpenPicture reads the digit in a photograph or scan.
func (a *App) OpenPicture(picture image.Image) {
	if input := digits.FromPicture(picture); *input == (digits.Image{}) {
		a.Report(words.Get("pad.blank-picture"), true)
	} else {
		a.enterDigits()
		a.digits.pad.take(input)
	}
	a.settle()
}

// showPad puts the pad beside what is read from it, and its buttons below.
func (a *App) showPad(r paint.Rect) {
	c := &a.ui
	buttons := r.CutBottom(c.RowHeight(), 8)
	var square, input paint.Rect
	if r.H > r.W*1.25 {
		square = r.CutTop(min(r.W, r.H-190), 12)
		square = paint.Around(square.Center(), square.H, square.H)
		input = r.CutLeft(r.W*0.32, 16)
	} else {
		side := min(r.H, r.W*0.6)
		r = paint.Around(r.Center(), min(r.W, side+400), min(r.H, max(side, 250)))
		square = r.CutLeft(side, 12)
		if square.H = side; r.W >= 300 {
			input = r.CutLeft(r.W*0.32, 16)
		} else {
			input = r.CutTop(paint.Clamp(r.H-150, 36, 64), 6)
		}
	}
	a.padSurface(square)
	a.padAnswer(input)
	a.confidenceBars(r)
	a.padButtons(buttons)
}

func (a *App) padSurface(r paint.Rect) {
	c, p := &a.ui, &a.digits.pad
	in := c.Add(ui.Node{ID: "pad", Role: ui.RoleCanvas, Label: words.Get("pad.name"), Help: words.Get("pad.keys"), Bounds: r, Cursor: ui.CursorCrosshair, Holds: true})
	within := paint.Around(in.At, 0, 0).Within(r)
	switch at := (digits.Place{X: (within.X - r.X) / r.W, Y: (within.Y - r.Y) / r.H}); in.Kind {
	case ui.PointerDown:
		p.beginStroke(at)
	case ui.PointerMove:
		p.extend(at)
	case ui.PointerUp, ui.PointerCancel:
		p.drawing = false
	default:
		a.padKey(in.Event)
	}
	if !a.painting() {
		return
	}
	c.List.Panel(r, ui.Radius, c.Theme.Card, c.Theme.Border.Mix(c.Theme.Text, 0.15))
	onScreen := func(at digits.Place) paint.Point { return paint.Point{X: r.X + at.X*r.W, Y: r.Y + at.Y*r.H} }
	radius := paint.Round(r.W / 44)
	clip := c.List.Clip(r)
	for _, stroke := range p.strokes {
		for i, at := range stroke {
			c.List.Line(onScreen(stroke[max(i-1, 0)]), onScreen(at), 2*radius, c.Theme.Text)
			c.List.Marker(paint.Disc, onScreen(at), radius-0.5, c.Theme.Text, 0, c.Theme.Text)
		}
	}
	if p.taken {
		figure.Pixels(a.pen(), p.image[:], r.Inset(1, 1))
	} else if p.blank() {
		c.Caption(words.Get("pad.prompt"), r, paint.Font{Size: uint8(paint.Clamp(r.W/10, 11, 15))}, paint.Center, c.Theme.Muted)
	}
	if in.Ringed {
		c.List.Marker(paint.Disc, onScreen(digits.Place{X: 0.5 + p.pen.X, Y: 0.5 + p.pen.Y}), radius+2, c.Theme.Accent.Fade(float32(count(p.drawing))), 2, c.Theme.Accent)
	}
	c.List.RestoreClip(clip)
	c.FocusRing(in, r, ui.Radius)
}

func (a *App) padKey(e ui.Event) {
	const step, reach = 0.05, 0.45
	p := &a.digits.pad
	dx, dy := e.Arrow()
	p.pen = digits.Place{X: paint.Clamp(p.pen.X+step*float32(dx), -reach, reach), Y: paint.Clamp(p.pen.Y+step*float32(dy), -reach, reach)}
	switch at := (digits.Place{X: 0.5 + p.pen.X, Y: 0.5 + p.pen.Y}); {
	case dx != 0 || dy != 0:
		p.extend(at)
	case (e.Is("Enter") || e.Is(" ")) && p.drawing:
		p.drawing = false
	case e.Is("Enter") || e.Is(" "):
		p.beginStroke(at)
	case e.Is("Delete") || e.Is("Backspace"):
		p.clear()
	default:
		return
	}
	a.ui.ShowFocus()
	a.ui.Use()
}

// padAnswer shows the network's input, and the digit that it reads there.
func (a *App) padAnswer(r paint.Rect) {
	c, p := &a.ui, &a.digits.pad
	var input paint.Rect
	if r.H > r.W {
		c.Caption(words.Get("pad.input"), r.CutTop(18, 2), ui.Small, paint.Center, c.Theme.Muted)
		input = r.CutTop(min(r.W, r.H*0.55, 112), 0)
	} else {
		input = r.CutLeft(r.H, 0)
	}
	side := min(input.W, input.H)
	input = paint.Around(input.Center(), side, side)
	c.Add(ui.Node{ID: "pad-input", Role: ui.RoleImage, Label: words.Get("pad.input.long"), Bounds: input})
	if a.painting() {
		figure.Pixels(a.pen(), p.input()[:], input)
	}
	shown, spoken := "?", ""
	if digit, confidences := a.padReading(); confidences != nil {
		if shown = c.Scratch.Int(digit); !p.drawing {
			spoken = c.Scratch.Words("pad.read", shown, c.Scratch.Fixed(100*confidences[digit], 0))
		}
	}
	c.Add(ui.Node{ID: "pad-answer", Role: ui.RoleStatus, Label: spoken, Bounds: r})
	r.H = min(r.H, 96)
	c.Caption(shown, r, paint.Font{Size: uint8(paint.Clamp(r.H*0.8, 24, 56)), Weight: paint.Bold}, paint.Center, [2]paint.Color{c.Theme.Accent, c.Theme.Track}[count(shown == "?")])
}

func (a *App) confidenceBars(r paint.Rect) {
	c := &a.ui
	answer, confidences := a.padReading()
	columns := 1 + count(r.H < 110)
	tall := 10 / columns
	height := min(r.H/float32(tall), 26)
	font := paint.Font{Size: uint8(paint.Clamp(height-2, 10, 13)), Weight: paint.Medium}
	for digit := range 10 {
		row, share, color, text := r.Column(digit/tall, columns, 6), float32(0), c.Theme.Muted, ""
		row.Y, row.H = r.Y+height*float32(digit%tall), height
		if confidences != nil {
			share = paint.Clamp(confidences[digit], 0, 1)
			if text = c.Scratch.Join(c.Scratch.Fixed(100*share, 0), "%"); digit == answer {
				color = c.Theme.Accent
			}
		}
		name := c.Scratch.Int(digit)
		c.Add(ui.Node{ID: c.Scratch.Join("confidence-", name), Role: ui.RoleText, Label: c.Scratch.Join(name, ": ", text), Bounds: row})
		c.Caption(name, row.CutLeft(10, 4), font, paint.Center, c.Theme.Text)
		c.Caption(text, row.CutRight(36, 2), font, paint.Right, color)
		bar := row.Inset(0, height*0.24)
		c.List.Box(bar, 3, c.Theme.Track.Fade(0.6))
		if bar.W *= share; bar.W >= 1 {
			c.List.Box(bar, min(3, bar.W/2), color)
		}
	}
}

func (a *App) padButtons(row paint.Rect) {
	c, p, set := &a.ui, &a.digits.pad, a.lab.Data()
	wipe, example := a.button("pad-clear"), a.button("pad-example")
	if wipe.Disabled = p.blank(); c.ButtonLeft(wipe, &row, 6) {
		p.clear()
	}
	tests := set.Len() - digits.FirstTest(set)
	if example.Disabled = tests == 0; a.needsImages() && !a.hides(example.ID) && c.ButtonLeft(example, &row, 6) {
		a.takeImage(digits.FirstTest(set) + p.examples%tests)
		p.examples++
	}
	if picture := a.button("pad-picture"); row.W >= c.ButtonWidth(picture)+136*float32(count(a.needsImages())) && !a.hides(picture.ID) && c.ButtonLeft(picture, &row, 6) {
		a.host.PickFile()
	}
	if a.needsImages() && !a.hides("model") {
		a.modelChooser(row.CutRight(min(row.W, 170), 0))
	} else if !a.needsImages() {
		a.downloadNote(row)
	}
}

func (a *App) takeImage(i int) {
	image := digits.Image(a.lab.Data().Image(i))
	a.digits.pad.take(&image)
}
