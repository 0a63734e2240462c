package lesson

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glassnet/internal/prose"
	"glassnet/internal/prose/markdown"
	"glassnet/internal/words"
)

// Limits of a lesson.
const (
	MaxFileBytes = 256 << 10
	MaxSteps     = 50
	maxChoices   = 6
	maxHelp      = 20 // hints, and paragraphs of a worked answer
)

// Is reports whether content looks like a lesson: a title, and further on a step's heading.
func Is(content []byte) bool {
	text := plainLines(string(content[:min(len(content), MaxFileBytes)]))
	return strings.HasPrefix(strings.TrimSpace(text), "# ") && strings.Contains(text, "\n## ")
}

// IsFile reports whether a file is meant as a lesson, by its content or by its name.
func IsFile(name string, content []byte) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".md") || strings.HasSuffix(name, ".markdown") || Is(content)
}

// plainLines drops a byte-order mark, and ends every line with \n.
func plainLines(text string) string {
	return strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(text)
}

// Read reads a lesson's file, and checks every step. An error has a line of text for each mistake.
func Read(content []byte) (*Lesson, error) {
	switch {
	case len(content) > MaxFileBytes:
		return nil, words.Errorf("lesson.too-large", MaxFileBytes>>10)
	case !utf8.Valid(content):
		return nil, words.Errorf("lesson.not-utf8")
	case !Is(content):
		return nil, words.Errorf("lesson.not-a-lesson")
	}
	l, found, doubts := parse(string(content))
	for _, step := range l.Steps {
		if len(found) < mostMistakes {
			step.check(&found, &doubts)
		}
	}
	switch {
	case found != nil:
		return nil, found.asError()
	case len(l.Steps) == 0:
		return nil, words.Errorf("lesson.not-a-lesson")
	}
	l.Warning = doubts.asError()
	return l, nil
}

// parser gathers a lesson part by part.
type parser struct {
	lesson *Lesson
	// shared are the directives before the first step, and own those of the present one.
	shared, own []directive
	rightChoice int
	// found keep the lesson from opening, and doubts are only warned of.
	found, doubts mistakes
}

func parse(source string) (l *Lesson, found, doubts mistakes) {
	parts, found := markdown.Read(outdented(plainLines(source)))
	p := parser{lesson: &Lesson{Source: source}, found: found}
	for _, part := range parts {
		if part.Level == 2 && len(p.lesson.Steps) == MaxSteps {
			p.found.add(part.Line, words.Errorf("lesson.too-many-steps", MaxSteps))
			break
		}
		p.add(part)
	}
	p.endStep()
	return p.lesson, p.found, p.doubts
}

// outdented lets a heading, a task and a fence stand as far from the margin as they like, outside blocks.
// Markdown would allow them three spaces.
func outdented(source string) string {
	const deepIndent = "    "
	lines := strings.Split(source, "\n")
	inFence := false
	for i, line := range lines {
		rest := strings.TrimSpace(line)
		isFence := strings.HasPrefix(rest, "```")
		beginsPart := !inFence && (strings.HasPrefix(rest, "#") || strings.HasPrefix(rest, ">"))
		isDeep := strings.HasPrefix(strings.ReplaceAll(line, "\t", deepIndent), deepIndent)
		if isDeep && (isFence || beginsPart) {
			lines[i] = rest
		}
		inFence = inFence != isFence
	}
	return strings.Join(lines, "\n")
}

func (p *parser) add(part markdown.Part) {
	if part.Fence != nil && !part.Fence.Closed {
		p.found.add(part.Line, words.Errorf("lesson.open-block"))
		return
	}
	switch {
	case part.Level == 1 && p.lesson.Title == "":
		p.lesson.Title = part.Title
	case part.Level == 2:
		p.endStep()
		p.lesson.Steps = append(p.lesson.Steps, Step{Title: part.Title, line: part.Line})
	case holdsDirectives(part.Fence):
		p.own = append(p.own, readDirectives(part, &p.found)...)
	default:
		p.addText(part)
	}
}

func (p *parser) addText(part markdown.Part) {
	switch step := p.presentStep(); {
	case step == nil:
		p.lesson.Summary = append(p.lesson.Summary, part.Text...)
	case part.Quoted && step.Task == nil: // What came between a question and the task leads up to the task.
		step.Task = slices.Concat(step.After, part.Text)
		step.After = nil
	case part.Quoted:
		step.Task = append(step.Task, part.Text...)
	case step.Task != nil || step.Choices != nil:
		step.After = append(step.After, part.Text...)
	case isChoices(part.Text):
		p.addChoices(step, part)
	default:
		step.Text = append(step.Text, part.Text...)
	}
}

// isChoices reports whether a text is a list whose items all begin with a box.
func isChoices(text prose.Text) bool {
	hasNoBox := func(item prose.Text) bool { return boxOf(item) == "" }
	return len(text) == 1 && len(text[0].Items) > 1 && !slices.ContainsFunc(text[0].Items, hasNoBox)
}

const emptyBox = "[ ] "

// boxOf returns the box with which an item begins, or "".
func boxOf(item prose.Text) string {
	for _, box := range []string{emptyBox, "[x] ", "[X] "} {
		if len(item) > 0 && len(item[0].Spans) > 0 && strings.HasPrefix(item[0].Spans[0].Words, box) {
			return box
		}
	}
	return ""
}

// addChoices takes a list with one box ticked as choices, and the paragraph before it as their question.
// Any other is just a list, with a warning unless it is one of things to do.
func (p *parser) addChoices(step *Step, part markdown.Part) {
	items := part.Text[0].Items
	isTicked := func(item prose.Text) bool { return boxOf(item) != emptyBox }
	ticked := slices.IndexFunc(items, isTicked)
	if ticked < 0 || slices.ContainsFunc(items[ticked+1:], isTicked) || len(items) > maxChoices || len(step.Text) == 0 {
		if ticked >= 0 || endsInQuestion(step.Text) {
			p.doubts.add(part.Line, words.Errorf("lesson.no-choice", maxChoices))
		}
		step.Text = append(step.Text, part.Text...)
		return
	}
	for _, item := range items {
		first := &item[0].Spans[0]
		first.Words = first.Words[len(emptyBox):]
	}
	last := len(step.Text) - 1
	step.Question = step.Text[last:]
	step.Text = step.Text[:last]
	step.Choices = items
	p.rightChoice = ticked + 1
}

func endsInQuestion(text prose.Text) bool {
	plain := strings.TrimSpace(text.Plain())
	return strings.HasSuffix(plain, "?") || strings.HasSuffix(plain, "？")
}

// presentStep returns nil before the first.
func (p *parser) presentStep() *Step {
	if len(p.lesson.Steps) == 0 {
		return nil
	}
	return &p.lesson.Steps[len(p.lesson.Steps)-1]
}

// endStep ends a step, or what stands before the first.
func (p *parser) endStep() {
	if step := p.presentStep(); step == nil {
		p.shared = lastOfEach(p.own)
		for i := range p.shared {
			p.shared[i].shared = true
		}
	} else {
		step.Setup = &Setup{RightChoice: p.rightChoice, FirstNudge: Nudges[0], Terms: Terms{Marks: 1}}
		for _, d := range lastOfEach(slices.Concat(p.shared, p.own)) {
			if err := step.follow(d); err != nil {
				p.found.add(d.line, err)
				step.lacksLines = true
			}
		}
		step.Written = step.Assignment && step.Task != nil && step.Goal == nil && step.Choices == nil
	}
	p.own = nil
	p.rightChoice = 0
}
