package scene

import (
	"net/url"
	"slices"
	"strings"

	"glassnet/internal/words"
)

// strayPunctuation is what the sentence round a link leaves stuck to its end.
const strayPunctuation = " \t\r\n.,;:!?)]}>\"'`*。，；：！？）」”’"

// fragment is the keys and values after a link's #, in their order.
type fragment []Change

// get returns a key's last value.
func (f fragment) get(key string) (string, bool) {
	for _, field := range slices.Backward(f) {
		if strings.EqualFold(field.Name, key) {
			return field.Value, true
		}
	}
	return "", false
}

// IsLink reports whether text looks like a link or a fragment, rather than a scene or a table.
func IsLink(text string) bool {
	start, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	start = start[:min(len(start), MaxLinkBytes)]
	if strings.HasPrefix(start, "{") {
		return false
	}
	if _, rest, found := strings.Cut(start, "#"); found && !strings.Contains(start, "://") {
		start = rest
	}
	key, _, assigns := strings.Cut(start, "=")
	return strings.Contains(start, "://") || assigns && key != "" && !strings.ContainsFunc(fold(key), isNotOfAName)
}

func parseFragment(link string) (fragment, error) {
	link = strings.TrimSpace(link)
	if len(link) > MaxLinkBytes {
		return nil, words.Errorf("link.too-long", MaxLinkBytes>>10)
	}
	_, text, found := strings.Cut(link, "#")
	if !found && !strings.Contains(link, "://") {
		text = link
	}
	for strings.Contains(text, "&amp;") {
		text = strings.ReplaceAll(text, "&amp;", "&")
	}
	var fields fragment
	for field := range strings.SplitSeq(strings.TrimRight(text, strayPunctuation), "&") {
		if key, value, _ := strings.Cut(field, "="); key != "" {
			fields = append(fields, Change{unescape(key), unescape(value)})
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
