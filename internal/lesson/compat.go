package lesson

import "glassnet/internal/words"

// Course is the old form of [BuiltIn].
func Course(language string) []*Lesson { return BuiltIn(words.Match(language)) }
