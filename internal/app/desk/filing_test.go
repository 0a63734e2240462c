package desk

import (
	"testing"
	"time"

	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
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
	for w.desk.draft != nil {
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
	want(t, "a draft is being written", w.desk.draft != nil, true)
	w.reload()
	want(t, "the rate after leaving meanwhile", w.setting("rate"), "0.5")
}
