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
	Hat     // what stands under it
)

// Node is a part of a formula.
type Node struct {
	Kind    Kind
	Text    string
	Parts   []*Node
	Columns int
}

// The places of a fraction's parts.
const (
	numerator = iota
	denominator
)

// The places of the parts of Scripts.
const (
	base = iota
	subscript
	superscript
)

// symbols are the commands that stand for one sign.
var symbols = map[string]Node{
	"alpha":     {Kind: Variable, Text: "α"},
	"beta":      {Kind: Variable, Text: "β"},
	"eta":       {Kind: Variable, Text: "η"},
	"theta":     {Kind: Variable, Text: "θ"},
	"mu":        {Kind: Variable, Text: "μ"},
	"delta":     {Kind: Variable, Text: "δ"},
	"lambda":    {Kind: Variable, Text: "λ"},
	"sigma":     {Kind: Variable, Text: "σ"},
	"gamma":     {Kind: Variable, Text: "γ"},
	"epsilon":   {Kind: Variable, Text: "ε"},
	"pi":        {Kind: Variable, Text: "π"},
	"phi":       {Kind: Variable, Text: "φ"},
	"Delta":     {Kind: Name, Text: "Δ"},
	"sum":       {Kind: Name, Text: "Σ"},
	"partial":   {Kind: Name, Text: "∂"},
	"dots":      {Kind: Name, Text: "…"},
	"exp":       {Kind: Name, Text: "exp"},
	"ln":        {Kind: Name, Text: "ln"},
	"tanh":      {Kind: Name, Text: "tanh"},
	"max":       {Kind: Name, Text: "max"},
	"min":       {Kind: Name, Text: "min"},
	"log":       {Kind: Name, Text: "log"},
	"sin":       {Kind: Name, Text: "sin"},
	"cos":       {Kind: Name, Text: "cos"},
	"infty":     {Kind: Name, Text: "∞"},
	"pm":        {Kind: Operator, Text: "±"},
	"cdot":      {Kind: Operator, Text: "·"},
	"times":     {Kind: Operator, Text: "×"},
	"quad":      {Kind: Relation, Text: "\u00a0\u00a0"},
	"approx":    {Kind: Relation, Text: "≈"},
	"le":        {Kind: Relation, Text: "≤"},
	"ge":        {Kind: Relation, Text: "≥"},
	"ne":        {Kind: Relation, Text: "≠"},
	"leq":       {Kind: Relation, Text: "≤"},
	"geq":       {Kind: Relation, Text: "≥"},
	"neq":       {Kind: Relation, Text: "≠"},
	"in":        {Kind: Relation, Text: "∈"},
	"leftarrow": {Kind: Relation, Text: "←"},
	"to":        {Kind: Relation, Text: "→"},
}

const (
	minus = "−"
	// escapable are the signs that LaTeX writes with a backslash before them.
	escapable = "%$#&_{}"
	// deepest is how far parts may lie inside one another.
	deepest = 12
	// quotedBytes is how much of a bad formula its error shows.
	quotedBytes = 20
)

type parser struct {
	rest  string
	depth int
	err   error
}

// ParseFormula reads what stands between dollar signs.
func ParseFormula(source string) (*Node, error) {
	p := parser{rest: source}
	formula := p.row()
	if p.rest != "" {
		p.fail()
	}
	return formula, p.err
}

// fail notes the first error, and skips the rest. It returns an empty part to go on with.
func (p *parser) fail() *Node {
	if p.err == nil {
		p.err = words.Errorf("prose.bad-formula", strings.ToValidUTF8(p.rest[:min(len(p.rest), quotedBytes)], ""))
	}
	p.rest = ""
	return &Node{Kind: Row}
}

// next skips spaces, and reports whether a prefix follows.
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

func (p *parser) atEndOfRow() bool {
	return p.next("}") || p.next("&") || p.next(`\\`) || p.next(`\end`) || p.rest == ""
}

func (p *parser) row() *Node {
	row := &Node{Kind: Row}
	for !p.atEndOfRow() {
		part := p.withScripts(p.atom())
		if part.Text == minus && expectsOperand(row.Parts) {
			part.Kind = Sign
		}
		row.Parts = append(row.Parts, part)
	}
	return row
}

// expectsOperand reports whether a minus after these parts is a number's sign, and not a subtraction.
func expectsOperand(before []*Node) bool {
	if len(before) == 0 {
		return true
	}
	last := before[len(before)-1]
	return last.Kind == Relation || last.Kind == Operator || last.Text == "(" || last.Text == ","
}

// withScripts reads a part's subscript and superscript, which may come in either order.
func (p *parser) withScripts(part *Node) *Node {
	if !p.next("_") && !p.next("^") {
		return part
	}
	var below, above *Node
	if p.take("_") {
		below = p.atom()
	}
	if p.take("^") {
		above = p.atom()
	}
	if p.take("_") {
		below = p.atom()
	}
	return &Node{Kind: Scripts, Parts: []*Node{base: part, subscript: below, superscript: above}}
}

// atom reads a number, a command, a group in braces, or one character.
func (p *parser) atom() *Node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > deepest || p.next("}") || p.rest == "" {
		return p.fail()
	}
	char, size := utf8.DecodeRuneInString(p.rest)
	switch {
	case unicode.IsDigit(char):
		return &Node{Kind: Number, Text: p.takeWhile(func(r rune) bool { return r == '.' || unicode.IsDigit(r) })}
	case char == '\\':
		return p.command()
	case p.take("{"):
		group := p.row()
		p.need("}")
		return group
	}
	p.rest = p.rest[size:]
	return character(char)
}

func character(char rune) *Node {
	switch char {
	case '+':
		return &Node{Kind: Operator, Text: "+"}
	case '-':
		return &Node{Kind: Operator, Text: minus}
	case '=', '<', '>':
		return &Node{Kind: Relation, Text: string(char)}
	case '\'':
		return &Node{Kind: Sign, Text: "′"}
	}
	if unicode.IsLetter(char) {
		return &Node{Kind: Variable, Text: string(char)}
	}
	return &Node{Kind: Sign, Text: string(char)}
}

// takeEscaped reads a sign that has a backslash before it, if one follows.
func (p *parser) takeEscaped() (sign string, found bool) {
	rest, hasBackslash := strings.CutPrefix(p.rest, `\`)
	if !hasBackslash || rest == "" || strings.IndexByte(escapable, rest[0]) < 0 {
		return "", false
	}
	p.rest = rest[1:]
	return rest[:1], true
}

// text reads up to the closing brace.
func (p *parser) text() string {
	var text strings.Builder
	for p.rest != "" && p.rest[0] != '}' {
		if sign, found := p.takeEscaped(); found {
			text.WriteString(sign)
			continue
		}
		text.WriteByte(p.rest[0])
		p.rest = p.rest[1:]
	}
	return text.String()
}

func (p *parser) command() *Node {
	if sign, found := p.takeEscaped(); found {
		return &Node{Kind: Sign, Text: sign}
	}
	start := p.rest
	p.need(`\`)
	name := p.takeWhile(unicode.IsLetter)
	switch name {
	case "frac":
		return &Node{Kind: Fraction, Parts: []*Node{p.atom(), p.atom()}}
	case "sqrt":
		return &Node{Kind: Root, Parts: []*Node{p.atom()}}
	case "hat":
		return &Node{Kind: Hat, Parts: []*Node{p.atom()}}
	case "left", "right": // The bracket that follows keeps its size.
		return p.atom()
	case "text", "mathrm", "operatorname":
		p.need("{")
		text := p.text()
		p.need("}")
		return &Node{Kind: Name, Text: text}
	case "begin":
		return p.matrix()
	}
	if symbol, known := symbols[name]; known {
		return &symbol
	}
	p.rest = start
	return p.fail()
}

func (p *parser) matrix() *Node {
	p.need("{bmatrix}")
	first := p.cells()
	matrix := &Node{Kind: Matrix, Parts: first, Columns: len(first)}
	for p.take(`\\`) {
		cells := p.cells()
		if len(cells) != matrix.Columns {
			return p.fail()
		}
		matrix.Parts = append(matrix.Parts, cells...)
	}
	p.need(`\end{bmatrix}`)
	return matrix
}

// cells reads one row of a matrix.
func (p *parser) cells() []*Node {
	cells := []*Node{p.row()}
	for p.take("&") {
		cells = append(cells, p.row())
	}
	return cells
}
