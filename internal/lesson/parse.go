package lesson

import (
	"strings"
	"unicode/utf8"

	"glassnet/internal/paint"
	"glassnet/internal/prose"
	"glassnet/internal/words"
)

// Limits of a lesson.
const (
	MaxFileBytes = 256 << 10
	maxSteps     = 50
)

// Is reports whether content looks like a lesson: a title, and further on a step's heading.
func Is(content []byte) bool {
	text := plainLines(string(content[:min(len(content), MaxFileBytes)]))
	return strings.HasPrefix(strings.TrimSpace(text), "# ") && strings.Contains(text, "\n## ")
}

func plainLines(text string) string {
	return strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(text)
}

// Read reads a lesson's file, and checks every step. An error names its line.
func Read(content []byte) (*Lesson, error) {
	switch {
	case len(content) > MaxFileBytes:
		return nil, words.Errorf("lesson.too-large", MaxFileBytes>>10)
	case !utf8.Valid(content):
		return nil, words.Errorf("lesson.not-utf8")
	case !Is(content):
		return nil, words.Errorf("lesson.not-a-lesson")
	}
	return parse(string(content), true)
}

// reader gathers a lesson line by line.
type reader struct {
	Lesson
	// shared are the directives before the first step, and own those of the present one.
	shared, own []directive
	paragraph   string
	quoted      bool
	// stepLine and paragraphLine are where the two began.
	stepLine, paragraphLine int
	checks                  bool
}

type directive struct {
	key, value string
	line       int
}

func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return words.Errorf("lesson.at-line", line, err)
}

func parse(text string, checks bool) (*Lesson, error) {
	r, fence := reader{checks: checks}, 0
	for i, line := range strings.Split(plainLines(text), "\n") {
		var err error
		switch line, number := strings.TrimSpace(line), i+1; {
		case strings.HasPrefix(line, "```"):
			if err = r.endParagraph(); fence == 0 {
				fence = number
			} else {
				fence = 0
			}
		case fence > 0:
			err = r.addDirective(line, number)
		default:
			err = r.addLine(line, number)
		}
		if err != nil {
			return nil, err
		}
	}
	if fence > 0 {
		return nil, atLine(fence, words.Errorf("lesson.open-block"))
	}
	if err := r.endStep(); err != nil {
		return nil, err
	}
	if len(r.Steps) == 0 {
		return nil, words.Errorf("lesson.not-a-lesson")
	}
	return &r.Lesson, nil
}

func (r *reader) addDirective(line string, number int) error {
	key, value, found := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
	switch last := len(r.own) - 1; {
	case line == "":
	case last >= 0 && strings.ContainsAny(line[:1], `[]{}"`):
		r.own[last].value += line // JSON may run over several lines.
	case !found:
		return atLine(number, words.Errorf("lesson.not-a-directive"))
	default:
		r.own = append(r.own, directive{strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), number})
	}
	return nil
}

func (r *reader) addLine(line string, number int) error {
	if title, is := strings.CutPrefix(line, "## "); is {
		if len(r.Steps) == maxSteps {
			return atLine(number, words.Errorf("lesson.too-many-steps", maxSteps))
		}
		err := r.endStep()
		r.Steps, r.stepLine = append(r.Steps, Step{Title: title}), number
		return err
	}
	if title, is := strings.CutPrefix(line, "# "); is && r.Title == "" {
		r.Title = title
		return nil
	}
	line, quoted := strings.CutPrefix(line, ">")
	if line = strings.TrimSpace(line); line == "" || quoted != r.quoted {
		if err := r.endParagraph(); err != nil {
			return err
		}
	}
	last, _ := utf8.DecodeLastRuneInString(r.paragraph)
	next, _ := utf8.DecodeRuneInString(line)
	if r.paragraph == "" {
		r.paragraphLine = number
	} else if !paint.IsWide(last) || !paint.IsWide(next) {
		r.paragraph += " "
	}
	r.paragraph, r.quoted = r.paragraph+line, quoted
	return nil
}

func (r *reader) endParagraph() error {
	if r.paragraph == "" {
		return nil
	}
	p, err := prose.ParseParagraph(r.paragraph)
	text := &r.Summary
	if last := len(r.Steps) - 1; last >= 0 {
		switch step := &r.Steps[last]; {
		case r.quoted:
			text = &step.Task
		case step.Task != nil:
			text = &step.After
		default:
			text = &step.Text
		}
	}
	*text, r.paragraph = append(*text, p), ""
	return atLine(r.paragraphLine, err)
}

func (r *reader) endStep() (err error) {
	own := r.own
	r.own = nil
	if err := r.endParagraph(); err != nil || len(r.Steps) == 0 {
		r.shared = own
		return err
	}
	step := &r.Steps[len(r.Steps)-1]
	if step.Setup, err = newSetup(r.shared, own); err != nil || !r.checks {
		return err
	}
	return atLine(r.stepLine, step.check())
}
