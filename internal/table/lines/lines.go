// Package lines tells the user which rows of a file a warning is about.
package lines

import (
	"strconv"
	"strings"
)

const maxListed = 20

// List counts rows, and keeps the lines of the first.
type List struct {
	Count  int
	listed []string
}

// Add counts the row on a line.
func (l *List) Add(line int) {
	l.Count++
	if l.Count <= maxListed {
		l.listed = append(l.listed, strconv.Itoa(line))
	}
}

// String ends in dots if there are more rows than it names.
func (l *List) String() string {
	if l.Count > len(l.listed) {
		return strings.Join(l.listed, ", ") + "…"
	}
	return strings.Join(l.listed, ", ")
}
