package workspace

import (
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
)

// PlaceOf returns the step that a link leads to.
func PlaceOf(link lesson.Link) (place Place) {
	place.Lesson, place.Step = link.Target()
	return place
}

// PlaceNamed returns the step that a view's settings `lesson` and `lesson-step` lead to.
func PlaceNamed(view *scene.View) Place {
	return PlaceOf(lesson.Link{Lesson: view.Lesson, Number: view.LessonStep})
}

// stored returns a place as a file has it: a built-in step goes by the number of its link.
func (p Place) stored() Place {
	if p.Lesson > 0 {
		p.Step = lesson.LinkTo(p.Lesson, p.Step).Number
	}
	return p
}

// nameIn makes a view's settings lead to a built-in step.
func (p Place) nameIn(view *scene.View) {
	view.Lesson = p.Lesson
	view.LessonStep = p.stored().Step
}

// placeOf returns the step that the file means by a place which it has stored.
func (kept *savedCourse) placeOf(stored Place) Place {
	if kept.ByLink {
		return PlaceOf(lesson.Link{Lesson: stored.Lesson, Number: stored.Step})
	}
	return PlaceOf(lesson.LinkOfStoredPlace(stored.Lesson, stored.Step))
}
