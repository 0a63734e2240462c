//go:build !js

package plaintext

import (
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/unicode/norm"
)

// Recode turns text in an encoding that browsers know by this name into UTF-8.
func Recode(content []byte, name string) ([]byte, error) {
	known, err := htmlindex.Get(name)
	if err != nil {
		return nil, err
	}
	return known.NewDecoder().Bytes(content)
}

// Composed returns text in Unicode's normal form C.
func Composed(text string) string { return norm.NFC.String(text) }
