package markdown

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"glassnet/internal/paint"
	"glassnet/internal/prose"
	"glassnet/internal/words"
)

// lineBreak stands for the end of a line until its neighbours are known.
const lineBreak = "\n"

// safeSchemes begin the only addresses that become links.
var safeSchemes = []string{"https://", "http://", "mailto:"}

func (r *reader) spansIn(parent ast.Node) prose.Spans {
	spans := r.appendSpans(nil, parent, prose.Style{})
	for i := range spans {
		if spans[i].Words == lineBreak {
			spans[i].Words = spaceBetween(spans[:i], spans[i+1:])
		}
	}
	return joined(spans)
}

// spaceBetween returns what joins two lines. Chinese has no space where a line was broken.
func spaceBetween(before, after prose.Spans) string {
	if len(before) == 0 || len(after) == 0 {
		return ""
	}
	last, _ := utf8.DecodeLastRuneInString(before[len(before)-1].Words)
	next, _ := utf8.DecodeRuneInString(after[0].Words)
	if paint.IsWide(last) && paint.IsWide(next) {
		return ""
	}
	return " "
}

// joined makes one span of neighbours that are words in the same style.
func joined(spans prose.Spans) prose.Spans {
	var all prose.Spans
	for len(spans) > 0 {
		span := spans[0]
		spans = spans[1:]
		run := []string{span.Words}
		for len(spans) > 0 && span.Math == nil && spans[0].Math == nil && spans[0].Style == span.Style {
			run = append(run, spans[0].Words)
			spans = spans[1:]
		}
		span.Words = strings.Join(run, "")
		all = append(all, span)
	}
	return all
}

func (r *reader) appendSpans(spans prose.Spans, parent ast.Node, style prose.Style) prose.Spans {
	for node := range children(parent) {
		inner := style
		switch node := node.(type) {
		case *ast.Text:
			spans = r.appendWords(spans, node, style)
		case *formula:
			spans = append(spans, prose.Span{Math: r.readFormula(node), Style: style})
		case *ast.AutoLink:
			inner.Link = safeAddress(node.URL(r.source))
			spans = append(spans, prose.Span{Words: string(node.Label(r.source)), Style: inner})
		case *ast.CodeSpan:
			inner.Code = true
		case *ast.Emphasis:
			inner.Italic = style.Italic || node.Level == 1
			inner.Bold = style.Bold || node.Level == 2
		case *ast.Link:
			inner.Link = safeAddress(node.Destination)
		case *ast.Image: // Showing it would be a request to a third party.
			inner.Link = safeAddress(node.Destination)
		}
		spans = r.appendSpans(spans, node, inner)
	}
	return spans
}

func (r *reader) appendWords(spans prose.Spans, node *ast.Text, style prose.Style) prose.Spans {
	written := node.Value(r.source)
	if !style.Code {
		written = util.UnescapePunctuations(written)
	}
	if len(written) > 0 {
		spans = append(spans, prose.Span{Words: strings.ReplaceAll(string(written), "\n", " "), Style: style})
	}
	if node.SoftLineBreak() || node.HardLineBreak() {
		spans = append(spans, prose.Span{Words: lineBreak, Style: style})
	}
	return spans
}

// readFormula returns an empty formula after a mistake.
func (r *reader) readFormula(node *formula) *prose.Node {
	math, err := prose.ParseFormula(node.source)
	if !node.closed {
		err = words.Errorf("prose.open-formula")
	}
	if err != nil {
		r.refuse(node.offset, err)
		return &prose.Node{Kind: prose.Row}
	}
	return math
}

// safeAddress returns "" for an address that could run a script, or that leads nowhere outside a site.
func safeAddress(written []byte) string {
	address := string(util.UnescapePunctuations(written))
	for _, scheme := range safeSchemes {
		if strings.HasPrefix(strings.ToLower(address), scheme) {
			return address
		}
	}
	return ""
}
