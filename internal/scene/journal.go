package scene

import (
	"slices"

	"glassnet/internal/scene/losses"
)

// Journal is how a scene came about. Runs repeat bit for bit, so training from the start and making
// each edit at its position gives the scene's very weights.
type Journal struct {
	Start  *Scene
	Edits  []*Edit        // in order
	Losses []losses.Point // a thinned curve, in order, from the start up to but not including the end
	// Images is the name of the user's file that a scene of digits learnt from, and empty for MNIST.
	Images string
	// Replaced is true where the scene was opened with another journal, which did not lead to it.
	Replaced bool
}

// record is a journal with the scene at which it ends. Copies of that scene carry it on, however they are changed.
type record struct {
	journal Journal
	end     *Scene
}

// Alone returns the scene without its journal, pinned run, experiments and workspace.
func (s *Scene) Alone() *Scene {
	alone := *s
	alone.record = nil
	alone.Pinned = nil
	alone.Experiments = Experiments{}
	alone.Workspace = nil
	return &alone
}

// WithJournal returns the scene with a journal that leads to it.
func (s *Scene) WithJournal(journal Journal) *Scene {
	next := *s
	next.record = &record{journal: journal, end: s.Alone()}
	return &next
}

// WithoutJournal returns the scene, and any pinned one, with a journal that starts at its weights.
func (s *Scene) WithoutJournal() *Scene {
	next := *s
	next.record = nil
	if s.Pinned != nil {
		next.Pinned = s.Pinned.WithoutJournal()
	}
	return &next
}

// Journal returns the journal that leads to the scene. Whatever has been changed since the scene got one, by
// [Scene.Override] say, is its last edit. After a restart or new data it starts at the scene itself.
func (s *Scene) Journal() Journal {
	fresh := Journal{Start: s.Alone(), Images: s.imagesName()}
	if s.record == nil {
		return fresh
	}
	fresh.Replaced = s.record.journal.Replaced
	if !s.Progress.Begun() || !s.continuesRecord() {
		return fresh
	}
	journal := s.record.journal
	if s.Data.HasImages() && journal.Start.Data != s.Data {
		journal.Start = journal.Start.WithImages(s.Data)
	}
	if edit := Diff(s.record.end, s); edit != nil {
		journal.Edits = append(slices.Clip(journal.Edits), edit)
	}
	if journal.Excess() > 0 {
		return fresh
	}
	return journal
}

// continuesRecord reports whether an edit can lead from the end of the recorded journal to the scene.
func (s *Scene) continuesRecord() bool {
	end := s.record.end
	sameData := s.Settings.Data == end.Settings.Data || s.Settings.Data == OwnPoints
	return sameData && s.Data.HasInputsOf(end.Data) && s.Data.HasImages() == end.Data.HasImages() &&
		s.imagesName() == s.record.journal.Images && s.Position() == end.Position() && s.Settings.Draw == end.Settings.Draw
}

// imagesName returns the name of the user's images: those that the scene has, or else those that it waits for.
func (s *Scene) imagesName() string {
	switch {
	case !s.Data.HasImages():
		return ""
	case s.Data.Len() == 0 && s.record != nil:
		return s.record.journal.Images
	}
	return s.Data.Images.Name
}

// isEmpty reports whether the journal of a scene at this position tells nothing that the scene does not.
func (j Journal) isEmpty(end Position) bool { return len(j.Edits) == 0 && j.Start.Position() == end }
