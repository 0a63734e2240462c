package scene

import "glassnet/internal/scene/config"

// Package config defines the settings. They are named here too, so that those who use a scene need only one import.

type (
	// Settings has the value of each setting.
	Settings = config.Settings
	// View has those that change only how a run is seen.
	View = config.View
	// Speed is how fast Play trains.
	Speed = config.Speed
	// Window is the part of the plane that is shown.
	Window = config.Window
	// WhatIf has the cells that the user has changed in a row.
	WhatIf = config.WhatIf
	// Cell is one of those.
	Cell = config.Cell
	// PlaneView is the way in which a table is shown.
	PlaneView = config.PlaneView
	// Scale is how inputs are scaled.
	Scale = config.Scale
	// Theme is light, dark or the system's.
	Theme = config.Theme
	// Lang is the language that a scene asks for.
	Lang = config.Lang
	// Setting describes one setting.
	Setting = config.Setting
	// Kind is the type of its value.
	Kind = config.Kind
	// Effect is what changing it does to a run.
	Effect = config.Effect
	// Change gives a setting a value as text.
	Change = config.Change
)

// The kinds of value.
const (
	KindChoice  = config.KindChoice
	KindChoices = config.KindChoices
	KindNames   = config.KindNames
	KindBool    = config.KindBool
	KindWhole   = config.KindWhole
	KindNumber  = config.KindNumber
	KindWidths  = config.KindWidths
	KindSpeed   = config.KindSpeed
	KindWindow  = config.KindWindow
)

// The effects of a change.
const (
	OnView    = config.OnView
	Continues = config.Continues
	Reshapes  = config.Reshapes
	Restarts  = config.Restarts
	Redraws   = config.Redraws
)

// Limits.
const (
	MaxLayers      = config.MaxLayers
	MaxWidth       = config.MaxWidth
	MaxImageLayers = config.MaxImageLayers
	MaxImageWidth  = config.MaxImageWidth
	MaxPan         = config.MaxPan
	Lessons        = config.Lessons
)

// Named values of `data`, `scale`, `speed`, `theme` and `lang`.
const (
	OwnPoints   = config.OwnPoints
	Digits      = config.Digits
	Centered    = config.Centered
	Unit        = config.Unit
	ZeroOne     = config.ZeroOne
	Standard    = config.Standard
	Unscaled    = config.Unscaled
	SpeedPoint  = config.SpeedPoint
	SpeedMax    = config.SpeedMax
	SystemTheme = config.SystemTheme
	LightTheme  = config.LightTheme
	DarkTheme   = config.DarkTheme
	ReadersLang = config.ReadersLang
	EnglishLang = config.EnglishLang
	ChineseLang = config.ChineseLang
)

// The values of `plane-view` and `sort-rows`.
const (
	TwoColumns      = config.TwoColumns
	AllInputs       = config.AllInputs
	LastHiddenLayer = config.LastHiddenLayer
	Rows            = config.Rows
	MostWrongFirst  = config.MostWrongFirst
)

// Table declares every setting, and Preset describes `preset`.
var (
	Table  = config.Table
	Preset = config.Preset
)

// Lookup returns the row of that name, or nil.
func Lookup(name string) *Setting { return config.Lookup(name) }

// Defaults returns every setting at its default.
func Defaults() Settings { return config.Defaults() }

// Changes makes a list of changes from names and values in turn.
func Changes(namesAndValues ...string) []Change { return config.Changes(namesAndValues...) }
