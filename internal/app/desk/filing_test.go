package desk

import (
	"testing"
	"time"

	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
	"glassnet/internal/store"
)

func (w *window) Crew() *crew.Crew { return w.crew }

func TestLargeWorkIsFiledByTheCrewAndNoEditIsLostMeanwhile(t *testing.T) {
	rehearsal := &crew.Rehearsal{}
	w := openWindow(t, newShelf(), "")
	w.crew = crew.Workers(1, rehearsal.Open)
	w.desk.EnterDigits()
	w.wait(time.Second)
	w.apply(lab.SetTo("layers", "256"))
	w.shelf.now = w.shelf.now.Add(time.Minute)
	w.desk.Autosave()
	w.apply(lab.SetTo("rate", "0.25"))
	for w.desk.present.draft != nil {
		w.desk.Autosave()
	}
	w.shelf.answer()
	want(t, "saved, with an edit after the draft", w.desk.Saved(), false)
	for !w.desk.Saved() {
		w.wait(time.Minute)
	}
	want(t, "workers", rehearsal.Opened, 1)
	w.reload()
	want(t, "the rate", w.setting("rate"), "0.25")

	w.apply(lab.SetTo("rate", "0.5"))
	w.shelf.now = w.shelf.now.Add(time.Minute)
	w.desk.Autosave()
	want(t, "a draft is being written", w.desk.present.draft != nil, true)
	w.reload()
	want(t, "the rate after leaving meanwhile", w.setting("rate"), "0.5")
}

func TestLargeWorkIsLeftWithoutWaitingForItsFile(t *testing.T) {
	w := openWindow(t, newShelf(), "")
	w.crew = crew.Workers(1, new(crew.Rehearsal).Open)
	w.desk.EnterDigits()
	w.wait(time.Second)
	large := w.desk.present
	leave := func(rate string) {
		w.apply(lab.SetTo("layers", "256", "rate", rate))
		w.desk.StartAfresh()
		want(t, "the crew has the work that was left", large.draft != nil, true)
	}

	leave("0.25")
	w.desk.OpenStored(large.id)
	want(t, "it comes back at once", w.desk.present, large)

	leave("0.5")
	w.apply(lab.SetTo("rate", "0.125"))
	for large.draft != nil {
		w.wait(time.Second)
	}
	var newest string
	w.desk.List(func(entries []store.Entry, _ string) { newest = entries[0].ID })
	w.shelf.answer()
	want(t, "the newest work", newest, w.desk.present.id)
	w.desk.OpenStored(large.id)
	w.shelf.answer()
	want(t, "the stored rate", w.setting("rate"), "0.5")

	large = w.desk.present
	leave("0.75")
	w.reload()
	w.desk.OpenStored(large.id)
	w.shelf.answer()
	want(t, "the rate after closing meanwhile", w.setting("rate"), "0.75")
}
