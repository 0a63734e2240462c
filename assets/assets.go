// Package assets holds the files that are compiled into Glassnet.
package assets

import "embed"

// Strings holds the string table: strings/LANGUAGE/AREA.json, each a flat object from key to text.
//
//go:embed strings
var Strings embed.FS

// Lessons holds the course: lessons/LANGUAGE/NUMBER.md.
//
//go:embed lessons/*/*.md
var Lessons embed.FS

// Script is the NumPy network that the last lesson builds.
//
//go:embed lessons/network.py
var Script []byte

// Penguins is a CSV file; data/LICENSE credits it.
//
//go:embed data/penguins.csv
var Penguins string

// Inter, in the faces that the screens use.
var (
	//go:embed fonts/Inter-Regular.otf
	FontRegular []byte
	//go:embed fonts/Inter-Medium.otf
	FontMedium []byte
	//go:embed fonts/Inter-Bold.otf
	FontBold []byte
	//go:embed fonts/Inter-Italic.otf
	FontItalic []byte
)

// The page never refers to these, so the linker leaves them out of its download.
var (
	// FontChinese draws what Inter lacks. The page leaves that to the browser's fonts.
	//
	//go:embed fonts/NotoSansSC-Regular.otf
	FontChinese []byte
	// Icon is the window's, as a PNG.
	//
	//go:embed icon.png
	Icon []byte
	// Fetched holds what the page downloads only when it is needed.
	//
	//go:embed digits
	Fetched embed.FS
)
