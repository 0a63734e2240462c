package lesson

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glassnet/internal/paint"
	"glassnet/internal/prose"
	"glassnet/internal/usertext"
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

// plainLines drops a byte-order mark, and ends every line with \n.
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
	l, err := parse(string(content))
	if err != nil {
		return nil, err
	}
	for _, step := range l.Steps {
		if err := step.check(); err != nil {
			return nil, atLine(step.line, err)
		}
	}
	return l, nil
}

// parser gathers a lesson line by line.
type parser struct {
	lesson *Lesson
	// shared are the directives before the first step, and own those of the present one.
	shared, own []directive
	// blockLine is where the open block of directives began, or 0 outside one.
	blockLine int

	paragraph     string
	paragraphLine int
	quoted        bool // The paragraph is a task.
}

// directive is a line of a fenced block, such as "rate: 0.5".
type directive struct {
	key, value string
	line       int
}

func atLine(line int, err error) error { return words.Errorf("lesson.at-line", line, err) }

func parse(source string) (*Lesson, error) {
	p := parser{lesson: &Lesson{Source: source}}
	for i, line := range strings.Split(plainLines(source), "\n") {
		if err := p.addLine(strings.TrimSpace(line), i+1); err != nil {
			return nil, err
		}
	}
	if p.blockLine > 0 {
		return nil, atLine(p.blockLine, words.Errorf("lesson.open-block"))
	}
	if err := p.endStep(); err != nil {
		return nil, err
	}
	if len(p.lesson.Steps) == 0 {
		return nil, words.Errorf("lesson.not-a-lesson")
	}
	return p.lesson, nil
}

func (p *parser) addLine(line string, number int) error {
	isFence := strings.HasPrefix(line, "```")
	switch {
	case isFence && p.blockLine > 0:
		p.blockLine = 0
		return nil
	case isFence:
		p.blockLine = number
		return p.endParagraph()
	case p.blockLine > 0:
		return p.addDirective(line, number)
	case strings.HasPrefix(line, "## "):
		return p.beginStep(strings.TrimPrefix(line, "## "), number)
	case strings.HasPrefix(line, "# ") && p.lesson.Title == "":
		p.lesson.Title = strings.TrimPrefix(line, "# ")
		return nil
	}
	return p.addText(line, number)
}

func (p *parser) addDirective(line string, number int) error {
	if line == "" {
		return nil
	}
	// JSON may run over several lines.
	if last := len(p.own) - 1; last >= 0 && strings.ContainsAny(line[:1], `[]{}"`) {
		p.own[last].value += line
		return nil
	}
	key, value, found := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
	if !found {
		return atLine(number, words.Errorf("lesson.not-a-directive"))
	}
	p.own = append(p.own, directive{key: usertext.Fold(key), value: strings.TrimSpace(value), line: number})
	return nil
}

func (p *parser) addText(line string, number int) error {
	line, quoted := strings.CutPrefix(line, ">")
	line = strings.TrimSpace(line)
	if line == "" || quoted != p.quoted {
		if err := p.endParagraph(); err != nil {
			return err
		}
	}
	p.quoted = quoted
	if p.paragraph == "" {
		p.paragraph = line
		p.paragraphLine = number
		return nil
	}
	// Chinese has no space where a line was broken.
	last, _ := utf8.DecodeLastRuneInString(p.paragraph)
	next, _ := utf8.DecodeRuneInString(line)
	if !paint.IsWide(last) || !paint.IsWide(next) {
		p.paragraph += " "
	}
	p.paragraph += line
	return nil
}

func (p *parser) endParagraph() error {
	if p.paragraph == "" {
		return nil
	}
	paragraph, err := prose.ParseParagraph(p.paragraph)
	if err != nil {
		return atLine(p.paragraphLine, err)
	}
	p.paragraph = ""
	switch step := p.presentStep(); {
	case step == nil:
		p.lesson.Summary = append(p.lesson.Summary, paragraph)
	case p.quoted:
		step.Task = append(step.Task, paragraph)
	case step.Task != nil:
		step.After = append(step.After, paragraph)
	default:
		step.Text = append(step.Text, paragraph)
	}
	return nil
}

// presentStep returns nil before the first.
func (p *parser) presentStep() *Step {
	if len(p.lesson.Steps) == 0 {
		return nil
	}
	return &p.lesson.Steps[len(p.lesson.Steps)-1]
}

func (p *parser) beginStep(title string, number int) error {
	if len(p.lesson.Steps) == maxSteps {
		return atLine(number, words.Errorf("lesson.too-many-steps", maxSteps))
	}
	if err := p.endStep(); err != nil {
		return err
	}
	p.lesson.Steps = append(p.lesson.Steps, Step{Title: title, line: number})
	return nil
}

// endStep ends a step, or what stands before the first.
func (p *parser) endStep() error {
	err := p.endParagraph()
	if err != nil {
		return err
	}
	if step := p.presentStep(); step == nil {
		p.shared = p.own
	} else {
		step.Setup, err = newSetup(slices.Concat(p.shared, p.own))
	}
	p.own = nil
	return err
}
