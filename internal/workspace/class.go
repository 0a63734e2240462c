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
func (w *Workspace) CanMark() bool { return w.Assignment() != nil && !w.course.FromHandIn }

// Marking reports whether the class's marks are on the screen.
func (w *Workspace) Marking() bool { return w.CanMark() && w.course.Marking }

// ShowMarks goes to the marks, or back to the tasks.
func (w *Workspace) ShowMarks(shown bool) {
	_ = w.lab.Apply(lab.Pause{}) // It cannot fail.
	w.course.Marking = shown
	w.changes++
}

// Class returns the hand-ins that have been given to the assignment.
func (w *Workspace) Class() *assignment.Class {
	files := &w.course.handIns
	if files.class == nil {
		files.class = assignment.NewClass(w.course.own)
	}
	return files.class
}

// AddHandIns gives the class more files. After an error nothing has changed.
func (w *Workspace) AddHandIns(files []assignment.File) error {
	if err := w.Class().Add(files); err != nil {
		return err
	}
	w.noteHandIns()
	return nil
}

// RemoveHandIn takes a file out of the class, and returns a function that puts it back.
func (w *Workspace) RemoveHandIn(row *assignment.Row) (undo func()) {
	file := w.Class().Remove(row)
	w.noteHandIns()
	return func() { _ = w.AddHandIns([]assignment.File{file}) } // There was room for it.
}

func (w *Workspace) noteHandIns() {
	w.course.handIns.packed = nil
	w.changes++
	w.edits++
}

// Files returns those that the store keeps beside the work: the user's own images, or a class's hand-ins.
func (w *Workspace) Files() []File {
	if !w.CanMark() || len(w.Class().Rows) == 0 {
		return w.ImageFiles()
	}
	files := &w.course.handIns
	if files.packed == nil {
		files.packed, _ = json.Marshal(files.class.Files()) // They are texts and bytes.
	}
	return []File{{Name: HandInsFile, Content: files.packed}}
}

// RestoreHandIns takes back what [Workspace.Files] gave. They are marked again, which gives the same marks.
func (w *Workspace) RestoreHandIns(packed []byte) {
	var files []assignment.File
	if w.CanMark() && json.Unmarshal(packed, &files) == nil && w.Class().Add(files) == nil {
		w.course.handIns.packed = packed
	}
}
