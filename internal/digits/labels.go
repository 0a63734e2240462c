package digits

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/words"
)

// labelList gathers the labels of a table.
type labelList struct {
	names   []string // in the order in which they came
	indices []byte
}

func (l *labelList) add(cell []byte) error {
	name := plaintext.Legible(cell)
	if number, isNumber := parseNumber(cell); isNumber {
		name = strconv.FormatFloat(number, 'f', -1, 64) // NumPy writes even whole numbers with an exponent.
	}
	index := slices.Index(l.names, name)
	if index < 0 {
		if len(l.names) == data.MaxClasses {
			return errTooManyClasses
		}
		if err := data.CheckClassName(name, nil); err != nil {
			return err
		}
		index = len(l.names)
		l.names = append(l.names, name)
	}
	l.indices = append(l.indices, byte(index))
	return nil
}

var errTooManyClasses = words.Errorf("digits.labels", data.MaxClasses)

// result returns the labels as a [Part] has them: as they are where all are small numbers, and else with their names.
func (l *labelList) result() (labels []byte, classes []string) {
	var numbers []byte
	for _, name := range l.names {
		number, err := strconv.ParseUint(name, 10, 8)
		if err != nil {
			return l.indices, l.names
		}
		numbers = append(numbers, byte(number))
	}
	for i, index := range l.indices {
		l.indices[i] = numbers[index]
	}
	return l.indices, nil
}

// className returns what one of a part's labels stands for.
func (p *Part) className(label byte) string {
	if p.Classes != nil {
		return p.Classes[label]
	}
	return strconv.Itoa(int(label))
}

// usedLabels returns each label that occurs, once.
func (p *Part) usedLabels() (used []byte) {
	var seen [math.MaxUint8 + 1]bool
	for _, label := range p.Labels {
		if !seen[label] {
			seen[label] = true
			used = append(used, label)
		}
	}
	return used
}

// classesOf returns the classes that occur in some parts: all ten digits where each is one, and else numbers
// by their size and then names by the alphabet.
func classesOf(parts ...*Part) []string {
	var names []string
	for _, part := range parts {
		for _, label := range part.usedLabels() {
			names = append(names, part.className(label))
		}
	}
	if isWithin(names, data.Digits) {
		return data.Digits
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(numberOrLast(a), numberOrLast(b)), cmp.Compare(a, b)) })
	return slices.Compact(names)
}

func isWithin(names, others []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(others, name) })
}

func numberOrLast(name string) float64 {
	if number, isNumber := parseNumber([]byte(name)); isNumber {
		return number
	}
	return math.Inf(1)
}

// indicesIn returns the index of each image's class, among classes that include them all.
func (p *Part) indicesIn(classes []string) []byte {
	var indexOf [math.MaxUint8 + 1]byte
	for _, label := range p.usedLabels() {
		indexOf[label] = byte(slices.Index(classes, p.className(label)))
	}
	indices := make([]byte, len(p.Labels))
	for i, label := range p.Labels {
		indices[i] = indexOf[label]
	}
	return indices
}
