package desk

import (
	"slices"

	"glassnet/internal/app/thumbnail"
	"glassnet/internal/digits"
	"glassnet/internal/scene"
	"glassnet/internal/store"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// piece is a workspace, with what the store has of it.
type piece struct {
	work *workspace.Workspace
	// id is that of its entry, or "" before the first save.
	id string
	// sent is the revision that the store was last given, and stored the last that it is known to hold.
	sent, stored workspace.Revision
	sentEdits    int
	// writes counts the saves that have not been answered yet.
	writes int
	// draft is the one that the crew is writing, or nil.
	draft *draft

	// linked says that it began as a link in the address.
	linked bool
	// discarded work is never saved: it has been deleted, or stood in until the first work came.
	discarded bool
	// passing work is the tour's scene to practise on. It is never saved, and takes no other's place under a tab.
	passing bool
	// browsed says that it was opened from the gallery's list, in this window.
	browsed     bool
	attachments []store.Attachment
	tableFile   TableFile
}

func (p *piece) unsent() bool { return !p.discarded && !p.passing && p.sent != p.work.Revision() }

func (p *piece) markSent() {
	p.sent = p.work.Revision()
	p.sentEdits = p.work.Edits()
}

// entry returns what the store lists of the work, but for the time.
func (p *piece) entry() store.Entry {
	p.followFiles()
	entry := store.Entry{
		ID:          p.id,
		Name:        p.work.Name(),
		Summary:     summarise(p.work),
		Edited:      p.work.Edits() > 0,
		Attachments: p.attachments,
	}
	entry.Summary.Linked = p.linked
	return entry
}

// followFiles makes an attachment of each file, and hashes only those that are new.
func (p *piece) followFiles() {
	var attachments []store.Attachment
	for _, file := range p.work.Files() {
		isFile := func(known store.Attachment) bool {
			return known.Name == file.Name && len(known.Content) > 0 && &known.Content[0] == &file.Content[0]
		}
		if i := slices.IndexFunc(p.attachments, isFile); i >= 0 {
			attachments = append(attachments, p.attachments[i])
		} else {
			attachments = append(attachments, store.NewAttachment(file.Name, file.Content))
		}
	}
	p.attachments = attachments
}

// unpack opens stored work. Unless keepHidden, it has all the panels and controls that its link left out.
func unpack(stored store.Work, keepHidden bool) (p *piece, warnings []error, err error) {
	s, warnings, err := scene.Decode(stored.Content)
	if err != nil {
		return nil, nil, words.Errorf("autosave.damaged", err)
	}
	if !keepHidden && stored.Summary.Activity != string(workspace.Lessons) {
		s.Settings.View.Show = nil
		s.Settings.View.Hide = nil
	}
	work, warning := workspace.Open(s)
	if warning != nil {
		warnings = append(warnings, warning)
	}
	// The work names any file of images that it is not given here.
	for _, file := range stored.Attachments {
		if file.Name == workspace.HandInsFile {
			work.Homework().RestoreHandIns(file.Content)
		} else if part, _ := digits.Read(file.Name, file.Content); part != nil {
			_, _ = work.Images().AddImages(workspace.File{Name: file.Name, Content: file.Content}, part)
		}
	}
	p = &piece{work: work, id: stored.ID, linked: stored.Summary.Linked, attachments: stored.Attachments}
	p.markSent()
	p.stored = p.sent
	// It may have been renamed while it was closed.
	if stored.Name != "" && stored.Name != work.Name() {
		work.SetName(stored.Name)
	}
	return p, warnings, nil
}

func summarise(work *workspace.Workspace) store.Summary {
	present := work.Lab().Run()
	summary := store.Summary{
		Activity:  string(work.Activity()),
		Gallery:   work.Choice(workspace.GalleryChoice),
		Data:      present.Settings().Data,
		OwnLesson: work.HasOwnLesson(),
		Points:    present.Data().Len(),
		Epoch:     present.Epoch(),
		Picture:   thumbnail.Of(work),
	}
	if own := work.Assignment(); own != nil {
		summary.Assignment = own.Version()
	}
	if work.Player() != nil {
		summary.Lesson = work.Place().Lesson
		summary.Step = work.Place().Step
	}
	return summary
}

// summariseFile describes a scene that the first release saved. One that is damaged says so when it is opened.
func summariseFile(content []byte) store.Summary {
	p, _, err := unpack(store.Work{Content: content}, false)
	if err != nil {
		return store.Summary{}
	}
	return summarise(p.work)
}

// Title returns what a piece of work is called, as a text to explain: its name, or else what it is about.
func Title(entry store.Entry) error {
	summary := entry.Summary
	switch {
	case entry.Name != "":
		return words.Errorf("work.named", entry.Name)
	case summary.Lesson > 0:
		return words.Errorf("work.lesson", summary.Lesson, summary.Step)
	case summary.Activity == string(workspace.Lessons):
		return words.Errorf("button.lessons")
	case summary.Activity == string(workspace.Gallery):
		return words.Errorf("button.gallery")
	case summary.Data == "":
		return words.Errorf("work.damaged")
	}
	return words.Errorf("setting.data." + summary.Data)
}
