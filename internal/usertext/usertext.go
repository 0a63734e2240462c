// Package usertext tidies the names and lists that people type, and repeats their text safely in a message.
package usertext

import (
	"strconv"
	"strings"
	"unicode"
)

const (
	// MaxListItems is the most that a list may have.
	MaxListItems = 200
	// MaxQuoted is how many characters of a text a message repeats.
	MaxQuoted = 40
)

// Fold removes what never matters in a name or a value: letter case and the spaces round it.
func Fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// Key returns the name of a setting or of a file's key in its usual spelling, with hyphens for underscores.
func Key(name string) string { return strings.ReplaceAll(Fold(name), "_", "-") }

// IsName reports whether text has only small letters, digits, hyphens and underscores.
func IsName(text string) bool {
	return strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// List reads a list with commas or spaces, in brackets or not. It stops one item past [MaxListItems].
func List(text string) []string {
	var items []string
	isGap := func(r rune) bool { return r == ',' || r == '，' || unicode.IsSpace(r) }
	for item := range strings.FieldsFuncSeq(strings.Trim(text, "[]"), isGap) {
		items = append(items, item)
		if len(items) > MaxListItems {
			break
		}
	}
	return items
}

// Bool reads one of the spellings of true and false.
func Bool(text string) (value, ok bool) {
	switch Fold(text) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

// Quote makes a text safe and short enough to repeat in a message.
func Quote(text string) string {
	characters := 0
	for at := range text {
		if characters == MaxQuoted {
			return strconv.Quote(text[:at] + "…")
		}
		characters++
	}
	return strconv.Quote(text)
}

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")

// QuoteName quotes the whole of a name, with a space for each line break, such as a spreadsheet's header may have.
func QuoteName(name string) string { return strconv.Quote(lineBreaks.Replace(name)) }

// QuoteList lists the first of some names, so that none can steer a terminal.
func QuoteList(names []string) string {
	const maxListed = 12
	var list []string
	for _, name := range names[:min(len(names), maxListed)] {
		list = append(list, QuoteName(name))
	}
	if len(names) > maxListed {
		list = append(list, "…")
	}
	return strings.Join(list, ", ")
}
