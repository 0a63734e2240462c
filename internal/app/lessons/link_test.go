package lessons_test

import (
	"fmt"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// releasedSteps are the first release's, by their titles. "The true gradient" has become "A hidden weight".
var releasedSteps = [][]string{
	{"A line that sorts", "Let the error steer", "Go only part of the way"},
	{"Four points", "Two lines, three regions", "A fence", "Free from the origin"},
	{"All or nothing", "A softer step", "Why a step cannot learn"},
	{"Everything to everything", "A name for each weight", "Zero means not there", "Straight plus straight is straight"},
	{"One neuron, one bend", "Bends add up", "Draw your own", "What is not promised"},
	{"By hand", "The same as a matrix", "One line for a whole layer"},
	{"How wrong?", "Share it out", "Drop the denominators", "A hidden weight", "A race"},
	{"Downhill", "The chain rule", "A whole step", "Too small, too large", "The wrong valley"},
	{"Small inputs, reachable targets", "Small weights", "Break the symmetry", "Never all zero"},
	{"Hold some points back", "Make weights costly", "Or get more points"},
	{"A picture is a list of numbers", "Train your own", "Put it to the test"},
}

func opened(t *testing.T, source string) *workspace.Workspace {
	t.Helper()
	s, _, err := scene.Parse([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	w, err := workspace.Open(s)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func titleOf(w *workspace.Workspace) string {
	return w.Lesson(words.English).Steps[w.Place().Step-1].Title
}

func TestEveryReleasedLinkAndAutosaveOpensTheStepOfItsSubject(t *testing.T) {
	for i, titles := range releasedSteps {
		apptest.Want(t, "a lesson's first step", titleOf(opened(t, fmt.Sprint("#lesson=", i+1))), titles[0])
		for n, title := range titles {
			for _, form := range []string{"#lesson=%d&lesson-step=%d", `{"glassnet": 1, "settings": {"lesson": %d, "lesson-step": %d}}`} {
				source := fmt.Sprintf(form, i+1, n+1)
				apptest.Want(t, source, titleOf(opened(t, source)), title)
			}
		}
	}
}

func TestAnEmbedAndAScriptNameStepsAsLinksDo(t *testing.T) {
	attributes := map[string]string{"lesson": "8", "lesson-step": "5"}
	u := apptest.Launch(t, apptest.Laptop, app.Start{Embedded: true, Attributes: attributes})
	u.WantText("step-title", "The wrong valley")
	u = apptest.Visit(t, apptest.Laptop, "data=moons")
	u.Do("set", `{"lesson": 7, "lesson-step": 4}`)
	u.WantText("step-title", "A hidden weight")
}

func TestEveryStepHasALinkOfItsOwnAndEachLessonBeginsAtOne(t *testing.T) {
	for _, l := range lesson.BuiltIn(words.English) {
		apptest.Want(t, "the first step's link", lesson.LinkTo(l.Number, 1), lesson.Link{Lesson: l.Number, Number: 1})
		for i := range l.Steps {
			place := workspace.Place{Lesson: l.Number, Step: i + 1}
			link := lesson.LinkTo(place.Lesson, place.Step)
			apptest.Want(t, "the link's lesson", link.Lesson, l.Number)
			apptest.Want(t, "where the link leads", workspace.PlaceOf(link), place)
		}
	}
}

func TestStoredStepsComeBackWithTheirAnswers(t *testing.T) {
	w := opened(t, "#lesson=8&lesson-step=6")
	w.EditStep(func(player *lesson.Player) { player.Give(7) })
	answered := w.Place()
	w.GoTo(workspace.Place{Lesson: 8, Step: 5})
	apptest.Want(t, "an untouched step's link", w.Linked().Settings.View.LessonStep, 2)
	w = opened(t, string(w.Encode()))
	apptest.Want(t, "the present step", titleOf(w), "The chain rule")
	w.GoTo(answered)
	apptest.Want(t, "the answer to "+titleOf(w), w.Player().Answer, 7)

	byPlace := `{"glassnet": 2, "settings": {"lesson": 8, "lesson-step": 1},
		"workspace": {"course": {"at": {"lesson": 8, "step": 1}, "progress": {"answer": 7}}}}`
	w = opened(t, byPlace)
	apptest.Want(t, "a step stored by its place", titleOf(w), "Why not try them all?")
	apptest.Want(t, "its answer", w.Player().Answer, 7)
}
