// Package app is Glassnet's screens: one file for each panel, joining widgets, figures and the lab.
// It needs no display; a host feeds it events and draws the lists that it paints.
package app

import (
	"io"
	"time"

	"glassnet/internal/autosave"
	"glassnet/internal/export"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// Host is what the app needs of its platform. Outcomes come back later, through Open and Report.
type Host interface {
	Fallback() paint.Face
	// Keeper returns nil where nothing may be autosaved.
	Keeper() *autosave.Keeper
	// Address is where links lead.
	Address() string
	PickFile()
	// Fetch writes one of the site's files, unzipped. It calls into and done later, as it would the app.
	Fetch(name string, into io.Writer, done func(error))
	SaveFile(name string, content []byte)
	Copy(text string)
	// Announce tells a page of "change", "progress" and "autosave".
	Announce(event string)
}

const (
	// workSlice is how long training may keep input and frames waiting.
	workSlice        = 5 * time.Millisecond
	progressInterval = 500 * time.Millisecond
	never            = time.Duration(-1)
)

// App is the whole program but its platform.
type App struct {
	host      Host
	ui        ui.Context
	lab       *lab.Lab
	origin    paint.Point // of the screen, which only a preview moves
	display   ui.Display
	embedded  bool
	hidden    bool
	diverged  bool
	inGesture bool
	started   time.Time

	preferences              preferences
	language, systemLanguage string

	stale     bool
	governor  governor
	painted   lab.Revisions
	announced struct {
		edits, weights int
		at             time.Duration
	}

	model        figure.Model
	dialog, next dialog
	anchor       paint.Rect // of a popover
	tab          string
	tabOptions   []ui.Option
	message      message
	settings     settingsPanel
	plane        planePanel
	network      networkPanel
	loss         figure.Loss
	inside       insideState
	course       course
	digits       digitsState
	library      *library
	parked       [len(activityIDs)]parked
	share        shareDialog
	files        filesDialog
	importer     *importer
	film         *export.Film
	narrator     narrator
	saver        saver
	figure       embedState
	onTrained    []func()
}

// Start says what an app opens with.
type Start struct {
	// Source is a scene file or a link. Without one the app goes on with the last work, or the default scene.
	Source []byte
	// Name is that of the source's file, if it has one.
	Name string
	// Language is the system's, as a tag or a locale.
	Language string
	// Embedded makes the app a figure in someone else's page. Those of its Attributes that name a setting
	// win over the source's.
	Embedded   bool
	Attributes map[string]string
}

// New returns an app.
func New(host Host, start Start) *App {
	a := newApp(host, paint.NewTypesetter(host.Fallback()), start.Embedded)
	a.saver.keeper = host.Keeper()
	a.systemLanguage = start.Language
	a.readPreferences()
	a.followLanguage()
	a.start(start)
	return a
}

func newApp(host Host, typesetter *paint.Typesetter, embedded bool) *App {
	a := &App{host: host, embedded: embedded, library: &library{}, started: time.Now(), stale: true}
	a.ui.Type, a.ui.Theme, a.ui.Guest = typesetter, &paint.Light, embedded
	a.network.Lit, a.network.Chosen = figure.NoPart, figure.NoPart
	a.plane.value, a.inside.microscope.pointed = 1, figure.NoPart
	return a
}

// UI returns the widgets' state.
func (a *App) UI() *ui.Context { return &a.ui }

// SetDisplay tells the app of its window.
func (a *App) SetDisplay(d ui.Display) {
	a.stale = a.stale || d != a.display
	a.display = d
}

// SetVisible stops and resumes frames and training.
func (a *App) SetVisible(visible bool) {
	if !visible && !a.hidden {
		a.Flush()
	}
	a.hidden = !visible
}

// Handle acts on an event at once, and reports whether it was used.
func (a *App) Handle(e ui.Event) bool {
	used := a.pass(e, false)
	a.settle()
	return used
}

// settle lays the screen out again after a change, so that the next event is aimed at what is there now.
func (a *App) settle() {
	for a.handlePosted(); ; {
		a.pass(ui.Event{}, false)
		if !a.handlePosted() {
			break
		}
	}
	a.stale = true
}

func (a *App) handlePosted() (some bool) {
	for e, found := a.ui.NextPosted(); found; e, found = a.ui.NextPosted() {
		a.pass(e, false)
		some = true
	}
	return some
}

// Stale reports whether the screen needs painting.
func (a *App) Stale() bool {
	if a.hidden || a.display.Width <= 0 {
		return false
	}
	return a.stale || (a.ui.Animating || a.painted != a.lab.Revisions()) && a.governor.allowsFrame(a.now(), a.lab.Rushing())
}

// Paint returns the screen, which holds until the next call of any method.
func (a *App) Paint() *paint.List {
	a.stale, a.painted = false, a.lab.Revisions()
	a.governor.frame(a.now())
	a.pass(ui.Event{}, true)
	return &a.ui.List
}

func (a *App) now() time.Duration { return time.Since(a.started) }

func (a *App) pass(e ui.Event, painting bool) (used bool) {
	c, d := &a.ui, a.display
	c.Screen, c.Now = paint.Rect{X: a.origin.X, Y: a.origin.Y, W: d.Width, H: d.Height}, a.now()
	c.Large = d.Coarse || d.Width < phoneWidth && !a.embedded
	c.Theme = &paint.Light
	if theme := a.lab.View().Theme; theme == scene.DarkTheme || theme == scene.SystemTheme && d.Dark {
		c.Theme = &paint.Dark
	}
	a.followLanguage()
	a.supplyDigits()
	a.refreshModel()
	c.Begin(e, painting)
	a.screen()
	a.endGesture()
	return c.End()
}

// Work does a slice of training, and returns how long the next can wait; never, if nothing is due.
func (a *App) Work() time.Duration {
	wait := never
	if !a.hidden || len(a.onTrained) > 0 {
		playing, visited := a.lab.Playing(), len(a.lab.Visited())
		began := a.now()
		if sleep, idle := a.lab.Work(time.Now(), workSlice*time.Duration(1+2*count(a.lab.Rushing()))); !idle {
			wait = sleep
		}
		a.governor.worked(began, a.now(), wait == 0 && a.lab.Playing())
		a.stale = a.stale || playing != a.lab.Playing() || visited != len(a.lab.Visited())
		a.noticeDivergence()
		a.answerTrained()
	}
	now := a.now()
	for _, due := range [...]time.Duration{a.workOnFiles(now), a.announce(now), a.autosave(now), a.expireMessage(now)} {
		if wait == never || due != never && due < wait {
			wait = due
		}
	}
	return wait
}

// announce tells the page of edits at once, and of training now and then.
func (a *App) announce(now time.Duration) (due time.Duration) {
	seen, revisions := &a.announced, a.lab.Revisions()
	if revisions.Edits != seen.edits {
		seen.edits = revisions.Edits
		a.host.Announce("change")
	}
	if revisions.Weights == seen.weights {
		return never
	}
	if due = seen.at + progressInterval - now; due > 0 {
		return due
	}
	seen.weights, seen.at = revisions.Weights, now
	a.host.Announce("progress")
	return never
}

// apply carries out the user's command, and shows why not where it is refused.
func (a *App) apply(command lab.Command) (done bool) {
	if err := a.run(command); err != nil {
		a.Report(err.Error(), true)
		return false
	}
	return true
}

// run carries out a command, and keeps the rest of the pass in step with it.
func (a *App) run(command lab.Command) error {
	edits := a.lab.Revisions().Edits
	if err := a.lab.Apply(command); err != nil {
		return err
	}
	if a.lab.Revisions().Edits != edits && a.message.failed && !a.message.lasting {
		a.message = message{}
	}
	switch command.(type) {
	case lab.Play, lab.Step, lab.Seek:
		a.digits.yours = a.digits.yours || a.onDigits()
	}
	a.saver.touched, a.stale = true, true
	a.refreshModel()
	return nil
}

func (a *App) set(name, value string) { a.apply(lab.SetTo(name, value)) }

// setView changes settings of the view to values that are known to be valid. That does not count as the user's work.
func (a *App) setView(namesAndValues ...string) {
	_ = a.lab.Apply(lab.SetTo(namesAndValues...))
	a.stale = true
}

func (a *App) pause() { a.apply(lab.Pause{}) }

func (a *App) refreshModel() {
	a.model.Follow(a.lab.Run(), a.lab.Settings(), a.lab.Revisions().Weights, a.lab.Playing())
}

func (a *App) pen() figure.Pen {
	return figure.Pen{List: &a.ui.List, Type: a.ui.Type, Theme: a.ui.Theme, Scratch: &a.ui.Scratch}
}

// painting reports whether the pass's drawing will be shown, and so is worth its cost.
func (a *App) painting() bool { return !a.ui.List.Mute }

// wantFrame asks for another frame where a picture is unfinished.
func (a *App) wantFrame(unfinished bool) { a.ui.Animating = a.ui.Animating || unfinished }

func (a *App) hides(id string) bool { return a.lab.View().Hides(id) }
