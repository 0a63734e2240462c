package assignment

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"glassnet/internal/lesson"
	"glassnet/internal/scene/config"
	"glassnet/internal/words"
)

// Lesson returns the assignment that the draft stands for, or why it cannot be set as it is.
func (d *Draft) Lesson(language words.Language) (*lesson.Lesson, error) {
	if task, err := d.FirstMistake(language); err != nil {
		return nil, words.Errorf("marks.of-task", task+1, err)
	}
	return lesson.Read(d.markdown(language))
}

// FirstMistake returns the index of the first task that cannot be set, and why. The error is nil if all can.
func (d *Draft) FirstMistake(language words.Language) (task int, err error) {
	for i := range d.Tasks {
		// A task is read alone first, so that a mistake is told by its task and not by a line that nobody has seen.
		alone := Draft{Title: d.Title, Tasks: d.Tasks[i : i+1]}
		if err := alone.check(language); err != nil {
			return i, err
		}
	}
	return 0, nil
}

func (d *Draft) check(language words.Language) error {
	task := &d.Tasks[0]
	switch {
	case strings.TrimSpace(task.Text) == "":
		return words.Errorf("maker.needs-text")
	case task.Kind == GoalKind && len(task.Conditions) == 0:
		return words.Errorf("maker.needs-goal")
	case task.Kind == NumberKind && task.WhyNotByHand() != nil:
		return task.WhyNotByHand()
	}
	if err := task.whyNeverMet(); err != nil {
		return err
	}
	l, err := lesson.Read(d.markdown(language))
	if err == nil {
		err = l.Warning
	}
	return lesson.FirstCause(err)
}

// readAlone reads the task as an assignment of its own, whether or not it has a text yet.
func (t DraftTask) readAlone() (*lesson.Lesson, error) {
	t.Text = "?"
	alone := Draft{Tasks: []DraftTask{t}}
	return lesson.Read(alone.markdown(words.English))
}

// whyNeverMet names, as the menus do, the first of the goal's conditions that no student can meet, or returns nil.
func (t DraftTask) whyNeverMet() error {
	if t.Kind != GoalKind {
		return nil
	}
	conditions := t.Conditions
	for i, condition := range conditions {
		t.Conditions = conditions[:i+1]
		if l, err := t.readAlone(); err == nil && l.Warning != nil {
			return words.Errorf("maker.never-met", words.Errorf("measure."+condition.Measure))
		}
	}
	return nil
}

// StartWarning returns a warning if the task's goal can never be met, or holds or has run out of epochs before a
// student has done anything. Otherwise it returns nil. A personal task is judged on the teacher's own numbers.
// A number is warned of if its worksheet's errors do not lead to it, or if 0 would count for it.
func (t DraftTask) StartWarning() error {
	if t.asksGradientUnderOtherRule() {
		return words.Errorf("maker.other-rule")
	}
	if t.Kind == NumberKind {
		return t.zeroWarning()
	}
	if t.Kind != GoalKind || len(t.Conditions) == 0 {
		return nil
	}
	l, err := t.readAlone()
	if err != nil {
		return nil
	}
	if l.Warning != nil {
		return t.whyNeverMet()
	}
	holds, epoch := l.Steps[0].For("").Untried()
	if holds {
		return words.Errorf("maker.met-at-start")
	}
	for _, c := range t.Conditions {
		if c.Measure == "epoch" && c.AtMost && epoch > int(c.Value) {
			return words.Errorf("maker.late-at-start")
		}
	}
	return nil
}

// zeroWarning returns a warning if a task's number is within its tolerance of 0, and otherwise nil.
func (t DraftTask) zeroWarning() error {
	if t.WhyNotByHand() != nil {
		return nil
	}
	l, err := t.readAlone()
	if err != nil || !l.Steps[0].For("").AcceptsZero() {
		return nil
	}
	if t.Personal {
		return words.Errorf("maker.zero-may-count")
	}
	return words.Errorf("maker.zero-counts")
}

// asksGradientUnderOtherRule reports whether the task wants a hidden layer's gradient while its worksheet shows the
// errors of a rule that is not the chain rule. The outputs' errors are the same under every rule.
func (t *DraftTask) asksGradientUnderOtherRule() bool {
	hidden := t.Asked.Layer < len(t.Shape)-1
	return t.Kind == NumberKind && t.Asked.Measure == "gradient" && hidden && t.Given["rule"] != "gradient"
}

func (d *Draft) markdown(language words.Language) []byte {
	lines := []string{"# " + asTitle(cmp.Or(d.Title, language.Get("maker.untitled"))), "", "```step", "assignment: true", "```"}
	for i, task := range d.Tasks {
		title := cmp.Or(task.Title, language.Format("maker.task", i+1))
		lines = append(lines, "", "## "+asTitle(title), "", "```step")
		lines = append(lines, task.directives()...)
		lines = append(lines, "```", "")
		if task.Kind == NumberKind {
			lines = append(lines, task.givenText(language), "", task.askedText(language), "")
		}
		lines = append(lines, "> "+asText(task.Text))
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func (t *DraftTask) directives() []string {
	link := t.Link
	if t.BeginsTrained() {
		link = t.TrainedLink
	}
	lines := []string{"scene: " + link}
	switch t.Kind {
	case NumberKind:
		lines = append(lines, t.numberDirectives()...)
	case GoalKind:
		lines = append(lines, "goal: "+t.goal())
		lines = append(lines, t.pauseDirectives()...)
		lines = append(lines, t.playgroundDirectives()...)
	default:
		lines = append(lines, t.playgroundDirectives()...)
	}
	if t.Kind != WrittenKind {
		lines = append(lines, "marks: "+strconv.Itoa(t.Marks))
	}
	if t.Personal {
		lines = append(lines, "personal: true")
	}
	if t.Hint != "" {
		lines = append(lines, "hint: "+asText(t.Hint))
	}
	return lines
}

// givenText lists the settings that work by hand needs, in the words of their controls.
func (t *DraftTask) givenText(language words.Language) string {
	var parts []string
	for _, name := range givenSettings {
		value := t.Given[name]
		if key := "setting." + name + "." + value; language.Has(key) {
			value = language.Get(key)
		}
		parts = append(parts, language.Format("maker.given", language.Get("setting."+name), value))
	}
	return asText(strings.Join(parts, " · "))
}

// askedText says which number is wanted, and how exactly.
func (t *DraftTask) askedText(language words.Language) string {
	tolerance := t.tolerance()
	// Rounding to these decimals uses up at most a tenth of the tolerance.
	decimals := 0
	for step := 5.0; step > tolerance*1.001; step /= 10 {
		decimals++
	}
	return asText(language.Format("maker.wanted", language.Get("maker.wanted."+t.Asked.Measure), decimals, toleranceText(tolerance)))
}

// tolerance allows for the rounding of the worksheet's numbers, which a change multiplies by the rate.
func (t *DraftTask) tolerance() float64 {
	const ofRounding = 0.005
	rate, err := strconv.ParseFloat(t.Given["rate"], 64)
	if t.Asked.Measure != "change" || err != nil || rate <= 0 {
		return ofRounding
	}
	return ofRounding * rate
}

func toleranceText(tolerance float64) string { return strconv.FormatFloat(tolerance, 'f', -1, 32) }

func (t *DraftTask) goal() string {
	conditions := make([]string, len(t.Conditions))
	for i, c := range t.Conditions {
		conditions[i] = c.String()
	}
	return strings.Join(conditions, " and ")
}

// pauseDirectives make the run pause at the last epoch that the goal allows, which no student could hit by hand.
// An earlier pause of the scene's own is kept.
func (t *DraftTask) pauseDirectives() []string {
	stop := t.StopEpoch
	for _, c := range t.Conditions {
		last := int(c.Value)
		limitsEpochs := c.Measure == "epoch" && c.AtMost && last > 0 && last <= config.MaxWhole
		if limitsEpochs && (stop == 0 || last < stop) {
			stop = last
		}
	}
	if stop == t.StopEpoch {
		return nil
	}
	return []string{"stop-epoch: " + strconv.Itoa(stop)}
}

func (t *DraftTask) numberDirectives() []string {
	goal := "goal: answer ~ " + t.Asked.String() + " within " + toleranceText(t.tolerance())
	lines := []string{"figure: worksheet", "show: microscope", goal}
	if t.Silent {
		lines = append(lines, "feedback: false")
	}
	return lines
}

func (t *DraftTask) playgroundDirectives() []string {
	lines := []string{"show: plane, network, loss, controls"}
	if t.HasImages {
		lines = []string{"show: pad, loss, controls"}
	}
	if len(t.Controls) > 0 {
		lines = append(lines, "controls: "+strings.Join(t.Controls, ", "))
	}
	return lines
}

// asTitle puts a text on a heading's line. A heading is read as it stands, but for number signs at its end.
func asTitle(text string) string {
	title := oneLine(text)
	if strings.HasSuffix(title, "#") {
		return title + " #"
	}
	return title
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// asText puts a teacher's text on one line, on which nothing is taken for Markdown.
func asText(text string) string {
	const (
		anywhere = "\\`*_[]<>$&|~#"
		// These make a list or a rule at the start of a line, or after a number there.
		atStart = "-+=.)"
	)
	var escaped strings.Builder
	onlyDigits := true
	for _, r := range oneLine(text) {
		if strings.ContainsRune(anywhere, r) || onlyDigits && strings.ContainsRune(atStart, r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
		onlyDigits = onlyDigits && unicode.IsDigit(r)
	}
	return escaped.String()
}
