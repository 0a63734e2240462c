package data

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// MaxNameLength limits the characters in the name of a class or a column.
const MaxNameLength = 200

// ShortenName returns as much of a text as a name may hold.
func ShortenName(text string) string {
	if len(text) <= MaxNameLength || utf8.RuneCountInString(text) <= MaxNameLength {
		return text
	}
	return string([]rune(text)[:MaxNameLength])
}

// CheckClassName refuses a name that is blank, too long, or among those taken.
func CheckClassName(name string, taken []string) error {
	if strings.TrimSpace(name) == "" || !utf8.ValidString(name) || utf8.RuneCountInString(name) > MaxNameLength {
		return words.Errorf("scene.bad-class-name", MaxNameLength)
	}
	if slices.Contains(taken, name) {
		return words.Errorf("scene.class-name-taken", usertext.Quote(name))
	}
	return nil
}

// FreeClassName returns the first of A to Z, A2 to Z2 and so on that no class is called.
func (s *Set) FreeClassName() string {
	const letters = 26
	for place := 0; ; place++ {
		name := string(rune('A' + place%letters))
		if place >= letters {
			name += strconv.Itoa(place/letters + 1)
		}
		if !slices.Contains(s.Classes, name) {
			return name
		}
	}
}

func defaultColumns(dims int) []string {
	if dims <= 2 {
		return []string{"x", "y"}[:dims]
	}
	names := make([]string, dims)
	for i := range names {
		names[i] = "x" + strconv.Itoa(i+1)
	}
	return names
}
