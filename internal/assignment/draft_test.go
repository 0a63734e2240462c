package assignment_test

import (
	"strings"
	"testing"
	"time"

	"glassnet/internal/assignment"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

func draftOn(namesAndValues ...string) assignment.DraftTask {
	task := must(assignment.NewDraftTask(must(scene.New(scene.Changes(namesAndValues...)...))))
	task.Text = "Do it."
	return task
}

func TestATeachersTextStaysText(t *testing.T) {
	for _, text := range []string{"# 1. *a* _b_ `c` $5 and $6", "1. <b>x</b> &amp; [a](b) \\n", "- [x] a | b", "```step", "---", "> 权重：~~大~~ #"} {
		task := draftOn()
		task.Title, task.Text, task.Hint = text, text, text
		l := must((&assignment.Draft{Title: text, Tasks: []assignment.DraftTask{task}}).Lesson(words.English))
		step := l.Steps[0]
		for _, got := range []string{l.Title, step.Title, step.Task.Plain(), step.Hints[0].Plain()} {
			if got != text {
				t.Errorf("got %q, want %q", got, text)
			}
		}
	}
}

func TestADraftThatCannotBeSetSaysWhichTaskAndWhy(t *testing.T) {
	for want, spoil := range map[string]func(*assignment.DraftTask){
		"Type what":       func(task *assignment.DraftTask) { task.Text = " " },
		"Add a condition": func(task *assignment.DraftTask) { task.Conditions = nil },
		"by hand":         func(task *assignment.DraftTask) { task.Kind = assignment.NumberKind },
		"never":           func(task *assignment.DraftTask) { task.Conditions[0].Value = 101 },
	} {
		draft := assignment.Draft{Tasks: []assignment.DraftTask{draftOn(), draftOn()}}
		spoil(&draft.Tasks[1])
		_, err := draft.Lesson(words.English)
		if err == nil || !strings.HasPrefix(err.Error(), "Task 2: ") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "Line") {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestARunPausesAtTheLastEpochThatItsGoalAllows(t *testing.T) {
	for sceneStop, want := range map[string]int{"0": 30, "100": 30, "20": 20} {
		for _, trained := range []bool{false, true} {
			teachers := lab.New(must(scene.New(scene.Changes("data", "blobs", "stop-epoch", sceneStop)...)))
			if err := teachers.Apply(lab.TrainFor{Epochs: 5}); err != nil {
				t.Fatal(err)
			}
			for teachers.Playing() {
				teachers.Work(time.Now(), time.Second)
			}
			task := must(assignment.NewDraftTask(teachers.Scene()))
			task.Text = "Be quick."
			task.Trained = trained
			task.Conditions = []assignment.Condition{{Measure: "accuracy", Value: 50}, {Measure: "epoch", AtMost: true, Value: 30}}
			source := must((&assignment.Draft{Tasks: []assignment.DraftTask{task}}).Lesson(words.English)).Source
			s := enrol(t, source, "12")
			if begun := s.Lab().Run().Epoch() > 0; begun != trained {
				t.Errorf("trained is %t, and the task begins at epoch %d", trained, s.Lab().Run().Epoch())
			}
			s.do(lab.TrainFor{Epochs: 200})
			if got := s.Lab().Run().Epoch(); got != want {
				t.Errorf("with the scene's stop at %s, the run paused at %d, want %d", sceneStop, got, want)
			}
			class, lines := markWith(nil, source, s.file())
			wantLine(t, lines[0], true, class.FullMark())
		}
	}
}

func TestWhatCannotBeMarkedIsRefused(t *testing.T) {
	for line, want := range map[string]string{
		"marks: 1.5":                     "Marks must be",
		"continues: true":                "any order",
		"assignment: false":              "before the first step",
		"personal: yes please":           "personal cannot be",
		"personal: true\ncontrols: seed": "cannot offer the control seed",
	} {
		source := strings.Replace(week3, "marks: 2\ncontrols: layers, rate", line, 1)
		if _, err := lesson.Read([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}

// solutions are ways to each goal of the ready assignments, as their hints suggest.
var solutions = map[string][]lab.Set{
	"smallest-network": {lab.SetTo("layers", "5"), lab.SetTo("layers", "9", "rate", "0.3")},
	"overfitting":      {lab.SetTo("layers", "24,24"), lab.SetTo("penalty", "l2", "penalty-rate", "0.02")},
}

func TestEveryStudentCanEarnFullMarksInTheReadyAssignments(t *testing.T) {
	const tries = 4
	for i, ready := range assignment.Ready(words.English) {
		source := string(ready.Content)
		l := must(lesson.Read(ready.Content))
		translated := must(lesson.Read(assignment.Ready(words.Chinese)[i].Content))
		if l.Warning != nil || blocksOf(source) != blocksOf(translated.Source) {
			t.Errorf("%s: %v, or its translation has other blocks", ready.Name, l.Warning)
		}
		for _, id := range students {
			s := enrol(t, source, id)
			for step := range l.Steps {
				s.goTo(step + 1)
				if s.Player().Holds() {
					t.Errorf("%s, %s: task %d needs no work", ready.Name, id, step+1)
				}
				switch {
				case s.Player().Goal.AsksForAnswer():
					s.answer(1)
				case !s.Player().Written:
					s.do(solutions[ready.Name][step], lab.TrainFor{Epochs: 1000})
					for try := 1; try < tries && !s.Player().Holds(); try++ {
						s.do(lab.NewWeights{}, lab.TrainFor{Epochs: 1000})
					}
				}
			}
			class, lines := markWith(nil, source, s.file())
			wantLine(t, lines[0], true, class.FullMark())
		}
	}
}

var students = []string{"12", "21"}

// blocksOf returns the lines of a file's blocks, but for the hints.
func blocksOf(source string) string {
	var kept []string
	inBlock := false
	for line := range strings.Lines(source) {
		inBlock = inBlock != strings.HasPrefix(line, "```")
		if inBlock && !strings.HasPrefix(line, "hint:") {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "")
}
