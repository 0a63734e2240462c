package digits

import "glassnet/internal/data"

// Dream is a DreamJob in its former shape.
type Dream struct{ DreamJob }

// Advance takes one step, and reports whether there was one to take.
func (d *Dream) Advance(m *Model) (more bool) {
	d.Follow(m)
	more = d.Progress() < 1
	d.DreamJob.Advance(0)
	return more
}

// Exam is an ExamJob in its former shape.
type Exam struct{ ExamJob }

// Advance takes one step, and reports whether there was one to take.
func (e *Exam) Advance(m *Model, set *data.Set) (more bool) {
	e.Follow(m, set)
	more = e.Progress() < 1
	e.ExamJob.Advance(0)
	return more
}
