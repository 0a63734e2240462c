package desk

import (
	"glassnet/internal/lab"
	"glassnet/internal/store"
	"glassnet/internal/workspace"
)

// Beginning says what a window starts with: the stored work, or else the scene, or else the last work.
type Beginning struct {
	WorkID string
	// Scene is a link, or the content of a scene file with the name File. It may be empty.
	Scene []byte
	File  string
	// HasAddress says that the window is a page. Its scene is then the link in its address, and its last work the
	// playground's, whatever else was done since.
	HasAddress bool
	// Held is the scene of a one-file page, or empty.
	Held []byte
}

// Start opens a window's first work. Until [Desk.Started], a scene that is never saved stands in. The store may be nil.
func (d *Desk) Start(kept *store.Store, first Beginning) {
	d.store = kept
	d.held = first.Held
	d.Library.held = OneFileOf(d).Is()
	d.present.discarded = true
	if kept == nil {
		d.arrive(first)
		return
	}
	arrived := d.await()
	kept.Load(summariseFile, func() {
		d.mergePreferences()
		d.arrive(first)
		arrived()
	})
}

// Started reports whether the first work is on the screen.
func (d *Desk) Started() bool { return !d.present.discarded }

// Visit shows what belongs to an entry of the browser's history: the stored work, or else the link. With neither,
// or where they cannot be opened, the present work stays, and is that entry's from now on.
func (d *Desk) Visit(workID, link string) {
	d.Message.ForgetNews()
	d.Message.ForgetRefusal()
	d.WhenSettled(func() { d.arrive(Beginning{WorkID: workID, Scene: []byte(link), HasAddress: true}) })
}

func (d *Desk) arrive(at Beginning) {
	hasLink := at.HasAddress && len(at.Scene) > 0
	finish := func() {
		d.place = place{hasLink: hasLink, revision: d.present.work.Revision(), edits: d.present.work.Edits()}
		d.WhenSettled(func() { d.Autosave() })
	}
	doWithout := func() {
		switch {
		case d.Started():
			finish()
		case OneFileOf(d).Is():
			OneFileOf(d).resume(finish)
		case at.HasAddress:
			d.resumeLast(workspace.Playground, finish)
		default:
			d.resumeLast(anyActivity, finish)
		}
	}
	openScene := func(failure error) {
		if len(at.Scene) > 0 {
			failure = d.Open(at.File, at.Scene)
		}
		d.Message.RefuseAny(failure)
		if len(at.Scene) == 0 || failure != nil {
			doWithout()
			return
		}
		d.present.linked = hasLink
		if hasLink {
			d.Assignments().resumeAssignment(finish)
		} else {
			finish()
		}
	}
	if at.WorkID == "" || d.store == nil {
		openScene(nil)
		return
	}
	d.resume(at.WorkID, hasLink || OneFileOf(d).Is(), func(err error) {
		if err != nil {
			openScene(err)
		} else {
			finish()
		}
	})
}

// place is what the browser's present entry of history is known to hold.
type place struct {
	workID  string
	hasLink bool
	// taken says that the entry has been made to lead to work, which was of this activity.
	taken    bool
	activity workspace.Activity
	// revision and edits are those of the work as the link led to it.
	revision workspace.Revision
	edits    int
}

// updatePlace makes the entry of history lead to the present work. Its link leaves the address once the work differs,
// so that the same link can be followed again. Only a link that hides controls stays, since the plain address has all.
func (d *Desk) updatePlace() {
	p := d.present
	if d.awaited > 0 || p.id == "" {
		return
	}
	// Going from one part of Glassnet to another is going to another page.
	if d.place.taken && p.id != d.place.workID && p.work.Activity() != d.place.activity {
		d.host.AddPlace()
	}
	d.place.taken = true
	d.place.activity = p.work.Activity()
	unedited := p.work.Edits() == d.place.edits
	// While nothing can be stored, the link is all that a reload has.
	linkServes := unedited && (p.sent == d.place.revision || d.saveFailure != nil)
	keepLink := d.place.hasLink && (linkServes || d.HidesControls())
	if p.id != d.place.workID || keepLink != d.place.hasLink {
		d.place.workID = p.id
		d.place.hasLink = keepLink
		d.host.SetPlace(p.id, keepLink)
	}
}

// HidesControls reports whether the present scene leaves out panels or controls, as a link may. A lesson is free to.
func (d *Desk) HidesControls() bool {
	work := d.present.work
	view := work.Lab().View()
	return work.Player() == nil && len(view.Hide)+len(view.Show) > 0
}

// ShowControls brings them back.
func (d *Desk) ShowControls() {
	_ = d.present.work.Apply(lab.SetTo("hide", "", "show", "")) // They are valid.
}
