package cli

import (
	"strconv"

	"glassnet/internal/lab"
	"glassnet/internal/words"
)

// printStatus says how well a lab's network does.
func (s Streams) printStatus(l *lab.Lab, asJSON bool) error {
	status := l.Status()
	if asJSON {
		return s.printJSON(status)
	}
	lines := []string{s.Language.Format("cli.train.epoch", status.Epoch)}
	if status.TrainLoss != nil {
		lines = append(lines, scoreLine(s.Language, "cli.train.training", *status.TrainLoss, status.TrainAccuracy))
	}
	if status.ValidationLoss != nil {
		lines = append(lines, scoreLine(s.Language, "cli.train.validation", *status.ValidationLoss, nil))
	}
	if status.TestLoss != nil {
		lines = append(lines, scoreLine(s.Language, "cli.train.test", *status.TestLoss, status.TestAccuracy))
	}
	if ending := l.Run().Ending(); ending != nil {
		lines = append(lines, s.Language.Explain(ending))
	}
	for _, finding := range l.Diagnoser().Settle(l.Timeline()) {
		lines = append(lines, finding.Sentence(s.Language))
	}
	return s.printLines(lines...)
}

// scoreLine takes a nil accuracy where there is none.
func scoreLine(language words.Language, key string, loss float64, accuracy *float64) string {
	const lossDigits = 4
	line := language.Format(key, strconv.FormatFloat(loss, 'g', lossDigits, 64))
	if accuracy == nil {
		return line
	}
	percent := *accuracy * 100
	return language.Format("cli.train.accuracy", line, strconv.FormatFloat(percent, 'f', 1, 64))
}
