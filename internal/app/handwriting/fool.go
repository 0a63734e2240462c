package handwriting

import (
	"strconv"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/plate"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/figure/firing"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// The ways of Fool it are the ids of their buttons.
const (
	byGradient = "fool-gradient"
	byNoise    = "fool-noise"
	byEvidence = "fool-evidence"

	wayChoice    = "fool-way"
	targetChoice = "fool-target"
)

// mostStrength is in per cent of full ink.
const mostStrength = 30

var strengthDial = widget.Dial{ID: "fool-strength", Stops: widget.EvenStops(0, mostStrength, 1), Initial: 10}

// fool changes the drawing a little, until the network reads something else.
type fool struct {
	env     *panel.Env
	job     digits.FoolJob
	picture foolPicture
	targets classPicker
}

func (f *fool) Work(budget time.Duration) (busy bool) {
	reader := f.env.Work.Reader()
	answer, confidences := reader.Answer()
	if confidences == nil {
		f.job.Cancel()
		return false
	}
	trick := digits.Trick{Image: *reader.Pad.Image(), Target: f.target(answer), Strength: strengthDial.Value(f.env)}
	before := f.job.Result
	f.job.Follow(reader.Model(), &trick)
	done := f.job.Advance(budget)
	if f.job.Result == before {
		return !done
	}
	reader.Fooled = f.job.Result != nil && f.job.Result.Succeeded()
	f.env.Frame.Repaint()
	return true // What was asked for may have changed meanwhile.
}

func (f *fool) Stop() { f.job.Cancel() }

// target returns the chosen class, or else one that is not the answer.
func (f *fool) target(answer int) int {
	const three = 3
	classes := len(f.env.Work.Reader().Model().Classes)
	if chosen := widget.ChoiceOr(f.env, targetChoice, -1); chosen >= 0 && chosen < classes {
		return chosen
	}
	for _, class := range [...]int{min(three, classes-1), classes - 2} {
		if class != answer {
			return class
		}
	}
	return 0
}

func (f *fool) way() string {
	if way := f.env.Work.Choice(wayChoice); way == byNoise || way == byEvidence {
		return way
	}
	return byGradient
}

// result returns the job's, if that is of the network on the screen.
func (f *fool) result() *digits.Fooling { return f.job.ResultFor(f.env.Work.Reader().Model()) }

func (f *fool) Layout(r paint.Rect) {
	const (
		roomForRest   = 220
		leastSide     = 96
		mostSide      = 260
		controlsWidth = 560
	)
	env := f.env
	if awaitsDrawing(env, r, "fool.prompt") {
		return
	}
	c := env.UI
	scroll := widget.Scrolling(env, "fool-view", r, widget.ViewMargin(r), space.Medium)
	area := &scroll.Content
	answer, _ := env.Work.Reader().Answer()
	classes := env.Work.Reader().Model().Classes
	if f.way() != byEvidence {
		target, picked := f.targets.layout(env, area.CutTop(c.RowHeight(), space.Large), classes, f.target(answer))
		if picked {
			env.Work.SetChoice(targetChoice, strconv.Itoa(target))
		}
	} else {
		c.Caption(env.Words.Get("fool.why"), area.CutTop(c.RowHeight(), space.Large), ui.Body, paint.Left, c.Theme.Text)
	}
	side := min(plate.EquationSide(area.W), paint.Clamp(r.H-roomForRest-plate.TextHeight, leastSide, mostSide))
	pictures := area.CutTop(side+plate.TextHeight, space.Large)
	result := f.result()
	c.Add(ui.Node{ID: "fool", Role: ui.RoleImage, Label: f.spoken(result, classes), Bounds: pictures})
	if result != nil && env.Painting() {
		f.picture.draw(env.Pen(), pictures, result, classes, f.way())
	}

	controls := area.Inset(max(area.W-controlsWidth, 0)/2, 0)
	f.wayButtons(controls.CutTop(c.RowHeight(), space.Large))
	if f.way() != byEvidence {
		strengthDial.Layout(env, &controls, env.Text.Join(env.Text.Int(strengthDial.Value(env)), "%"))
	}
	area.CutTop(controls.Y-area.Y, space.Small)
	if result != nil {
		note(env, area, widget.Dated(env, result.Epoch, f.explanation(result, classes)))
	}
	c.EndScroll(scroll)
}

func (f *fool) wayButtons(row paint.Rect) {
	env := f.env
	c := env.UI
	var buttons [3]ui.Button
	for i, way := range [...]string{byGradient, byNoise, byEvidence} {
		buttons[i] = env.Toggle(way, way == f.way())
	}
	cramped := c.ButtonsWidth(buttons[:], space.Medium) > row.W
	whole := row
	for i, b := range buttons {
		r := row.CutLeft(c.ButtonWidth(b), space.Medium)
		if cramped {
			b.Label = env.Words.Get(env.Text.Join("short.", b.ID))
			r = whole.Column(i, len(buttons), space.Small)
		}
		if c.Button(b, r) {
			env.Work.SetChoice(wayChoice, b.ID)
		}
	}
}

func (f *fool) spoken(result *digits.Fooling, classes []string) string {
	text := f.env.Text
	if result == nil {
		return f.env.Words.Get("fool.working")
	}
	before := plate.VerdictText(text, classes, result.Before)
	return text.Words("fool.spoken", before, plate.VerdictText(text, classes, result.Fooled.Verdict), plate.VerdictText(text, classes, result.Noisy.Verdict))
}

// explanation says only what the result bears out.
func (f *fool) explanation(result *digits.Fooling, classes []string) string {
	text := f.env.Text
	answer := classes[result.Before.Class]
	noisy := plate.VerdictText(text, classes, result.Noisy.Verdict)
	noise := text.Words("fool.noise-harmless", noisy)
	if result.Noisy.Class != result.Before.Class {
		noise = text.Words("fool.noise-harms", noisy)
	}
	switch {
	case f.way() == byEvidence:
		return text.Words("fool.evidence", answer)
	case f.way() == byNoise:
		return text.Words("fool.noise", noise)
	case result.Target == result.Before.Class:
		return text.Words("fool.same", answer)
	case result.Succeeded():
		return text.Words("fool.succeeded", noise)
	case result.Strength == mostStrength:
		return text.Words("fool.resists-all", classes[result.Target])
	}
	return text.Words("fool.resists", classes[result.Target])
}

func (f *fool) Illustration() panel.Drawing {
	result := f.result()
	if result == nil {
		return nil
	}
	classes := f.env.Work.Reader().Model().Classes
	return func(pen figure.Pen, area paint.Rect) bool {
		area = widget.Centered(area, area.W, min(area.H, plate.EquationSide(area.W)+plate.TextHeight))
		new(foolPicture).draw(pen, area, result, classes, f.way())
		return false
	}
}

// foolPicture is the drawing, what is done to it, and what comes of that.
type foolPicture struct {
	middle, last firing.Numbers
	// The pictures of numbers are put anew when one of these changes.
	result *digits.Fooling
	way    string
	theme  *paint.Theme
}

func (p *foolPicture) draw(pen figure.Pen, r paint.Rect, result *digits.Fooling, classes []string, way string) {
	language := pen.Scratch.Language
	changed := &result.Fooled
	if way == byNoise {
		changed = &result.Noisy
	}
	p.follow(pen.Theme, result, changed, way)
	plates := plate.NewEquation(r)
	plates[0].DrawTitle(pen, language.Get("fool.drawing"))
	figure.Pixels(pen, result.Image[:], plates[0].Square)
	plates[0].DrawVerdict(pen, classes, result.Before, result.Before.Class)
	p.middle.Draw(pen, plates[1].Square)
	if way == byEvidence {
		plates.DrawSigns(pen, "×")
		plates[1].DrawTitle(pen, language.Get("fool.slopes"))
		plates[2].DrawTitle(pen, pen.Scratch.Words("fool.shares", classes[result.Before.Class]))
		p.last.Draw(pen, plates[2].Square)
		plates[2].DrawRemark(pen, language.Get("fool.shares.key"))
		return
	}
	plates.DrawSigns(pen, "+")
	plates[1].DrawTitle(pen, language.Get("fool.change"))
	plates[1].DrawRemark(pen, pen.Scratch.Words("fool.limit", pen.Scratch.Int(result.Strength)))
	plates[2].DrawTitle(pen, language.Get("fool.given"))
	figure.Pixels(pen, changed.Image[:], plates[2].Square)
	plates[2].DrawVerdict(pen, classes, changed.Verdict, result.Before.Class)
}

func (p *foolPicture) follow(theme *paint.Theme, result *digits.Fooling, changed *digits.Changed, way string) {
	if p.result == result && p.way == way && p.theme == theme {
		return
	}
	p.result = result
	p.way = way
	p.theme = theme
	if way == byEvidence {
		p.middle.Put(theme, result.Evidence.Slopes[:], sharp)
		p.last.Put(theme, result.Evidence.Shares[:], sharp)
		return
	}
	var change [data.ImagePixels]float32
	for i, pixel := range result.Image {
		change[i] = float32(changed.Image[i]) - float32(pixel)
	}
	p.middle.Put(theme, change[:], sharp)
}

// classPicker offers the classes that the network can be made to read: as buttons, or where those do not fit as a list.
type classPicker struct{ options []ui.Option }

func (p *classPicker) layout(env *panel.Env, row paint.Rect, classes []string, chosen int) (class int, picked bool) {
	const (
		// A button is at least this share of the row's height wide, which is more under a finger.
		leastShare = 0.75
		listWidth  = 200
	)
	c := env.UI
	label := env.Words.Get("fool.target")
	c.Caption(label, row.CutLeft(c.Type.Width(label, ui.Body)+1, space.Large), ui.Body, paint.Left, c.Theme.Text)
	var widest float32
	for _, name := range classes {
		widest = max(widest, c.Type.Width(name, ui.Strong))
	}
	width := min(row.Column(0, len(classes), space.Tiny).W, max(widest+2*space.Gap, row.H))
	if width < max(leastShare*row.H, widest+space.Roomy) {
		return p.list(env, row.CutLeft(min(row.W, listWidth), 0), classes, chosen)
	}
	gap := min(space.Medium, row.W/float32(len(classes))-width)
	for i, name := range classes {
		b := ui.Button{ID: c.ID(targetChoice, "-", env.Text.Int(i)), Label: name, Toggle: true, On: i == chosen}
		b.Help = env.Text.Join(label, " ", name)
		if c.Button(b, row.CutLeft(width, gap)) {
			class = i
			picked = true
		}
	}
	return class, picked
}

func (p *classPicker) list(env *panel.Env, r paint.Rect, classes []string, chosen int) (class int, picked bool) {
	p.options = p.options[:0]
	for i, name := range classes {
		p.options = append(p.options, ui.Option{Value: strconv.Itoa(i), Label: name})
	}
	value, picked := env.UI.Select(ui.Select{ID: targetChoice, Label: env.Words.Get("fool.target"), Value: strconv.Itoa(chosen), Options: p.options}, r)
	if !picked {
		return 0, false
	}
	class, err := strconv.Atoi(value)
	return class, err == nil
}
