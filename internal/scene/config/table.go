package config

import (
	"glassnet/internal/data"
	"glassnet/internal/data/augment"
	"glassnet/internal/scene/inputs"
)

// Kind is the type of a setting's value.
type Kind int

// The kinds of value.
const (
	KindChoice  Kind = iota // one of Choices
	KindChoices             // a list of Choices, at least Min long
	KindNames               // a list of any names
	KindBool
	KindWhole  // from Min to Max
	KindNumber // from Min to Max
	KindWidths // up to MaxLayers whole numbers, each from Min to Max
	KindSpeed  // one of Choices, or a number from Min to Max
	KindWindow // x, y, and a zoom from Min to Max
	KindCells  // a list of COLUMN:NUMBER, with columns from Min to Max
)

// Effect is what changing a setting does to a run. Each effect outranks those before it.
type Effect int

// The effects.
const (
	OnView    Effect = iota // nothing: the setting belongs to the view
	Continues               // training goes on
	Reshapes                // training goes on with the weights that remain
	Restarts                // training starts again from the starting weights
	Redraws                 // training starts again from weights drawn from the seed
)

// Limits of the network and the view.
const (
	MaxLayers = 8
	MaxWidth  = 64
	MaxPan    = 1000 // of a Window's centre, each way

	MaxWhole = 1_000_000_000
	MaxSeed  = 1<<53 - 1 // JavaScript holds no larger whole number exactly
)

// Lessons is how many lessons are built in.
const Lessons = 19

// OwnPoints is the `data` of a scene that carries its points.
const OwnPoints = "points"

// Penguins is the `data` of the built-in table.
const Penguins = "penguins"

// Digits is the `data` of a scene that learns images, which a file or link never holds.
const Digits = "digits"

// Draw is the name of the setting that is applied last, and stored beside the weights.
const Draw = "draw"

// Drawings is the `data` of a scene that learns images which the user has drawn, and holds them.
const Drawings = "drawings"

// Setting is a row of [Table].
type Setting struct {
	Name     string
	Kind     Kind
	Choices  []string
	Min, Max float64
	AboveMin bool // Min itself is not allowed
	Percent  bool // the number is in per cent
	Default  string
	Effect   Effect

	field func(*Settings) any // a pointer to the value
}

// Table declares every setting, once. Controls, flags, keys in files and links, their
// validation and the manual's table all come from it.
var Table = []*Setting{
	{Name: "data", Kind: KindChoice, Choices: dataNames(), Default: "pinwheel", Effect: Redraws,
		field: func(s *Settings) any { return &s.Data }},
	{Name: "samples", Kind: KindWhole, Min: 2, Max: 20_000, Default: "300", Effect: Restarts,
		field: func(s *Settings) any { return &s.Samples }},
	{Name: "noise", Kind: KindNumber, Max: 100, Percent: true, Default: "5", Effect: Restarts,
		field: func(s *Settings) any { return &s.Noise }},
	{Name: "test", Kind: KindNumber, Max: 90, Percent: true, Default: "20", Effect: Restarts,
		field: func(s *Settings) any { return &s.Test }},
	{Name: "seed", Kind: KindWhole, Min: -MaxSeed, Max: MaxSeed, Default: "1", Effect: Redraws,
		field: func(s *Settings) any { return &s.Seed }},
	{Name: "features", Kind: KindChoices, Choices: inputs.FeatureNames(), Min: 1, Default: "x,y", Effect: Reshapes,
		field: func(s *Settings) any { return &s.Features }},
	{Name: "scale", Kind: KindChoice, Choices: scaleNames, Default: "centered", Effect: Restarts,
		field: func(s *Settings) any { return choiceAt(&s.Scale) }},
	{Name: "train-images", Kind: KindWhole, Max: data.MaxPoints, Default: "0", Effect: Restarts,
		field: func(s *Settings) any { return &s.TrainImages }},
	{Name: "augment", Kind: KindChoice, Choices: augment.Names, Default: "none", Effect: Continues,
		field: func(s *Settings) any { return choiceAt(&s.Augment) }},
	{Name: "layers", Kind: KindWidths, Min: 1, Max: MaxImageWidth, Default: "6,6", Effect: Reshapes,
		field: func(s *Settings) any { return &s.Layers }},
	{Name: "activation", Kind: KindChoice, Default: "tanh", Effect: Restarts,
		Choices: []string{"tanh", "sigmoid", "relu", "leaky-relu", "sine", "linear", "step"},
		field:   func(s *Settings) any { return choiceAt(&s.Activation) }},
	{Name: "output", Kind: KindChoice, Default: "softmax", Effect: Restarts,
		Choices: []string{"softmax", "sigmoid", "tanh", "linear"},
		field:   func(s *Settings) any { return choiceAt(&s.Output) }},
	{Name: "bias", Kind: KindBool, Default: "true", Effect: Reshapes,
		field: func(s *Settings) any { return &s.Bias }},
	{Name: "learn-bias", Kind: KindBool, Default: "true", Effect: Continues,
		field: func(s *Settings) any { return &s.LearnBias }},
	{Name: "init", Kind: KindChoice, Default: "normal", Effect: Redraws,
		Choices: []string{"normal", "bounded", "he", "uniform", "constant", "zero", "large"},
		field:   func(s *Settings) any { return choiceAt(&s.Init) }},
	{Name: Draw, Kind: KindWhole, Max: MaxWhole - 1, Default: "0", Effect: Redraws,
		field: func(s *Settings) any { return &s.Draw }},
	{Name: "rule", Kind: KindChoice, Default: "gradient", Effect: Continues,
		Choices: []string{"gradient", "transpose", "proportional"},
		field:   func(s *Settings) any { return choiceAt(&s.Rule) }},
	{Name: "optimizer", Kind: KindChoice, Choices: []string{"sgd", "momentum", "adam"}, Default: "sgd", Effect: Continues,
		field: func(s *Settings) any { return choiceAt(&s.Optimizer) }},
	{Name: "rate", Kind: KindNumber, AboveMin: true, Max: 100, Default: "0.1", Effect: Continues,
		field: func(s *Settings) any { return &s.Rate }},
	{Name: "decay-epochs", Kind: KindWhole, Max: MaxWhole, Default: "0", Effect: Continues,
		field: func(s *Settings) any { return &s.DecayEpochs }},
	{Name: "batch", Kind: KindWhole, Min: 1, Max: MaxWhole, Default: "10", Effect: Continues,
		field: func(s *Settings) any { return &s.Batch }},
	{Name: "shuffle", Kind: KindBool, Default: "true", Effect: Continues,
		field: func(s *Settings) any { return &s.Shuffle }},
	{Name: "penalty", Kind: KindChoice, Choices: []string{"none", "l1", "l2"}, Default: "none", Effect: Continues,
		field: func(s *Settings) any { return choiceAt(&s.Penalty) }},
	{Name: "penalty-rate", Kind: KindNumber, Max: 10, Default: "0.001", Effect: Continues,
		field: func(s *Settings) any { return &s.PenaltyRate }},
	{Name: "dropout", Kind: KindNumber, Max: 90, Percent: true, Default: "0", Effect: Continues,
		field: func(s *Settings) any { return &s.Dropout }},
	{Name: "validation", Kind: KindNumber, Max: 50, Percent: true, Default: "0", Effect: Restarts,
		field: func(s *Settings) any { return &s.Validation }},
	{Name: "patience", Kind: KindWhole, Max: MaxWhole, Default: "0", Effect: Continues,
		field: func(s *Settings) any { return &s.Patience }},
	{Name: "stop-epoch", Kind: KindWhole, Max: MaxWhole, Default: "0", Effect: Continues,
		field: func(s *Settings) any { return &s.StopEpoch }},

	{Name: "show", Kind: KindChoices,
		Choices: []string{"plane", "tools", "controls", "pad", "drawings", "network", "neurons", "move", "fool",
			"microscope",
			"hidden-space", "landscape", "gradients", "results", "confusion", "compare", "runs", "settings", "loss"},
		field: func(s *Settings) any { return &s.View.Show }},
	{Name: "hide", Kind: KindNames,
		field: func(s *Settings) any { return &s.View.Hide }},
	{Name: "autoplay", Kind: KindBool, Default: "true",
		field: func(s *Settings) any { return &s.View.Autoplay }},
	{Name: "speed", Kind: KindSpeed, Choices: []string{"point", "max"}, AboveMin: true, Max: 1_000_000, Default: "60",
		field: func(s *Settings) any { return &s.View.Speed }},
	{Name: "theme", Kind: KindChoice, Choices: themeNames, Default: "auto",
		field: func(s *Settings) any { return choiceAt(&s.View.Theme) }},
	{Name: "text-size", Kind: KindWhole, Min: 80, Max: 250, Percent: true, Default: "100",
		field: func(s *Settings) any { return &s.View.TextSize }},
	{Name: "lang", Kind: KindChoice, Choices: langNames, Default: "auto",
		field: func(s *Settings) any { return choiceAt(&s.View.Lang) }},
	{Name: "lesson", Kind: KindWhole, Max: Lessons, Default: "0",
		field: func(s *Settings) any { return &s.View.Lesson }},
	{Name: "lesson-step", Kind: KindWhole, Min: 1, Max: 50, Default: "1",
		field: func(s *Settings) any { return &s.View.LessonStep }},
	{Name: "test-points", Kind: KindBool, Default: "true",
		field: func(s *Settings) any { return &s.View.TestPoints }},
	{Name: "hard-regions", Kind: KindBool, Default: "false",
		field: func(s *Settings) any { return &s.View.HardRegions }},
	{Name: "swap-colours", Kind: KindBool, Default: "false",
		field: func(s *Settings) any { return &s.View.SwapColours }},
	{Name: "window", Kind: KindWindow, Min: 0.01, Max: 1000, Default: "0,0,1",
		field: func(s *Settings) any { return &s.View.Window }},
	{Name: "plane-view", Kind: KindChoice, Choices: planeViewNames, Default: "columns",
		field: func(s *Settings) any { return choiceAt(&s.View.PlaneView) }},
	{Name: "across", Kind: KindWhole, Max: data.MaxInputs, Default: "0",
		field: func(s *Settings) any { return &s.View.Across }},
	{Name: "up", Kind: KindWhole, Max: data.MaxInputs, Default: "0",
		field: func(s *Settings) any { return &s.View.Up }},
	{Name: "row", Kind: KindWhole, Max: data.MaxPoints, Default: "0",
		field: func(s *Settings) any { return &s.View.Row }},
	{Name: "what-if", Kind: KindCells, Min: 1, Max: data.MaxInputs,
		field: func(s *Settings) any { return &s.View.WhatIf }},
	{Name: "sort-rows", Kind: KindChoice, Choices: rowOrderNames, Default: "table",
		field: func(s *Settings) any { return choiceAt(&s.View.RowOrder) }},
}

// Preset describes `preset`, which is given like a setting but sets others and is never stored.
var Preset = &Setting{Name: "preset", Kind: KindChoice, Choices: []string{"classic", "best", "quick"}}

// Lookup returns the row of that name, or nil.
func Lookup(name string) *Setting {
	for _, setting := range Table {
		if setting.Name == name {
			return setting
		}
	}
	return nil
}

func dataNames() []string {
	names := []string{OwnPoints}
	for _, generator := range data.Generators {
		names = append(names, generator.Name)
	}
	return append(names, Penguins, Digits, Drawings)
}
