package assignment

import (
	"math"
	"slices"
	"strconv"

	"glassnet/internal/assignment/audit"
	"glassnet/internal/lesson"
	"glassnet/internal/words"
)

// Outcome is what has been found of one student's one task.
type Outcome struct {
	Judged  bool
	Replays bool
	Met     bool
	Mark    int
	// Written says that the task asks for a written answer, so it is neither met nor failed.
	Written bool
	// Text is a written answer.
	Text string
	// Answer is the number that the student gave, or "".
	Answer string

	// notes say why the goal is not met, and readings are its conditions. Both are kept in each language.
	notes    map[words.Language][]string
	readings map[words.Language][]lesson.Reading
	hash     string
}

// Readings returns the goal's conditions as the replay left them, but for those on an answer. It may be empty.
func (o *Outcome) Readings(language words.Language) []lesson.Reading { return o.readings[language] }

// IsToBeRead reports whether the student has written an answer, which is not marked.
func (o *Outcome) IsToBeRead() bool { return o.Text != "" }

func (o *Outcome) note(reason error) {
	for _, language := range words.Languages {
		o.notes[language] = append(o.notes[language], language.Explain(reason))
	}
}

// judge judges the goal on the scene that a replay has reached, and on nothing else of the student's run.
func judge(step *lesson.Step, work Work, result audit.Result) Outcome {
	o := Outcome{
		Judged:   true,
		Replays:  result.Err == nil,
		Written:  step.Written,
		notes:    map[words.Language][]string{},
		readings: map[words.Language][]lesson.Reading{},
		hash:     result.Hash,
	}
	if step.Written {
		o.Text = work.Text
	}
	if step.Goal.AsksForAnswer() && work.Answer != nil {
		o.Answer = strconv.FormatFloat(*work.Answer, 'g', -1, 32)
	}
	if result.Err != nil {
		o.note(result.Err)
		return o
	}
	player, err := lesson.Resume(step.Setup, result.Reached, work.Progress)
	if err != nil {
		o.note(words.Errorf("audit.unreadable", err))
		return o
	}
	player.Lab.Measure()
	o.Met = player.Holds() && !step.Written
	tried := work.Scene != nil || work.Recorded()
	switch {
	case o.Met:
		o.Mark = step.Marks
	case !tried:
		o.note(words.Errorf("marks.not-tried"))
		return o
	default:
		o.noteAnswer(player)
	}
	o.read(player)
	return o
}

// read keeps the goal's conditions, with a note for each that does not hold.
func (o *Outcome) read(player *lesson.Player) {
	for _, language := range words.Languages {
		o.readings[language] = slices.Clone(player.Readings(language))
		for _, reading := range o.readings[language] {
			if !reading.Holds {
				o.notes[language] = append(o.notes[language], unmetNote(reading, language))
			}
		}
	}
}

func unmetNote(reading lesson.Reading, language words.Language) string {
	if !reading.HasValue() {
		return language.Format("marks.unmeasured", reading.Condition)
	}
	return language.Format("marks.unmet", reading.Condition, reading.Now)
}

// noteAnswer says what is wrong with a typed number, a choice or a text.
func (o *Outcome) noteAnswer(player *lesson.Player) {
	const signSlack = 0.05
	answer := player.Answer
	expected := player.Expected()
	switch {
	case player.Written && player.Text != "":
	case player.Goal != nil && !player.Goal.AsksForAnswer():
	case player.Written, player.Goal == nil && player.Choice == 0, player.Goal != nil && math.IsNaN(answer):
		o.note(words.Errorf("marks.no-answer"))
	case player.Goal == nil:
		o.note(words.Errorf("marks.wrong-choice", player.Choice, player.RightChoice))
	case !player.AnswerIsWrong():
	case math.Abs(answer+expected) < signSlack*math.Abs(expected):
		o.note(words.Errorf("marks.wrong-sign", short(answer), short(expected)))
	default:
		o.note(words.Errorf("marks.wrong-answer", short(answer), short(expected)))
	}
}

func short(value float64) string {
	const digits = 4
	if value == 0 {
		return "0" // A negative number times 0 would be written as -0.
	}
	return strconv.FormatFloat(value, 'g', digits, 64)
}
