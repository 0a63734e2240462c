package desk

import (
	"glassnet/internal/assignment"
	"glassnet/internal/lesson"
	"glassnet/internal/store"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// IsForMarking reports whether a file goes to the class of the assignment on the screen. Beside its marks, any does
// but another lesson.
func (d *Desk) IsForMarking(name string, content []byte) bool {
	work := d.Present()
	if !work.CanMark() {
		return false
	}
	isStray := work.Marking() && name != "" && !lesson.Is(content)
	return isStray || assignment.IsHandIn(name, content) || assignment.IsZip(name, content)
}

// addHandIns takes a hand-in, or a zip of them, and shows the marks.
func (d *Desk) addHandIns(name string, content []byte) error {
	var pile assignment.Pile
	if err := pile.Add(name, content); err != nil {
		return err
	}
	if len(pile.Files) == 0 {
		return words.Errorf("marks.no-files")
	}
	work := d.Present()
	if err := work.AddHandIns(pile.Files); err != nil {
		return err
	}
	// One file alone may be the student's own, so the screen asks first.
	work.ShowMarks(work.Marking() || len(work.Class().Rows) > 1)
	return nil
}

// OpenHandIn goes on with a student's work, as a piece of work of its own.
func (d *Desk) OpenHandIn(content []byte) error {
	h, err := assignment.ReadHandIn(content)
	if err != nil {
		return err
	}
	work, err := workspace.ForHandIn(h, d.Present().Lab().View())
	if err == nil {
		d.show(&piece{work: work})
	}
	return err
}

// OpenLessonFile begins a teacher's own lesson or assignment.
func (d *Desk) OpenLessonFile(own *lesson.Lesson) {
	d.show(&piece{work: workspace.ForLesson(own, d.Present().Lab().View())})
	if own.Warning != nil {
		d.Message.Warn(own.Warning)
	}
}

// resumeAssignment follows a link to an assignment. A student comes back by that link day after day, so any work on it
// that the store has takes the fresh one's place.
func (d *Desk) resumeAssignment(then func()) {
	fresh := d.present
	if fresh.work.Assignment() == nil || d.store == nil {
		then()
		return
	}
	version := fresh.work.Assignment().Version()
	arrived := d.await()
	// Storage that fails offers nothing here, and is reported by the first save.
	d.store.List(func(entries []store.Entry, _ error) {
		defer arrived()
		for _, entry := range entries {
			if entry.Edited && entry.Summary.Assignment == version {
				d.resumeInPlaceOf(fresh, entry.ID, then)
				return
			}
		}
		then()
	})
}

func (d *Desk) resumeInPlaceOf(fresh *piece, id string, then func()) {
	fresh.discarded = true
	d.resume(id, true, func(err error) {
		fresh.discarded = err == nil
		if err == nil {
			d.Message.Tell(words.Errorf("assignment.resumed"))
		}
		d.Message.RefuseAny(err)
		then()
	})
}

// StartAssignmentAfresh puts aside the work on the assignment, as for the next student at the same computer.
func (d *Desk) StartAssignmentAfresh() { d.OpenLessonFile(d.Present().Assignment()) }

// KeepDraft stores the assignment that the teacher is building.
func (d *Desk) KeepDraft(draft assignment.Draft) {
	d.Preferences.Draft = &draft
	d.savePreferences()
}
