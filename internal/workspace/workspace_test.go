package workspace_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

func open(t *testing.T, source string) *workspace.Workspace {
	t.Helper()
	s, warnings, err := scene.Parse([]byte(source))
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	w, warning := workspace.Open(s)
	if warning != nil {
		t.Fatal(warning)
	}
	return w
}

func apply(t *testing.T, w *workspace.Workspace, commands ...lab.Command) {
	t.Helper()
	for _, command := range commands {
		if err := w.Apply(command); err != nil {
			t.Fatal(err)
		}
		for w.Lab().Rushing() {
			w.Lab().Work(time.Now(), time.Second)
		}
	}
}

func drawOne(w *workspace.Workspace) {
	pad := &w.Reader().Pad
	pad.BeginStroke(digits.Place{X: 0.5, Y: 0.2})
	pad.Extend(digits.Place{X: 0.5, Y: 0.8})
	pad.EndStroke()
}

// describe says all that a user could tell two workspaces apart by.
func describe(w *workspace.Workspace) string {
	probe, picked := w.Probe()
	text := fmt.Sprintln(w.Activity(), w.Name(), w.View(), probe, picked, w.Lab().Playing(), w.Lab().Pinned(),
		w.Lab().Scene().WeightsSHA256(), w.Lab().Data().Len(), w.Reader().ShowsReadyMade(), w.Reader().Pad.Strokes(), w.Reader().Pad.Taken())
	if player := w.Player(); player != nil {
		text += fmt.Sprintln(w.Place(), w.Lesson(words.English).Title, player.Answer, player.Inputs, player.Corrections)
	}
	return text
}

func TestEachPartOfTheWorkMovesTheRevisionAndComesBackByFileAndLink(t *testing.T) {
	const plane = "#samples=20&autoplay=false"
	const images = "#data=digits&layers=2&autoplay=false"
	cases := []struct {
		name, start string
		edits       bool
		do          func(w *workspace.Workspace)
	}{
		{"playing", plane, false, func(w *workspace.Workspace) { apply(t, w, lab.Play{}) }},
		{"paused", "#samples=20", false, func(w *workspace.Workspace) { apply(t, w, lab.Pause{}) }},
		{"trained", plane, false, func(w *workspace.Workspace) { apply(t, w, lab.TrainFor{Epochs: 3}) }},
		{"zoomed", plane, false, func(w *workspace.Workspace) { apply(t, w, lab.SetTo("window", "0,0,2")) }},
		{"view", plane, false, func(w *workspace.Workspace) { w.SetView("landscape") }},
		{"picked", plane, false, func(w *workspace.Workspace) { w.SetProbe(analysis.Probe{Point: 7}) }},
		{"typed", plane, true, func(w *workspace.Workspace) { w.SetProbe(analysis.Probe{Point: -1, Inputs: []float32{1, 2}}) }},
		{"point", plane, true, func(w *workspace.Workspace) { apply(t, w, lab.AddPoints{{X: 1}}) }},
		{"pin", plane, true, func(w *workspace.Workspace) { apply(t, w, lab.Pin{}) }},
		{"name", plane, true, func(w *workspace.Workspace) { w.SetName(`"我的" </script>`) }},
		{"network", images, false, func(w *workspace.Workspace) { w.Reader().Choose(workspace.OwnNetwork) }},
		{"drawing", images, true, drawOne},
		{"picture", images, true, func(w *workspace.Workspace) { w.Reader().Pad.Take(&digits.Image{100: 255}) }},
		{"step", "#lesson=1", false, func(w *workspace.Workspace) { w.GoTo(workspace.Place{Lesson: 3, Step: 2}) }},
		{"answer", "#lesson=6", true, func(w *workspace.Workspace) { w.EditStep(func(p *lesson.Player) { p.Answer = 0.25 }) }},
		{"correction", "#lesson=1&lesson-step=2", true, func(w *workspace.Workspace) { w.EditStep((*lesson.Player).Correct) }},
		{"a lesson's pad", "#lesson=11", true, drawOne},
		{"list", "#lesson=1", false, (*workspace.Workspace).CloseLesson},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			w := open(t, c.start)
			before := w.Revision()
			c.do(w)
			if w.Revision() == before || (w.Edits() > 0) != c.edits {
				t.Errorf("the revision went from %v to %v, with %d edits", before, w.Revision(), w.Edits())
			}
			link, err := w.Linked().Link("https://example.org/")
			if err != nil {
				t.Fatal(err)
			}
			for _, source := range []string{string(w.Encode()), link} {
				if got, want := describe(open(t, source)), describe(w); got != want {
					t.Errorf("from %.20q:\ngot  %swant %s", source, got, want)
				}
			}
		})
	}
}

func TestALessonEditedIntoALinkWinsOverItsSavedPlace(t *testing.T) {
	w := open(t, "#lesson=6")
	w.EditStep(func(p *lesson.Player) { p.Answer = 1 })
	link, _ := w.Linked().Link("")
	w = open(t, strings.Replace(link, "lesson=6", "lesson=2", 1))
	if w.Place() != (workspace.Place{Lesson: 2, Step: 1}) {
		t.Errorf("it opens at %v", w.Place())
	}
}

func TestADamagedWorkspaceCostsOnlyItself(t *testing.T) {
	for _, damaged := range []string{
		`7`, `{"view": 3}`, `{"network": "other"}`, `{"pad": {"image": "AAAA"}}`, `{"pad": {"strokes": [[[2, 0]]]}}`,
		`{"name": "` + strings.Repeat("n", 300) + `"}`, `{"course": {"source": "no lesson"}}`,
		`{"course": {"at": {"lesson": 99, "step": 1}, "progress": {}}}`, `{"course": {"at": {"lesson": 1, "step": 0}, "progress": {}}}`,
	} {
		s, _, err := scene.Decode([]byte(`{"glassnet": 2, "points": [[1, 2, 0]], "workspace": ` + damaged + `}`))
		if err != nil {
			t.Fatal(damaged, err)
		}
		w, warning := workspace.Open(s)
		if warning == nil || w.Activity() != workspace.Playground || w.Lab().Data().Len() != 1 {
			t.Errorf("%.40s gives %v, with %d points, and the warning %v", damaged, w.Activity(), w.Lab().Data().Len(), warning)
		}
	}
}

func TestACancelledGestureLeavesNoTrace(t *testing.T) {
	w := open(t, "#lesson=1&lesson-step=2")
	before := describe(w)
	link, _ := w.Linked().Link("")
	cancel := w.BeginGesture()
	w.EditStep((*lesson.Player).Correct)
	cancel()
	linkAfter, _ := w.Linked().Link("")
	if describe(w) != before || w.Edits() > 0 || w.Lab().CanUndo() || linkAfter != link {
		t.Errorf("after %d edits it is %s, and its link %s", w.Edits(), describe(w), linkAfter)
	}
}
