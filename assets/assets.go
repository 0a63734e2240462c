// Package assets holds the files that are compiled into Glassnet.
package assets

import "embed"

// Strings holds the string table: strings/LANGUAGE/AREA.json, each a flat object from key to text.
//
//go:embed strings
var Strings embed.FS
