package desk

import (
	"fmt"
	"testing"

	"glassnet/internal/store"
)

func TestStepsDoneInTheFirstReleaseStayDoneWhereTheyAreNow(t *testing.T) {
	shelf := newShelf()
	store.New(shelf, nil).SavePreferences([]byte(`{"met": {"1": [1, 2], "8": [1]}}`), func(error) {})
	shelf.answer()
	w := openWindow(t, shelf, "")
	want(t, "the steps", fmt.Sprint(w.desk.Preferences.Met), "map[1:[1 2] 8:[4]]")
	w.desk.savePreferences()
	shelf.answer()
	w = openWindow(t, shelf, "")
	want(t, "the steps, once saved again", fmt.Sprint(w.desk.Preferences.Met), "map[1:[1 2] 8:[4]]")
}
