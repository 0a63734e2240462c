package words

import "sync/atomic"

var current atomic.Int32

// Use sets the language of the functions below.
func Use(tag string) { current.Store(int32(Match(tag))) }

// Current returns the language that Use has set.
func Current() Language { return Language(current.Load()) }

// Has is [Language.Has] in the current language.
func Has(key string) bool { return Current().Has(key) }

// Get is [Language.Get] in the current language.
func Get(key string) string { return Current().Get(key) }

// Append is [Language.Append] in the current language.
func Append(dst []byte, key string, args ...string) []byte { return Current().Append(dst, key, args...) }

// Format is [Language.Format] in the current language.
func Format(key string, args ...any) string { return Current().Format(key, args...) }

func (e *Error) Error() string { return Current().Explain(e) }
