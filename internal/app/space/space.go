// Package space names the distances between the parts of a screen, in logical pixels.
package space

// The distances, from the smallest.
const (
	Line    = 1  // a border, or a rule between groups
	Tiny    = 2  // between a label and what it names
	Small   = 4  // between buttons of which one is chosen
	Medium  = 6  // between the controls of a group
	Large   = 8  // between groups of controls
	Roomy   = 10 // round the content of a small card
	Gap     = 12 // between cards
	Padding = 16 // round the content of a large card
)

// The heights of lines of text.
const (
	SmallLine   = 18
	TextLine    = 20
	HeadingLine = 22
	SectionLine = 24
)
