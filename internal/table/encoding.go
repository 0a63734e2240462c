//go:build !js

package table

import (
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/unicode/norm"
)

// recode turns text in an encoding that browsers know by this name into UTF-8.
func recode(content []byte, name string) ([]byte, error) {
	known, err := htmlindex.Get(name)
	if err != nil {
		return nil, err
	}
	return known.NewDecoder().Bytes(content)
}

// composed returns text in Unicode's normal form C.
func composed(text string) string { return norm.NFC.String(text) }
