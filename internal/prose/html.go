package prose

import (
	"html"
	"slices"
	"strings"
)

// HTML returns the text as paragraphs, with its formulas in MathML. All the author's words are escaped.
func (t Text) HTML() string {
	var b strings.Builder
	for _, p := range t {
		b.WriteString("<p>")
		for _, span := range p.Spans {
			switch {
			case span.Math != nil && p.Display:
				b.WriteString(`<math display="block">` + span.Math.mathML() + "</math>")
			case span.Math != nil:
				b.WriteString(element("math", span.Math.mathML()))
			case span.Bold:
				b.WriteString(element("strong", html.EscapeString(span.Words)))
			default:
				b.WriteString(html.EscapeString(span.Words))
			}
		}
		b.WriteString("</p>\n")
	}
	return b.String()
}

func element(tag, content string) string { return "<" + tag + ">" + content + "</" + tag + ">" }

// tags are the MathML elements of the kinds that need nothing special.
var tags = map[Kind]string{
	Variable: "mi", Number: "mn", Sign: "mo", Operator: "mo", Relation: "mo",
	Row: "mrow", Fraction: "mfrac", Root: "msqrt", Scripts: "msubsup",
}

func (n *Node) mathML() string {
	var parts []string
	for _, part := range n.Parts {
		if part != nil {
			parts = append(parts, part.mathML())
		}
	}
	content := html.EscapeString(n.Text) + strings.Join(parts, "")
	switch {
	case n.Kind == Name:
		return `<mi mathvariant="normal">` + content + "</mi>"
	case n.Kind == Sign && n.Text != ",":
		return `<mo form="prefix" stretchy="false">` + content + "</mo>"
	case n.Kind == Scripts && n.Parts[subscript] == nil:
		return element("msup", content)
	case n.Kind == Scripts && n.Parts[superscript] == nil:
		return element("msub", content)
	case n.Kind == Matrix:
		return matrixML(parts, n.Columns)
	}
	return element(tags[n.Kind], content)
}

func matrixML(cells []string, columns int) string {
	var rows string
	for row := range slices.Chunk(cells, columns) {
		var content string
		for _, cell := range row {
			content += element("mtd", cell)
		}
		rows += element("mtr", content)
	}
	return element("mrow", element("mo", "[")+element("mtable", rows)+element("mo", "]"))
}
