package onefile

import (
	"bytes"
	"encoding/ascii85"
	"slices"
)

// lineLength is below the 998 characters that a line of a mail may have.
const lineLength = 960

// element returns a file as the page holds it: in Ascii85, which adds a quarter where Base64 would add a third.
// A tilde stands for "<", so that nothing in a file can end its element.
func element(name string, content []byte) []byte {
	letters := make([]byte, ascii85.MaxEncodedLen(len(content)))
	letters = letters[:ascii85.Encode(letters, content)]
	letters = bytes.ReplaceAll(letters, []byte("<"), []byte("~"))

	var text bytes.Buffer
	text.Grow(len(letters) + len(letters)/lineLength)
	text.WriteString(`<script type="text/plain" data-file="` + name + `">` + "\n")
	for line := range slices.Chunk(letters, lineLength) {
		text.Write(line)
		text.WriteByte('\n')
	}
	text.WriteString("</script>\n")
	return text.Bytes()
}
