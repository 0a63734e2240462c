package desk

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/store"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// WhenSettled does something as soon as no work is on its way from the store, which is usually at once.
// Whatever comes from outside goes through here, and so finds the work that the user has asked for.
func (d *Desk) WhenSettled(do func()) {
	d.queue = append(d.queue, do)
	d.runQueue()
}

func (d *Desk) runQueue() {
	for d.awaited == 0 && len(d.queue) > 0 {
		next := d.queue[0]
		d.queue = d.queue[1:]
		next()
	}
}

// await holds back the queue until the function that it returns is called.
func (d *Desk) await() (arrived func()) {
	d.awaited++
	return func() {
		d.awaited--
		d.changed()
		d.runQueue()
	}
}

// pieces returns all the work that this window has open.
func (d *Desk) pieces() []*piece {
	pieces := []*piece{d.present}
	for _, p := range d.waiting {
		pieces = append(pieces, p)
	}
	return append(pieces, d.drafted...)
}

// releaseIfClosed lets other windows have work that this one no longer has open.
func (p *piece) releaseIfClosed(d *Desk) {
	if p.id != "" && d.find(p.id) == nil {
		d.store.Release(p.id)
	}
}

// find returns the open work with an id, or nil.
func (d *Desk) find(id string) *piece {
	for _, p := range d.pieces() {
		if p.id == id {
			return p
		}
	}
	return nil
}

// resume puts stored work on the screen.
func (d *Desk) resume(id string, keepHidden bool, then func(error)) {
	if open := d.find(id); open != nil {
		d.show(open)
		then(nil)
		return
	}
	arrived := d.await()
	d.store.Open(id, func(stored store.Work, err error) {
		if err == nil {
			err = d.showStored(stored, keepHidden)
		}
		then(err)
		arrived()
	})
}

func (d *Desk) showStored(stored store.Work, keepHidden bool) error {
	p, warnings, err := unpack(stored, keepHidden)
	if err != nil || len(warnings) > 0 {
		// What could not be read in full is never written over.
		d.store.Release(stored.ID)
	}
	if err != nil {
		return err
	}
	d.Message.Warn(warnings...)
	d.show(p)
	return nil
}

// anyActivity stands for whichever activity the last work belongs to.
const anyActivity workspace.Activity = ""

// resumeLast goes on with an activity's last work, or else begins it afresh.
func (d *Desk) resumeLast(activity workspace.Activity, then func()) {
	beginAfresh := func() {
		fresh := &piece{work: workspace.Fresh(activity)}
		// A window that begins with nothing of the user's is on a first visit, unless a link or a file was refused.
		if !d.Started() && !d.Message.Failed {
			d.Guide.welcomed = fresh
		}
		d.show(fresh)
		then()
	}
	if d.store == nil {
		beginAfresh()
		return
	}
	arrived := d.await()
	// Storage that fails offers nothing here, and is reported by the first save.
	d.store.List(func(entries []store.Entry, _ error) {
		defer arrived()
		id, found := lastWork(entries, activity)
		if !found {
			beginAfresh()
			return
		}
		d.resume(id, false, func(err error) {
			d.Message.RefuseAny(err)
			if err != nil {
				beginAfresh()
			} else {
				then()
			}
		})
	})
}

// lastWork chooses the newest of an activity's entries. A link that was only looked at counts only if there is no other.
func lastWork(newestFirst []store.Entry, activity workspace.Activity) (id string, found bool) {
	entries := slices.DeleteFunc(newestFirst, func(entry store.Entry) bool {
		return activity != anyActivity && entry.Summary.Activity != string(activity)
	})
	for _, entry := range entries {
		if entry.Edited || !entry.Summary.Linked {
			return entry.ID, true
		}
	}
	if len(entries) == 0 {
		return "", false
	}
	return entries[0].ID, true
}

// List gives all the stored work, newest first, and the id of that on the screen.
func (d *Desk) List(done func(entries []store.Entry, presentID string)) {
	if d.store == nil {
		done(nil, "")
		return
	}
	for _, p := range d.pieces() {
		if p.id == "" {
			d.save(p) // It would be missing from the list.
		}
	}
	d.present.saveSoon(d)
	d.updatePlace()
	arrived := d.await()
	// What could not be stored is listed all the same, and SaveFailure says why.
	d.store.List(func(entries []store.Entry, _ error) {
		done(entries, d.present.id)
		arrived()
	})
}

// OpenStored puts work from the list on the screen, or says why not.
func (d *Desk) OpenStored(id string) { d.resume(id, false, d.Message.RefuseAny) }

// Rename names work from the list, and then calls done.
func (d *Desk) Rename(id, name string, done func()) {
	name = strings.Join(strings.Fields(name), " ")
	if utf8.RuneCountInString(name) > data.MaxNameLength {
		d.Message.Refuse(words.Errorf("work.long-name", data.MaxNameLength))
		return
	}
	if open := d.find(id); open != nil {
		open.work.SetName(name)
		d.save(open)
		done()
		return
	}
	d.store.Rename(id, name, func(err error) {
		d.Message.RefuseAny(err)
		done()
	})
}

// Delete removes work from the list for good, and then calls done. If it is on the screen, that starts afresh.
func (d *Desk) Delete(id string, done func()) {
	if open := d.find(id); open != nil {
		open.discarded = true
		open.endDraft(d)
		maps.DeleteFunc(d.waiting, func(_ workspace.Activity, p *piece) bool { return p == open })
		if open == d.present {
			d.StartAfresh()
		}
	}
	d.store.Delete(id, func(err error) {
		d.Message.RefuseAny(err)
		d.retrySaving()
		done()
	})
}

// retrySaving is for when there may be room again.
func (d *Desk) retrySaving() {
	for _, p := range d.pieces() {
		if p.writes == 0 {
			p.sent = p.stored
			d.save(p)
		}
	}
}
