package cli

import (
	"glassnet/internal/lesson"
	"glassnet/internal/words"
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
		if step.Goal != nil && lesson.Play(step.Setup, nil).Met() {
			streams.say(words.Errorf("cli.check.met", i+1))
		}
	}
	return streams.printLines(streams.Language.Format("cli.check.sound", len(l.Steps)))
}
