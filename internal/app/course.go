package app

import (
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/prose"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// course is the Lessons activity: the list of lessons, or with a player one step of one.
type course struct {
	active bool
	// own is a lesson from a file. Without one, number says which is open.
	own          *lesson.Lesson
	number, step int
	player       *lesson.Player
	folded       bool

	text, task, after prose.Layout
	summaries         [scene.Lessons]prose.Layout
}

func (c *course) lesson() *lesson.Lesson {
	if c.own != nil {
		return c.own
	}
	return lesson.Course(words.Current().String())[c.number-1]
}

// player returns that of the step on the screen, or nil.
func (a *App) player() *lesson.Player {
	if !a.course.active {
		return nil
	}
	return a.course.player
}

// openLesson begins a built-in lesson, or the user's own, at a step that counts from 1.
func (a *App) openLesson(own *lesson.Lesson, number, step int) {
	a.switchTo(learning)
	c := &a.course
	c.active, c.own, c.number, c.player, a.dialog = true, own, number, nil, noDialog
	a.beginStep(min(step, len(c.lesson().Steps)) - 1)
}

func (a *App) beginStep(step int) {
	c, former := &a.course, *a.lab.View()
	var before *lesson.Player
	if step == c.step+1 {
		before = c.player
	}
	c.step, c.folded, c.player = step, false, lesson.Play(c.lesson().Steps[step].Setup, before)
	a.lab = c.player.Lab
	a.setView("theme", former.Theme.String(), "lang", former.Lang.String())
	if former.Hides("lesson-text") {
		a.setView("hide", "lesson-text,"+a.lab.Settings().Text("hide"))
	}
	a.forgetScene()
	a.tab, a.inside, a.digits.yours = "", insideState{}, a.shows("controls") || a.lab.Position() != lab.Position{}
	a.digits.pad.clear()
	a.ui.ForgetScrolls()
	if c.player.Stage != lab.StageForward {
		a.inside.microscope.Walk = lab.Walk{}.Begin(c.player.Stage, a.model.Sizes)
	}
	if a.lab.View().Autoplay {
		a.apply(lab.Play{})
	}
}

// followLessonSetting opens the lesson that the view names, which then no longer does.
func (a *App) followLessonSetting() {
	if view := *a.lab.View(); view.Lesson > 0 {
		a.setView("lesson", "0", "lesson-step", "1")
		a.openLesson(nil, view.Lesson, view.LessonStep)
	}
}

// linked returns the scene that a link to the present screen holds: for a built-in lesson, just the step's name.
func (a *App) linked() *scene.Scene {
	switch c, p := &a.course, a.player(); {
	case p == nil:
		return a.lab.Scene()
	case c.own != nil:
		return p.Free()
	default:
		s := scene.Default()
		s.Settings.View.Lesson, s.Settings.View.LessonStep, s.Settings.View.Lang = c.number, c.step+1, a.lab.View().Lang
		return s
	}
}

// document returns the scene to save or export.
func (a *App) document() *scene.Scene {
	if p := a.player(); p != nil {
		return p.Free()
	}
	return a.lab.Scene()
}

func (a *App) stepsMet(l *lesson.Lesson) (met int) {
	for step := range l.Steps {
		met += count(a.preferences.hasMet(l.Number, step+1))
	}
	return met
}

func (a *App) lessonList(area paint.Rect) {
	c := &a.ui
	s := c.BeginScroll("lesson-list", area)
	s.Content = s.Content.Inset(max(gap, (area.W-1080)/2), 20)
	c.Heading("course-title", words.Get("course.title"), s.Content.CutTop(30, 4), paint.Font{Size: 20 + 2*uint8(count(!c.Large)), Weight: paint.Bold})
	c.Paragraph("course-text", words.Get("course.about"), &s.Content, 14, paint.Font{Size: 14}, c.Theme.Muted)
	across := min(max(int(s.Content.W/310), 1), 3)
	var row paint.Rect
	for i, l := range lesson.Course(words.Current().String()) {
		if i%across == 0 {
			row = s.Content.CutTop(112, gap)
		}
		a.lessonCard(l, row.Column(i%across, across, gap))
	}
	row = s.Content.CutTop(c.RowHeight(), 20)
	articles := a.button("articles")
	if articles.Address = c.Scratch.Join(a.host.Address(), "course/", words.Current().String(), "/"); c.NativeText {
		c.ButtonLeft(articles, &row, 8)
	}
	if c.ButtonLeft(a.button("open-lesson"), &row, 8) {
		a.host.PickFile()
	}
	c.EndScroll(s)
}

func (a *App) lessonCard(l *lesson.Lesson, r paint.Rect) {
	c, met, number := &a.ui, a.stepsMet(l), a.ui.Scratch.Int(l.Number)
	summary := &a.course.summaries[l.Number-1]
	summary.Set(c.Type, l.Summary, r.W-76, 13)
	progress := c.Scratch.Words("course.progress", c.Scratch.Int(met), c.Scratch.Int(len(l.Steps)))
	if c.Button(ui.Button{ID: c.Scratch.Join("lesson-", number), Label: c.Scratch.Join(number, ". ", l.Title, ", ", progress), Style: ui.Tile}, r) {
		first := 1
		for met < len(l.Steps) && a.preferences.hasMet(l.Number, first) {
			first++
		}
		a.openLesson(nil, l.Number, first)
	}
	r = r.Inset(14, 14)
	badge := r.CutLeft(34, 14)
	badge.H = badge.W
	if met == len(l.Steps) {
		c.List.Box(badge, 17, c.Theme.Accent)
		c.Icon(ui.IconCheck, badge.Center(), c.Theme.OnAccent)
	} else {
		c.List.Box(badge, 17, c.Theme.Wash)
		c.Caption(number, badge, paint.Font{Size: 15, Weight: paint.Bold}, paint.Center, c.Theme.Accent)
	}
	c.Caption(l.Title, r.CutTop(20, 0), paint.Font{Size: 15, Weight: paint.Bold}, paint.Left, c.Theme.Text)
	summary.Draw(&c.List, paint.Point{X: r.X, Y: r.Y}, c.Theme.Muted)
	bar := r.CutBottom(4, 0)
	for step := range l.Steps {
		c.List.Box(bar.Column(step, len(l.Steps), 4), 2, [2]paint.Color{c.Theme.Track, c.Theme.Accent}[count(a.preferences.hasMet(l.Number, step+1))])
	}
}
