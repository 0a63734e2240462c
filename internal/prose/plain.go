package prose

import "strings"

// Plain returns the text as it would be read aloud, with a line for each paragraph, item and row.
func (t Text) Plain() string {
	var lines []string
	for _, block := range t {
		switch block.Kind {
		case Code:
			lines = append(lines, block.Code)
		case List:
			for _, item := range block.Items {
				lines = append(lines, item.Plain())
			}
		case Table:
			for _, row := range block.Rows {
				lines = append(lines, plainRow(row))
			}
		default:
			lines = append(lines, block.Spans.plain())
		}
	}
	return strings.Join(lines, "\n")
}

func plainRow(row []Spans) string {
	cells := make([]string, len(row))
	for i, cell := range row {
		cells[i] = cell.plain()
	}
	return strings.Join(cells, ", ")
}

func (spans Spans) plain() string {
	var b strings.Builder
	for _, span := range spans {
		b.WriteString(span.Words + span.Math.plain())
	}
	return b.String()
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
	case Hat:
		const combiningHat = "\u0302"
		return n.Parts[0].bracketed() + combiningHat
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
