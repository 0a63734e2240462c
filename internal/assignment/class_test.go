package assignment_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"glassnet/internal/assignment"
	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

var week3 = strings.ReplaceAll(`# Week 3

'''step
assignment: true
'''

## By hand

'''step
data: xor
layers: 2
personal: true
feedback: false
goal: answer ~ output(2,1)
'''

> Work it out.

## Small

'''step
data: circle
samples: 100
marks: 2
controls: layers, rate
goal: test-accuracy >= 0.9 and parameters <= 30
'''

> Sort them.

## Why?

> Say why.
`, "'''", "```")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// student works on an assignment as the screens do.
type student struct {
	t *testing.T
	*workspace.Workspace
}

func enrol(t *testing.T, source, id string) student {
	t.Helper()
	s := student{t, workspace.ForLesson(must(lesson.Read([]byte(source))), new(scene.Defaults().View))}
	must(s.Homework().SetStudent(id))
	return s
}

func (s student) do(commands ...lab.Command) {
	s.t.Helper()
	for _, command := range commands {
		if err := s.Apply(command); err != nil {
			s.t.Fatal(err)
		}
		s.settle()
	}
}

func (s student) settle() {
	for s.Lab().Rushing() || s.Lab().Playing() {
		s.Lab().Work(time.Now(), time.Second)
	}
	for _, idle := s.Lab().Work(time.Now(), time.Second); !idle; {
		_, idle = s.Lab().Work(time.Now(), time.Second)
	}
	s.Lab().Measure()
}

func (s student) goTo(step int) { s.GoTo(workspace.Place{Step: step}) }

func (s student) answer(factor float64) {
	s.EditStep(func(p *lesson.Player) { p.Give(factor * p.Expected()) })
}

func (s student) file() []byte { return must(must(s.Homework().HandIn()).Encode()) }

// solve does all of week3, and trains for so many epochs.
func solve(t *testing.T, id string, epochs int) student {
	t.Helper()
	s := enrol(t, week3, id)
	s.answer(1)
	s.goTo(2)
	s.do(lab.SetTo("layers", "7,3"), lab.SetTo("layers", "4"), lab.TrainFor{Epochs: 20}, lab.SetTo("rate", "0.3"), lab.TrainFor{Epochs: epochs})
	s.goTo(3)
	s.EditStep(func(p *lesson.Player) { p.Text = "=because" })
	return s
}

func markWith(workers *crew.Crew, source string, files ...[]byte) (*assignment.Class, []assignment.Line) {
	class := assignment.NewClass(must(lesson.Read([]byte(source))))
	var pile assignment.Pile
	for i, content := range files {
		_ = pile.Add("file"+strconv.Itoa(i), content)
	}
	_ = class.Add(pile.Files)
	job.Finish(class.Mark(workers, nil))
	return class, class.Lines(words.English)
}

func mark(source string, files ...[]byte) []assignment.Line {
	_, lines := markWith(nil, source, files...)
	return lines
}

func wantLine(t *testing.T, line assignment.Line, replays bool, mark int, notes ...string) {
	t.Helper()
	if line.Replays != replays || line.Mark != mark {
		t.Errorf("%s: replays %v with mark %d, want %v with %d (%s)", line.Student, line.Replays, line.Mark, replays, mark, line.Note)
	}
	for _, note := range notes {
		if !strings.Contains(line.Note, note) {
			t.Errorf("%s: the note %q lacks %q", line.Student, line.Note, note)
		}
	}
}

func TestHonestWorkIsMarkedWithTheReasonsForEachMiss(t *testing.T) {
	wrongSign := solve(t, "sign", 101)
	wrongSign.goTo(1)
	wrongSign.answer(-1)
	large := enrol(t, week3, "large")
	large.answer(1.5)
	large.goTo(2)
	large.do(lab.TrainFor{Epochs: 100})
	lines := mark(week3, solve(t, "007", 100).file(), wrongSign.file(), large.file(), enrol(t, week3, "idle").file())
	wantLine(t, lines[0], true, 3)
	wantLine(t, lines[1], true, 2, "Task 1: The sign is wrong")
	wantLine(t, lines[2], true, 0, "was given, and the right answer is 0.2547", "≤ 30, and has 74", "Task 3: Not tried")
	wantLine(t, lines[3], true, 0, "Task 1: Not tried", "Task 2: Not tried")
	if got := lines[0].Tasks; !got[0].Met || !got[1].Met || got[2].Met || got[2].Text != "=because" {
		t.Errorf("tasks: %+v", got)
	}
}

func TestMarksAreTheSameFromWebWorkers(t *testing.T) {
	doctored := bytes.Replace(solve(t, "b", 100).file(), []byte(`"student":"b"`), []byte(`"student":"c"`), 1)
	files := [][]byte{solve(t, "a", 90).file(), doctored}
	_, lines := markWith(crew.Workers(2, new(crew.Rehearsal).Open), week3, files...)
	wantLine(t, lines[0], true, 3)
	wantLine(t, lines[1], false, 2, "another id")
}

func TestEachStudentHasOtherNumbersWhateverTheLetterCase(t *testing.T) {
	expected := func(id string) float64 { return enrol(t, week3, id).Player().Expected() }
	if expected("s1") == expected("s2") || expected("S1 ") != expected("s1") || expected("007") == expected("7") {
		t.Errorf("s1 %v, S1 %v, s2 %v", expected("s1"), expected("S1 "), expected("s2"))
	}
}

func TestDoctoredFilesEarnNothingForThatTask(t *testing.T) {
	honest := solve(t, "007", 100).file()
	secondTask := bytes.Index(honest, []byte(`{"title":"Small"`))
	doctor := func(pattern, replacement string) []byte {
		t.Helper()
		rest := honest[secondTask:]
		at := regexp.MustCompile(pattern).FindIndex(rest)
		if at == nil {
			t.Fatalf("no %s in %s", pattern, rest)
		}
		return bytes.Join([][]byte{honest[:secondTask], rest[:at[0]], []byte(replacement), rest[at[1]:]}, nil)
	}
	for name, c := range map[string]struct {
		file []byte
		mark int
		note string
	}{
		"a weight":      {doctor(`"network":\[\{"weights":\[\[[^,]*`, `"network":[{"weights":[[5`), 1, "Task 2: "},
		"an edit":       {doctor(`"rate":"?0\.3"?\}`, `"rate":"0.4"}`), 1, "Task 2: "},
		"the id":        {bytes.Replace(honest, []byte(`"007"`), []byte(`"008"`), 1), 2, "Task 1: It was made with the numbers for another id"},
		"the scene":     {doctor(`"glassnet":2`, `"glassnet":"x"`), 1, "Task 2: Its run cannot be read"},
		"its last part": {honest[:len(honest)/2], 0, "damaged or cut short"},
	} {
		t.Run(name, func(t *testing.T) { wantLine(t, mark(week3, c.file)[0], false, c.mark, c.note) })
	}
}

// cheat does task 2 under rules of the student's own, and passes that off as work on week3.
func cheat(t *testing.T, controls string, commands ...lab.Command) []byte {
	t.Helper()
	s := enrol(t, strings.Replace(week3, "controls: layers, rate", "controls: layers, rate, "+controls, 1), "x")
	s.goTo(2)
	s.do(lab.SetTo("layers", "4"))
	s.do(commands...)
	s.do(lab.TrainFor{Epochs: 150})
	h := must(s.Homework().HandIn())
	h.Assignment.Text = week3
	return must(h.Encode())
}

func TestEditsThatTheTaskDoesNotOfferAreRefusedOnTheScreenAndByTheMarker(t *testing.T) {
	for control, command := range map[string]lab.Command{
		"noise":       lab.SetTo("noise", "0"),
		"batch":       lab.SetTo("batch", "5"),
		"test":        lab.SetTo("test", "5"),
		"new-weights": lab.NewWeights{},
		"weight":      lab.SetWeight{Value: 2},
		"tools":       lab.ErasePoints{1, 4},
	} {
		t.Run(control, func(t *testing.T) {
			s := enrol(t, week3, "x")
			s.goTo(2)
			if err := s.Apply(command); err == nil || !strings.Contains(err.Error(), "does not offer") {
				t.Errorf("on the screen: %v", err)
			}
			wantLine(t, mark(week3, cheat(t, control, command))[0], false, 0, "does not offer")
			wantLine(t, mark(week3, cheat(t, control, lab.TrainFor{Epochs: 3}, command))[0], false, 0, "does not offer")
		})
	}
}

func TestAChangeThatWasTakenBackLaterStillShows(t *testing.T) {
	file := cheat(t, "batch", lab.TrainFor{Epochs: 1}, lab.SetTo("batch", "1"), lab.TrainFor{Epochs: 5}, lab.SetTo("batch", "10"))
	wantLine(t, mark(week3, file)[0], false, 0, "does not offer: Batch")
}

func TestTwinsAndStraysAreNoticed(t *testing.T) {
	earlier := enrol(t, strings.Replace(week3, "Work it out.", "Do it.", 1), "earlier")
	earlier.answer(1)
	other := enrol(t, strings.Replace(week3, "Week 3", "Week 2", 1), "other")
	windows := enrol(t, "\ufeff"+strings.ReplaceAll(week3, "\n", "\r\n"), "windows")
	mailed := append([]byte("\ufeffDear teacher,\r\n"), append(solve(t, "A", 120).file(), "\r\nThanks"...)...)
	lines := mark(week3, solve(t, "a", 100).file(), solve(t, "b", 100).file(), mailed, earlier.file(), other.file(), windows.file(), []byte("%PDF"))
	wantLine(t, lines[0], true, 3, "The same run as b", "The same id as in file2")
	wantLine(t, lines[1], true, 3, "The same run as a")
	wantLine(t, lines[2], true, 3, "The same id as in file0")
	wantLine(t, lines[3], true, 1, "another version")
	wantLine(t, lines[4], false, 0, `another assignment, "Week 2"`)
	wantLine(t, lines[6], false, 0, "no file that Hand in has saved")
	if strings.Contains(lines[5].Note, "version") || strings.Contains(lines[3].Note, "same run") {
		t.Errorf("false alarms: %q, %q", lines[5].Note, lines[3].Note)
	}
}

func TestEndlessAndHugeHandInsHoldNobodyUp(t *testing.T) {
	s := enrol(t, week3, "endless")
	s.goTo(2)
	s.do(lab.TrainFor{Epochs: 1})
	journal := s.Lab().Scene().Journal()
	endless := s.Lab().Scene().Alone()
	endless.Progress.Epoch = 900_000_000
	h := must(s.Homework().HandIn())
	h.Tasks[1].Scene = endless.WithJournal(journal).Encode()
	huge := append(s.file(), make([]byte, assignment.MaxHandInBytes)...)
	lines := mark(week3, must(h.Encode()), huge, solve(t, "fine", 100).file())
	wantLine(t, lines[0], false, 0, "more training than a task may")
	wantLine(t, lines[1], false, 0, "at most 8 MB")
	wantLine(t, lines[2], true, 3)
	if flaws := h.Flaws(s.Assignment()); len(flaws) != 1 {
		t.Errorf("the student is told %v", flaws)
	}
}

func TestMarksAsCSVKeepIDsAndHoldNoFormula(t *testing.T) {
	class, lines := markWith(nil, week3, solve(t, "007", 100).file(), enrol(t, week3, `=1+1,"x"`).file())
	records := must(csv.NewReader(bytes.NewReader(class.CSV(lines))).ReadAll())
	got := fmt.Sprintf("%q", [][]string{records[0], records[1][:6], records[2][:2]})
	want := `[["student" "mark" "replays" "By hand" "Small" "Why?" "note" "file"] ["007" "3" "true" "1" "2" "'=because"] ["'=1+1,\"x\"" "0"]]`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func zipOf(namesAndContents ...string) []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for i := 0; i < len(namesAndContents); i += 2 {
		must(must(archive.Create(namesAndContents[i])).Write([]byte(namesAndContents[i+1])))
	}
	_ = archive.Close()
	return content.Bytes()
}

func TestACoursePlatformsZipGivesItsFiles(t *testing.T) {
	var pile assignment.Pile
	content := zipOf("Ann_1/", "", "Ann_1/a.json", "a", "__MACOSX/._a.json", "x", "Bo_2/mine.ZIP", string(zipOf("b.json", "b")),
		"Cy_3/bomb.json", strings.Repeat(" ", assignment.MaxHandInBytes+1), "Di_4/cut.zip", "PK")
	if err := pile.Add("all.zip", content); err != nil {
		t.Fatal(err)
	}
	want := "[{all.zip/Ann_1/a.json [97] false false} {all.zip/Bo_2/mine.ZIP/b.json [98] false false} " +
		"{all.zip/Cy_3/bomb.json [] true false} {all.zip/Di_4/cut.zip [] false true}]"
	if got := fmt.Sprint(pile.Files); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTooManyHandInsAreRefusedAndNoneIsLost(t *testing.T) {
	class := assignment.NewClass(must(lesson.Read([]byte(week3))))
	files := make([]assignment.File, assignment.MaxHandIns+1)
	for i := range files {
		files[i].Name = strconv.Itoa(i)
	}
	_ = class.Add(files[:2])
	if err := class.Add(files); err == nil || len(class.Rows) != 2 || len(class.Files()) != 2 {
		t.Errorf("%v, with %d rows", err, len(class.Rows))
	}
}

func TestAHandInGoesOnWithTheWorkButIsNothingToMarkBy(t *testing.T) {
	first := solve(t, "007", 100)
	again := student{t, must(workspace.ForHandIn(must(assignment.ReadHandIn(first.file())), first.Lab().View()))}
	again.goTo(2)
	if again.Homework().Student() != "007" || again.Lab().Run().Epoch() != 120 || again.Homework().CanMark() {
		t.Fatalf("%q at epoch %d", again.Homework().Student(), again.Lab().Run().Epoch())
	}
	again.do(lab.TrainFor{Epochs: 5})
	wantLine(t, mark(week3, again.file())[0], true, 3)
}

func TestAnotherIDBeginsPersonalTasksAgainAndCanBeUndone(t *testing.T) {
	s := solve(t, "007", 100)
	undo := must(s.Homework().SetStudent("008"))
	wantLine(t, mark(week3, s.file())[0], true, 2, "Task 1: Not tried")
	undo()
	wantLine(t, mark(week3, s.file())[0], true, 3)
}

func TestTypingAFormerIDBringsItsWorkBack(t *testing.T) {
	s := solve(t, "bob", 100)
	must(s.Homework().SetStudent("bobb"))
	must(s.Homework().SetStudent("bobby"))
	must(s.Homework().SetStudent("Bob"))
	wantLine(t, mark(week3, s.file())[0], true, 3)
}

func TestAnUntriedTaskIsHandedInAsItIsMarked(t *testing.T) {
	easy := strings.Replace(week3, "test-accuracy >= 0.9 and parameters <= 30", "test-accuracy >= 0.01", 1)
	s := enrol(t, easy, "bob")
	for i, want := range []workspace.Standing{workspace.Untried, workspace.Met, workspace.Untried} {
		if got := s.Homework().HandedStanding(i + 1); got != want {
			t.Errorf("task %d stands at %v, want %v", i+1, got, want)
		}
	}
	wantLine(t, mark(easy, s.file())[0], true, 2, "Task 1: Not tried")
}

func TestASilentTaskSaysNothingOfTheAnswer(t *testing.T) {
	for _, factor := range []float64{1, 2} {
		s := enrol(t, week3, "x")
		s.answer(factor)
		if p := s.Player(); p.Met() || p.Missed() || p.WrongTries > 0 || s.Homework().StandingOf(1) != workspace.Recorded {
			t.Errorf("factor %v: %+v", factor, p.Progress())
		}
	}
}

// Whatever a student does with the offered controls, the marker must make the same run again.
func TestAnyUseOfTheOfferedControlsReplays(t *testing.T) {
	const seeds = 80
	choices := map[string][]lab.Command{
		"layers":      {lab.SetTo("layers", "3"), lab.SetTo("layers", "5,2"), lab.SetTo("layers", "none"), lab.SetTo("layers", "2")},
		"rate":        {lab.SetTo("rate", "0.5"), lab.SetTo("rate", "100"), lab.SetTo("rate", "0.01")},
		"activation":  {lab.SetTo("activation", "relu"), lab.SetTo("activation", "linear")},
		"features":    {lab.SetTo("features", "x"), lab.SetTo("features", "y,x,xy"), lab.SetTo("features", "x,y")},
		"optimizer":   {lab.SetTo("optimizer", "adam"), lab.SetTo("optimizer", "momentum"), lab.SetTo("optimizer", "sgd")},
		"output":      {lab.SetTo("output", "tanh"), lab.SetTo("output", "sigmoid")},
		"bias":        {lab.SetTo("bias", "false"), lab.SetTo("bias", "true")},
		"init":        {lab.SetTo("init", "he"), lab.SetTo("init", "normal")},
		"noise":       {lab.SetTo("noise", "30"), lab.SetTo("noise", "5")},
		"data":        {lab.SetTo("data", "moons"), lab.SetTo("data", "pinwheel"), lab.SetTo("data", "points"), lab.SetTo("data", "xor")},
		"patience":    {lab.SetTo("patience", "1"), lab.SetTo("patience", "0")},
		"preset":      {lab.SetTo("preset", "classic"), lab.SetTo("preset", "best")},
		"new-weights": {lab.NewWeights{}},
		"weight":      {lab.SetWeight{Value: 1.5}, lab.Cut{}},
		"tools":       {lab.ErasePoints{1, 4}, lab.MovePoint{X: 1, Y: 1}},
	}
	names := strings.Fields("layers rate activation features optimizer output bias init noise data patience preset new-weights weight tools")
	always := []lab.Command{lab.TrainFor{Epochs: 3}, lab.TrainFor{Epochs: 7}, lab.Step{}, lab.Reset{}, lab.Undo{}, lab.Redo{}, lab.Seek{To: run.Position{Epoch: 2}}}
	typed := `network: [{"weights": [[1, 2], [3, -1]]}, {"weights": [[1, -1], [0.5, 2]]}]` + "\n"
	trained := lab.New(must(scene.New(scene.Changes("data", "xor", "samples", "40", "layers", "2", "validation", "20")...)))
	_ = trained.Apply(lab.TrainFor{Epochs: 2})
	trained.Work(time.Now(), time.Minute)
	starts := []string{"", typed, "personal: true\n", "scene: " + must(trained.Scene().Link("")) + "\n"}
	for seed := range uint64(seeds) {
		random := rand.New(rand.NewPCG(seed, 1))
		var controls []string
		commands := always
		for _, i := range random.Perm(len(names))[:4] {
			controls = append(controls, names[i])
			commands = append(commands[:len(commands):len(commands)], choices[names[i]]...)
		}
		source := "# A\n```step\nassignment: true\n```\n## B\n```step\ndata: xor\nsamples: 40\nlayers: 2\nvalidation: 20\ngoal: epoch >= 0\n" +
			starts[seed%4] + "controls: " + strings.Join(controls, ",") + "\n```\n> Go.\n"
		s := enrol(t, source, "x")
		var done []lab.Command
		for range 12 {
			command := commands[random.IntN(len(commands))]
			if s.Apply(command) == nil {
				done = append(done, command)
			}
			s.settle()
		}
		if line := mark(source, s.file())[0]; !line.Replays || line.Mark != 1 {
			t.Errorf("seed %d, %v: %s\n%#v", seed, controls, line.Note, done)
		}
	}
}

func FuzzHandIn(f *testing.F) {
	f.Add(solve(new(testing.T), "007", 1).file())
	f.Add(zipOf("a.json", `{"glassnet-hand-in":1,"student":"a","assignment":{"title":"Week 3"},"tasks":[{"scene":{}}]}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		var pile assignment.Pile
		_ = pile.Add("a.zip", content)
		class := assignment.NewClass(must(lesson.Read([]byte(week3))))
		_ = class.Add(pile.Files)
		job.Finish(class.Mark(nil, nil))
		for _, line := range class.Lines(words.English) {
			if !line.Row.IsJudged() || line.Mark < class.FullMark() && line.Note == "" {
				t.Errorf("no reason for %+v", line)
			}
		}
	})
}

func TestAFormerIDsWorkOutlastsAReload(t *testing.T) {
	s := solve(t, "bob", 100)
	must(s.Homework().SetStudent("bobb"))
	saved, _, err := scene.Decode(s.Encode())
	s.Workspace = must(workspace.Open(must(saved, err)))
	must(s.Homework().SetStudent("bob"))
	wantLine(t, mark(week3, s.file())[0], true, 3)
}
