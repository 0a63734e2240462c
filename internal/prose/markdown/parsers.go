package markdown

import (
	"bytes"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var sharedParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(
			parser.NewThematicBreakParser(),
			parser.NewListParser(),
			parser.NewListItemParser(),
			parser.NewATXHeadingParser(),
			parser.NewFencedCodeBlockParser(),
			parser.NewBlockquoteParser(),
			paragraphParser{parser.NewParagraphParser()},
		)...),
		parser.WithInlineParsers(inOrder(
			inShortText{parser.NewCodeSpanParser()},
			formulaParser{},
			inShortText{parser.NewLinkParser()},
			inShortText{parser.NewAutoLinkParser()},
			emphasisParser{parser.NewEmphasisParser()},
		)...),
		parser.WithParagraphTransformers(inOrder(
			shortDefinitions{},
			extension.NewTableParagraphTransformer(),
		)...),
	)
})

func inOrder(parsers ...any) []util.PrioritizedValue {
	ordered := make([]util.PrioritizedValue, len(parsers))
	for i, p := range parsers {
		ordered[i] = util.Prioritized(p, i)
	}
	return ordered
}

// paragraphParser differs from CommonMark in two ways. Indented text is a paragraph, and not code. And a quotation
// ends at the first line without ">", since what follows a lesson's task must stay hidden until that is done.
type paragraphParser struct{ parser.BlockParser }

func (paragraphParser) CanAcceptIndentedLine() bool { return true }
func (paragraphParser) CanInterruptParagraph() bool { return true }

func (p paragraphParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if open := pc.LastOpenedBlock().Node; open != nil && ast.IsParagraph(open) {
		leavesQuotation := open.Parent() != parent && open.Parent().Kind() == ast.KindBlockquote
		if !leavesQuotation {
			return nil, parser.NoChildren // The open paragraph goes on.
		}
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// inShortText keeps a parser that looks far ahead out of very long paragraphs, where its time would grow with the
// square of their length. There its signs stay text.
type inShortText struct{ parser.InlineParser }

func (p inShortText) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if isLong(parent) {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

func (p inShortText) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, closes := p.InlineParser.(parser.CloseBlocker); closes {
		closer.CloseBlock(parent, block, pc)
	}
}

// shortDefinitions reads the definitions of links, within the same limit.
type shortDefinitions struct{}

func (shortDefinitions) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if !isLong(node) {
		parser.LinkReferenceParagraphTransformer.Transform(node, reader, pc)
	}
}

func isLong(block ast.Node) bool {
	const longest = 4 << 10
	lines := block.Lines()
	return lines.Len() > 0 && lines.At(lines.Len()-1).Stop-lines.At(0).Start > longest
}

// emphasisParser lets ** stand between a punctuation mark and a letter, as it must in Chinese, which has no spaces.
type emphasisParser struct{ parser.InlineParser }

func (p emphasisParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, _ := block.PeekLine()
	node := p.InlineParser.Parse(parent, block, pc)
	if stars, found := node.(*parser.Delimiter); found && stars.Char == '*' && stars.Length == 2 {
		after, size := utf8.DecodeRune(line[stars.Length:])
		stars.CanOpen = size > 0 && !unicode.IsSpace(after)
		stars.CanClose = !unicode.IsSpace(before)
	}
	return node
}

// formula is what stands between dollar signs, or between pairs of them for display.
type formula struct {
	ast.BaseInline
	source          string
	offset          int
	display, closed bool
}

var kindFormula = ast.NewNodeKind("Formula")

func (*formula) Kind() ast.NodeKind { return kindFormula }

func (f *formula) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte{'$'} }

// Parse reads to the closing sign, which may be on a later line of the paragraph. It returns nil for the sign of a price.
func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	sign := []byte("$")
	found := &formula{offset: segment.Start, display: bytes.HasPrefix(line, []byte("$$"))}
	if found.display {
		sign = []byte("$$")
	}
	block.Advance(len(sign))
	var source []byte
	for !found.closed {
		line, _ = block.PeekLine()
		if line == nil {
			break
		}
		line, found.closed = beforeClosing(line, sign)
		source = append(source, line...)
		if found.closed {
			block.Advance(len(line) + len(sign))
		} else {
			block.AdvanceLine()
		}
	}
	found.source = string(source)
	after, _ := block.PeekLine()
	if found.isPrice(after) {
		return nil
	}
	return found
}

// beforeClosing returns a line up to the first sign that is not escaped, or else all of it.
func beforeClosing(line, sign []byte) (before []byte, closed bool) {
	for i := 0; i < len(line); i++ {
		if bytes.HasPrefix(line[i:], sign) {
			return line[:i], true
		}
		if line[i] == '\\' {
			i++
		}
	}
	return line, false
}

// isPrice reports whether the opening sign is that of "$2": a digit follows it, and no sign closes it. The next one
// does not if it has a space before it, or a digit after it.
func (f *formula) isPrice(after []byte) bool {
	source := []byte(f.source)
	if f.display || !startsWithDigit(source) {
		return false
	}
	endsInSpace := util.IsSpace(source[len(source)-1])
	return !f.closed || endsInSpace || startsWithDigit(after)
}

func startsWithDigit(text []byte) bool { return len(text) > 0 && util.IsNumeric(text[0]) }
