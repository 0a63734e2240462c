// Package app is the frame of Glassnet's screens: the header, the layouts, the tabs of the views, and what a host
// calls. The panels are in the packages below it. It needs no display: a host feeds it events, and draws the lists
// that it paints.
package app

import (
	"image"
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/present"
	"glassnet/internal/app/zoom"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"

	// These register their views, and are not otherwise used here.
	_ "glassnet/internal/app/inside"
	_ "glassnet/internal/app/microscope"
	_ "glassnet/internal/app/network"
	_ "glassnet/internal/app/results"
	_ "glassnet/internal/app/runs"
)

// phoneWidth is the width below which a window's controls are large.
const phoneWidth = 600

// App is the whole program but its platform.
type App struct {
	host           desk.Host
	can            panel.Abilities
	systemLanguage string
	desk           *desk.Desk
	// screen has the panels of the present lab. Read it through present.
	screen *screen

	// presentation lasts from one screen to the next, and from one time of presenting to the next.
	presentation present.State
	// isPreview says that the app paints into another's screen, which is enlarged already.
	isPreview bool

	ui      ui.Context
	display ui.Display
	origin  paint.Point // of the screen, which only a preview moves
	hidden  bool
	started time.Time

	// stale asks for a frame at once, and news for one when the governor allows it.
	stale    bool
	news     bool
	painted  lab.Revisions
	governor governor

	announcer     announcer
	trainings     []*training
	sweeper       sweeper
	scoreRequests scoreRequests
	endingNews    endingNews
}

// Start says what an app opens with.
type Start struct {
	// Source is a file's content or a link. Without one the app goes on with the last work, or the default scene.
	Source []byte
	// Name is that of the source's file, if it has one.
	Name string
	// Held is the scene of a one-file page. It is opened where there is neither a source nor any stored work.
	Held []byte
	// HasAddress says that the app is a page, whose Source is the link in its address. WorkID is then the stored
	// work that its entry of the browser's history leads to, which wins over that link.
	HasAddress bool
	WorkID     string
	// Language is the system's, as a tag or a locale.
	Language string
	// Embedded makes the app a figure in someone else's page. Those of its Attributes that name a setting
	// win over the source's, and "started-by" is "poster" where a click on the poster has started it.
	Embedded   bool
	Attributes map[string]string
}

// New returns an app.
func New(host desk.Host, start Start) *App {
	typesetter := paint.NewTypesetter(host.Fallback())
	if start.Embedded {
		a := newApp(host, typesetter, panel.Embed, start.Language)
		a.announcer.carriesStatus = true
		a.desk.StartFigure(start.Source, start.Attributes)
		return a
	}
	a := newApp(host, typesetter, panel.Window, start.Language)
	first := desk.Beginning{WorkID: start.WorkID, HasAddress: start.HasAddress, Held: start.Held}
	if len(start.Source) == 0 || scene.Is(start.Source) {
		first.Scene = start.Source
		first.File = start.Name
		a.desk.Start(host.Store(), first)
		return a
	}
	// A table is shown before it is taken, and images go to the last work that reads some.
	a.desk.Start(host.Store(), first)
	a.desk.WhenSettled(func() { a.present().Open(start.Name, start.Source) })
	return a
}

func newApp(host desk.Host, typesetter *paint.Typesetter, can panel.Abilities, systemLanguage string) *App {
	a := &App{host: host, can: can, systemLanguage: systemLanguage, started: time.Now(), stale: true}
	a.desk = desk.New(host, func() { a.stale = true })
	a.ui.Type = typesetter
	a.ui.Theme = &paint.Light
	a.ui.Zoom = 1
	a.ui.Guest = !can.FillScreen
	return a
}

// present returns the screen of the desk's present lab. Another lab, or another language, gets new panels.
func (a *App) present() *screen {
	work := a.desk.Present()
	language := a.Language()
	if a.screen != nil && a.screen.env.Lab == work.Lab() && a.screen.env.Words == language {
		return a.screen
	}
	if a.screen != nil {
		a.screen.close()
		a.screen.env.Lab.Errands().UseCrew(nil)
	}
	work.Lab().Errands().UseCrew(a.host.Crew())
	a.ui.Scratch.Language = language
	a.ui.ForgetScrolls()
	a.screen = newScreen(a, work, language)
	a.stale = true
	return a.screen
}

// Workspace returns the work on the screen.
func (a *App) Workspace() *workspace.Workspace { return a.desk.Present() }

// UI returns the widgets' state.
func (a *App) UI() *ui.Context { return &a.ui }

// Language returns the one on the screen.
func (a *App) Language() words.Language { return a.desk.Language(a.systemLanguage) }

// Ready reports whether the first work is on the screen.
func (a *App) Ready() bool { return a.desk.Started() }

// SetDisplay tells the app of its window.
func (a *App) SetDisplay(display ui.Display) {
	if display != a.display {
		a.display = display
		a.stale = true
	}
}

// SetVisible stops and resumes frames and training.
func (a *App) SetVisible(visible bool) {
	if !visible && !a.hidden {
		a.Flush()
	}
	if visible && a.hidden {
		a.desk.Assignments().RefreshDraft()
	}
	a.hidden = !visible
}

// Handle acts on an event at once, and reports whether it was used.
func (a *App) Handle(event ui.Event) bool {
	used := a.pass(zoom.Event(event, a.ui.Zoom), false)
	a.layOutAgain()
	return used
}

// Open opens a file's content or a link, or says why not.
func (a *App) Open(name string, content []byte) {
	a.whenSettled(func() { a.present().Open(name, content) })
}

// OpenPicture reads the digit in a photograph or scan.
func (a *App) OpenPicture(picture image.Image) {
	a.whenSettled(func() { a.desk.OpenPicture(picture) })
}

// Visit shows what belongs to an entry of the browser's history.
func (a *App) Visit(workID, link string) {
	a.desk.Visit(workID, link)
	a.desk.WhenSettled(a.layOutAgain)
}

// whenSettled makes a change once the store has given any work that is awaited, and lays out what comes of it.
func (a *App) whenSettled(change func()) {
	a.desk.WhenSettled(func() {
		change()
		a.layOutAgain()
	})
}

// Report shows the outcome of something that the host did.
func (a *App) Report(message error, failed bool) {
	if failed {
		a.desk.Message.Refuse(message)
	} else {
		// That a file is saved must not hide what it lacks.
		a.desk.Message.Add(message)
	}
}

// Document returns the whole of the present work as a file.
func (a *App) Document() []byte { return a.desk.Present().Encode() }

// Flush autosaves now.
func (a *App) Flush() { a.desk.Flush() }

// Close autosaves, and leaves the work to other windows.
func (a *App) Close() { a.desk.Close() }

// Stale reports whether the screen needs painting.
func (a *App) Stale() bool {
	if a.hidden || a.display.Width <= 0 {
		return false
	}
	l := a.desk.Present().Lab()
	moving := a.ui.Animating || a.news || a.painted != l.Revisions()
	return a.stale || moving && a.governor.allowsFrame(a.now(), l.Rushing(), l.Errands().RushedInterval())
}

// Paint returns the screen, which holds until the next call of any method.
func (a *App) Paint() *paint.List {
	a.painted = a.present().env.Lab.Revisions()
	a.stale = false
	a.news = false
	a.governor.frame(a.now())
	a.pass(ui.Event{}, true)
	return &a.ui.List
}

func (a *App) now() time.Duration { return time.Since(a.started) }

// layOutAgain follows a change, so that the next event is aimed at what is there now.
func (a *App) layOutAgain() {
	a.handlePosted()
	a.pass(ui.Event{}, false)
	for a.handlePosted() {
		a.pass(ui.Event{}, false)
	}
	a.stale = true
}

// handlePosted reports whether widgets had posted any events.
func (a *App) handlePosted() (some bool) {
	for {
		event, found := a.ui.NextPosted()
		if !found {
			return some
		}
		a.pass(event, false)
		some = true
	}
}

// pass runs the screen once, for an event or for painting. It reports whether the event was used.
func (a *App) pass(event ui.Event, painting bool) (used bool) {
	s := a.present()
	c := &a.ui
	// An event is aimed at the screen as it was drawn, and a slider must not move from under the pointer.
	if event.Kind == ui.None && !c.Holding() && !a.isPreview {
		c.SetZoom(zoom.Factor(a.presentation.TextSize(s.env, a.display), a.display))
	}
	display := zoom.Display(a.display, c.Zoom)
	c.Screen = paint.Rect{X: a.origin.X, Y: a.origin.Y, W: display.Width, H: display.Height}
	c.List.Thickening = present.Thickening(c)
	c.Now = a.now()
	c.Large = a.display.Coarse || a.display.Width < phoneWidth && a.can.FillScreen
	view := s.env.Lab.View()
	c.Theme = paint.ThemeFor(view.Theme == scene.DarkTheme || view.Theme == scene.SystemTheme && a.display.Dark, view.SwapColours)
	s.env.Display = display
	if event.Kind == ui.Change {
		a.desk.Message.ForgetRefusal() // A value that is wrong again is refused again in this pass.
	}
	c.Begin(event, painting)
	s.layout()
	return c.End()
}
