// Package words looks up every text that a user reads, errors included.
//
// A text marks the places of its arguments as {0}, {1} and so on.
package words

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"glassnet/assets"
)

var table = sync.OnceValue(func() map[string]string {
	texts := map[string]string{}
	// The files are compiled in and tested, so only a broken build can fail here.
	names, _ := fs.Glob(assets.Strings, "strings/en/*.json")
	for _, name := range names {
		content, _ := assets.Strings.ReadFile(name)
		if err := json.Unmarshal(content, &texts); err != nil {
			panic(fmt.Sprintf("%s: %v", name, err))
		}
	}
	return texts
})

// Has reports whether the table has a text for key.
func Has(key string) bool {
	_, found := table()[key]
	return found
}

// Get returns the text for key, or the key itself where there is none.
func Get(key string) string {
	if text, found := table()[key]; found {
		return text
	}
	return key
}

// Append appends the text for key, with its arguments in their places, and allocates only to grow dst.
func Append(dst []byte, key string, args ...string) []byte {
	text := Get(key)
	for {
		open := strings.IndexByte(text, '{')
		if open < 0 || open+2 >= len(text) {
			return append(dst, text...)
		}
		if index := int(text[open+1] - '0'); index < len(args) && text[open+2] == '}' {
			dst = append(append(dst, text[:open]...), args[index]...)
			text = text[open+3:]
		} else {
			dst = append(dst, text[:open+1]...)
			text = text[open+1:]
		}
	}
}

// Format returns the text for key, with its arguments printed as fmt.Sprint does.
func Format(key string, args ...any) string {
	printed := make([]string, len(args))
	for i, arg := range args {
		printed[i] = fmt.Sprint(arg)
	}
	return string(Append(nil, key, printed...))
}

// Error is a refusal or warning meant for the user. Tests and callers tell them apart by Key.
type Error struct {
	Key  string
	Args []any
}

// Errorf returns an *Error. An argument may itself be an error.
func Errorf(key string, args ...any) error { return &Error{Key: key, Args: args} }

func (e *Error) Error() string { return Format(e.Key, e.Args...) }
