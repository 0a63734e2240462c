// Package prose reads the text of lessons, a small part of Markdown with formulas in a small part of TeX,
// and sets it for the screen or as HTML with MathML.
package prose

import (
	"strings"

	"glassnet/internal/words"
)

// Text is a list of paragraphs.
type Text []Paragraph

// Paragraph is a run of spans, or with Display one formula on a line of its own.
type Paragraph struct {
	Spans   []Span
	Display bool
}

// Span is words, or a formula where Math is set.
type Span struct {
	Words string
	Bold  bool
	Math  *Node
}

// ParseParagraph reads words with **bold** parts and $formulas$, or a $$formula$$ alone. \$ is a dollar sign.
func ParseParagraph(source string) (p Paragraph, err error) {
	if inner, is := strings.CutPrefix(source, "$$"); is && strings.HasSuffix(inner, "$$") {
		source, p.Display = source[1:len(source)-1], true
	}
	parts := strings.Split(strings.ReplaceAll(source, `\$`, "\x00"), "$")
	if len(parts)%2 == 0 {
		return p, words.Errorf("prose.open-formula")
	}
	bold := false
	for i, part := range parts {
		if i%2 == 1 {
			formula, err := parseFormula(part)
			if err != nil {
				return p, err
			}
			p.Spans = append(p.Spans, Span{Math: formula})
			continue
		}
		for j, run := range strings.Split(strings.ReplaceAll(part, "\x00", "$"), "**") {
			if bold = bold != (j > 0); run != "" {
				p.Spans = append(p.Spans, Span{Words: run, Bold: bold})
			}
		}
	}
	return p, nil
}

// Plain returns the text as it would be read aloud, with a line for each paragraph.
func (t Text) Plain() string {
	lines := make([]string, len(t))
	for i, p := range t {
		for _, span := range p.Spans {
			lines[i] += span.Words + span.Math.plain()
		}
	}
	return strings.Join(lines, "\n")
}

func (n *Node) plain() string {
	if n == nil {
		return ""
	}
	parts := make([]string, len(n.Parts))
	for i, part := range n.Parts {
		if parts[i] = part.plain(); n.Kind != Row && n.Kind != Matrix && part != nil && len(part.Parts) > 1 && part.Kind == Row {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	switch n.Kind {
	case Relation, Operator:
		return " " + n.Text + " "
	case Fraction:
		return parts[0] + "/" + parts[1]
	case Root:
		return "√" + parts[0]
	case Scripts:
		return strings.TrimSuffix(strings.TrimSuffix(parts[0]+"_"+parts[1], "_")+"^"+parts[2], "^")
	case Matrix:
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return n.Text + strings.Join(parts, "")
}
