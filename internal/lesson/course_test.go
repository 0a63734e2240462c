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

	"glassnet/internal/digits"
	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// student does what a step's text says, and gathers the numbers that sim gives on the way.
type student struct {
	*Player
	t     *testing.T
	facts []float64
}

var mnist = sync.OnceValues(digits.LoadMNIST)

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
	if s.Lab.Data().Len() > 1 {
		return
	}
	m := s.Trace()
	s.note(slices.Concat(m.Inputs, m.Targets, m.Before.AppendParameters(nil), []float32{m.Loss})...)
	for l, layer := range m.Layers {
		s.note(slices.Concat(layer.Sums, layer.Outputs, layer.Errors, layer.Slopes)...)
		s.note(m.Change(run.Weight{Layer: l}))
	}
}

func (s *student) claim(what string, holds bool) {
	if !holds {
		s.t.Errorf("untrue: %s; %+v", what, s.Lab.Run().Metrics())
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

// descend presses the landscape's button.
func (s *student) descend(times int) {
	for range times {
		landscape, err := analysis.NewLandscapeJob(s.Lab.Timeline(), []run.Weight{{}}, nil)
		if err != nil {
			s.t.Fatal(err)
		}
		job.Finish(landscape)
		axis := landscape.Result().Axes[0]
		s.do(lab.SetWeight{Value: axis.Value + axis.Step})
	}
}

func (s *student) firstLayer() string { return fmt.Sprint(s.Lab.Scene().Network[0].Weights) }

func (s *student) twins() bool {
	weights := s.Lab.Scene().Network[0].Weights
	return slices.Equal(weights[:len(weights)-2], weights[2:])
}

func answer(number float64) func(*student) {
	return func(s *student) {
		s.Answer = number + 0.02
		s.claim("a wrong answer is refused", !s.Met())
		s.Answer = number
	}
}

func mendedBy(name, value string, epochs int) func(*student) {
	return func(s *student) { s.fails(100); s.set(name, value); s.train(epochs) }
}

var solutions = [scene.Lessons][]func(*student){
	{
		func(s *student) { s.SetSlope(1) },
		(*student).correctTwice,
		func(s *student) { s.set("rate", "0.5"); s.correctTwice() },
	},
	{
		func(s *student) { s.MoveLine(0, [2]Place{{0, 3}, {3, 0}}) },
		func(s *student) { s.MoveLine(0, [2]Place{{0, 3}, {3, 0}}); s.MoveLine(1, [2]Place{{0, -3}, {-3, 0}}) },
		func(s *student) {
			for line, through := range [][2]Place{
				{{-1, 2.8}, {1, 2.8}}, {{-1, -2.8}, {1, -2.8}}, {{2.8, -1}, {2.8, 1}}, {{-2.8, -1}, {-2.8, 1}},
			} {
				if line >= 2 {
					s.AddLine()
				}
				s.MoveLine(line, through)
			}
		},
		mendedBy("bias", "true", 200),
	},
	{
		func(s *student) { s.Inputs[0] = 1; s.note(-s.Lab.Run().Network().Bias(0, 0)) },
		func(s *student) {
			s.set("activation", "sigmoid")
			s.Inputs[0] = 0.625
			s.look()
			copy(s.Inputs, []float32{1, 0, 1})
		},
		func(s *student) {
			before := s.firstLayer()
			s.train(100)
			s.claim("the hidden weights never move", s.firstLayer() == before)
			s.set("activation", "sigmoid")
			s.train(200)
		},
	},
	{
		func(s *student) {
			s.set("layers", "3,3")
			s.claim("21 weights and 8 biases", s.Lab.Run().Network().ParameterCount() == 29)
		},
		func(s *student) { s.do(lab.SetWeight{From: 1, Value: -2}) },
		func(s *student) { s.do(lab.Cut{}) },
		mendedBy("activation", "tanh", 200),
	},
	{
		func(s *student) { s.claim("one neuron does not fit", s.train(100).Train.Loss > 0.3) },
		func(s *student) { s.set("layers", "8"); s.train(300) },
		func(s *student) {
			s.Sketch(Place{-5.8, -3}, Place{0, 3})
			s.Sketch(Place{0, 3}, Place{5.8, -1})
			s.train(300)
		},
		func(s *student) {
			s.train(600)
			height := func(x float32) float32 { return s.Lab.Run().Network().Predict([]float32{x / 3})[0] }
			s.claim("it levels off", height(10)-height(9) < height(3)-height(2.5))
		},
	},
	{answer(-0.156), func(s *student) { s.do(lab.SetWeight{Layer: 1, Value: 1.5}); s.note(0.6) }, answer(0.682)},
	{
		func(s *student) { s.do(lab.SetWeight{Layer: 1, Value: 2}, lab.SetWeight{Layer: 1, To: 1, Value: -1}) },
		answer(0.093),
		func(s *student) { s.do(lab.SetWeight{Layer: 1, To: 1, Value: 0.33}) },
		func(s *student) { s.set("rule", "gradient") },
		func(s *student) {
			s.set("rule", "transpose")
			s.claim("transpose learns well", s.train(100).Train.Accuracy > 0.97 && s.Lab.Rival().Run().Metrics().Train.Accuracy > 0.97)
			s.set("rule", "proportional")
			s.claim("proportional breaks down", s.train(100).Train.Accuracy < 0.92)
		},
	},
	{
		func(s *student) { s.descend(8) },
		answer(0.049),
		func(s *student) { s.do(lab.TakeStep{Microscope: s.Trace()}) },
		func(s *student) {
			before := s.Lab.Run().Metrics().Train.Loss
			s.descend(3)
			s.claim("it overshoots", s.Lab.Run().Metrics().Train.Loss > before)
			s.set("rate", "0.5")
			s.descend(1)
		},
		func(s *student) {
			s.descend(30)
			s.claim("it is stuck", !s.Met())
			s.do(lab.SetWeight{Value: 1.3})
			s.descend(10)
		},
	},
	{
		mendedBy("scale", "unit", 300),
		mendedBy("init", "normal", 300),
		func(s *student) { s.fails(200); s.claim("twins", s.twins()); s.set("init", "normal"); s.train(200) },
		func(s *student) {
			before := s.firstLayer()
			s.train(100)
			s.claim("no weight moves", s.firstLayer() == before)
			s.set("activation", "sigmoid")
			s.note(s.Trace().Layers[0].Outputs[0])
			s.train(100)
			s.claim("they move in step", s.firstLayer() != before && s.twins())
		},
	},
	{
		func(s *student) {
			early := s.train(10)
			late := s.train(600)
			s.claim("the test loss rises", late.Test.Loss > 2*early.Test.Loss && late.Test.Loss > 0.5)
		},
		func(s *student) {
			s.set("penalty", "l2")
			s.claim("some training points are wrong", s.train(200).Train.Accuracy < 1)
		},
		func(s *student) {
			s.set("samples", "1000")
			m := s.train(50)
			s.claim("the losses are close", math.Abs(m.Test.Loss-m.Train.Loss) < 0.1)
		},
	},
	{func(s *student) { s.Digit = 3 }, func(s *student) { s.train(1) }, func(s *student) { s.Digit = 7 }},
}

// quoted matches the numbers that are not counts: those with decimals, and per cents.
var quoted = regexp.MustCompile(`−?\d+\.\d+|\d+%`)

func (s *Step) plain() string { return slices.Concat(s.Text, s.Task, s.After).Plain() }

// given reports whether a quoted number is a fact, rounded, or a bound of the goal.
func (s *student) given(text string) bool {
	digits, percent := strings.CutSuffix(strings.Replace(text, "−", "-", 1), "%")
	_, decimals, _ := strings.Cut(digits, ".")
	isBound := slices.ContainsFunc(s.Goal, func(c condition) bool { return c.right.name == digits })
	return isBound || slices.ContainsFunc(s.facts, func(fact float64) bool {
		if percent {
			fact *= 100
		}
		return strconv.FormatFloat(fact, 'f', len(decimals), 64) == digits
	})
}

func TestEveryGoalIsUnmetAtFirstAndMetByDoingWhatTheTextSays(t *testing.T) {
	for i, l := range BuiltIn(words.English) {
		var before *Player
		for n, step := range l.Steps {
			t.Run(fmt.Sprint(i+1, ".", n+1), func(t *testing.T) {
				var found mistakes
				step.check(&found, &found)
				if found != nil {
					t.Fatal(found.asError())
				}
				s := &student{Player: Play(step.Setup, before), t: t}
				before = s.Player
				if s.Lab.Data().HasImages() {
					images, _ := mnist()
					s.do(lab.UseImages{Set: images})
				}
				s.finishWork()
				s.claim("the goal is unmet at first", !s.Met())
				solutions[i][n](s)
				s.finishWork()
				s.claim("the goal is met", s.Met())
				back := reloaded(t, s.Player)
				s.claim("a reload keeps all", back.Is(new(s.Progress())) && back.Met() && back.Shown() == s.Shown())
				s.claim("a reload keeps the pin", back.Lab.Pinned() == s.Lab.Pinned())
				for _, number := range quoted.FindAllString(step.plain(), -1) {
					s.claim("sim gives "+number, s.given(number))
				}
			})
		}
	}
}

func TestTranslationsHaveTheSameStepsAndNumbers(t *testing.T) {
	numbers := func(s Step) string {
		return fmt.Sprint(slices.Sorted(slices.Values(quoted.FindAllString(s.plain(), -1))))
	}
	for _, language := range words.Languages[1:] {
		for i, l := range BuiltIn(language) {
			if !slices.EqualFunc(l.Steps, BuiltIn(words.English)[i].Steps, func(a, b Step) bool {
				return numbers(a) == numbers(b) && len(a.Text) == len(b.Text) && len(a.Task) == len(b.Task) && len(a.After) == len(b.After)
			}) {
				t.Errorf("lesson %d differs in %s", i+1, language)
			}
		}
	}
}
