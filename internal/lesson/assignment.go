package lesson

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/assignment/audit"
	"glassnet/internal/number"
	"glassnet/internal/scene"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Limits of an assignment.
const (
	MaxMarks = 1000
	// MaxWritten is the length of a written answer, in characters.
	MaxWritten = 4000
)

// Terms are what a step has as a task of an assignment.
type Terms struct {
	// Assignment is true of all the steps of one. There a goal counts only for as long as it holds.
	Assignment bool
	Marks      int
	// Personal takes the seed from the student's id.
	Personal bool
	// Written asks for a text, which is collected and not marked.
	Written bool

	withoutFeedback bool
	student         string
}

// unreplayable are the measures of what a reader does beside the run, of which a journal knows nothing.
var unreplayable = []string{"corrections", "sketched", "digit", "nudge"}

// IsAssignment reports whether the lesson is one that is handed in.
func (l *Lesson) IsAssignment() bool { return l.Steps[0].Assignment }

// Version is the same for two files that differ only in their line endings and in spaces at the ends.
func (l *Lesson) Version() string { return VersionOf(l.Source) }

// VersionOf is [Lesson.Version] for the text of a lesson's file.
func VersionOf(source string) string {
	hash := sha256.Sum256([]byte(strings.TrimSpace(plainLines(source))))
	return hex.EncodeToString(hash[:])
}

// IsTask reports whether the step asks for anything.
func (s *Step) IsTask() bool { return s.Task != nil || s.Choices != nil }

// followTerm takes one of an assignment's directives.
func (t *Terms) followTerm(d directive) error {
	if d.key == "marks" {
		marks, err := number.Parse(d.value)
		if err != nil || marks != math.Trunc(marks) || marks < 0 || marks > MaxMarks {
			return words.Errorf("assignment.bad-marks", MaxMarks)
		}
		t.Marks = int(marks)
		return nil
	}
	value := strings.ToLower(d.value)
	switch {
	case d.key == "personal":
		t.Personal = value == "true"
	case d.key == "feedback":
		t.withoutFeedback = value == "false"
	case !d.shared:
		return words.Errorf("assignment.not-shared")
	default:
		t.Assignment = value == "true"
	}
	return d.allow(value, "false", "true")
}

// checkTerms refuses what could not be marked.
func (s *Step) checkTerms() error {
	isUnreplayable := func(c condition) bool {
		return slices.Contains(unreplayable, c.left.name) || slices.Contains(unreplayable, c.right.name)
	}
	switch {
	case !s.Assignment && (s.Personal || s.withoutFeedback):
		return words.Errorf("assignment.needed")
	case !s.Assignment:
		return nil
	case s.Continues:
		return words.Errorf("assignment.continues")
	case s.Personal && slices.Contains(s.Controls, "seed"):
		return words.Errorf("assignment.personal-seed")
	case slices.ContainsFunc(s.Goal, isUnreplayable):
		return words.Errorf("assignment.unreplayable", strings.Join(unreplayable, ", "))
	}
	return nil
}

// For returns the step as one student gets it.
func (s *Setup) For(student string) *Setup {
	if !s.Personal {
		return s
	}
	own := *s
	own.student = student
	return &own
}

// AwaitsStudent reports whether the step has no scene of its own until an id is typed.
func (t *Terms) AwaitsStudent() bool { return t.Personal && t.student == "" }

// Silent reports whether the step records an answer without saying whether it is right.
func (s *Setup) Silent() bool {
	return s.withoutFeedback && (s.Goal.AsksForAnswer() || s.Goal == nil && s.RightChoice > 0)
}

// AsksForReply reports whether the step asks for a number, a choice or a text, and not for a run alone.
func (s *Setup) AsksForReply() bool {
	return s.Written || s.Goal.AsksForAnswer() || s.Goal == nil && s.RightChoice > 0
}

// Untried judges the step as marking would, were it handed in untouched. It sets the scene up to find out.
func (s *Setup) Untried() (holds bool, epoch int) {
	player := Play(s, nil)
	player.Lab.Measure()
	return player.Holds(), player.Lab.Run().Epoch()
}

// AcceptsZero reports whether 0 would count as the number that the step asks for. It sets the scene up to find out.
func (s *Setup) AcceptsZero() bool {
	player := Play(s, nil)
	player.Lab.Measure()
	player.Answer = 0
	return player.Holds()
}

// MissedIn is [Player.Missed] for a step that has been left. Where the goal asks for more than an answer, progress
// does not say which part failed, and it reports false.
func (s *Setup) MissedIn(progress Progress) bool {
	if s.Silent() || progress.Met {
		return false
	}
	if s.Goal == nil {
		return progress.Choice != 0
	}
	asksForMore := slices.ContainsFunc(s.Goal, func(c condition) bool { return !c.isOnAnswer() })
	return progress.Answer != nil && !asksForMore
}

// Rules returns where a student begins the step, and what they may change.
func (s *Setup) Rules() audit.Task {
	start, err := s.Scene()
	if err != nil {
		panic(err) // The lesson has been read without an error.
	}
	task := audit.NewTask(start, s.offered())
	task.Personal = s.Personal
	return task
}

// offered returns the step's controls, with those that its figure works through.
func (s *Setup) offered() []string {
	offered := slices.Clone(s.Controls)
	switch s.Figure {
	case Slope, Lines:
		offered = append(offered, audit.Weights)
	case Sketch:
		offered = append(offered, audit.Tools)
	}
	if slices.Contains(s.Controls, AddLine) {
		offered = append(offered, "layers")
	}
	return offered
}

// asTask gives a scene the student's seed, no past, and only the controls that the task offers.
func (s *Setup) asTask(opened *scene.Scene) (*scene.Scene, error) {
	task := opened.Alone()
	task.KeptPoints = nil
	if s.Personal && s.student != "" {
		var err error
		task, _, err = task.With(scene.Change{Name: "seed", Value: seedOf(s.student, task.Settings.Seed)})
		if err != nil {
			return nil, err
		}
		if s.Goal.AsksForAnswer() {
			task = withShortWeights(task)
		}
	}
	view := &task.Settings.View
	view.Show = slices.DeleteFunc(slices.Clone(view.Show), func(name string) bool { return name == audit.Tools })
	if slices.Contains(s.Controls, audit.Tools) {
		view.Show = append(view.Show, audit.Tools)
	}
	view.Hide = append(slices.Clone(view.Hide), "add-class", "classes")
	if !slices.Contains(s.offered(), audit.Weights) {
		view.Hide = append(view.Hide, audit.Weights, "apply-step")
	}
	if !slices.Contains(s.Controls, audit.NewWeights) {
		view.Hide = append(view.Hide, audit.NewWeights)
	}
	return task, nil
}

// seedOf mixes a student's id, whatever its letter case, with the teacher's seed.
func seedOf(student string, seed int64) string {
	const seeds = 1_000_000_000
	hash := sha256.Sum256([]byte(usertext.Fold(student) + "\n" + strconv.FormatInt(seed, 10)))
	return strconv.FormatUint(binary.BigEndian.Uint64(hash[:])%seeds, 10)
}

// withShortWeights rounds an untrained scene's weights to the two decimals that a figure shows, for work by hand.
func withShortWeights(s *scene.Scene) *scene.Scene {
	const hundredths = 100
	short := *s
	short.Start = nil
	for _, layer := range s.Start {
		layer = layer.Clone()
		for _, numbers := range [][]float32{layer.Weights, layer.Bias} {
			for i, value := range numbers {
				numbers[i] = float32(int(math.Round(float64(value)*hundredths))) / hundredths
			}
		}
		short.Start = append(short.Start, layer)
	}
	return short.Restarted()
}

// Expected returns the number that the answer is compared with, or NaN.
func (p *Player) Expected() float64 {
	if !p.Goal.AsksForAnswer() {
		return math.NaN()
	}
	return p.Goal.asked().value(p)
}

// AsksAboutTheLoss reports whether the answer depends on how the loss is defined.
func (p *Player) AsksAboutTheLoss() bool {
	name := p.Goal.asked().name
	return name == "loss" || name == "gradient" || name == "change"
}

// Recorded reports whether an answer, a choice or a text has been given.
func (p Progress) Recorded() bool { return p.Answer != nil || p.Choice != 0 || p.Text != "" }

// Recorded is [Progress.Recorded] for the present.
func (p *Player) Recorded() bool { return isFinite(p.Answer) || p.Choice != 0 || p.Text != "" }

// FirstCause returns what is wrong in the first of a file's mistakes, without its line. It passes nil on.
func FirstCause(mistakes error) error {
	ours, _ := errors.AsType[*words.Error](mistakes)
	switch {
	case ours == nil:
	case ours.Key == "lesson.two-lines":
		return FirstCause(ours.Args[0].(error))
	case ours.Key == "lesson.at-line":
		return ours.Args[1].(error)
	}
	return mistakes
}

// ReadingOf returns which of [Player.Readings] is on a measure, or -1.
func (g Goal) ReadingOf(measure string) int {
	read := slices.DeleteFunc(slices.Clone(g), condition.isOnAnswer)
	return slices.IndexFunc(read, func(c condition) bool { return c.left.name == measure })
}

// HasValue reports whether the condition's left side has one. A test accuracy has none without test points.
func (r Reading) HasValue() bool { return r.Now != noValue }
