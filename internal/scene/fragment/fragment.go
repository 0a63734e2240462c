// Package fragment reads the keys and values after a link's #, however the link was passed around.
package fragment

import (
	"net/url"
	"slices"
	"strings"

	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// MaxBytes limits a whole link.
const MaxBytes = 64 << 10

// strayPunctuation is what the sentence round a link leaves stuck to its end.
const strayPunctuation = " \t\r\n.,;:!?)]}>\"'`*。，；：！？）」”’"

// Field is a key and its value.
type Field struct{ Name, Value string }

// Fields are those of a fragment, in their order.
type Fields []Field

// Get returns a key's last value.
func (f Fields) Get(name string) (value string, given bool) {
	for _, field := range slices.Backward(f) {
		if strings.EqualFold(field.Name, name) {
			return field.Value, true
		}
	}
	return "", false
}

// IsLink reports whether text looks like a link or a fragment, rather than a scene or a table.
func IsLink(text string) bool {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	line = line[:min(len(line), MaxBytes)]
	if strings.HasPrefix(line, "{") {
		return false
	}
	if strings.ContainsRune(line, 0) {
		return false // A binary file, such as a workbook, may have addresses inside it.
	}
	if strings.Contains(line, "://") {
		return true
	}
	if _, afterMark, found := strings.Cut(line, "#"); found {
		line = afterMark
	}
	key, _, hasValue := strings.Cut(line, "=")
	return hasValue && key != "" && usertext.IsName(usertext.Fold(key))
}

// Parse reads a link, or just its fragment.
func Parse(link string) (Fields, error) {
	link = strings.TrimSpace(link)
	if len(link) > MaxBytes {
		return nil, words.Errorf("link.too-long", MaxBytes>>10)
	}
	_, text, found := strings.Cut(link, "#")
	if !found && !strings.Contains(link, "://") {
		text = link
	}
	for strings.Contains(text, "&amp;") {
		text = strings.ReplaceAll(text, "&amp;", "&")
	}
	var fields Fields
	for field := range strings.SplitSeq(strings.TrimRight(text, strayPunctuation), "&") {
		if name, value, _ := strings.Cut(field, "="); name != "" {
			fields = append(fields, Field{Name: unescape(name), Value: unescape(value)})
		}
	}
	if len(fields) == 0 {
		return nil, words.Errorf("link.empty")
	}
	return fields, nil
}

// unescape leaves a broken escape as it is, for the setting to refuse by name.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	return strings.TrimSpace(text)
}
