package desk

import (
	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Displaced stores points that the present work has no more room for. A scene has one set of the user's own,
// so an edit of generated points displaces those that were placed before.
type Displaced struct {
	desk *Desk
	// last are the points that were stored last, which Undo and Redo may displace again.
	last *data.Set
}

// Rescue follows an edit, before which the scene had kept these points, or nil.
// If the edit has dropped them, they become a piece of work under Open.
func (s *Displaced) Rescue(kept *data.Set) {
	d := s.desk
	if kept == nil || kept == s.last || d.store == nil || d.present.passing {
		return
	}
	present := d.Present().Lab()
	if scene.StillHas(present.Run().Setup(), kept) {
		return
	}
	work, _ := workspace.Open(scene.FromPoints(kept)) // A new scene gives no warning.
	work.AdoptLook(present.View())
	work.MarkEdited()
	p := &piece{work: work}
	d.save(p)
	p.releaseIfClosed(d)
	d.save(d.present) // The newest work is the one that a reload goes on with.
	s.last = kept
	d.Message.Advise(words.Errorf("autosave.displaced"))
}
