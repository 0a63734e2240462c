package cli

import (
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/scene"
	"glassnet/internal/sweep"
)

func TestCheckMentionsAGoalThatASweepMeetsByItself(t *testing.T) {
	start, _, err := scene.Parse([]byte("#data=xor"))
	if err != nil {
		t.Fatal(err)
	}
	runs, err := sweep.New(start, sweep.Plan{Repeats: 3, Renew: sweep.NewWeights, Epochs: 5})
	if err != nil {
		t.Fatal(err)
	}
	start.Experiments.Sweep = runs.Recipe()
	link, err := start.Link("https://example.org/")
	if err != nil {
		t.Fatal(err)
	}
	const lesson = "# Mine\n## First\n```step\nscene: %s\nshow: runs\ngoal: runs >= %d\n```\n> Run.\n"
	for goal, isMet := range map[int]bool{3: true, 4: false} {
		_, messages := run(t, fmt.Sprintf(lesson, link, goal), exitOK, "check", "-")
		if strings.Contains(messages, "met before") != isMet {
			t.Errorf("for %d runs: %q", goal, messages)
		}
	}
}
