package prose

import (
	"html"
	"slices"
	"strconv"
	"strings"
)

// HTML returns the text with its formulas in MathML. All the author's words are escaped.
func (t Text) HTML() string {
	var b strings.Builder
	for _, block := range t {
		b.WriteString(block.html() + "\n")
	}
	return b.String()
}

func (b *Block) html() string {
	switch b.Kind {
	case Display:
		return element("p", `<math display="block">`+b.Spans[0].Math.mathML()+"</math>")
	case Heading:
		return element("h3", b.Spans.html())
	case Code:
		return `<pre tabindex="0">` + element("code", html.EscapeString(b.Code)) + "</pre>"
	case List:
		return b.listHTML()
	case Table:
		return b.tableHTML()
	}
	return element("p", b.Spans.html())
}

func (b *Block) listHTML() string {
	var items strings.Builder
	for _, item := range b.Items {
		items.WriteString(element("li", item.HTML()))
	}
	if b.Numbered {
		return `<ol start="` + strconv.Itoa(b.Start) + `">` + items.String() + "</ol>"
	}
	return element("ul", items.String())
}

func (b *Block) tableHTML() string {
	var rows strings.Builder
	tag := "th"
	for _, row := range b.Rows {
		var cells strings.Builder
		for _, cell := range row {
			cells.WriteString(element(tag, cell.html()))
		}
		rows.WriteString(element("tr", cells.String()))
		tag = "td"
	}
	return element("table", rows.String())
}

func (spans Spans) html() string {
	var b strings.Builder
	for _, span := range spans {
		b.WriteString(span.html())
	}
	return b.String()
}

func (s *Span) html() string {
	content := html.EscapeString(s.Words)
	if s.Math != nil {
		content = element("math", s.Math.mathML())
	}
	if s.Code {
		content = element("code", content)
	}
	if s.Italic {
		content = element("em", content)
	}
	if s.Bold {
		content = element("strong", content)
	}
	if s.Link != "" {
		content = `<a href="` + html.EscapeString(s.Link) + `">` + content + "</a>"
	}
	return content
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
	case n.Kind == Hat:
		return `<mover accent="true">` + content + "<mo>^</mo></mover>"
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
