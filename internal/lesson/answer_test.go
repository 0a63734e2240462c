package lesson

import (
	"strings"
	"testing"

	"glassnet/internal/words"
)

func TestAnAnswerMayFollowItsWorking(t *testing.T) {
	step := Step{Units: []string{"days", "天"}}
	for typed, want := range map[string]float32{
		"z=-0.156": -0.156, "3×4-5＝7": 7, "o ≈ 3/8": 0.375, "约116天": 116, "大约 116": 116, "About 116 days": 116, "~116": 116,
		"k=0.375。": 0.375, "0。375。": 0.375, "0.375.": 0.375, "116天。": 116,
		"约等于0.092。": 0.092, "约为 3": 3, "大约是116天": 116,
		"负1.246": -1.246, "约为负 3/8。": -0.375, "z = minus 2": -2,
		"116天左右": 116, "大约116天左右。": 116, "0.092 左右": 0.092,
		"答：3。": 3, "答案是3": 3, "答：约116天。": 116, "Answer: about 116 days": 116,
	} {
		if got, err := step.ReadAnswer(typed); err != nil || got != want {
			t.Errorf("%q gave %v, %v; want %v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "=", "7 =", "z = 3 × 4", "about", "116 years", "3~4", "左右", "负", "负-1"} {
		if got, err := step.ReadAnswer(typed); err == nil {
			t.Errorf("%q gave %v", typed, got)
		}
	}
}

func TestAnAnswerThatIsNoNumberIsToldWhatToType(t *testing.T) {
	var step Step
	for _, typed := range []string{"4^8", "1/√400", "八分之三"} {
		_, err := step.ReadAnswer(typed)
		if err == nil || !strings.Contains(err.Error(), typed) || !strings.Contains(err.Error(), "type the result in digits") {
			t.Errorf("%q gave %v", typed, err)
		}
	}
}

func TestACountInChineseMayEndInItsMeasureWord(t *testing.T) {
	for _, l := range BuiltIn(words.Chinese) {
		for i, step := range l.Steps {
			if !strings.Contains(step.Task.Plain(), "多少个") {
				continue
			}
			if answer, err := step.ReadAnswer("100个"); err != nil || answer != 100 {
				t.Errorf("step %d.%d reads %v, %v", l.Number, i+1, answer, err)
			}
		}
	}
}
