package workspace_test

import (
	"strings"
	"testing"
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/workspace"
)

// wavering has a goal that comes and goes from one batch to the next.
var wavering = strings.ReplaceAll(`# Wavering

'''step
assignment: true
'''

## Fit

'''step
scene: #data=curve&layers=4&rate=0.13
goal: test-loss <= 0.015
'''

> Fit it.

## Why?

> Say why.
`, "'''", "```")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestATaskThatIsStillTrainingIsHandedInAsItWillBeMarked(t *testing.T) {
	view := new(scene.Defaults().View)
	for _, lastStep := range []int{1, 2} {
		w := workspace.ForLesson(must(lesson.Read([]byte(wavering))), view)
		must(w.Homework().SetStudent("007"))
		now := time.Now()
		for try := range 40 {
			if err := w.Apply(lab.Play{}); err != nil {
				t.Fatal(err)
			}
			for range 20 {
				now = now.Add(7 * time.Millisecond)
				w.Lab().Work(now, time.Second)
				w.Homework().StandingOf(1) // The screen asks in every frame.
			}
			if lastStep != 1 {
				w.GoTo(workspace.Place{Step: lastStep})
			}
			handIn := must(w.Homework().HandIn())
			told := w.Homework().HandedStanding(1)

			opened := must(workspace.ForHandIn(handIn, view))
			opened.Lab().Measure()
			if found := opened.Homework().StandingOf(1); told != found {
				t.Fatalf("from step %d, try %d: the student is told %d, and the file has %d", lastStep, try, told, found)
			}
			if lastStep != 1 {
				w.GoTo(workspace.Place{Step: 1})
			}
		}
	}
}
