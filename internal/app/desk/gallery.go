package desk

import (
	"glassnet/internal/gallery"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Gallery opens the gallery's scenes, and keeps the runs of their pictures.
type Gallery struct {
	desk     *Desk
	outcomes map[*gallery.Entry]*gallery.Outcome
}

// Open puts a scene on the screen, as it begins.
func (g *Gallery) Open(entry *gallery.Entry) {
	work, _ := workspace.Open(entry.Scene()) // It is sound.
	g.show(work)
}

// List goes to the list of the scenes.
func (g *Gallery) List() { g.show(workspace.Fresh(workspace.Gallery)) }

// show writes new work over a scene that was only looked at, so that browsing leaves one entry in the store.
func (g *Gallery) show(work *workspace.Workspace) {
	d := g.desk
	former := d.present
	work.AdoptLook(former.work.Lab().View())
	next := &piece{work: work, browsed: true}
	isList := former.work.Choice(workspace.GalleryChoice) == workspace.WholeGallery
	switch edited := former.work.Edits() > 0; {
	case !edited && (former.browsed || isList):
		next.id = former.id
		former.discarded = true
	case edited && d.store != nil:
		d.Message.Tell(words.Errorf("gallery.kept"))
	}
	d.show(next)
	d.Flush()
}

// Outcome returns the runs of an entry's picture, as far as they have been trained.
func (g *Gallery) Outcome(entry *gallery.Entry) *gallery.Outcome {
	if g.outcomes == nil {
		g.outcomes = map[*gallery.Entry]*gallery.Outcome{}
	}
	if g.outcomes[entry] == nil {
		g.outcomes[entry] = gallery.NewOutcome(entry)
	}
	return g.outcomes[entry]
}
