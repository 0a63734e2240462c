package app

import (
	"slices"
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
	// mostSavedInFull is the most parameters whose optimizer's memory fits into a browser's storage too.
	mostSavedInFull = 50_000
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

// key returns that of the work in the store which the next save replaces.
func (s *saver) key() string {
	if s.keeper == nil {
		return ""
	}
	return s.keeper.Own
}

// own sets the key. With none, the work in the store stays there.
func (s *saver) own(key string) {
	if s.keeper != nil {
		s.keeper.Own = key
	}
}

// resume returns this window's work from before a reload, or else an activity's newest work, or else a fresh scene.
func (a *App) resume(of activity) *scene.Scene {
	keeper := a.saver.keeper
	if keeper == nil || of == learning {
		return freshScene(of)
	}
	entries, err := keeper.Recent()
	a.noteSaving(err)
	if own := slices.IndexFunc(entries, func(e autosave.Entry) bool { return e.Key == keeper.Own }); own > 0 {
		entries = entries[own:]
	}
	for _, entry := range entries {
		content, err := keeper.Store.Read(entry.Key)
		if a.noteSaving(err); err != nil {
			break
		}
		s, _, err := scene.Decode(content)
		if err != nil {
			// Should the move fail, the work stays under its old key.
			aside, _ := keeper.SetAside(entry.Key, content)
			a.Report(words.Format("autosave.damaged", aside, err), true)
			break
		}
		if a.saver.touched = entry.Key == keeper.Own; a.saver.touched || activityOf(&s.Settings) == of {
			return s
		}
	}
	return freshScene(of)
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
	return a.saver.keeper != nil && !a.course.active && a.saver.touched && a.saver.saved != a.lab.Revisions().Document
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
	encode := (*scene.Scene).Encode
	if a.lab.Network().ParameterCount() > mostSavedInFull {
		encode = (*scene.Scene).EncodeLean
	}
	err := s.keeper.Save(encode(a.lab.Scene()), began)
	s.saved, s.savedEdits, s.due, s.cost = revisions.Document, revisions.Edits, 0, time.Since(began)
	if a.noteSaving(err); err == nil {
		a.host.Announce("autosave")
	}
}
