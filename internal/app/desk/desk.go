// Package desk holds what outlasts a screen: the present workspace and those of the other tabs, what has been
// downloaded, the user's preferences, and the message. It keeps the work in the store, and brings it back from there.
//
// The store answers later, so the present workspace may change between two events.
package desk

import (
	"io"
	"maps"
	"time"

	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/store"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Host is what the app needs of its platform. Outcomes come back later, through the app's Open and Report.
type Host interface {
	Fallback() paint.Face
	// Address is where links lead.
	Address() string
	PickFile()
	// Fetch writes one of the site's files, unzipped. It calls into and done later, as it would the app.
	Fetch(name string, into io.Writer, done func(error))
	SaveFile(name string, content []byte)
	Copy(text string)
	// Announce tells a page of "change" and "progress", and with "keep" that there is edited work in its storage.
	Announce(event string)
	// Store is asked for once, and never by an embed. Without one, nothing is kept.
	Store() *store.Store
	// Crew does long work off the screen's thread, and has the app's Work called when there is news. It may be nil.
	Crew() *crew.Crew
	// SetPlace makes the present entry of a browser's history lead to stored work.
	// Unless keepLink, the address loses its link.
	SetPlace(workID string, keepLink bool)
	// AddPlace adds an entry to that history, so that Back leads to the present one.
	AddPlace()
}

// Desk is the user's work that is open.
type Desk struct {
	// Restorations counts how often the figure was reset, so that a view can fold what the reader has unfolded.
	Restorations int

	Message     Message
	Preferences Preferences
	Library     *Library
	Share       ShareChoices
	Guide       Guide
	Gallery     Gallery
	Displaced   Displaced
	// Unfolded says, by their ids, which folds of the settings the user has opened.
	Unfolded map[string]bool
	// Clock tells the time of the autosave.
	Clock func() time.Time

	host    Host
	changed func()
	present *piece
	// waiting has the work of the other activities.
	waiting map[workspace.Activity]*piece
	// original is the scene that was opened last, which in an embed is the figure as its author made it.
	original *scene.Scene
	// held is the scene of a one-file page, or empty.
	held []byte
	// look has the settings of a figure's view that outlast its scene.
	look []scene.Change

	store       *store.Store // nil where nothing is kept
	schedule    schedule
	drafted     []*piece // the work that the crew is writing, which stays open until it is stored
	lastStamp   time.Time
	saveFailure error
	place       place
	// awaited counts what is on its way from the store. Until that has come, the queue waits.
	awaited int
	queue   []func()
}

// ShareChoices are what the user last chose in Share: the site's address, and an embed's `show` and `hide`.
type ShareChoices struct {
	Address string
	Show    []string
	Hide    []string
	Figure  FigureChoices
}

// FigureChoices are the look that the user last gave a figure. A side of 0 is left open.
type FigureChoices struct {
	Width, Height int
	Untitled      bool
	// Until a theme is chosen, a figure has the screen's.
	ThemeChosen, Dark bool
}

// New returns a desk with the default scene. It calls changed when the screen needs painting.
func New(host Host, changed func()) *Desk {
	d := &Desk{
		Message: Message{changed: changed},
		Library: &Library{host: host, changed: changed},
		Share:   ShareChoices{Address: host.Address()},
		host:    host,
		changed: changed,
		present: &piece{work: workspace.Fresh(workspace.Playground)},
		Clock:   time.Now,
		waiting: map[workspace.Activity]*piece{},
	}
	d.Guide.desk = d
	d.Gallery.desk = d
	d.Displaced.desk = d
	d.Unfolded = map[string]bool{}
	return d
}

// Present returns the work on the screen.
func (d *Desk) Present() *workspace.Workspace { return d.present.work }

// show puts work on the screen. What was there is saved, and waits under its activity's tab.
func (d *Desk) show(next *piece) {
	former := d.present
	if next == former {
		return
	}
	former.saveSoon(d)
	open := d.pieces()
	maps.DeleteFunc(d.waiting, func(_ workspace.Activity, p *piece) bool { return p == next })
	if !former.discarded && !former.passing {
		d.waiting[former.work.Activity()] = former
	}
	if !next.passing {
		delete(d.waiting, next.work.Activity())
	}
	d.present = next
	d.Guide.Tour = nil
	d.schedule = schedule{}
	d.place = place{taken: d.place.taken, activity: d.place.activity}
	d.changed()
	if d.store == nil {
		return
	}
	for _, p := range open {
		p.releaseIfClosed(d)
	}
	d.store.Touch(next.id, d.stamp())
}

// SwitchTo goes on with an activity where it was left.
func (d *Desk) SwitchTo(activity workspace.Activity) { d.switchTo(activity, func() {}) }

func (d *Desk) switchTo(activity workspace.Activity, then func()) {
	if activity == d.Present().Activity() {
		then()
		return
	}
	look := *d.Present().Lab().View()
	arrived := func() {
		d.Present().AdoptLook(&look)
		then()
	}
	if waiting := d.waiting[activity]; waiting != nil {
		d.show(waiting)
		arrived()
	} else {
		d.resumeLast(activity, arrived)
	}
}

// StartAfresh puts aside the present work, and begins its activity again.
func (d *Desk) StartAfresh() {
	work := workspace.Fresh(d.Present().Activity())
	work.AdoptLook(d.Present().Lab().View())
	d.show(&piece{work: work})
}

// useCourse puts the built-in lessons on the screen, wherever they were left.
func (d *Desk) useCourse(then func()) {
	d.switchTo(workspace.Lessons, func() {
		if d.Present().HasOwnLesson() {
			d.StartAfresh()
		}
		then()
	})
}

// OpenLesson goes to a step of the built-in lessons.
func (d *Desk) OpenLesson(place workspace.Place) { d.useCourse(func() { d.Present().GoTo(place) }) }

// ListLessons goes to the list of the built-in lessons.
func (d *Desk) ListLessons() { d.useCourse(func() { d.Present().CloseLesson() }) }

// Save hands the whole of the present work to the user, as a file, and says what that has no room for.
func (d *Desk) Save() {
	d.Message.ForgetRefusal()
	content, leftOut := d.present.work.Scene().EncodeWithWarnings()
	d.host.SaveFile(d.FileName(scene.Extension), content)
	d.Message.Warn(leftOut...)
}

// RestoreOriginal brings back a figure as its author made it. It can be undone.
func (d *Desk) RestoreOriginal() {
	work := d.present.work
	if work.Player() != nil {
		d.RestartStep()
		return
	}
	d.Message.Outdate()
	d.Message.ForgetNews()
	d.Restorations++
	// A figure of Runs alone has no run in sight that could go on playing.
	playing := work.Lab().Playing() && !d.original.Settings.View.ShowsOnly("runs")
	// Neither Undo nor Play can fail.
	if replacedOwn := work.Restore(d.original); replacedOwn {
		d.Message.OfferUndo(words.Errorf("figure.restored"), func() { _ = work.Apply(lab.Undo{}) })
	}
	if playing || learnsAgain(d.original) {
		_ = work.Apply(lab.Play{})
	}
}

// RestartStep begins a lesson's step again, and offers to take that back.
func (d *Desk) RestartStep() {
	d.Message.OfferUndo(words.Errorf("lesson.restarted"), d.present.work.RestartStep())
}
