package prose

import (
	"strconv"
	"strings"

	"glassnet/internal/paint"
)

// These are shares of the font size.
const paragraphGap, leading = 0.6, 0.26

// Formulas are set a little larger than words, as italics look smaller.
const inlineGrowth, displayGrowth = 0.5, 1

// column sets blocks one below another. Its page's baseline is its top edge.
type column struct {
	setter
	page box
	room float32
	size uint8
}

// inner returns an empty column for an item or a cell.
func (c *column) inner(room float32) column {
	return column{setter: c.setter, room: room, size: c.size}
}

func (c *column) addText(text Text) {
	for i, block := range text {
		if i > 0 {
			c.page.below += paragraphGap * float32(c.size)
		}
		switch block.Kind {
		case Paragraph:
			c.addSpans(block.Spans, paint.Regular)
		case Heading:
			c.addSpans(block.Spans, paint.Bold)
		case Display:
			c.addDisplay(block.Spans[0].Math)
		case Code:
			c.addCode(block.Code)
		case List:
			c.addList(block)
		case Table:
			c.addTable(block.Rows)
		}
	}
}

func (c *column) addLine(line box, x float32) {
	size := float32(c.size)
	baseline := c.page.below + max(line.above, ascent*size) + leading*size
	c.page.put(line, x, paint.Round(baseline))
	c.page.below += leading * size
}

func (c *column) addCenteredLine(line box) {
	c.addLine(line, max(paint.Round((c.room-line.width)/2), 0))
}

// overflows reports whether a piece must start a new line.
func (c *column) overflows(line, piece box) bool {
	return line.width > 0 && line.width+piece.width > c.room
}

func (c *column) addSpans(spans Spans, weight paint.Weight) {
	c.addWords(splitWords(c.setter, spans, paint.Font{Size: c.size, Weight: weight}, c.room), 0, 0)
}

// addWords indents the first line and the others each by so much.
func (c *column) addWords(words []word, firstIndent, otherIndent float32) {
	line := box{width: firstIndent}
	for _, word := range words {
		if len(line.marks) > 0 && c.overflows(line, word.box) {
			c.addLine(line, 0)
			line = box{width: otherIndent}
		}
		line.append(word.box)
		line.width += word.space
	}
	c.addLine(line, 0)
}

// addDisplay centres a formula. One that is too wide breaks before a relation, and then shrinks.
func (c *column) addDisplay(formula *Node) {
	var line box
	for _, side := range sides(formula) {
		piece := c.formula(side, float32(c.size)+displayGrowth, false)
		for smaller := float32(c.size); piece.width > c.room && smaller >= smallestFont; smaller-- {
			piece = c.formula(side, smaller, false)
		}
		if c.overflows(line, piece) {
			c.addCenteredLine(line)
			line = box{}
		}
		line.append(piece)
	}
	c.addCenteredLine(line)
}

// sides cuts a row before each relation, or run of them.
func sides(row *Node) []*Node {
	var all []*Node
	for i, part := range row.Parts {
		if i == 0 || part.Kind == Relation && row.Parts[i-1].Kind != Relation {
			all = append(all, &Node{Kind: Row})
		}
		side := all[len(all)-1]
		side.Parts = append(side.Parts, part)
	}
	return all
}

// addCode keeps each line's indent, and indents the rest of a line that is too long further.
func (c *column) addCode(code string) {
	const padding, indentPerSpace, hangingIndent = 8, 4, 20
	lines := c.inner(c.room - 2*padding)
	lines.size--
	for line := range strings.SplitSeq(strings.ReplaceAll(code, "\t", "    "), "\n") {
		rest := strings.TrimLeft(line, " ")
		indent := min(indentPerSpace*float32(len(line)-len(rest)), lines.room/2)
		words := splitWords(c.setter, Spans{{Words: rest}}, paint.Font{Size: lines.size}, lines.room-indent-hangingIndent)
		lines.addWords(words, indent, indent+hangingIndent)
	}
	shade := paint.Rect{Y: paint.Round(c.page.below), W: c.room, H: paint.Round(lines.page.below) + padding}
	c.page.shades = append(c.page.shades, shade)
	c.page.put(lines.page, padding, shade.Y+padding/2)
	c.page.below = shade.Bottom()
}

func (c *column) addList(list Block) {
	const indentShare, itemGap = 1.5, 2
	indent := paint.Round(indentShare * float32(c.size))
	for i, text := range list.Items {
		marker := "•"
		if list.Numbered {
			marker = strconv.Itoa(list.Start+i) + "."
		}
		margin := c.inner(indent)
		margin.addLine(c.words(marker, paint.Font{Size: c.size}), 0)
		item := c.inner(c.room - indent)
		item.addText(text)
		top := paint.Round(c.page.below)
		c.page.put(margin.page, 0, top)
		c.page.put(item.page, indent, top)
		c.page.below += itemGap
	}
}

func (c *column) addTable(rows [][]Spans) {
	const columnGap, ruleGap = 12, 2
	widths := c.columnWidths(rows, columnGap)
	weight := paint.Bold
	for i, row := range rows {
		top := paint.Round(c.page.below)
		var x float32
		for j, spans := range row {
			cell := c.inner(widths[j])
			cell.addSpans(spans, weight)
			c.page.put(cell.page, x, top)
			x += widths[j] + columnGap
		}
		c.page.below += ruleGap
		if i == 0 {
			y := paint.Round(c.page.below)
			c.page.stroke(paint.Point{Y: y}, paint.Point{X: x - columnGap, Y: y})
			c.page.below += 2 * ruleGap
		}
		weight = paint.Regular
	}
}

// columnWidths gives each column what it needs for one line, where that is no more than an equal share.
// The wider ones divide the rest by their needs.
func (c *column) columnWidths(rows [][]Spans, gap float32) []float32 {
	widths := make([]float32, len(rows[0]))
	for _, row := range rows {
		for j, spans := range row {
			cell := c.inner(c.room)
			cell.addSpans(spans, paint.Bold)
			widths[j] = max(widths[j], paint.Round(cell.page.width)+1)
		}
	}
	spare := max(c.room-gap*float32(len(widths)-1), 0)
	share := spare / float32(len(widths))
	var needed float32
	for _, width := range widths {
		if width > share {
			needed += width
		} else {
			spare -= width
		}
	}
	for j, width := range widths {
		if width > share {
			widths[j] = min(width, spare*width/needed)
		}
	}
	return widths
}
