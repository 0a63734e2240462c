package lesson

import (
	"strings"
	"testing"
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/words"
)

// oneStep returns a lesson whose block begins at line 4.
func oneStep(block string) []byte { return []byte("# T\n## S\n```step\n" + block + "\n```\n> Do.\n") }

func mustRead(t *testing.T, content []byte) *Lesson {
	t.Helper()
	l, err := Read(content)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEachMistakeHasALineOfItsOwn(t *testing.T) {
	_, err := Read([]byte("# T\n```\nactivation: sigmod\n```\n## A\n$\\frak$\n## B\n```\nfigure: cat\nrate: -1\n```\n"))
	var places []string
	for line := range strings.Lines(words.English.Explain(err)) {
		place, _, _ := strings.Cut(line, ":")
		places = append(places, place)
	}
	if got := strings.Join(places, ", "); got != "Line 3, Line 6, Line 9, Line 10" {
		t.Errorf("the report is %v", err)
	}
}

func TestAGoalThatCanNeverBeMetIsAWarning(t *testing.T) {
	for block, wanted := range map[string]string{
		"goal: accuracy >= 95":                               "between 0 and 1",
		"goal: layers >= 2":                                  "hidden-layers",
		"goal: layers >= 2\ncontrols: layers":                "hidden-layers",
		"goal: loss < 0":                                     "between 0 and ∞",
		"goal: activation = relu":                            "no control for activation",
		"goal: rate > 200\ncontrols: rate":                   "between 0 and 100",
		"goal: epoch > 5 and epoch <= 5":                     "together with",
		"goal: init = he and init = zero\ncontrols: init":    "together with",
		"goal: accuracy > 0.5\ndata: curve":                  "no such figure",
		"goal: test-loss < 1\ntest: 0":                       "no such figure",
		"goal: test-loss < 1\ndata: points":                  "no such figure",
		"goal: test-loss < 1\ndata: points\nshow: tools":     "",
		"goal: hidden-layers = 3":                            "between 2 and 2",
		"goal: corrections > 0":                              "between 0 and 0",
		"goal: answer = sum(1,1)":                            "Write ~",
		"goal: output(1,1) = answer":                         "Write ~",
		"unit: %\ngoal: answer ~ test-accuracy":              "Remove the unit",
		"unit: %\ngoal: answer ~ 95":                         "",
		"goal: answer ~ accuracy":                            "",
		"goal: answer = parameters":                          "",
		"goal: accuracy >= 95%":                              "",
		"goal: layers = none\ncontrols: layers":              "",
		"goal: activation = relu\nshow: plane, settings":     "",
		"goal: activation = tanh and loss < test-loss":       "",
		"goal: rate ~ 0.3 and rate >= 0.3\ncontrols: preset": "",
	} {
		got := ""
		if warning := mustRead(t, oneStep(block)).Warning; warning != nil {
			got = warning.Error()
		}
		if !strings.Contains(got, wanted) || (got == "") != (wanted == "") || got != "" && !strings.HasPrefix(got, "Line 4") {
			t.Errorf("%q gives %q", block, got)
		}
	}
}

func TestBoxesThatMakeNoChoiceAndMarksThatCannotBeEarnedAreWarnings(t *testing.T) {
	for step, wanted := range map[string]string{
		"Which?\n\n- [x] This\n- [x] That":   "Line 8: These boxes",
		"Which?\n\n- [ ] This\n- [ ] That":   "Line 8: These boxes",
		"- [ ] This\n- [x] That":             "Line 6: These boxes",
		"Bring:\n\n- [ ] A pen\n- [ ] Paper": "",
		"```step\nmarks: 4\n```\n> Why?":     "Line 7: Glassnet does not mark",
		"> Why?":                             "",
	} {
		got := ""
		if warning := mustRead(t, []byte("# T\n```step\nassignment: true\n```\n## S\n"+step)).Warning; warning != nil {
			got = warning.Error()
		}
		if !strings.HasPrefix(got, wanted) || (got == "") != (wanted == "") {
			t.Errorf("%q gives %q", step, got)
		}
	}
}

func TestEveryConditionIsReadWithItsValue(t *testing.T) {
	goal := "goal: layers = none and parameters <= 9 and hidden-layers < 1 and test-accuracy >= 0 and output(1,1) ~ answer"
	p := Play(mustRead(t, oneStep("controls: layers\n"+goal)).Steps[0].Setup, nil)
	read := func() (text string) {
		for _, r := range p.Readings(words.English)[:3] {
			text += r.Condition + ": " + r.Now + map[bool]string{true: " yes; ", false: " no; "}[r.Holds]
		}
		return text
	}
	if got := read(); got != "Layers = none: 6,6 no; Weights and biases ≤ 9: 81 no; Hidden layers < 1: 2 no; " {
		t.Error(got)
	}
	p.apply(lab.SetTo("layers", "none"))
	p.Lab.Work(time.Now(), time.Second)
	if got := read(); got != "Layers = none: none yes; Weights and biases ≤ 9: 9 yes; Hidden layers < 1: 0 yes; " {
		t.Error(got)
	}
	if len(p.Readings(words.English)) != 4 || !p.Goal.AsksForAnswer() || p.Met() {
		t.Error("the answer is shown, or is not asked for")
	}
	p.Give(float64(p.Trace().Layers[0].Outputs[0]))
	if !p.Met() {
		t.Error("the goal is not met")
	}
}

func TestTheWorkingComesAfterTwoDifferentWrongAnswers(t *testing.T) {
	step := mustRead(t, oneStep("goal: answer = 4\nhint: Add.\nhint: Count: *two* more.\nworked: $2 + 2$")).Steps[0]
	p := Play(step.Setup, nil)
	for _, answer := range []float64{3, 3, 5} {
		if p.ShowsWorking() {
			t.Fatalf("the working shows before the answer %v", answer)
		}
		p.Give(answer)
	}
	back := reloaded(t, p)
	if !back.ShowsWorking() || !back.Missed() || step.Hints[1].Plain() != "Count: two more." || step.Worked.Plain() != "2 + 2" {
		t.Errorf("%+v, of %+v", back.Progress(), step)
	}
}

func TestAPredictionStandsAndAQuestionIsTriedAgain(t *testing.T) {
	const question = "## S\nText.\n\nWhich?\n\n- [ ] This\n- [x] That\n\n"
	l := mustRead(t, []byte("# T\n"+question+"So.\n"+question+"```\ngoal: epoch > 0\n```\n> Do.\nSo.\n"))
	for i, wanted := range []int{2, 1} {
		step := l.Steps[i]
		p := Play(step.Setup, nil)
		p.Choose(1)
		met := p.Met()
		p.Choose(2)
		parts := step.Text.Plain() + step.Question.Plain() + step.Choices[1].Plain() + step.After.Plain()
		if met || p.Choice != wanted || p.Met() != (i == 0) || parts != "Text.Which?ThatSo." {
			t.Errorf("step %d is %q, with %+v", i+1, parts, p.Progress())
		}
	}
}

func TestAStepThatContinuesKeepsTheWeightsAndTakesItsOwnSettings(t *testing.T) {
	l := mustRead(t, []byte("# T\n```\nbatch: 5\n```\n## A\n## B\n```\ncontinues: true\nrate: 0.7\n```\n"))
	first := &student{Player: Play(l.Steps[0].Setup, nil), t: t}
	first.set("batch", "7")
	first.train(2)
	second := &student{Player: Play(l.Steps[1].Setup, first.Player), t: t}
	settings := second.Lab.Settings()
	if settings.Rate != 0.7 || settings.Batch != 7 || second.firstLayer() != first.firstLayer() {
		t.Errorf("it goes on with %+v", settings)
	}
}

func TestBlocksAreToldFromCode(t *testing.T) {
	for block, isCode := range map[string]bool{
		"```\nrate: 0.5\n```":            false,
		"```yaml\nrate: 0.5\n```":        false,
		"\t```\n\trate： 0.5\n\t```":      false,
		"```\nfor x in y: print(x)\n```": true,
		"```python\nx: int = 1\n```":     true,
	} {
		step := mustRead(t, []byte("# T\n## S\n"+block)).Steps[0]
		s, _ := step.Scene()
		if (step.Text != nil) != isCode || (s.Settings.Rate == 0.5) == isCode {
			t.Errorf("%q gives the text %q", block, step.Text.Plain())
		}
	}
}

func BenchmarkReadOddText(b *testing.B) {
	for _, piece := range []string{"*a ", "**a* ", "[a](", "[", "![", "`a``", "$a$", "a|b\n", "- a\n", "\n", "<a:", "[a]: b\n", "```\nhint: a\n```\n"} {
		b.Run(strings.TrimSpace(piece), func(b *testing.B) {
			text := []byte("# T\n## S\n" + strings.Repeat(piece, (MaxFileBytes-20)/len(piece)))
			for b.Loop() {
				_, _ = Read(text)
			}
		})
	}
}
