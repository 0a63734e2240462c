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

// hiddenDollar stands in for an escaped dollar sign while a source is cut at the others.
const hiddenDollar = "\x00"

// ParseParagraph reads words with **bold** parts and $formulas$, or a $$formula$$ alone. \$ is a dollar sign.
func ParseParagraph(source string) (Paragraph, error) {
	var p Paragraph
	if rest, opens := strings.CutPrefix(source, "$$"); opens && strings.HasSuffix(rest, "$$") {
		p.Display = true
		source = source[1 : len(source)-1]
	}
	// Words and formulas take turns, with words first and last.
	parts := strings.Split(strings.ReplaceAll(source, `\$`, hiddenDollar), "$")
	if len(parts)%2 == 0 {
		return p, words.Errorf("prose.open-formula")
	}
	bold := false
	for i, part := range parts {
		if i%2 == 0 {
			bold = p.addWords(strings.ReplaceAll(part, hiddenDollar, "$"), bold)
			continue
		}
		formula, err := parseFormula(part)
		if err != nil {
			return p, err
		}
		p.Spans = append(p.Spans, Span{Math: formula})
	}
	return p, nil
}

// addWords is told whether the words start bold, and reports whether they end so.
func (p *Paragraph) addWords(source string, bold bool) bool {
	for i, run := range strings.Split(source, "**") {
		if i > 0 {
			bold = !bold
		}
		if run != "" {
			p.Spans = append(p.Spans, Span{Words: run, Bold: bold})
		}
	}
	return bold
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
	switch n.Kind {
	case Relation, Operator:
		return " " + n.Text + " "
	case Row:
		return n.plainParts("")
	case Matrix:
		return "[" + n.plainParts(", ") + "]"
	case Fraction:
		return n.Parts[numerator].bracketed() + "/" + n.Parts[denominator].bracketed()
	case Root:
		return "√" + n.Parts[0].bracketed()
	case Scripts:
		text := n.Parts[base].bracketed()
		if below := n.Parts[subscript].bracketed(); below != "" {
			text += "_" + below
		}
		if above := n.Parts[superscript].bracketed(); above != "" {
			text += "^" + above
		}
		return text
	}
	return n.Text
}

func (n *Node) plainParts(separator string) string {
	parts := make([]string, len(n.Parts))
	for i, part := range n.Parts {
		parts[i] = part.plain()
	}
	return strings.Join(parts, separator)
}

// bracketed is plain, with brackets round a row of several parts.
func (n *Node) bracketed() string {
	if n != nil && n.Kind == Row && len(n.Parts) > 1 {
		return "(" + n.plain() + ")"
	}
	return n.plain()
}
