// Package markdown reads Markdown with formulas, by goldmark, into the parts that a lesson is made of.
// It has no parser for HTML, which therefore stays text.
package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"glassnet/internal/prose"
	"glassnet/internal/words"
)

// Part is a block that stands in no other.
type Part struct {
	// Line is where it begins, from 1.
	Line int
	Text prose.Text
	// Level is that of a heading, or 0. Title is the heading as it was written.
	Level int
	Title string
	// Quoted is true of a part that was written after ">".
	Quoted bool
	// Fence is set for a fenced block, whose Text is code.
	Fence *Fence
}

// Fence is a block between lines of backticks. Its Lines begin one below its part's.
type Fence struct {
	Language string
	Lines    []string
	Closed   bool
}

// Mistake is an error at a line.
type Mistake struct {
	Line int
	Err  error
}

// Limits of a line, which keep the time for reading in step with the text's length.
const (
	deepest        = 8
	mostTableCells = 32
)

// reader turns goldmark's tree into prose.
type reader struct {
	source []byte
	// lineStarts has the offset of each line.
	lineStarts []int
	mistakes   []Mistake
}

// Read reads a text whose lines end with \n.
func Read(source string) ([]Part, []Mistake) {
	r := reader{source: []byte(source + "\n")}
	offset := 0
	for line := range strings.Lines(source + "\n") {
		r.lineStarts = append(r.lineStarts, offset)
		r.checkLimits(line, offset)
		offset += len(line)
	}
	if r.mistakes != nil {
		return nil, r.mistakes
	}
	var parts []Part
	for node := range children(sharedParser().Parse(text.NewReader(r.source))) {
		parts = append(parts, r.part(node))
	}
	return parts, r.mistakes
}

func (r *reader) checkLimits(line string, offset int) {
	// What begins a list or a quotation stands before the line's first word.
	markers := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*0123456789.)"))]
	depth := strings.Count(markers, ">")
	for _, marker := range []string{"- ", "+ ", "* ", ". ", ") "} {
		depth += strings.Count(strings.ReplaceAll(markers, "\t", " "), marker)
	}
	isRule := strings.Trim(line, " \t\n-*") == "" && depth <= 8*deepest
	if depth > deepest && !isRule {
		r.refuse(offset, words.Errorf("prose.too-deep", deepest))
	}
	if strings.Count(line, "|") > mostTableCells+1 && strings.Trim(line, " \t\n|-:") == "" {
		r.refuse(offset, words.Errorf("prose.too-wide", mostTableCells))
	}
}

func (r *reader) lineAt(offset int) int {
	line, _ := slices.BinarySearch(r.lineStarts, offset+1)
	return max(line, 1)
}

func (r *reader) refuse(offset int, err error) {
	r.mistakes = append(r.mistakes, Mistake{Line: r.lineAt(offset), Err: err})
}

func children(parent ast.Node) func(yield func(ast.Node) bool) {
	return func(yield func(ast.Node) bool) {
		child := parent.FirstChild()
		for child != nil && yield(child) {
			child = child.NextSibling()
		}
	}
}

func (r *reader) part(node ast.Node) Part {
	part := Part{Line: r.lineAt(node.Pos())}
	switch node := node.(type) {
	case *ast.Heading:
		part.Level = node.Level
		part.Title = string(node.Lines().Value(r.source))
		if node.Level <= 2 { // A title has no formulas, so a dollar sign in it is no mistake.
			part.Text = prose.Text{{Kind: prose.Heading, Spans: prose.Spans{{Words: part.Title}}}}
			return part
		}
	case *ast.Blockquote:
		part.Quoted = true
	case *ast.FencedCodeBlock:
		part.Fence = &Fence{Language: strings.ToLower(string(node.Language(r.source)))}
		for line := range strings.Lines(string(node.Lines().Value(r.source))) {
			part.Fence.Lines = append(part.Fence.Lines, strings.TrimSpace(line))
		}
		part.Fence.Closed = part.Line+len(part.Fence.Lines) < len(r.lineStarts)
	}
	part.Text = r.blocks(node)
	return part
}

func (r *reader) blocksIn(parent ast.Node) prose.Text {
	var all prose.Text
	for node := range children(parent) {
		all = append(all, r.blocks(node)...)
	}
	return all
}

// blocks returns nothing for what has no place in a lesson, such as a rule.
func (r *reader) blocks(node ast.Node) prose.Text {
	switch node := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		return r.paragraph(node)
	case *ast.Heading:
		return prose.Text{{Kind: prose.Heading, Spans: r.spansIn(node)}}
	case *ast.Blockquote:
		return r.blocksIn(node)
	case *ast.FencedCodeBlock:
		return prose.Text{{Kind: prose.Code, Code: strings.TrimRight(string(node.Lines().Value(r.source)), "\n")}}
	case *ast.List:
		list := prose.Block{Kind: prose.List, Numbered: node.IsOrdered(), Start: node.Start}
		for item := range children(node) {
			list.Items = append(list.Items, r.blocksIn(item))
		}
		return prose.Text{list}
	case *tables.Table:
		return prose.Text{r.table(node)}
	}
	return nil
}

func (r *reader) paragraph(node ast.Node) prose.Text {
	block := prose.Block{Spans: r.spansIn(node)}
	if len(block.Spans) == 0 {
		return nil
	}
	if only, isFormula := node.FirstChild().(*formula); isFormula && only.display && len(block.Spans) == 1 {
		block.Kind = prose.Display
	}
	return prose.Text{block}
}

func (r *reader) table(node *tables.Table) prose.Block {
	table := prose.Block{Kind: prose.Table}
	for row := range children(node) {
		var cells []prose.Spans
		for cell := range children(row) {
			cells = append(cells, r.spansIn(cell))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}
