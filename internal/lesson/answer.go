package lesson

import (
	"slices"
	"strings"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/number"
	"glassnet/internal/words"
)

// triesBeforeWorking is how many wrong answers bring the worked one.
const triesBeforeWorking = 2

func parseUnits(list string) []string {
	var units []string
	for unit := range strings.SplitSeq(number.Narrow(list), ",") {
		if trimmed := strings.TrimSpace(unit); trimmed != "" {
			units = append(units, trimmed)
		}
	}
	return units
}

// leadIns lists what people write before a number. Each is dropped in turn, so "约" and "等于" also read "约等于".
var leadIns = []string{"answer", "答案", "答", ":", "~", "about", "大约", "约", "等于", "为", "是"}

// orSo is the Chinese "about" that comes after a number and its unit.
const orSo = "左右"

// lastSide returns what a line of working comes to: the 7 of "3 × 4 − 5 = 7", or of "about 7".
func lastSide(working string) string {
	sides := strings.Split(strings.ReplaceAll(working, "≈", "="), "=")
	last := strings.TrimSpace(sides[len(sides)-1])
	for _, word := range leadIns {
		last = strings.TrimSpace(strings.TrimPrefix(last, word))
	}
	return last
}

// minusWords are the ways to say a number's sign.
var minusWords = []string{"负", "負", "minus", "negative"}

// withMinusSign writes the "负1.5" of a Chinese keyboard, or "minus 1.5", as "-1.5".
func withMinusSign(text string) string {
	for _, word := range minusWords {
		if rest, isNegative := strings.CutPrefix(strings.TrimSpace(text), word); isNegative {
			return "-" + strings.TrimSpace(rest)
		}
	}
	return text
}

// withoutFullStop drops the stop of an answer that is written as a sentence.
func withoutFullStop(text string) string {
	if bare, hasStop := strings.CutSuffix(text, "。"); hasStop {
		return bare
	}
	return strings.TrimSuffix(text, ".")
}

// ReadAnswer reads a number or a fraction. Working may come before it, and one of the step's units after it.
func (s *Step) ReadAnswer(typed string) (float32, error) {
	text := lastSide(strings.ToLower(number.Narrow(typed)))
	text = withMinusSign(text)
	text = withoutFullStop(text)
	text = strings.TrimSuffix(text, orSo)
	for _, unit := range s.Units {
		bare, hasUnit := strings.CutSuffix(text, strings.ToLower(unit))
		if answer, err := number.ParseFraction(bare); hasUnit && err == nil {
			return answer, nil
		}
	}
	if answer, err := number.ParseFraction(text); err == nil {
		return answer, nil
	}
	answer, err := number.ParseFraction(typed) // The refusal quotes all that was typed.
	if err != nil && !number.IsAmbiguous(err) {
		return 0, words.Errorf("lesson.answer-unread", err)
	}
	return answer, err
}

// KeepDraft keeps what has been typed toward an answer, up to [MaxWritten] letters. It is no try.
func (p *Player) KeepDraft(typed string) {
	letters := []rune(typed)
	p.Draft = string(letters[:min(len(letters), MaxWritten)])
}

// Give takes the number that the reader has typed. The same one again is not another try.
func (p *Player) Give(answer float64) {
	isNew := answer != p.Answer
	p.Answer = answer
	p.Draft = ""
	if isNew && p.AnswerIsWrong() && !p.Silent() {
		p.WrongTries++
	}
}

// AnswerIsWrong reports whether a condition on the answer fails, whatever the reader is told.
func (p *Player) AnswerIsWrong() bool {
	return slices.ContainsFunc(p.Goal, func(c condition) bool { return c.isOnAnswer() && !c.holds(p) })
}

// Choose takes one of the step's choices, from 1. A prediction stands, while a question can be tried again.
func (p *Player) Choose(choice int) {
	if p.Goal == nil && choice != p.Choice && choice != p.RightChoice && !p.Silent() {
		p.WrongTries++
	}
	if p.Goal == nil && !p.Met() || p.Choice == 0 {
		p.Choice = choice
	}
}

// Missed reports whether the reader's last answer or choice was wrong. A prediction is never missed, and
// neither is a draft that has taken the answer's place.
func (p *Player) Missed() bool {
	if p.Silent() || p.Draft != "" {
		return false
	}
	if p.Goal == nil {
		return p.Choice != 0 && !p.Met()
	}
	return isFinite(p.Answer) && !p.Met() && p.AnswerIsWrong()
}

// AwaitsPrediction reports whether the step has a question that comes before its task.
func (p *Player) AwaitsPrediction() bool {
	return p.Goal != nil && p.RightChoice > 0 && p.Choice == 0 && !p.Met()
}

// ShowsWorking reports whether the worked answer is due. In an assignment, wrong tries never bring it.
func (p *Player) ShowsWorking() bool {
	return p.Met() || p.WrongTries >= triesBeforeWorking && !p.Assignment
}

// Withholds reports whether a figure must leave out what it has worked out, as the reader is still to find that.
func (p *Player) Withholds() bool { return p.Goal.AsksForAnswer() && !p.Met() }

// AsksAboutAPart reports whether the answer is a number of one neuron or weight.
func (p *Player) AsksAboutAPart() bool { return len(p.Goal.asked().arguments) > 0 }

// Asked returns the place in the microscope's calculation at which the answer is worked out, and the weight that
// it is about, if it is about one. Any other answer is worked out from the start.
func (p *Player) Asked() (walk analysis.Walk, weight run.Weight, ofWeight bool) {
	asked := p.Goal.asked()
	weight = asked.named()
	walk.Neuron = run.Neuron{Layer: weight.Layer, Index: weight.To}
	output := len(p.sizes()) - 2
	switch asked.name {
	case "sum", "output", "slope":
		walk.Stage = analysis.StageForward
	case "error", "delta":
		walk.Stage = analysis.StageBack
		if weight.Layer == output {
			walk.Stage = analysis.StageError
		}
	case "weight", "change", "gradient":
		walk.Stage = analysis.StageUpdate
	case "loss":
		walk = walk.Begin(analysis.StageError, p.sizes())
	}
	return walk, weight, len(asked.arguments) == weightArguments
}

// Opening returns where the microscope begins, and the sender of its weight in focus. After a worksheet that is
// the answer's working.
func (p *Player) Opening() (walk analysis.Walk, from int) {
	if walk, weight, _ := p.Asked(); p.Figure == Worksheet && hasWeight(p.sizes(), weight) {
		return walk, weight.From
	}
	return analysis.Walk{}.Begin(p.Stage, p.sizes()), 0
}
