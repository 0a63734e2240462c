package table

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/table/category"
	"glassnet/internal/table/heading"
	"glassnet/internal/words"
)

// lastWord returns "" for a column that the file does not name.
func (c *Column) lastWord() string {
	if !c.named {
		return ""
	}
	return heading.LastWord(c.Name)
}

func (c *Column) endsIn(list []string) bool { return slices.Contains(list, c.lastWord()) }

// isCalled reports whether the whole name is in the list, also as in "class_id".
func (c *Column) isCalled(list []string) bool {
	return c.named && slices.Contains(list, strings.TrimSuffix(strings.ToLower(c.Name), "_id"))
}

func (c *Column) namedAsClass() bool {
	return c.endsIn(heading.ClassWords) || c.isCalled(heading.ClassWords) || c.endsIn(heading.GroupWords) || c.isCalled(heading.GroupWords)
}

func (c *Column) namedAsLabel() bool {
	return c.namedAsClass() || c.endsIn(heading.TargetWords) || c.isCalled(heading.TargetWords)
}

func (c *Column) namedAsIndex() bool {
	return c.endsIn(heading.IndexWords) || strings.HasPrefix(c.Name, "Unnamed: 0")
}

// nameColumns gives each column a name that no other has.
func nameColumns(l *layout) []Column {
	columns := make([]Column, len(l.names))
	taken := map[string]bool{}
	for i, written := range l.names {
		name := category.Tidied(written)
		if name == "" {
			name = "column " + strconv.Itoa(i+1)
		}
		for first, copies := name, 2; taken[name]; copies++ {
			suffix := " (" + strconv.Itoa(copies) + ")"
			name = lastLetters(first + suffix)
		}
		taken[name] = true
		columns[i] = Column{Name: name, named: written != "", headedUnit: bareUnit(cellAt(l.units, i))}
		columns[i].spellings.places = map[string]int{}
		if columns[i].headedUnit == "" {
			columns[i].headedUnit = unitInName(name)
		}
	}
	return columns
}

// lastLetters shortens a name from its start.
func lastLetters(name string) string {
	letters := []rune(name)
	return string(letters[len(letters)-len([]rune(data.ShortenName(name))):])
}

// bareUnit returns a cell of a row of units without its brackets. A dash is no unit.
func bareUnit(cell string) string { return category.Tidied(strings.Trim(cell, "()[]- ")) }

// unitInName returns the "mm" of "Length (mm)".
func unitInName(name string) string {
	bracket := strings.LastIndexAny(name, "([")
	if bracket < 1 || !isUnit(bareUnit(name[bracket:])) {
		return ""
	}
	return bareUnit(name[bracket:])
}

// sameName overlooks letter case, wrapped lines, how accents are stored, and the mark that a header may have lost as a comment's.
func sameName(a, b string) bool {
	plain := func(name string) string {
		oneLine := strings.Join(strings.Fields(name), " ")
		return strings.TrimLeft(number.Narrow(category.Tidied(oneLine)), "#%/ ")
	}
	return strings.EqualFold(plain(a), plain(b)) && (plain(a) != "" || a == b)
}

// Named returns the column of that name, in any letter case, or -1.
func (t *Table) Named(name string) int {
	if exact := slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name == name }); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(t.Columns, func(c Column) bool { return sameName(c.Name, name) })
}

// Find returns the column of a name, or of a number from 1.
func (t *Table) Find(name string) (int, error) {
	const maxListed = 30
	if column := t.Named(name); column >= 0 {
		return column, nil
	}
	if place, _ := strconv.Atoi(strings.TrimSpace(name)); place >= 1 && place <= len(t.Columns) {
		return place - 1, nil
	}
	var names []string
	for i := range min(len(t.Columns), maxListed) {
		names = append(names, t.quotedName(i))
	}
	return 0, words.Errorf("table.no-such-column", strconv.Quote(name), strings.Join(names, ", "), len(t.Columns))
}

// FindAll returns the columns of a list with commas. Each item is a name, a number from 1, or a range such as 1-100.
// It also returns those that came from a range.
func (t *Table) FindAll(list string) (columns, ranged []int, err error) {
	if whole := t.Named(list); whole >= 0 && list != "" {
		return []int{whole}, nil, nil // The name may have a comma.
	}
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '，' }) {
		column, err := t.Find(item)
		if err == nil {
			columns = append(columns, column)
			continue
		}
		from, to, _ := strings.Cut(strings.ReplaceAll(item, "–", "-"), "-")
		first, firstErr := t.Find(from)
		last, lastErr := t.Find(to)
		if firstErr != nil || lastErr != nil || first > last {
			return nil, nil, err
		}
		for column := first; column <= last; column++ {
			columns = append(columns, column)
			ranged = append(ranged, column)
		}
	}
	return columns, ranged, nil
}

// FileName returns a file's name as a set can hold it.
func FileName(name string) string { return data.ShortenName(strings.ToValidUTF8(name, "?")) }

// Names returns those of some columns.
func (t *Table) Names(columns []int) []string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = t.Columns[column].Name
	}
	return names
}
