package app

import (
	"math"
	"slices"

	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/prose"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const proseSize = 14

// lessonScreen puts a step's text beside its scene, or on a narrow screen above it.
func (a *App) lessonScreen(area paint.Rect) {
	c, course := &a.ui, &a.course
	a.checkGoal()
	var card paint.Rect
	bare := a.hides("lesson-text")
	beside := area.W >= 820 || area.W >= 640 && area.W > 1.4*area.H && !bare
	if beside {
		card = area.CutLeft(paint.Clamp(area.W*0.3, 300, 440), 0).Inset(0, 10)
		card.CutLeft(gap, 0)
	} else {
		height := c.ContentHeight("lesson-card") + 2
		if !bare {
			height += c.RowHeight() + 12
		}
		limit := area.H * [2]float32{0.5, 0.38}[count(course.folded || bare)]
		area.CutTop(8, 0)
		card = area.CutTop(paint.Round(min(height, limit)), 0).Inset(gap-4*float32(count(a.embedded)), 0)
	}
	c.Card(card)
	var navigation paint.Rect
	if !bare {
		navigation = card.CutBottom(c.RowHeight()+12+8*float32(count(beside)), 0)
	}
	before := c.ContentHeight("lesson-card")
	s := c.BeginScroll("lesson-card", card.Inset(0, 1))
	s.Content = s.Content.Inset(14+4*float32(count(beside)), 10+6*float32(count(beside)))
	a.stepText(&s.Content, bare || course.folded && !beside)
	c.EndScroll(s)
	if a.wantFrame(before != c.ContentHeight("lesson-card")); !bare {
		c.List.Box(paint.Rect{X: navigation.X, Y: navigation.Y, W: navigation.W, H: 1}, 0, c.Theme.Border)
		a.lessonNavigation(navigation.Inset(8+6*float32(count(beside)), (navigation.H-c.RowHeight())/2), !beside)
	}
	if a.player() != nil {
		a.compactScreen(area)
	}
}

// checkGoal remembers a goal once it is met.
func (a *App) checkGoal() {
	c, p := &a.course, a.player()
	if a.onDigits() && !a.digits.pad.drawing {
		if digit, confidences := a.padReading(); confidences != nil {
			p.Digit = digit
		}
	}
	if p.Met() && c.own == nil && !a.preferences.hasMet(c.number, c.step+1) {
		a.preferences.meet(c.number, c.step+1)
		a.savePreferences()
	}
}

// showProse cuts a text off the top of area, and mirrors it.
func (a *App) showProse(id string, layout *prose.Layout, text prose.Text, area *paint.Rect, color paint.Color) {
	r := area.CutTop(layout.Set(a.ui.Type, text, area.W, proseSize), 0)
	a.ui.Add(ui.Node{ID: id, Role: ui.RoleText, Label: layout.Plain, Bounds: r})
	layout.Draw(&a.ui.List, paint.Point{X: r.X, Y: r.Y}, color)
}

func (a *App) stepText(area *paint.Rect, brief bool) {
	c, course, p := &a.ui, &a.course, a.player()
	l := course.lesson()
	step := &l.Steps[course.step]
	if !brief {
		place := c.Scratch.Words("lesson.step", c.Scratch.Int(course.step+1), c.Scratch.Int(len(l.Steps)))
		if l.Number > 0 {
			place = c.Scratch.Join(c.Scratch.Words("lesson.number", c.Scratch.Int(l.Number), c.Scratch.Int(scene.Lessons)), " · ", place)
		}
		c.Label("lesson-place", place, area.CutTop(17, 2), ui.Small, paint.Left, c.Theme.Muted)
		title := paint.Font{Size: 21 - 3*uint8(count(c.Large)), Weight: paint.Bold}
		_, height := c.Type.Block(l.Title, title, area.W)
		r := area.CutTop(height, 4)
		c.Add(ui.Node{ID: "lesson-title", Role: ui.RoleHeading, Label: l.Title, Bounds: r})
		c.Type.Paragraph(&c.List, l.Title, r, title, paint.Left, c.Theme.Text)
		c.Heading("step-title", step.Title, area.CutTop(22, 2+4*float32(count(!c.Large))), paint.Font{Size: proseSize, Weight: paint.Bold})
		a.showProse("lesson-text", &course.text, step.Text, area, c.Theme.Text)
		area.CutTop(12, 0)
	}
	if step.Task != nil {
		a.taskBox(step, area)
	}
	a.lessonControls(area)
	if p.Met() && step.After != nil && !a.hides("lesson-text") {
		a.showProse("lesson-after", &course.after, step.After, area, c.Theme.Text)
		area.CutTop(10, 0)
	}
}

func (a *App) taskBox(step *lesson.Step, area *paint.Rect) {
	const padding = 12
	c, p := &a.ui, a.player()
	height := 20 + a.course.task.Set(c.Type, step.Task, area.W-2*padding, proseSize) + 2*padding - 4
	if step.Goal.AsksForAnswer() {
		height += c.RowHeight() + 8
	}
	r := area.CutTop(height, 10)
	c.List.Box(r, ui.CardRadius-2, c.Theme.Wash)
	r = r.Inset(padding, padding-2)
	row := r.CutTop(20, 0)
	state, ink := words.Get("lesson.not-yet"), c.Theme.Muted
	if p.Met() {
		state, ink = words.Get("lesson.done"), c.Theme.Accent
	} else if !math.IsNaN(p.Answer) {
		state = words.Get("lesson.not-quite")
	}
	c.Caption(words.Get("lesson.try"), row, ui.Heading, paint.Left, c.Theme.Accent)
	c.Add(ui.Node{ID: "lesson-goal", Role: ui.RoleStatus, Label: state, Bounds: row})
	c.Caption(state, row.CutRight(c.Type.Width(state, ui.Strong)+1, 6), ui.Strong, paint.Right, ink)
	if mark := paint.Around(row.CutRight(18, 0).Center(), 18, 18); p.Met() {
		c.List.Box(mark, 9, c.Theme.Accent)
		c.Icon(ui.IconCheck, mark.Center(), c.Theme.OnAccent)
	} else {
		c.List.Ring(mark.Inset(1, 1), 8, 1.5, c.Theme.Accent)
	}
	a.showProse("lesson-task", &a.course.task, step.Task, &r, c.Theme.Text)
	if !step.Goal.AsksForAnswer() {
		return
	}
	r.CutTop(6, 0)
	f := ui.Field{ID: "answer", Label: words.Get("lesson.answer"), Shown: words.Get("lesson.answer")}
	if !math.IsNaN(p.Answer) {
		f.Value, f.Shown = c.Scratch.Exact(float32(p.Answer)), ""
	}
	if text, typed := c.Field(f, r.CutTop(c.RowHeight(), 0)); typed {
		if number, valid := a.readNumber(f.Label, text); valid {
			p.Answer = float64(number)
		}
	}
}

func (a *App) lessonControls(area *paint.Rect) {
	c, p := &a.ui, a.player()
	for _, name := range p.Controls {
		switch name {
		case lesson.Correct, lesson.AddLine:
			b, row := a.button(name), area.CutTop(c.RowHeight(), 8)
			if b.Style, b.Disabled = ui.Primary, p.Shown() == "" || name == lesson.AddLine && !p.CanAddLine(); !c.ButtonLeft(b, &row, 0) {
				continue
			}
			a.gesture(ui.Event{Kind: ui.PointerDown})
			if name == lesson.Correct {
				p.Correct()
			} else {
				p.AddLine()
			}
			a.refreshModel()
		case "speed":
			a.speedControl(area)
		default:
			a.controls(area, name)
		}
	}
}

// offersControl reports whether a setting may be changed outside a lesson's own card too.
func (a *App) offersControl(name string) bool {
	p := a.player()
	return !a.hides(name) && (p == nil || slices.Contains(p.Controls, name))
}

func (a *App) lessonNavigation(row paint.Rect, foldable bool) {
	c, course := &a.ui, &a.course
	steps := len(course.lesson().Steps)
	back, next, more := a.button("lesson-back"), a.button("lesson-next"), a.iconButton("lesson-menu", ui.IconMore, ui.Outlined)
	back.Disabled = course.step == 0 && (a.embedded || course.number <= 1)
	if course.step == steps-1 {
		next.Label = words.Get([2]string{"lesson.finish", "lesson.following"}[count(course.own == nil && course.number < scene.Lessons)])
		next.Disabled = a.embedded && (course.own != nil || course.number == scene.Lessons)
	}
	if course.player.Met() {
		next.Style = ui.Primary
	}
	goBack := c.ButtonLeft(back, &row, 6)
	if r := row.CutLeft(row.H, 6); c.Button(more, r) {
		a.show(lessonMenu, r)
	}
	if fold := a.button([2]string{"fold", "unfold"}[count(course.folded)]); foldable {
		fold.ID, fold.Style = "fold", ui.Quiet
		course.folded = course.folded != c.ButtonLeft(fold, &row, 0)
	}
	switch goOn := c.ButtonsRight([]ui.Button{next}, &row, 0) != ""; {
	case goBack && course.step > 0:
		a.beginStep(course.step - 1)
	case goBack:
		a.openLesson(nil, course.number-1, math.MaxInt)
	case goOn && course.step < steps-1:
		a.beginStep(course.step + 1)
	case goOn && course.own == nil && course.number < scene.Lessons:
		a.openLesson(nil, course.number+1, 1)
	case goOn:
		a.closeLesson()
	}
}

func (a *App) closeLesson() {
	a.course.player = nil
	a.pause()
}

func (a *App) showLessonMenu() bool {
	c := &a.ui
	d, open := c.BeginPopover("lesson-dialog", words.Get("button.lesson-menu"), a.anchor, 280)
	item := func(id string) bool { return a.player() != nil && c.MenuItem(a.button(id), &d.Content) }
	if item("step-again") {
		a.beginStep(a.course.step)
		open = false
	}
	if !a.embedded && item("step-free") {
		a.load(a.player().Free())
		open = false
	}
	if !a.embedded && item("all-lessons") {
		a.closeLesson()
		open = false
	}
	c.EndDialog(d)
	return open
}
