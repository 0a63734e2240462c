package workbook

import (
	"bytes"
	"slices"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// lastRow is the last that a sheet can have.
const lastRow = 1 << 20

// Sheet reads a sheet as comma-separated text, with each row on the line of its number.
type Sheet struct {
	book    *Book
	scanner *scanner
	// pending is the text that has not been read yet, and written counts all so far.
	pending bytes.Buffer
	written int

	// line and column are where the text stands, from 1 and from 0.
	line, column int
	// row is the number of the one that is being read.
	row  int
	cell cell
	rich richText
}

// cell is the one that is being read.
type cell struct {
	column int
	kind   byte // see kindOf
	shown  shownAs
	value  []byte
}

// Open begins to read the sheet of a name from [Book.Names].
func (b *Book) Open(name string) *Sheet {
	entry := b.sheets[slices.IndexFunc(b.sheets, func(sheet sheetEntry) bool { return sheet.name == name })]
	return &Sheet{book: b, scanner: b.scanner(entry.file), line: 1}
}

// Progress returns the share of the sheet that has been read.
func (s *Sheet) Progress() float32 { return float32(s.scanner.read) / float32(max(s.scanner.size, 1)) }

func (s *Sheet) Read(room []byte) (int, error) {
	for s.pending.Len() < len(room) && s.scanner.next() {
		s.takeTag()
	}
	if s.pending.Len() == 0 {
		return 0, s.scanner.err
	}
	n, _ := s.pending.Read(room) // It is not empty.
	s.written += n
	if s.written > data.MaxFileBytes { // One shared text may stand in millions of cells.
		return 0, errTooLarge
	}
	return n, nil
}

func (s *Sheet) takeTag() {
	tag := s.scanner
	switch {
	case tag.opens("row"):
		s.beginRow()
	case tag.opens("c"):
		s.beginCell()
	case tag.closes("v"):
		s.cell.value = tag.appendText(s.cell.value)
	case tag.closes("c"):
		s.endCell()
	default:
		s.cell.value = s.rich.take(s.cell.value, tag)
	}
	if len(s.cell.value) > longestPiece {
		tag.err = errOverlong
	}
}

func (s *Sheet) beginRow() {
	s.row = max(min(whole(s.scanner.rawAttribute("r")), lastRow), s.row+1)
	for ; s.line < s.row; s.line++ {
		s.pending.WriteByte('\n')
	}
	s.column = 0
	s.cell.column = -1
}

// The kinds of cell.
const (
	numberCell = iota
	sharedCell
	truthCell
	textCell
)

func kindOf(attribute []byte) byte {
	switch string(attribute) {
	case "", "n":
		return numberCell
	case "s":
		return sharedCell
	case "b":
		return truthCell
	}
	return textCell
}

func (s *Sheet) beginCell() {
	style := whole(s.scanner.rawAttribute("s"))
	s.cell = cell{
		column: max(columnOf(s.scanner.rawAttribute("r")), s.cell.column+1),
		kind:   kindOf(s.scanner.rawAttribute("t")),
		shown:  s.book.shownBy(style),
		value:  s.cell.value[:0],
	}
}

// columnOf returns 27 for "AB12", and -1 where there are no letters.
func columnOf(reference []byte) int {
	const letters = 26
	column := 0
	for _, b := range reference {
		if b < 'A' || b > 'Z' || column > data.MaxInputs {
			break
		}
		column = letters*column + int(b-'A') + 1
	}
	return column - 1
}

// whole returns 0 for what is no number.
func whole(digits []byte) int {
	if len(digits) == 0 {
		return 0
	}
	n, _ := strconv.Atoi(string(digits))
	return n
}

func (s *Sheet) endCell() {
	value := bytes.TrimSpace(s.cell.value)
	if len(value) == 0 {
		return
	}
	if s.cell.column >= data.MaxInputs {
		s.scanner.err = words.Errorf("table.too-many-columns", data.MaxInputs)
		return
	}
	for ; s.column < s.cell.column; s.column++ {
		s.pending.WriteByte(Separator)
	}
	switch {
	case s.cell.kind == sharedCell:
		s.writeText(s.book.text(whole(value)))
	case s.cell.kind == truthCell:
		s.pending.WriteString(strconv.FormatBool(string(value) != "0"))
	case s.cell.kind == numberCell && s.cell.shown != asNumber:
		s.writeText(s.book.appendDays(nil, value, s.cell.shown))
	default:
		s.writeText(value)
	}
	s.cell.value = s.cell.value[:0]
}

// writeText quotes a cell where it must, and keeps it on one line.
func (s *Sheet) writeText(text []byte) {
	const storedReturn = "_x000D_"
	if !bytes.ContainsAny(text, ",\"\n\r_") {
		s.pending.Write(text)
		return
	}
	s.pending.WriteByte('"')
	for _, b := range bytes.ReplaceAll(text, []byte(storedReturn), nil) {
		switch b {
		case '"':
			s.pending.WriteString(`""`)
		case '\n', '\r':
			s.pending.WriteByte(' ')
		default:
			s.pending.WriteByte(b)
		}
	}
	s.pending.WriteByte('"')
}
