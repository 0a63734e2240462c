package scene

import "glassnet/internal/data"

// Open is the old form of [Parse].
func Open(source []byte) (s *Scene, warnings []string, err error) {
	s, notes, err := Parse(source)
	for _, note := range notes {
		warnings = append(warnings, note.Error())
	}
	return s, warnings, err
}

// InRange has moved to package data.
func InRange(values ...float32) bool { return data.InRange(values...) }

// CheckClassName has moved to package data.
func CheckClassName(name string, taken []string) error { return data.CheckClassName(name, taken) }
