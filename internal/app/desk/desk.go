// Package desk holds what outlasts a screen: the present workspace and those of the other tabs, what has been
// downloaded, the user's preferences, and the message.
package desk

import (
	"io"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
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
	// Announce tells a page of "change", "progress" and "autosave".
	Announce(event string)
}

// Desk is the user's work that is open.
type Desk struct {
	Message     Message
	Preferences Preferences
	Library     *Library
	Share       ShareChoices

	host    Host
	changed func()
	present *workspace.Workspace
	// waiting has the work of the other activities.
	waiting map[workspace.Activity]*workspace.Workspace
	// original is the scene that was opened last, which in an embed is the figure as its author made it.
	original *scene.Scene
}

// ShareChoices are what the user last chose in Share: the site's address, and an embed's `show` and `hide`.
type ShareChoices struct {
	Address string
	Show    []string
	Hide    []string
}

// New returns a desk with the default scene. It calls changed when the screen needs painting.
func New(host Host, changed func()) *Desk {
	return &Desk{
		Message: Message{changed: changed},
		Library: &Library{host: host, changed: changed},
		host:    host,
		changed: changed,
		present: workspace.Fresh(workspace.Playground),
		waiting: map[workspace.Activity]*workspace.Workspace{},
	}
}

// Present returns the work on the screen.
func (d *Desk) Present() *workspace.Workspace { return d.present }

// show puts work on the screen. What was there waits under its activity's tab.
func (d *Desk) show(work *workspace.Workspace) {
	d.waiting[d.present.Activity()] = d.present
	delete(d.waiting, work.Activity())
	d.present = work
	d.changed()
}

// SwitchTo goes on with an activity where it was left.
func (d *Desk) SwitchTo(activity workspace.Activity) {
	if activity == d.present.Activity() {
		return
	}
	work := d.waiting[activity]
	if work == nil {
		work = workspace.Fresh(activity)
	}
	work.AdoptLook(d.present.Lab().View())
	d.show(work)
}

// StartAfresh puts aside the present work, and begins its activity again.
func (d *Desk) StartAfresh() {
	work := workspace.Fresh(d.present.Activity())
	work.AdoptLook(d.present.Lab().View())
	d.show(work)
}

// useCourse puts the built-in lessons on the screen, wherever they were left.
func (d *Desk) useCourse() {
	d.SwitchTo(workspace.Lessons)
	if d.present.HasOwnLesson() {
		d.StartAfresh()
	}
}

// OpenLesson goes to a step of the built-in lessons.
func (d *Desk) OpenLesson(place workspace.Place) {
	d.useCourse()
	d.present.GoTo(place)
}

// ListLessons goes to the list of the built-in lessons.
func (d *Desk) ListLessons() {
	d.useCourse()
	d.present.CloseLesson()
}

// Save hands the whole of the present work to the user, as a file.
func (d *Desk) Save() { d.host.SaveFile(d.FileName(scene.Extension), d.present.Encode()) }

// FileName returns the name for a file that is made of the present work.
func (d *Desk) FileName(extension string) string { return d.present.Lab().Settings().Data + extension }

// RestoreOriginal brings back a figure as its author made it. It can be undone.
func (d *Desk) RestoreOriginal() {
	work := d.present
	if work.Player() != nil {
		d.RestartStep()
		return
	}
	playing := work.Lab().Playing()
	// Neither command can fail.
	_ = work.Apply(lab.Load{Scene: d.original})
	if playing {
		_ = work.Apply(lab.Play{})
	}
}

// RestartStep begins a lesson's step again, and offers to take that back.
func (d *Desk) RestartStep() {
	d.Message.OfferUndo(words.Errorf("lesson.restarted"), d.present.RestartStep())
}
