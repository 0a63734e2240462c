package app

import (
	"time"

	"glassnet/internal/autosave"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// An edit is saved soon, and the progress of training now and then.
const (
	editDelay     = 400 * time.Millisecond
	trainingDelay = 5 * time.Second
	// saveShare is the most of the time that saving a large scene may take: one part in so many.
	saveShare = 20
)

// saver decides when to autosave.
type saver struct {
	keeper *autosave.Keeper
	// touched says that the scene is the user's work. One that was only looked at must not push real work out.
	touched, failed bool
	// saved and savedEdits are the revisions in the store.
	saved, savedEdits int
	due               time.Duration // 0 if nothing is waiting
	cost              time.Duration
}

// leave lets the work in the store stay there, so that the next save does not replace it.
func (s *saver) leave() {
	if s.keeper != nil {
		s.keeper.Own = ""
	}
}

// resume returns this window's work from before a reload, or else the newest work, or else the default scene.
func (a *App) resume() *scene.Scene {
	keeper := a.saver.keeper
	if keeper == nil {
		return scene.Default()
	}
	entries, err := keeper.Recent()
	a.noteSaving(err)
	key := ""
	for _, entry := range entries {
		if key == "" || entry.Key == keeper.Own {
			key = entry.Key
		}
	}
	if key == "" {
		return scene.Default()
	}
	content, err := keeper.Store.Read(key)
	if a.noteSaving(err); err != nil {
		return scene.Default()
	}
	s, _, err := scene.Decode(content)
	if err != nil {
		// Should the move fail, the work stays under its old key.
		aside, _ := keeper.SetAside(key, content)
		a.Report(words.Format("autosave.damaged", aside, err), true)
		return scene.Default()
	}
	a.saver.touched = key == keeper.Own
	return s
}

// noteSaving says once that the autosave has stopped working.
func (a *App) noteSaving(err error) {
	if err != nil && !a.saver.failed {
		a.Report(words.Format("autosave.failed", err), true)
		a.message.lasting = true
	}
	a.saver.failed = err != nil
}

func (a *App) unsaved() bool {
	return a.saver.keeper != nil && a.saver.touched && a.saver.saved != a.lab.Revisions().Document
}

func (a *App) autosave(now time.Duration) (due time.Duration) {
	s := &a.saver
	if !a.unsaved() {
		return never
	}
	delay := trainingDelay
	if s.savedEdits != a.lab.Revisions().Edits || !a.lab.Playing() {
		delay = editDelay
	}
	if soonest := now + max(delay, saveShare*s.cost); s.due == 0 || soonest < s.due {
		s.due = soonest
	}
	if now < s.due {
		return s.due - now
	}
	a.Flush()
	return never
}

// Flush autosaves now, if there is anything to save.
func (a *App) Flush() {
	if !a.unsaved() {
		return
	}
	s, began, revisions := &a.saver, time.Now(), a.lab.Revisions()
	err := s.keeper.Save(a.lab.Scene().Encode(), began)
	s.saved, s.savedEdits, s.due, s.cost = revisions.Document, revisions.Edits, 0, time.Since(began)
	if a.noteSaving(err); err == nil {
		a.host.Announce("autosave")
	}
}
