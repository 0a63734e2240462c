package marks_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/store"
	"glassnet/internal/ui"
)

// setTasks makes an assignment of three tasks from menus, and returns its link.
func setTasks(t *testing.T, display ui.Display) (teacher *apptest.User, link string) {
	u := follow(t, keepingHost(), display, "#data=circle&layers=2&samples=100&autoplay=false")
	u.FromHeader("make-task")
	u.Click("maker-link")
	u.WantText("maker-refusal", "Task 1", "Type what")
	u.TypeInto("maker-assignment", "Week 3")
	u.TypeInto("maker-text", "Sort the points, for $5 *or less*.")
	for _, typed := range []string{"0.9", "90%", "90"} {
		u.TypeInto("maker-value-1", typed)
		apptest.Want(t, "the accuracy after "+typed, u.Node("maker-value-1").Value, "90")
	}
	u.Click("maker-condition")
	u.TypeInto("maker-value-2", "30")
	u.TypeInto("maker-marks", "2")
	u.Inspect()
	u.Click("maker-add")
	u.TypeInto("maker-text", "What comes out?")
	u.Choose("maker-kind", "1")
	u.Click("maker-personal", "maker-silent")
	u.Inspect()
	u.Click("maker-add")
	u.TypeInto("maker-text", "Why?")
	u.Choose("maker-kind", "2")
	u.Click("maker-link")
	link = u.Host.Copied
	u.Click("maker-try")
	return u, link
}

func keepingHost() *apptest.Host {
	host := apptest.NewHost()
	host.Shelf = store.NewMemory()
	return host
}

func follow(t *testing.T, host *apptest.Host, display ui.Display, link string) *apptest.User {
	return apptest.LaunchOn(t, host, display, app.Start{Source: []byte(link), HasAddress: true})
}

func doTasks(t *testing.T, display ui.Display, link string) (*apptest.User, []byte) {
	u := follow(t, keepingHost(), display, link)
	u.Click("hand-in")
	u.WantText("message", "id first")
	u.Click("task-2")
	u.WantText("awaits-student", "Type your id")
	u.TypeInto("student", "007")
	u.TypeInto("answer", "7")
	u.WantText("lesson-goal", "recorded")
	u.Inspect()
	u.Click("lesson-next")
	u.TypeInto("answer", "Because two lines cannot close a ring, however long they are trained for.")
	u.Click("task-1")
	u.WantText("lesson-task", "for $5 *or less*.")
	u.TypeInto("layers", "4")
	u.Do("train", "300")
	u.WantText("condition-2", "≤ 30", "22")
	u.WantText("lesson-goal", "done")
	u.Inspect()
	u.Click("hand-in")
	u.WantText("hand-in-task-1", "done")
	u.Inspect()
	return u, u.Host.Saved["007.hand-in.json"]
}

func TestFromMakeATaskToTheMarks(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		teacher, link := setTasks(t, display)
		_, first := doTasks(t, display, link)
		teacher.Drop("a.json", first)
		teacher.WantText("hand-in-question", "007")
		teacher.Drop("b.json", bytes.Replace(first, []byte(`"007"`), []byte(`"=008"`), 1))
		teacher.Drop("My essay.pdf", []byte("%PDF"))
		teacher.Wait()
		teacher.WantText("marks.replayed", "1")
		teacher.WantText("mark-1", "2")
		teacher.WantText("mark-note-2", "another id", "same run as 007")
		teacher.Inspect()
		teacher.Click("marks-save")
		if csv := string(teacher.Host.Saved["Week-3.marks.csv"]); !strings.Contains(csv, "\n007,2,true,2,0,\"Because") || !strings.Contains(csv, "\n'=008,2,false") {
			t.Errorf("the CSV is %s", csv)
		}

		teacher.Click("mark-student-1")
		teacher.WantText("details-text-3", "two lines")
		met, failed := teacher.Node("details-title-1"), teacher.Node("details-title-2")
		apptest.Want(t, "where a failed task's title begins, after its icon", failed.Bounds.X, met.Bounds.X)
		teacher.Inspect()
		teacher.Keys("Escape")
		teacher.Click("mark-1-1")
		apptest.Want(t, "the epoch of the student's run", teacher.Lab().Run().Epoch(), 300)
		teacher.FromHeader("lessons")
		teacher.WantText("mark-1", "2")

		teacher.Close()
		again := apptest.LaunchOn(t, teacher.Host, display, app.Start{})
		again.Wait()
		again.WantText("marks.files", "3")
		again.WantText("mark-1", "2")
		if shared := again.Do("link", "") + again.Do("scene", ""); strings.Contains(shared, "Because") {
			t.Error("a student's answer is in the teacher's link or file")
		}
	})
}

func TestAnUntriedTaskIsNoFailureAndAFileNoteIsGivenOnce(t *testing.T) {
	teacher, link := setTasks(t, apptest.Laptop)
	student := follow(t, keepingHost(), apptest.Laptop, link)
	student.TypeInto("student", "007")
	student.Click("task-3")
	student.TypeInto("answer", "Because.")
	student.Click("hand-in")
	file := student.Host.Saved["007.hand-in.json"]
	teacher.Drop("a.json", file)
	teacher.Drop("b.json", append(bytes.Clone(file), '\n'))
	teacher.Wait()

	teacher.Click("mark-1-1")
	teacher.WantText("message", "as it began")
	apptest.Want(t, "whether the message waits to be closed", teacher.Has("dismiss"), false)

	teacher.Click("mark-student-1")
	teacher.WantText("details-note", "The same id")
	apptest.Want(t, "the task's note", teacher.Node("details-note-2").Label, "Not tried.")
	teacher.Inspect()
}

func TestTheDetailsFollowTheMarking(t *testing.T) {
	teacher, link := setTasks(t, apptest.Laptop)
	_, file := doTasks(t, apptest.Laptop, link)
	teacher.Drop("a.json", file)
	teacher.Open("b.json", append(bytes.Clone(file), '\n'))
	teacher.Paint()
	teacher.Drag(teacher.At("mark-student-2", 0.5, 0.5))
	teacher.Wait()
	teacher.WantText("details-note-2", "7 was given")
}

func TestHandInPausesAndTellsOfTheFileAlone(t *testing.T) {
	_, link := setTasks(t, apptest.Laptop)
	u := follow(t, keepingHost(), apptest.Laptop, link)
	u.TypeInto("student", "007")
	u.TypeInto("layers", "4")
	u.Click("play", "hand-in")
	apptest.Want(t, "whether the run plays", u.Lab().Playing(), false)
	u.WantText("hand-in-task-1", "not yet")
	u.Do("train", "300")
	u.WantText("lesson-goal", "done")
	u.WantText("hand-in-task-1", "not yet")
}

// lateShelf gives what is read only when it is told to, as a browser's store does some time after the click.
type lateShelf struct {
	store.Shelf
	reads []func()
}

func (s *lateShelf) Read(prefix string, done func(map[string][]byte, error)) {
	s.reads = append(s.reads, func() { s.Shelf.Read(prefix, done) })
}

func (s *lateShelf) answer() {
	for len(s.reads) > 0 {
		read := s.reads[0]
		s.reads = s.reads[1:]
		read()
	}
}

type lateHost struct {
	*apptest.Host
	shelf *lateShelf
}

func (h lateHost) Store() *store.Store { return store.New(h.shelf, nil) }

func TestMarksThatComeFromTheStoreAreJudgedWithoutAnotherEvent(t *testing.T) {
	teacher, link := setTasks(t, apptest.Laptop)
	_, file := doTasks(t, apptest.Laptop, link)
	teacher.Drop("a.json", file)
	teacher.Click("hand-in-mark", "mark-1-1")
	teacher.Close()

	shelf := &lateShelf{Shelf: teacher.Host.Shelf}
	host := lateHost{Host: apptest.NewHost(), shelf: shelf}
	start := app.Start{Source: []byte("#data=xor&autoplay=false"), HasAddress: true}
	again := &apptest.User{App: app.New(host, start), T: t, Host: host.Host}
	again.Resize(apptest.Laptop)
	shelf.answer()
	again.Wait()
	again.FromHeader("lessons")
	shelf.answer()
	for again.Work() == 0 {
		continue
	}
	again.Paint()
	again.WantText("mark-1", "2")
}

func TestTheWorkingOfAnAnswerIsAboutThePointThatWasAsked(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&layers=2")
	u.FromHeader("make-task")
	u.TypeInto("maker-text", "What comes out?")
	u.Choose("maker-kind", "1")
	u.Click("maker-try")
	asked, err := analysis.NewMicroscope(u.Lab().Run(), analysis.Probe{Point: 0})
	if err != nil {
		t.Fatal(err)
	}
	outputs := u.Lab().Run().Network().Predict(asked.Inputs)
	answer := fmt.Sprintf("%.3f", outputs[0])
	u.TypeInto("answer", answer)
	u.WantText("lesson-goal", "done")
	apptest.Want(t, "the other output, which only the working has", u.Draws(fmt.Sprintf("%.3f", outputs[1])), true)
	u.WantText("microscope-point", "cannot be changed")
}

func TestTheLinkLeadsBackToTheWorkAndTheFileGoesOnElsewhere(t *testing.T) {
	_, link := setTasks(t, apptest.Laptop)
	student, file := doTasks(t, apptest.Phone, link)
	hash := student.Hash()
	student.Close()

	nextDay := follow(t, student.Host, apptest.Phone, link)
	nextDay.Wait()
	apptest.Want(t, "the weights by the link", nextDay.Hash(), hash)
	nextDay.WantText("message", "earlier work")
	nextDay.Click("lesson-menu", "assignment-afresh")
	apptest.Want(t, "the next student's id", nextDay.Node("student").Value, "")

	nextDay.Drop("007.hand-in.json", file)
	nextDay.Click("hand-in-continue")
	apptest.Want(t, "the weights by the file, over the assignment", nextDay.Hash(), hash)

	elsewhere := apptest.Visit(t, apptest.Laptop, "")
	elsewhere.Drop("", file)
	apptest.Want(t, "the weights by pasted text", elsewhere.Hash(), hash)
	apptest.Want(t, "the id", elsewhere.Node("student").Value, "007")
}

func TestTheDraftOutlastsAReloadAndTakesATaskFromEachScene(t *testing.T) {
	u, _ := setTasks(t, apptest.Laptop)
	u.Close()
	u = follow(t, u.Host, apptest.Laptop, "#data=xor&autoplay=false")
	u.FromHeader("make-task")
	apptest.Want(t, "the title", u.Node("maker-assignment").Value, "Week 3")
	apptest.Want(t, "the tasks", len(u.Node("maker-task").Options), 4)
	u.Click("maker-clear")
	apptest.Want(t, "the tasks of a new one", len(u.Node("maker-task").Options), 1)
	u.Click("maker-undo")
	apptest.Want(t, "the tasks brought back", len(u.Node("maker-task").Options), 4)
}

func TestEachTaskOfTheReadyAssignmentsFitsTheScreen(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		for _, name := range []string{"by-hand", "smallest-network", "overfitting"} {
			u := apptest.Visit(t, display, "")
			u.FromHeader("lessons")
			u.Click("assignment-" + name)
			u.TypeInto("student", "s1")
			for u.Inspect(); !u.Node("lesson-next").Disabled; u.Inspect() {
				u.Click("lesson-next")
			}
		}
	})
}

func TestAWrittenAnswerIsKeptLetterByLetterUnderTheAssignmentsOwnText(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "")
	u.Drop("why.md", []byte("# Week 4\nDue on Friday.\n```step\nassignment: true\n```\n## Why?\n> Say why.\n"))
	u.WantText("lesson-summary", "Due on Friday")
	u.Click("answer")
	for _, letters := range []string{"One ", "line"} {
		u.Handle(ui.Event{Kind: ui.Typed, Text: letters})
	}
	apptest.Want(t, "the answer before Enter", u.Node("answer").Value, "One line")
	u.Keys("Enter")
	u.FromHeader("share")
	u.WantText("share-link-help", "nobody's work")
}

func TestAnOpenedHandInMakesWayForTheNextStudentAndItsLinkForMarking(t *testing.T) {
	_, link := setTasks(t, apptest.Laptop)
	u, file := doTasks(t, apptest.Laptop, link)
	u.Drop("007.hand-in.json", file)
	u.Click("hand-in-continue", "lesson-menu", "assignment-afresh")
	apptest.Want(t, "the next student's id", u.Node("student").Value, "")
	apptest.Want(t, "marking by a student's copy", u.Workspace().Homework().CanMark(), false)
	u.TypeInto("student", "008")
	u.Close()
	u = follow(t, u.Host, apptest.Laptop, link)
	u.Wait()
	apptest.Want(t, "the id by the link", u.Node("student").Value, "008")
	apptest.Want(t, "marking by the link", u.Workspace().Homework().CanMark(), true)
}

// handIn answers a task by hand, and gives the hand-in to a teacher. The file is the assignment's.
func handIn(t *testing.T, work func(student *apptest.User)) (teacher *apptest.User, file []byte) {
	file = []byte("# Week\n\n```step\nassignment: true\n```\n\n## Task\n\n```step\nscene: #data=xor&layers=2\n" +
		"figure: worksheet\ngoal: answer ~ output(1,1) within 0.005\n```\n\n> Do it.\n\n## End\n\nThat is all.\n")
	student := apptest.Visit(t, apptest.Laptop, "")
	student.Drop("week.md", file)
	student.TypeInto("student", "007")
	work(student)
	student.Click("hand-in")
	teacher = follow(t, keepingHost(), apptest.Laptop, "#autoplay=false")
	teacher.Drop("week.md", file)
	teacher.Drop("a.json", student.Host.Saved["007.hand-in.json"])
	teacher.Click("hand-in-mark")
	teacher.Wait()
	return teacher, file
}

func answerRightly(student *apptest.User) { student.TypeInto("answer", "0.894") }

func TestTheMarksShowARightNumberAndOfferNoRunForWorkByHand(t *testing.T) {
	teacher, _ := handIn(t, answerRightly)
	teacher.WantText("mark-1-1", ": met", "0.894")
	apptest.Want(t, "the number in the table", teacher.Draws("0.894"), true)
	teacher.Click("mark-1-1")
	teacher.WantText("details-answer-1", "0.894")
	apptest.Want(t, "the offer of a run", teacher.Has("details-open-1"), false)
	teacher.Inspect()
}

func TestAWrongNumberIsNotQuiteWhereverItIsListed(t *testing.T) {
	handIn(t, func(student *apptest.User) {
		student.TypeInto("answer", "7")
		student.WantText("task-1", "not quite")
		student.Click("task-2", "hand-in")
		student.WantText("hand-in-task-1", "not quite")
		student.Keys("Escape")
	})
}

func TestOpenSaysWhichEntryHoldsTheMarks(t *testing.T) {
	teacher, file := handIn(t, answerRightly)
	teacher.Drop("week.md", file)
	teacher.FromHeader("open")
	teacher.Wait()
	apptest.Want(t, "an entry with the marks", teacher.Draws("Hand-ins and marks"), true)
	apptest.Want(t, "an entry without them", teacher.Draws("Step 1"), true)
}

func TestMakeATaskNamesTheSceneThatTheMarksHide(t *testing.T) {
	teacher, _ := handIn(t, answerRightly)
	teacher.FromHeader("make-task")
	teacher.WantText("maker-scene", "XOR, with the network 2–2–2")
}

func TestAnUntriedWrittenAnswerIsNotFailedAndOffersNoRun(t *testing.T) {
	teacher, link := setTasks(t, apptest.Laptop)
	student := follow(t, keepingHost(), apptest.Laptop, link)
	student.TypeInto("student", "007")
	student.Do("train", "1")
	student.Click("hand-in")
	teacher.Drop("a.json", student.Host.Saved["007.hand-in.json"])
	teacher.Click("hand-in-mark")
	teacher.Wait()
	teacher.WantText("mark-1-3", "no answer")
	teacher.Click("mark-1-3")
	apptest.Want(t, "the offer of a run that was trained", teacher.Has("details-open-1"), true)
	apptest.Want(t, "the offer of a run that there is not", teacher.Has("details-open-3"), false)
}
