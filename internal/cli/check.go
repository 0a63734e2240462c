package cli

import (
	"glassnet/internal/lesson"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

type checkCommand struct {
	Lesson string `arg:"" help:"cli.check.lesson"`
}

func (c *checkCommand) Run(streams Streams) error {
	content, err := readSource(c.Lesson, streams.In)
	if err != nil {
		return err
	}
	l, err := lesson.Read(content)
	if err != nil {
		return err
	}
	if l.Warning != nil {
		return l.Warning
	}
	for i, step := range l.Steps {
		if step.Goal != nil && isMetUntried(step.Setup) {
			streams.say(words.Errorf("cli.check.met", i+1))
		}
	}
	return streams.printLines(streams.Language.Format("cli.check.sound", len(l.Steps)))
}

// isMetUntried reports whether a step's goal holds for a reader who only looks. A sweep runs by itself once it is shown.
func isMetUntried(step *lesson.Setup) bool {
	player := lesson.Play(step, nil)
	opened, _ := step.Scene() // Play has just made it.
	var experiments workspace.Experiments
	experiments.Open(opened.Experiments)
	if sweep := experiments.Sweep(); sweep != nil {
		player.Seen.Runs = sweep.Done()
		if sweep.Running() && opened.Settings.View.Shows("runs") {
			player.Seen.Runs = sweep.Plan().Runs()
		}
	}
	return player.Met()
}
