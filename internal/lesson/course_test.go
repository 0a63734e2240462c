package lesson

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"glassnet/assets"
	"glassnet/internal/digits"
	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// student does what a step's text says, and gathers the numbers that sim gives on the way.
type student struct {
	*Player
	t         *testing.T
	facts     []float64
	step      *Step
	predicted bool
	// again returns another student at the start of the same step, to try another choice that its text allows.
	again func() *student
}

var mnist = sync.OnceValues(digits.LoadMNIST)

var readyMade = sync.OnceValue(func() *digits.Model {
	content, _ := unzip.File(assets.Fetched, digits.ModelFile)
	s, _, _ := scene.Decode(content)
	return &digits.Model{Net: s.NewNetwork(), Classes: s.Data.Classes, Levels: *s.Encoder().Levels()}
})

func (s *student) do(commands ...lab.Command) {
	for _, command := range commands {
		if err := s.Lab.Apply(command); err != nil {
			s.t.Fatal(err)
		}
	}
	s.finishWork()
}

func (s *student) finishWork() {
	for idle := false; !idle; {
		_, idle = s.Lab.Work(time.Now(), time.Second)
	}
	s.look()
}

func (s *student) set(namesAndValues ...string) { s.do(lab.SetTo(namesAndValues...)) }

func (s *student) train(epochs int) run.Metrics {
	s.do(lab.TrainFor{Epochs: epochs})
	return s.Lab.Run().Metrics()
}

func (s *student) note(numbers ...float32) {
	for _, number := range numbers {
		s.facts = append(s.facts, float64(number))
	}
}

// look notes every number that the microscope shows.
func (s *student) look() {
	s.note(s.Lab.Settings().Rate, float32(s.Lab.Run().Metrics().Test.Accuracy))
	if s.Lab.Data().HasImages() || s.Lab.Settings().Scale == scene.Unit {
		levels := s.Lab.Run().Encoder().Levels()
		s.note(levels[0], levels[255])
	}
	if s.Lab.Data().Len() > 3 {
		return
	}
	m := s.Trace()
	s.note(slices.Concat(m.Inputs, m.Targets, m.Before.AppendParameters(nil), []float32{m.Loss})...)
	for l, layer := range m.Layers {
		s.note(slices.Concat(layer.Sums, layer.Outputs, layer.Errors, layer.Slopes, layer.Deltas)...)
		for to := range layer.Sums {
			for from := range s.sizes()[l] {
				w := run.Weight{Layer: l, From: from, To: to}
				s.note(m.Change(w), gradient(m, w), m.Signal(analysis.StageForward, w))
				if l > 0 {
					s.note(m.Carrier(w), m.Signal(analysis.StageBack, w))
				}
			}
		}
	}
}

func (s *student) claim(what string, holds bool) {
	s.t.Helper()
	if !holds {
		m := s.Lab.Run().Metrics()
		s.t.Errorf("untrue: %s; epoch %d, losses %.3g and %.3g, accuracies %.3g and %.3g",
			what, s.Lab.Run().Epoch(), m.Train.Loss, m.Test.Loss, m.Train.Accuracy, m.Test.Accuracy)
	}
}

// fails checks that a step's first attempt goes as badly as the text says.
func (s *student) fails(epochs int) {
	s.claim("it fails at first", s.train(epochs).Train.Accuracy < 0.9 && !s.Met())
}

func (s *student) correctTwice() {
	for range 2 {
		c, _ := s.NextCorrection()
		s.note(s.Slope(), c.Target, c.Height, c.Error, c.Slope)
		s.Correct()
	}
}

// descend presses the landscape's button, and returns the last step.
func (s *student) descend(times int) (step float32) {
	for range times {
		landscape, err := analysis.NewLandscapeJob(s.Lab.Timeline(), []run.Weight{{}}, nil)
		if err != nil {
			s.t.Fatal(err)
		}
		job.Finish(landscape)
		axis := landscape.Result().Axes[0]
		s.do(lab.SetWeight{Value: axis.Value + axis.Step})
		step = axis.Step
		s.claim("the step ends within the plot", axis.Value+step > axis.Range.Min && axis.Value+step < axis.Range.Max)
	}
	return step
}

func (s *student) firstLayer() string { return fmt.Sprint(s.Lab.Scene().Network[0].Weights) }

func (s *student) twins() bool {
	weights := s.Lab.Scene().Network[0].Weights
	return slices.Equal(weights[:len(weights)-2], weights[2:])
}

// answer types what sim or the test has worked out, to three decimals, after a wrong try.
func (s *student) answer(number float32) {
	s.note(number)
	s.Give(float64(number) + 0.02*max(1, math.Abs(float64(number))))
	s.claim("a wrong answer is refused", !s.Met() && s.Missed())
	s.Give(math.Round(float64(number)*1000) / 1000)
	s.claim("the right one is taken", s.Met())
}

// answer is for a reader who comes to this number by the text's rounded ones.
func answer(number float32) func(*student) { return func(s *student) { s.answer(number) } }

// predicts checks that the choice which the text calls right is the one that came true.
func (s *student) predicts(beginning string, cameTrue bool) {
	s.predicted = true
	s.Choose(s.RightChoice)
	s.claim(beginning, cameTrue && strings.HasPrefix(s.step.Choices[s.RightChoice-1].Plain(), beginning))
}

// each tries every value that the text allows for a setting, from the step's start. The last is this student's.
func (s *student) each(name string, values []string, then func(*student)) {
	for i, value := range values {
		other := s
		if i < len(values)-1 {
			other = s.again()
		}
		other.set(name, value)
		then(other)
		other.claim("the goal is met with "+value, other.Met())
	}
}

// trainToGoal trains as a reader does, who stops when the step is done.
func (s *student) trainToGoal(mostEpochs int) run.Metrics {
	const between = 5
	for epochs := 0; epochs < mostEpochs && !s.Met(); epochs += between {
		s.train(between)
	}
	return s.Lab.Run().Metrics()
}

// measuredSlope is the rise over the run of the present nudge.
func (s *student) measuredSlope(rise, along func(Effects) float32) float32 {
	before, after := s.Nudged()
	return (rise(after) - rise(before)) / (along(after) - along(before))
}

func weightOf(e Effects) float32 { return e.Weight }
func sumOf(e Effects) float32    { return e.Sum }
func outputOf(e Effects) float32 { return e.Output }
func lossOf(e Effects) float32   { return e.Loss }

func near(a, b, within float32) bool { return math.Abs(float64(a-b)) <= float64(within) }

// studentOf returns one in a scene of the test's own, in which sim works a problem of the text.
func (s *student) studentOf(block string) *student {
	other := &student{Player: Play(mustRead(s.t, oneStep(block+"\ngoal: epoch > 0")).Steps[0].Setup, nil), t: s.t}
	other.finishWork()
	s.facts = append(s.facts, other.facts...)
	return other
}

func mendedBy(name, value string, epochs int) func(*student) {
	return func(s *student) { s.fails(100); s.set(name, value); s.trainToGoal(epochs) }
}

// quoted matches the numbers that are not counts: those with decimals, and per cents. Their signs are left out, as a
// minus may be a subtraction.
var quoted = regexp.MustCompile(`\d+\.\d+|\d+%`)

func (s *Step) plain() string {
	return slices.Concat(s.Text, s.Question, slices.Concat(s.Choices...), s.Task, slices.Concat(s.Hints...), s.Worked, s.After).Plain()
}

// given reports whether a quoted number is a fact, rounded, or a bound of the goal.
func (s *student) given(text string) bool {
	digits, percent := strings.CutSuffix(text, "%")
	_, decimals, _ := strings.Cut(digits, ".")
	isBound := slices.ContainsFunc(s.Goal, func(c condition) bool { return c.right.name == digits && !c.isOnAnswer() })
	return isBound || slices.ContainsFunc(s.facts, func(fact float64) bool {
		if percent {
			fact *= 100
		}
		return strconv.FormatFloat(math.Abs(fact), 'f', len(decimals), 64) == digits
	})
}

func newStudent(t *testing.T, step *Step, before *Player) *student {
	s := &student{Player: Play(step.Setup, before), t: t, step: step}
	s.again = func() *student { return newStudent(t, step, before) }
	if s.Lab.Data().HasImages() {
		if testing.Short() {
			t.Skip("it needs MNIST")
		}
		images, _ := mnist()
		s.do(lab.UseImages{Set: images})
	}
	s.finishWork()
	return s
}

func TestEveryGoalIsUnmetAtFirstAndMetByDoingWhatTheTextSays(t *testing.T) {
	solutions := slices.Concat(firstPart, secondPart)
	for i, l := range BuiltIn(words.English) {
		var before *Player
		for n := range l.Steps {
			t.Run(fmt.Sprint(i+1, ".", n+1), func(t *testing.T) {
				s := newStudent(t, &l.Steps[n], before)
				before = s.Player
				s.claim("the goal is unmet at first", !s.Met())
				solutions[i][n](s)
				s.finishWork()
				s.claim("the goal is met", s.Met())
				s.claim("the question is tested", s.predicted == (s.RightChoice > 0))
				back := reloaded(t, s.Player)
				s.claim("a reload keeps all", back.Is(new(s.Progress())) && back.Met() && back.Shown() == s.Shown())
				s.claim("a reload keeps the pin", back.Lab.Pinned() == s.Lab.Pinned())
				for _, number := range quoted.FindAllString(s.step.plain(), -1) {
					s.claim("sim gives "+number, s.given(number))
				}
			})
		}
	}
}

func TestEveryLessonChecksAndEndsWithAProblem(t *testing.T) {
	for _, l := range BuiltIn(words.English) {
		if read := mustRead(t, []byte(l.Source)); read.Warning != nil {
			t.Errorf("lesson %d: %v", l.Number, read.Warning)
		}
		if !l.Steps[len(l.Steps)-1].Goal.AsksForAnswer() {
			t.Errorf("lesson %d ends without a problem", l.Number)
		}
		for _, step := range l.Steps {
			if step.Goal.AsksForAnswer() && (step.Hints == nil || step.Worked == nil) {
				t.Errorf("%q of lesson %d lacks a hint, or its working", step.Title, l.Number)
			}
		}
	}
}

// What a step says of its result is true at the epoch that it asks for, and need not be so later.
func TestAStepThatCountsEpochsPausesAtThatCount(t *testing.T) {
	for _, l := range BuiltIn(words.English) {
		for _, step := range l.Steps {
			if slices.Contains(step.Controls, "patience") {
				continue // Early stopping ends it.
			}
			for _, c := range step.Goal {
				if c.left.name != "epoch" {
					continue
				}
				stop := Play(step.Setup, nil).Lab.Settings().StopEpoch
				if float64(stop) != c.right.number {
					t.Errorf("%q of lesson %d asks for %s, and has stop-epoch %d", step.Title, l.Number, c.written, stop)
				}
			}
		}
	}
}

func TestEverySettingOfLearningIsTaughtInOneStep(t *testing.T) {
	steps := map[string]int{}
	for _, l := range BuiltIn(words.English) {
		for _, step := range l.Steps {
			for _, name := range step.Teaches {
				steps[name]++
			}
		}
	}
	for _, setting := range append(slices.Clone(scene.Table), scene.Preset) {
		if setting.Effect != scene.OnView && steps[setting.Name] != 1 {
			t.Errorf("%d steps teach %s", steps[setting.Name], setting.Name)
		}
	}
}

func TestTranslationsHaveTheSameStepsAndNumbers(t *testing.T) {
	outline := func(s Step) string {
		numbers := slices.Compact(slices.Sorted(slices.Values(quoted.FindAllString(s.plain(), -1))))
		return fmt.Sprint(numbers, len(s.Choices), len(s.Hints), s.Task == nil, s.After == nil, s.Worked == nil)
	}
	for _, language := range words.Languages[1:] {
		for i, l := range BuiltIn(language) {
			original := BuiltIn(words.English)[i].Steps
			own, _, _ := parse(l.Source)
			if len(l.Steps) != len(original) {
				t.Fatalf("lesson %d has %d steps in %s", i+1, len(l.Steps), language)
			}
			for n, step := range l.Steps {
				if outline(step) != outline(original[n]) || own.Steps[n].RightChoice != original[n].RightChoice {
					t.Errorf("step %d.%d is %s in %s, and %s in English", i+1, n+1, outline(step), language, outline(original[n]))
				}
			}
		}
	}
}
