// Package assets holds the files that are compiled into Glassnet.
package assets

import "embed"

// Strings holds the string table: strings/LANGUAGE/AREA.json, each a flat object from key to text.
//
//go:embed strings
var Strings embed.FS

// Inter, in the three weights that the screens use.
var (
	//go:embed fonts/Inter-Regular.otf
	FontRegular []byte
	//go:embed fonts/Inter-Medium.otf
	FontMedium []byte
	//go:embed fonts/Inter-Bold.otf
	FontBold []byte
)
