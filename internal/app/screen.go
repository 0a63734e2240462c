package app

import (
	"slices"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/guide"
	"glassnet/internal/app/importer"
	"glassnet/internal/app/lessons"
	"glassnet/internal/app/marks"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/plane"
	"glassnet/internal/app/present"
	"glassnet/internal/app/settings"
	"glassnet/internal/app/showcase"
	"glassnet/internal/app/space"
	"glassnet/internal/app/transport"
	"glassnet/internal/app/zoom"
	"glassnet/internal/assignment"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// screen is the panels of one lab. It is their [panel.Frame].
type screen struct {
	app *App
	env *panel.Env

	plane     *plane.Panel
	transport *transport.Panel
	sidebar   *settings.Sidebar
	card      *lessons.Card // nil outside a lesson's step
	list      *lessons.List
	marks     *marks.Panel // nil until they are first shown
	presenter *present.Presenter
	guide     *guide.Panel
	gallery   *showcase.List
	question  *showcase.Question
	tabs      tabs
	narrator  narrator
	// views has the panel of each view that has been opened.
	views map[*panel.View]panel.Panel
	// openView is the one that the pass shows, or nil. Below it come its companions, if it has taken their room.
	openView       *panel.View
	withCompanions bool
	messageRoom    paint.Rect
	headerButtons  paint.Rect

	dialog panel.Dialog
	// nextDialog opens after the pass, since the event that opened it must not reach it.
	nextDialog panel.Dialog

	// dialogIsBusy says that the user is waiting for a dialog's job.
	dialogIsBusy bool
	// working are the workers that the last pass showed, and showing those of this one.
	working []panel.Worker
	showing []panel.Worker
	// laidOut says that there has been a pass. Until then the workers are not known.
	laidOut bool
}

func newScreen(a *App, work *workspace.Workspace, language words.Language) *screen {
	s := &screen{app: a, views: map[*panel.View]panel.Panel{}}
	s.env = &panel.Env{
		UI:         &a.ui,
		Text:       &a.ui.Scratch,
		Words:      language,
		Can:        a.can,
		Host:       a.host,
		Desk:       a.desk,
		Frame:      s,
		Work:       work,
		Lab:        work.Lab(),
		Player:     work.Player(),
		Highlights: panel.NoHighlights(),
		Highlight:  panel.NoHighlights(),
	}
	s.plane = plane.New(s.env)
	s.transport = transport.New(s.env)
	s.sidebar = settings.NewSidebar(s.env)
	s.list = lessons.NewList(s.env)
	s.presenter = present.New(s.env, &a.presentation)
	s.guide = guide.New(s.env, s.plane.Adds)
	s.gallery = showcase.NewList(s.env)
	s.question = showcase.NewQuestion(s.env)
	s.tabs = newTabs(s.env)
	if s.env.Player != nil {
		s.card = lessons.NewCard(s.env)
	}
	return s
}

// close stops all the panels' jobs.
func (s *screen) close() {
	s.env.EndGesture()
	for _, worker := range s.working {
		worker.Stop()
	}
}

// layout is one pass over the whole screen.
func (s *screen) layout() {
	env := s.env
	c := env.UI
	area := c.Screen
	formerView := s.openView
	s.openView = nil
	s.withCompanions = false
	s.messageRoom = area.Inset(space.Gap, space.Gap)
	s.headerButtons = paint.Rect{}
	s.presenter.BeginPass()
	switch {
	case s.presenter.IsBlank():
		s.presenter.LayoutBlank()
		s.endPass()
		return
	case c.Presenting:
		c.List.Box(area, 0, c.Theme.Page)
		s.presenter.CutBar(&area)
	case env.Can.Navigate:
		c.List.Box(area, 0, c.Theme.Page)
		s.header(area.CutTop(headerHeight, 0))
	default:
		c.List.Box(area, 0, c.Theme.Card)
		c.Add(ui.Node{ID: "title", Role: ui.RoleTitle, Label: env.Words.Get("app.name")})
	}
	zoom.Fit(c, area, s.showsPlaneAlone(), s.layOutWork)
	if editor, edits := s.views[formerView].(panel.Editor); edits && formerView != s.openView {
		editor.CloseEditor()
	}
	s.guide.Finish()
	s.narrator.narrate(env)
	s.layOutDialog()
	if s.dialog != nil { // It lies over the view's card, where a message would cover its buttons.
		s.messageRoom = c.Screen.Inset(space.Gap, space.Gap)
	}
	showMessage(env, s.messageRoom, s.headerButtons)
	s.shortcuts()
	s.presenter.Shortcuts()
	s.endPass()
}

// showsPlaneAlone is true of the usual embed, which has nothing but the plane and its buttons.
func (s *screen) showsPlaneAlone() bool {
	isPlain := s.env.Data().OnPlane() && !s.plane.Table().Wanted()
	return isPlain && !s.isUsual() && s.card == nil && len(s.tabs.offered(false)) == 0
}

// layOutWork fills the room below the header.
func (s *screen) layOutWork(area paint.Rect) {
	env := s.env
	c := env.UI
	s.guide.Layout(&area)
	s.question.Layout(&area)
	switch {
	case s.gallery.IsDue():
		s.gallery.Layout(area)
		s.noteShown(s.gallery)
	case env.Work.Homework().Marking():
		s.showMarks(area)
	case s.card != nil:
		s.stepLayout(area)
	case env.Work.Activity() == workspace.Lessons:
		s.list.Layout(area)
	case c.Presenting:
		s.compactLayout(area, s.tabs.offered(false))
	case env.Data().HasImages() && s.isUsual():
		s.digitsLayout(area)
	default:
		s.playgroundLayout(area)
	}
}

// startPresenting is for the header's button.
func (s *screen) startPresenting() { s.env.Leave(s.presenter.Start) }

func (s *screen) layOutDialog() {
	if s.dialog != nil && !s.dialog.Layout() {
		s.dialog = nil
	}
}

func (s *screen) endPass() {
	if s.nextDialog != nil {
		s.dialog = s.nextDialog
		s.nextDialog = nil
	}
	s.noteShown(s.dialog)
	for _, worker := range s.working {
		if !slices.Contains(s.showing, worker) {
			worker.Stop()
		}
	}
	s.working = append(s.working[:0], s.showing...)
	s.showing = s.showing[:0]
	s.laidOut = true
	s.env.EndPass()
}

// noteShown gives time to a panel or dialog that is on the screen, if it has a job.
func (s *screen) noteShown(shown any) {
	if worker, hasJob := shown.(panel.Worker); hasJob {
		s.showing = append(s.showing, worker)
	}
}

// workOnJobs reports whether any has more to do. Out of sight only a dialog's goes on, as the user waits for that.
func (s *screen) workOnJobs(visible bool) (busy bool) {
	s.dialogIsBusy = false
	for _, worker := range s.working {
		_, isDialog := worker.(panel.Dialog)
		budget := workSlice
		if s.env.Lab.Playing() && !isDialog {
			budget = shortSlice
		}
		if (visible || isDialog) && worker.Work(budget) {
			busy = true
			s.dialogIsBusy = s.dialogIsBusy || isDialog
		}
	}
	return busy
}

// panelOf returns a view's panel, which is made when it is first needed.
func (s *screen) panelOf(view *panel.View) panel.Panel {
	if s.views[view] == nil {
		s.views[view] = view.New(s.env)
	}
	return s.views[view]
}

// showPanel lays out a view's panel.
func (s *screen) showPanel(view *panel.View, r paint.Rect) {
	shown := s.panelOf(view)
	shown.Layout(r)
	s.noteShown(shown)
}

// showView is showPanel for the view whose tab is chosen.
func (s *screen) showView(view *panel.View, r paint.Rect) {
	s.openView = view
	s.showPanel(view, r)
}

// ShowDialog implements [panel.Frame].
func (s *screen) ShowDialog(dialog panel.Dialog) {
	s.env.Desk.Message.ForgetRefusal()
	s.nextDialog = dialog
}

// HasDialog implements [panel.Frame].
func (s *screen) HasDialog() bool { return s.dialog != nil }

// Repaint implements [panel.Frame].
func (s *screen) Repaint() { s.app.news = true }

// Open implements [panel.Frame].
func (s *screen) Open(name string, content []byte) {
	if s.env.Desk.Assignments().IsForMarking(name, content) {
		s.takeHandIns(name, content)
		return
	}
	if importer.OpenPictures(s.env, name, content) {
		return
	}
	if assignment.IsZip(name, content) {
		s.env.Desk.Message.Refuse(desk.Refusal(name, words.Errorf("marks.needs-assignment")))
		return
	}
	if !desk.IsTable(name, content) {
		err := s.env.Desk.Open(name, content)
		s.env.Desk.Message.RefuseAny(err)
		if err == nil {
			s.dialog = nil
		}
		return
	}
	dialog, err := importer.New(s.env, name, content)
	if err != nil {
		s.env.Desk.Message.Refuse(desk.Refusal(name, err))
		return
	}
	s.ShowDialog(dialog)
}

// ChooseColumns implements [panel.Frame].
func (s *screen) ChooseColumns(label string) { s.ShowDialog(importer.Again(s.env, label)) }
