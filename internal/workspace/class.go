package workspace

import (
	"encoding/json"

	"glassnet/internal/assignment"
	"glassnet/internal/lab"
)

// HandInsFile is the name under which the store keeps a class's hand-ins. No scene file or link holds them.
const HandInsFile = "hand-ins.json"

// classFiles is a class, with its files as the store was last given them.
type classFiles struct {
	class  *assignment.Class
	packed []byte // nil while it is out of date
}

// CanMark reports whether the workspace holds an assignment as its teacher wrote it.
func (h Homework) CanMark() bool { return h.work.Assignment() != nil && !h.work.course.FromHandIn }

// Marking reports whether the class's marks are on the screen.
func (h Homework) Marking() bool { return h.CanMark() && h.work.course.Marking }

// ShowMarks goes to the marks, or back to the tasks.
func (h Homework) ShowMarks(shown bool) {
	_ = h.work.lab.Apply(lab.Pause{}) // It cannot fail.
	h.work.course.Marking = shown
	h.work.changes++
}

// Class returns the hand-ins that have been given to the assignment.
func (h Homework) Class() *assignment.Class {
	files := &h.work.course.handIns
	if files.class == nil {
		files.class = assignment.NewClass(h.work.course.own)
	}
	return files.class
}

// AddHandIns gives the class more files. After an error nothing has changed.
func (h Homework) AddHandIns(files []assignment.File) error {
	if err := h.Class().Add(files); err != nil {
		return err
	}
	h.noteHandIns()
	return nil
}

// RemoveHandIn takes a file out of the class, and returns a function that puts it back.
func (h Homework) RemoveHandIn(row *assignment.Row) (undo func()) {
	file := h.Class().Remove(row)
	h.noteHandIns()
	return func() { _ = h.AddHandIns([]assignment.File{file}) } // There was room for it.
}

func (h Homework) noteHandIns() {
	h.work.course.handIns.packed = nil
	h.work.changes++
	h.work.edits++
}

// Files returns those that the store keeps beside the work: the user's own images, or a class's hand-ins.
func (w *Workspace) Files() []File {
	if !w.Homework().CanMark() || len(w.Homework().Class().Rows) == 0 {
		return w.Images().ImageFiles()
	}
	files := &w.course.handIns
	if files.packed == nil {
		files.packed, _ = json.Marshal(files.class.Files()) // They are texts and bytes.
	}
	return []File{{Name: HandInsFile, Content: files.packed}}
}

// RestoreHandIns takes back what [Workspace.Files] gave. They are marked again, which gives the same marks.
func (h Homework) RestoreHandIns(packed []byte) {
	var files []assignment.File
	if h.CanMark() && json.Unmarshal(packed, &files) == nil && h.Class().Add(files) == nil {
		h.work.course.handIns.packed = packed
	}
}
