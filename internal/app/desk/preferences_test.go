package desk

import (
	"fmt"
	"testing"

	"glassnet/internal/assignment"
	"glassnet/internal/lesson"
	"glassnet/internal/store"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

func doneTitles(d *Desk) string {
	var titles []string
	for _, l := range lesson.BuiltIn(words.English) {
		for i, step := range l.Steps {
			if d.Preferences.HasMet(workspace.Place{Lesson: l.Number, Step: i + 1}) {
				titles = append(titles, step.Title)
			}
		}
	}
	return fmt.Sprintf("%q", titles)
}

func TestStepsDoneEarlierStayDoneWhereTheyAreNow(t *testing.T) {
	const titles = `["A line that sorts" "Why not try them all?" "A hidden weight" "The wrong valley"]`
	shelf := newShelf()
	store.New(shelf, nil).SavePreferences([]byte(`{"met": {"1": [1], "7": [4], "8": [5]}, "done": {"8": [1]}}`), func(error) {})
	shelf.answer()
	w := openWindow(t, shelf, "")
	want(t, "the steps", doneTitles(w.desk), titles)
	w.desk.savePreferences()
	shelf.answer()
	w = openWindow(t, shelf, "")
	want(t, "the steps, once saved again", doneTitles(w.desk), titles)
}

func TestAnOlderWindowDoesNotBringBackAnOlderDraft(t *testing.T) {
	shelf := newShelf()
	writing := openWindow(t, shelf, "")
	writing.desk.Assignments().KeepDraft(assignment.Draft{Title: "Begun"})
	shelf.answer()
	other := openWindow(t, shelf, "")
	writing.desk.Assignments().KeepDraft(assignment.Draft{Title: "Finished"})
	shelf.answer()

	other.desk.ChooseLanguage(words.English)
	other.desk.Meet(workspace.Place{Lesson: 1, Step: 1})
	shelf.answer()
	want(t, "the stored draft", openWindow(t, shelf, "").desk.Preferences.Draft.Title, "Finished")

	other.desk.Assignments().KeepDraft(assignment.Draft{Title: "Changed"})
	shelf.answer()
	writing.desk.Assignments().RefreshDraft()
	shelf.answer()
	want(t, "the draft on coming back", writing.desk.Preferences.Draft.Title, "Changed")
}
