package assets

import "embed"

// Assignments holds the ready ones: assignments/LANGUAGE/NAME.md. Each is a whole file, for a teacher to change.
//
//go:embed assignments
var Assignments embed.FS
