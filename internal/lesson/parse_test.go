package lesson

import (
	"os"
	"strings"
	"testing"
)

// example returns the lesson that the manual shows.
func example(t testing.TB) string {
	manual, _ := os.ReadFile("../../docs/lessons.md")
	parts := strings.Split(string(manual), "````")
	if len(parts) < 3 {
		t.Fatal("the manual has no example")
	}
	return strings.TrimPrefix(parts[1], "markdown\n")
}

func TestTheManualsExampleIsPlayedHoweverItIsSaved(t *testing.T) {
	for _, text := range []string{example(t), "\ufeff\n" + strings.NewReplacer("\n", " \r\n", "goal:", "Goal :").Replace(example(t))} {
		l, err := Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if l.Source != text {
			t.Error("the lesson does not keep its text")
		}
		s := &student{Player: Play(l.Steps[0].Setup, nil), t: t}
		mendedBy("layers", "4", 200)(s)
		s.claim("the goal is met", s.Met())
	}
}

func TestMistakesAreReportedByLine(t *testing.T) {
	for block, wanted := range map[string]string{
		"colour: red":             `Line 4: "colour" is unknown`,
		"rate: 1\noutput: linear": "Line 5: ",
		"follow: weight(9,1,1)":   "Line 4: follow must",
		"rate":                    "Line 4: Each line",
		"rate: 0":                 "Line 4: rate cannot",
		"points: [[1,":            "Line 4: points must",
		"figure: slope":           "Line 4: The figure slope",
		"controls: rat":           `Line 4: controls cannot be "rat"`,
		"goal: luck > 1":          "Line 4: A goal cannot",
		"goal: sum(9,1) > 0":      "Line 4: The goal's sum",
		"goal: activation = tan":  "activation cannot",
		"goal:":                   "needs a goal",
		"```\n$\\frak$\n```":      "Line 5: A formula",
		"goal: epoch > 1,000":     "Line 4: The comma",
	} {
		text := "# T\n## S\n```step\n" + block + "\n```\n> Do.\n"
		if !strings.Contains(block, "goal") {
			text += "```\ngoal: epoch > 1\n```"
		}
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%q gives %v", block, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(example(f))
	f.Add("# T\n## S\n```\nfigure: neuron\ngoal: output(1,1) ~ answer within 0.1\n```\n> Do.")
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := Read([]byte(text)); err == nil {
			if p := Play(l.Steps[0].Setup, nil); p.Goal == nil && !p.Met() {
				t.Fatal("a step without a goal is unmet")
			}
		}
	})
}
