// Package words looks up every text that a user reads, errors included.
//
// A text marks the places of its arguments as {0}, {1} and so on. A plural's ending is left out
// after a 1, as in "{0} point{0:s}". Code below the screens knows no language:
// it returns an [Error], which whoever shows it puts into words with [Language.Explain].
package words

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"

	"glassnet/assets"
)

// Language is one of those that the string table has. Its zero value is English.
type Language uint8

// The languages.
const (
	English Language = iota
	Chinese
)

// Languages lists them all.
var Languages = []Language{English, Chinese}

var (
	tags   = [...]string{English: "en", Chinese: "zh"}
	tables = [...]func() map[string]string{English: load(English), Chinese: load(Chinese)}
)

func load(language Language) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		texts := map[string]string{}
		// The files are compiled in and tested, so only a broken build can fail here.
		names, _ := fs.Glob(assets.Strings, "strings/"+language.String()+"/*.json")
		for _, name := range names {
			content, _ := assets.Strings.ReadFile(name)
			if err := json.Unmarshal(content, &texts); err != nil {
				panic(fmt.Sprintf("%s: %v", name, err))
			}
		}
		return texts
	})
}

// Match returns the language for a tag or a locale, such as zh-CN or zh_TW.UTF-8. It is English for any other.
func Match(tag string) Language {
	if strings.HasPrefix(strings.ToLower(tag), Chinese.String()) {
		return Chinese
	}
	return English
}

// Locale returns the one that the environment names for messages, or "".
func Locale() string { return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")) }

// String returns the language's tag.
func (l Language) String() string { return tags[l] }

// Has reports whether the table has a text for key.
func (l Language) Has(key string) bool {
	_, found := tables[l]()[key]
	return found
}

// Get returns the text for key, or the key itself where there is none.
func (l Language) Get(key string) string {
	if text, found := tables[l]()[key]; found {
		return text
	}
	return key
}

// Append appends the text for key, with its arguments in their places, and allocates only to grow dst.
func (l Language) Append(dst []byte, key string, args ...string) []byte {
	text := l.Get(key)
	for {
		before, after, found := strings.Cut(text, "{")
		dst = append(dst, before...)
		if !found {
			return dst
		}
		place, rest, closed := strings.Cut(after, "}")
		if filling, isPlace := fill(place, args); closed && isPlace {
			dst = append(dst, filling...)
			text = rest
		} else {
			dst = append(dst, '{')
			text = after
		}
	}
}

// fill returns what stands for a place, which is given without its braces.
func fill(place string, args []string) (filling string, isPlace bool) {
	digit, ending, isEnding := strings.Cut(place, ":")
	if len(digit) != 1 || digit < "0" || digit > "9" || int(digit[0]-'0') >= len(args) {
		return "", false
	}
	argument := args[digit[0]-'0']
	switch {
	case !isEnding:
		return argument, true
	case argument == "1":
		return "", true
	}
	return ending, true
}

// Format returns the text for key. An argument that is an error is explained, and any other printed as fmt.Sprint does.
func (l Language) Format(key string, args ...any) string {
	printed := make([]string, len(args))
	for i, arg := range args {
		if err, isError := arg.(error); isError {
			printed[i] = l.Explain(err)
		} else {
			printed[i] = fmt.Sprint(arg)
		}
	}
	return string(l.Append(nil, key, printed...))
}

// Join makes one text of several. The text for key joins two of them.
func (l Language) Join(key string, parts []string) string {
	if len(parts) == 0 {
		return ""
	}
	list := parts[0]
	for _, part := range parts[1:] {
		list = l.Format(key, list, part)
	}
	return list
}

// Sentences makes a paragraph of whole sentences. Chinese has no space between them.
func (l Language) Sentences(sentences []string) string {
	if l == Chinese {
		return strings.Join(sentences, "")
	}
	return strings.Join(sentences, " ")
}

// Explain puts an error into this language, if it is or wraps an [Error]. Any other keeps its own text.
func (l Language) Explain(err error) string {
	if ours, found := errors.AsType[*Error](err); found {
		return l.Format(ours.Key, ours.Args...)
	}
	return err.Error()
}

// Error is a refusal, warning or note meant for the user. Tests and callers tell them apart by Key.
type Error struct {
	Key  string
	Args []any
}

// Errorf returns an *Error. An argument may itself be an error.
func Errorf(key string, args ...any) error { return &Error{Key: key, Args: args} }

// Error returns the English text. What a user reads goes through [Language.Explain].
func (e *Error) Error() string { return English.Explain(e) }
