package desk

import (
	"encoding/json"

	"glassnet/internal/assignment"
	"glassnet/internal/lesson"
	"glassnet/internal/store"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Assignments is how lessons from files, assignments and hand-ins come onto the desk.
type Assignments struct{ desk *Desk }

// Assignments returns that side of the desk.
func (d *Desk) Assignments() Assignments { return Assignments{desk: d} }

// IsForMarking reports whether a file goes to the class of the assignment on the screen. Beside its marks, any does
// but another lesson.
func (a Assignments) IsForMarking(name string, content []byte) bool {
	work := a.desk.Present()
	if !work.Homework().CanMark() {
		return false
	}
	isStray := work.Homework().Marking() && name != "" && !lesson.Is(content)
	return isStray || assignment.IsHandIn(name, content) || assignment.IsZip(name, content)
}

// addHandIns takes a hand-in, or a zip of them, and shows the marks.
func (a Assignments) addHandIns(name string, content []byte) error {
	var pile assignment.Pile
	if err := pile.Add(name, content); err != nil {
		return err
	}
	if len(pile.Files) == 0 {
		return words.Errorf("marks.no-files")
	}
	work := a.desk.Present()
	if err := work.Homework().AddHandIns(pile.Files); err != nil {
		return err
	}
	if !assignment.IsHandIn(name, content) && !assignment.IsZip(name, content) {
		a.desk.Message.Advise(words.Errorf("marks.stray", name))
	}
	// One file alone may be the student's own, so the screen asks first.
	work.Homework().ShowMarks(work.Homework().Marking() || len(work.Homework().Class().Rows) > 1)
	return nil
}

// OpenHandIn goes on with a student's work, as a piece of work of its own.
func (a Assignments) OpenHandIn(content []byte) error {
	h, err := assignment.ReadHandIn(content)
	if err != nil {
		return err
	}
	work, err := workspace.ForHandIn(h, a.desk.Present().Lab().View())
	if err == nil {
		a.desk.show(&piece{work: work})
	}
	return err
}

func (a Assignments) openLesson(content []byte) error {
	own, err := lesson.Read(content)
	if err == nil {
		a.OpenLessonFile(own)
	}
	return err
}

// OpenLessonFile begins a teacher's own lesson or assignment.
func (a Assignments) OpenLessonFile(own *lesson.Lesson) {
	a.desk.show(&piece{work: workspace.ForLesson(own, a.desk.Present().Lab().View())})
	if own.Warning != nil {
		a.desk.Message.Warn(own.Warning)
	}
}

// resumeAssignment follows a link to an assignment. A student comes back by that link day after day, so any work on it
// that the store has takes the fresh one's place.
func (a Assignments) resumeAssignment(then func()) {
	fresh := a.desk.present
	if fresh.work.Assignment() == nil || a.desk.store == nil {
		then()
		return
	}
	version := fresh.work.Assignment().Version()
	arrived := a.desk.await()
	// Storage that fails offers nothing here, and is reported by the first save.
	a.desk.store.List(func(entries []store.Entry, _ error) {
		defer arrived()
		for _, entry := range entries {
			if entry.Edited && entry.Summary.Assignment == version {
				a.resumeInPlaceOf(fresh, entry.ID, then)
				return
			}
		}
		then()
	})
}

func (a Assignments) resumeInPlaceOf(fresh *piece, id string, then func()) {
	fresh.discarded = true
	a.desk.resume(id, true, func(err error) {
		fresh.discarded = err == nil
		if err == nil {
			a.desk.Present().Homework().TrustText()
			a.desk.Message.Tell(words.Errorf("assignment.resumed"))
		}
		a.desk.Message.RefuseAny(err)
		then()
	})
}

// StartAssignmentAfresh puts aside the work on the assignment, as for the next student at the same computer.
func (a Assignments) StartAssignmentAfresh() {
	a.desk.show(&piece{work: a.desk.Present().Homework().Afresh()})
}

// DraftRemoval is the teacher's last removal of a task from the draft, or of all, which can be undone.
type DraftRemoval struct {
	// Before is the draft as it was until then, or nil where there is nothing to bring back.
	Before *assignment.Draft
	// After is the draft as the removal left it.
	After assignment.Draft
}

// KeepDraft stores the assignment that the teacher is building.
func (a Assignments) KeepDraft(draft assignment.Draft) {
	preferences := &a.desk.Preferences
	preferences.Draft = &draft
	preferences.DraftTime = max(a.desk.Clock().UnixMilli(), preferences.DraftTime+1) // A clock may be set back.
	a.desk.savePreferences()
}

// RefreshDraft brings in what another window has made of the draft.
func (a Assignments) RefreshDraft() {
	d := a.desk
	if d.store == nil {
		return
	}
	d.store.ReadPreferences(func() {
		var stored Preferences
		_ = json.Unmarshal(d.store.Preferences(), &stored) // Damaged ones have no draft.
		d.Preferences.mergeDraft(&stored)
	})
}
