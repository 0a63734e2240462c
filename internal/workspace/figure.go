package workspace

import (
	"encoding/json"

	"glassnet/internal/scene"
	"glassnet/internal/sweep"
)

// LinkedAt is [Workspace.Linked] for a link that opens at some view.
func LinkedAt(w *Workspace, view string) *scene.Scene {
	turned := *w
	turned.view = view
	return turned.Linked()
}

// Figure returns the scene for an embed of the work: a built-in step as a new reader finds it, or else the screen
// as it is, with the network that is chosen.
func (w *Workspace) Figure() *scene.Scene {
	if w.Assignment() != nil {
		return w.Linked()
	}
	if w.Player() != nil && !w.HasOwnLesson() {
		return w.FreshStep()
	}
	state := w.save()
	s := w.sceneWith(state)
	experiments := w.experiments.carried((*sweep.Sweep).Recipe)
	s.Experiments = experiments
	if !s.Data.HasImages() {
		return s
	}
	if w.reader.ShowsReadyMade() {
		// The user's own weights and images are not shown, and would not fit a link.
		s = s.Alone().Restarted()
		s.Experiments = experiments
		state.Images = nil
	}
	// An embed changes `show` and `autoplay`, from which a scene's network is otherwise told.
	s.Workspace, _ = json.Marshal(state) // Its numbers are finite.
	return s
}
