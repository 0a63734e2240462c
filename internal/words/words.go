// Package words looks up every text that a user reads, errors included.
//
// A text marks the places of its arguments as {0}, {1} and so on.
package words

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"glassnet/assets"
)

// Languages are those that the table has.
var Languages = []string{"en", "zh"}

var (
	tables   = [...]func() map[string]string{load("en"), load("zh")}
	language atomic.Int32
)

func load(language string) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		texts := map[string]string{}
		// The files are compiled in and tested, so only a broken build can fail here.
		names, _ := fs.Glob(assets.Strings, "strings/"+language+"/*.json")
		for _, name := range names {
			content, _ := assets.Strings.ReadFile(name)
			if err := json.Unmarshal(content, &texts); err != nil {
				panic(fmt.Sprintf("%s: %v", name, err))
			}
		}
		return texts
	})
}

func table() map[string]string { return tables[language.Load()]() }

// Match returns the language for a tag or a locale, such as zh-CN or zh_TW.UTF-8. It is English for any other.
func Match(tag string) string {
	if strings.HasPrefix(strings.ToLower(tag), "zh") {
		return "zh"
	}
	return "en"
}

// Locale returns the one that the environment names for messages, or "".
func Locale() string { return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")) }

// Use makes all texts follow a tag or a locale from now on.
func Use(tag string) { language.Store(int32(slices.Index(Languages, Match(tag)))) }

// Language returns the one in use.
func Language() string { return Languages[language.Load()] }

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
