package plaintext

import "unicode/utf8"

// Legible returns a short name as text. One that is not UTF-8 is taken to come from a Chinese Windows.
func Legible(name []byte) string {
	if utf8.Valid(name) {
		return string(name)
	}
	text, _ := Recode(name, "gb18030") // The encoding is known, and a byte that it lacks becomes U+FFFD.
	return string(text)
}
