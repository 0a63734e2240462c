package config

import "glassnet/internal/words"

// Scale says how a point's coordinates become the network's inputs.
type Scale int

// The scales.
const (
	Centered Scale = iota // the bounds onto -2..2
	Unit                  // the bounds onto 0.01..0.99
	ZeroOne               // the bounds onto 0..1, so that a blank pixel is 0
	Standard              // each input to mean 0 and deviation 1 over the training points
	Unscaled
)

// Theme says which colours the screen has.
type Theme int

// The themes.
const (
	SystemTheme Theme = iota
	LightTheme
	DarkTheme
)

// Lang is the language that a scene asks for, if any.
type Lang int

// The values of `lang`.
const (
	ReadersLang Lang = iota
	EnglishLang
	ChineseLang
)

// Or returns the language that is asked for, or else the reader's.
func (l Lang) Or(readers words.Language) words.Language {
	switch l {
	case EnglishLang:
		return words.English
	case ChineseLang:
		return words.Chinese
	}
	return readers
}

// The names of the choices above, in the order of their constants.
var (
	scaleNames = []string{"centered", "unit", "zero-one", "standard", "none"}
	themeNames = []string{"auto", "light", "dark"}
	langNames  = []string{"auto", "en", "zh"}
)

func (s Scale) String() string { return scaleNames[s] }
func (t Theme) String() string { return themeNames[t] }
func (l Lang) String() string  { return langNames[l] }

// chosen is the field of a typed choice, as an index into its setting's Choices.
type chosen interface {
	index() int
	choose(index int)
}

type choiceField[C ~int] struct{ value *C }

func (f choiceField[C]) index() int       { return int(*f.value) }
func (f choiceField[C]) choose(index int) { *f.value = C(index) }

// choiceAt makes a typed choice the field of a setting, whose Choices are in the order of the type's constants.
func choiceAt[C ~int](value *C) chosen { return choiceField[C]{value} }
