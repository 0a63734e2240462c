package lesson

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Progress is all that a reader has done in a step, beside what the step's scene holds. It can be stored as JSON.
type Progress struct {
	Answer     *float64 `json:"answer,omitempty"`
	Text       string   `json:"text,omitempty"`
	Draft      string   `json:"draft,omitempty"`
	WrongTries int      `json:"wrong_tries,omitempty"`
	Choice     int      `json:"choice,omitempty"`
	HintsShown int      `json:"hints,omitempty"`
	// Nudge is 0 while it is as it was at first.
	Nudge       float32    `json:"nudge,omitempty"`
	Digit       *int       `json:"digit,omitempty"`
	Inputs      []float32  `json:"inputs,omitempty"`
	Corrections int        `json:"corrections,omitempty"`
	Handles     [][2]Place `json:"handles,omitempty"`
	Sketched    int        `json:"sketched,omitempty"`
	Met         bool       `json:"met,omitempty"`
}

// Progress returns a copy of what the reader has done. With the lab's scene it is what [Resume] takes.
func (p *Player) Progress() Progress {
	progress := Progress{
		Text:        p.Text,
		Draft:       p.Draft,
		WrongTries:  p.WrongTries,
		Choice:      p.Choice,
		HintsShown:  p.HintsShown,
		Inputs:      slices.Clone(p.Inputs),
		Corrections: p.Corrections,
		Handles:     slices.Clone(p.Handles),
		Sketched:    p.sketched,
		Met:         p.met,
	}
	if isFinite(p.Answer) {
		progress.Answer = new(p.Answer)
	}
	if p.Nudge != p.FirstNudge {
		progress.Nudge = p.Nudge
	}
	if p.Digit != NoDigit {
		progress.Digit = new(p.Digit)
	}
	return progress
}

// Is reports whether the reader has done just this. It allocates nothing, so it can be asked in every frame.
func (p *Player) Is(progress *Progress) bool {
	sameAnswer := !isFinite(p.Answer)
	if progress.Answer != nil {
		sameAnswer = *progress.Answer == p.Answer
	}
	sameDigit := p.Digit == NoDigit
	if progress.Digit != nil {
		sameDigit = *progress.Digit == p.Digit
	}
	return sameAnswer && sameDigit && p.Text == progress.Text && p.Nudge == cmp.Or(progress.Nudge, p.FirstNudge) &&
		p.Draft == progress.Draft &&
		p.WrongTries == progress.WrongTries && p.Choice == progress.Choice && p.HintsShown == progress.HintsShown &&
		slices.Equal(p.Inputs, progress.Inputs) && slices.Equal(p.Handles, progress.Handles) &&
		p.Corrections == progress.Corrections && p.sketched == progress.Sketched && p.met == progress.Met
}

// Resume goes on with a step where a reader left it.
func Resume(setup *Setup, s *scene.Scene, progress Progress) (*Player, error) {
	p := &Player{Setup: setup, Lab: lab.New(s)}
	if err := p.Restore(progress); err != nil {
		return nil, err
	}
	return p, nil
}

// Restore puts back what the reader had done, and leaves the lab alone. After an error nothing has changed.
func (p *Player) Restore(progress Progress) error {
	if key := progress.wrongKey(); key != "" {
		return words.Errorf("lesson.bad-progress", key)
	}
	p.Answer = math.NaN()
	if progress.Answer != nil {
		p.Answer = *progress.Answer
	}
	p.Digit = NoDigit
	if progress.Digit != nil {
		p.Digit = *progress.Digit
	}
	p.Text = progress.Text
	p.Draft = progress.Draft
	p.WrongTries = progress.WrongTries
	p.Choice = progress.Choice
	p.HintsShown = progress.HintsShown
	p.Nudge = cmp.Or(progress.Nudge, p.FirstNudge)
	p.Inputs = slices.Clone(progress.Inputs)
	p.Corrections = progress.Corrections
	p.Handles = slices.Clone(progress.Handles)
	p.sketched = progress.Sketched
	p.met = progress.Met
	p.checked = goalInputs{}
	return nil
}

// wrongKey names a part that no reader could have left, or returns "".
func (p Progress) wrongKey() string {
	const maxCount = 1 << 30
	offSlider := func(input float32) bool { return !isFinite(float64(input)) || input < 0 || input > 1 }
	offPlane := func(ends [2]Place) bool { return !data.InRange(ends[0].X, ends[0].Y, ends[1].X, ends[1].Y) }
	switch {
	case p.Answer != nil && !isFinite(*p.Answer):
		return "answer"
	case utf8.RuneCountInString(p.Text) > MaxWritten:
		return "text"
	case utf8.RuneCountInString(p.Draft) > MaxWritten:
		return "draft"
	case p.WrongTries < 0 || p.WrongTries > maxCount:
		return "wrong_tries"
	case p.Choice < 0 || p.Choice > maxChoices:
		return "choice"
	case p.HintsShown < 0 || p.HintsShown > maxCount:
		return "hints"
	case p.Nudge != 0 && !slices.Contains(Nudges, p.Nudge):
		return "nudge"
	case p.Digit != nil && (*p.Digit < 0 || *p.Digit > 9):
		return "digit"
	case len(p.Inputs) > maxSliders || slices.ContainsFunc(p.Inputs, offSlider):
		return "inputs"
	case p.Corrections < 0 || p.Corrections > maxCount:
		return "corrections"
	case len(p.Handles) > maxLines || slices.ContainsFunc(p.Handles, offPlane):
		return "handles"
	case p.Sketched < 0 || p.Sketched > maxCount:
		return "sketched"
	}
	return ""
}

func isFinite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }
