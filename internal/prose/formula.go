package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"glassnet/internal/words"
)

// Kind says what a part of a formula is.
type Kind uint8

// The kinds. Those before Row have Text, and the others Parts.
const (
	Variable Kind = iota
	Number
	Name // upright, such as a function's
	Sign // a bracket, a comma, or a minus before a number
	Operator
	Relation
	Row
	Fraction // numerator, denominator
	Root
	Scripts // base, then what stands below and above it; either may be nil
	Matrix  // cells, row after row
)

// Node is a part of a formula.
type Node struct {
	Kind    Kind
	Text    string
	Parts   []*Node
	Columns int
}

// symbols are the commands that stand for one sign.
var symbols = map[string]Node{
	"alpha": {Kind: Variable, Text: "α"}, "delta": {Kind: Variable, Text: "δ"}, "lambda": {Kind: Variable, Text: "λ"}, "sigma": {Kind: Variable, Text: "σ"},
	"Delta": {Kind: Name, Text: "Δ"}, "sum": {Kind: Name, Text: "Σ"}, "partial": {Kind: Name, Text: "∂"}, "dots": {Kind: Name, Text: "…"},
	"cdot": {Kind: Operator, Text: "·"}, "times": {Kind: Operator, Text: "×"}, "quad": {Kind: Relation, Text: "\u00a0\u00a0"},
	"approx": {Kind: Relation, Text: "≈"}, "le": {Kind: Relation, Text: "≤"}, "ge": {Kind: Relation, Text: "≥"}, "to": {Kind: Relation, Text: "→"},
}

const deepest = 12

type parser struct {
	rest  string
	depth int
	err   error
}

func parseFormula(source string) (*Node, error) {
	p := parser{rest: source}
	formula := p.row()
	if p.rest != "" {
		p.fail()
	}
	return formula, p.err
}

func (p *parser) fail() *Node {
	if p.err == nil {
		p.err = words.Errorf("prose.bad-formula", strings.ToValidUTF8(p.rest[:min(len(p.rest), 20)], ""))
	}
	p.rest = ""
	return &Node{Kind: Row}
}

func (p *parser) next(prefix string) bool {
	p.rest = strings.TrimSpace(p.rest)
	return strings.HasPrefix(p.rest, prefix)
}

func (p *parser) take(prefix string) bool {
	found := p.next(prefix)
	p.rest = strings.TrimPrefix(p.rest, prefix)
	return found
}

func (p *parser) need(prefix string) {
	if !p.take(prefix) {
		p.fail()
	}
}

func (p *parser) takeWhile(belongs func(rune) bool) string {
	rest := strings.TrimLeftFunc(p.rest, belongs)
	taken := p.rest[:len(p.rest)-len(rest)]
	p.rest = rest
	return taken
}

func (p *parser) row() *Node {
	row := &Node{Kind: Row}
	for !p.next("}") && !p.next("&") && !p.next(`\\`) && !p.next(`\end`) && p.rest != "" {
		part := p.atom()
		if p.next("_") || p.next("^") {
			part = &Node{Kind: Scripts, Parts: []*Node{part, nil, nil}}
			for i, mark := range []string{"_", "^", "_"} {
				if p.take(mark) {
					part.Parts[1+i%2] = p.atom()
				}
			}
		}
		if last := len(row.Parts) - 1; part.Text == "−" && (last < 0 || row.Parts[last].Kind == Relation || row.Parts[last].Kind == Operator || row.Parts[last].Text == "(" || row.Parts[last].Text == ",") {
			part.Kind = Sign
		}
		row.Parts = append(row.Parts, part)
	}
	return row
}

func (p *parser) atom() *Node {
	if p.depth++; p.depth > deepest || p.next("}") || p.rest == "" {
		return p.fail()
	}
	defer func() { p.depth-- }()
	char, size := utf8.DecodeRuneInString(p.rest)
	switch {
	case unicode.IsDigit(char):
		return &Node{Kind: Number, Text: p.takeWhile(func(r rune) bool { return r == '.' || unicode.IsDigit(r) })}
	case char == '\\':
		return p.command()
	}
	p.rest = p.rest[size:]
	switch text := strings.NewReplacer("-", "−", "'", "′").Replace(string(char)); {
	case char == '{':
		defer p.need("}")
		return p.row()
	case unicode.IsLetter(char):
		return &Node{Kind: Variable, Text: text}
	case char == '+' || char == '-':
		return &Node{Kind: Operator, Text: text}
	case char == '=' || char == '<' || char == '>':
		return &Node{Kind: Relation, Text: text}
	default:
		return &Node{Kind: Sign, Text: text}
	}
}

func (p *parser) command() *Node {
	start := p.rest
	p.rest = p.rest[1:]
	switch name := p.takeWhile(unicode.IsLetter); name {
	case "frac":
		return &Node{Kind: Fraction, Parts: []*Node{p.atom(), p.atom()}}
	case "sqrt":
		return &Node{Kind: Root, Parts: []*Node{p.atom()}}
	case "text":
		p.need("{")
		defer p.need("}")
		return &Node{Kind: Name, Text: p.takeWhile(func(r rune) bool { return r != '}' })}
	case "begin":
		return p.matrix()
	default:
		if symbol, known := symbols[name]; known {
			return &symbol
		}
	}
	p.rest = start
	return p.fail()
}

func (p *parser) matrix() *Node {
	matrix := &Node{Kind: Matrix}
	p.need("{bmatrix}")
	for more := true; more; more = p.take(`\\`) {
		before := len(matrix.Parts)
		for cells := true; cells; cells = p.take("&") {
			matrix.Parts = append(matrix.Parts, p.row())
		}
		if before == 0 {
			matrix.Columns = len(matrix.Parts)
		} else if len(matrix.Parts)-before != matrix.Columns {
			return p.fail()
		}
	}
	p.need(`\end{bmatrix}`)
	return matrix
}
