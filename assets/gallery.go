package assets

import _ "embed"

// Gallery holds the gallery's scenes, with their words in each language. docs/gallery.md describes the file.
//
//go:embed gallery/scenes.json
var Gallery []byte
