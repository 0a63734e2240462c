package present

import (
	"slices"

	"glassnet/internal/app/zoom"
	"glassnet/internal/gallery"
	"glassnet/internal/scene"
	"glassnet/internal/workspace"
)

// longestLink is the length beyond which a code is too fine for a phone at the back of a room.
const longestLink = 1000

// offer is a scene that a code may lead to, with the key of the sentence that says what it holds.
type offer struct {
	scene *scene.Scene
	holds string
}

// shortLink returns a link to as much of the work as fits a code, and the key of the sentence that says how much.
func shortLink(work *workspace.Workspace, address string) (link, holds string, err error) {
	if entry := gallery.Of(work); entry != nil && isAsAsked(work, entry) {
		return gallery.LinkTo(entry.Name, address), "present.code.gallery", nil
	}
	for _, offered := range offers(work) {
		// The presenter's large text is no use on a phone.
		shared := *offered.scene
		shared.Settings.View.TextSize = zoom.Usual
		var leftOut []error
		link, leftOut, err = shared.LinkWithWarnings(address)
		holds = offered.holds
		if err == nil && len(leftOut) == 0 && len(link) <= longestLink {
			break
		}
	}
	return link, holds, err
}

// isAsAsked reports whether a scene of the gallery has at most been trained.
func isAsAsked(work *workspace.Workspace, entry *gallery.Entry) bool {
	return work.Edits() == 0 && entry.Start().Settings.LearningDifferences(work.Lab().Settings()) == nil
}

// offers returns the work, and then ever less of it.
func offers(work *workspace.Workspace) []offer {
	whole := work.Linked()
	offered := []offer{{whole, "present.code.scene"}, {whole.WithoutJournal(), "present.code.no-journal"}}
	if work.Assignment() != nil {
		offered = []offer{{whole, "present.code.assignment"}}
	}
	if work.Player() != nil && !work.HasOwnLesson() {
		return append(offered, offer{work.FreshStep(), "present.code.step"})
	}
	experiment := work.Experiment()
	settings := settingsOf(experiment)
	switch {
	case work.HasOwnLesson():
		return append(offered, offer{settings, "present.code.no-lesson"})
	case experiment.Settings.Data == scene.OwnPoints:
		untrained := experiment.Alone().FromSeed()
		return append(offered, offer{untrained, "present.code.points"}, offer{settings, "present.code.no-data"})
	case experiment.Data.Drawn() || len(work.Images().ImageFiles()) > 0:
		return append(offered, offer{settings, "present.code.no-data"})
	}
	return append(offered, offer{settings, "present.code.settings"})
}

// settingsOf returns an untrained scene with another's settings, but for any that make no sense without its data.
func settingsOf(s *scene.Scene) *scene.Scene {
	changes := s.Readable()
	if plain, err := scene.New(changes...); err == nil {
		return plain
	}
	plain := scene.Default()
	var accepted []scene.Change
	for _, change := range changes {
		next, err := scene.New(append(slices.Clone(accepted), change)...)
		if err == nil {
			plain = next
			accepted = append(accepted, change)
		}
	}
	return plain
}
