// Package prose holds the text of lessons, with formulas in a small part of TeX, and sets it for the screen or as
// HTML with MathML. Package markdown reads it.
package prose

// Text is a list of blocks.
type Text []Block

// BlockKind says what a block is.
type BlockKind uint8

// The kinds of block.
const (
	Paragraph BlockKind = iota
	Display             // one formula, on a line of its own
	Heading
	Code
	List
	Table
)

// Block is a paragraph, or something else that takes whole lines.
type Block struct {
	Kind BlockKind
	// Spans are those of a paragraph, a formula or a heading.
	Spans Spans
	Code  string
	// Items are a list's. A Numbered one counts from Start.
	Items    []Text
	Numbered bool
	Start    int
	// Rows are a table's, all of one length. The first is its heading.
	Rows [][]Spans
}

// Spans is running text.
type Spans []Span

// Span is words, or a formula where Math is set.
type Span struct {
	Words string
	Math  *Node
	Style
}

// Style is how a span looks, and where it leads.
type Style struct {
	Bold, Italic, Code bool
	// Link is an address that is safe to follow, or "".
	Link string
}
