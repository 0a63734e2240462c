package config

import "slices"

// classic is the textbook recipe.
var classic = Changes(
	"activation", "sigmoid", "output", "sigmoid", "bias", "false", "rule", "transpose", "optimizer", "sgd",
	"rate", "0.1", "decay-epochs", "0", "batch", "1", "scale", "unit", "init", "normal", "shuffle", "false",
	"penalty", "none",
)

// best is what every data set's best recipe starts from. It leaves the features alone.
var best = Changes(
	"layers", "16,16", "activation", "tanh", "output", "softmax", "bias", "true", "rule", "gradient",
	"optimizer", "adam", "rate", "0.02", "decay-epochs", "1000", "batch", "16", "scale", "centered",
	"init", "normal", "shuffle", "true", "penalty", "none",
)

var bestByData = map[string][]Change{
	"blobs":  Changes("layers", ""),
	"plane":  Changes("layers", ""),
	"circle": Changes("layers", "8"),
	"xor":    Changes("layers", "8"),
	"moons":  Changes("layers", "8"),
	"spiral": Changes("layers", "24,24", "rate", "0.01"),
	Drawings: Changes(
		"layers", "64", "activation", "relu", "init", "he", "scale", "zero-one", "augment", "distort",
		"rate", "0.003", "batch", "16", "decay-epochs", "200", "stop-epoch", "200",
	),
	Digits: Changes(
		"layers", "256", "activation", "relu", "init", "he", "scale", "zero-one",
		"rate", "0.003", "batch", "64", "decay-epochs", "5",
	),
}

// quickDigits is how the quick recipe differs from the best one for digits. It was chosen by training on 50,000 of
// MNIST's training images and measuring on the other 10,000, never on the test images.
var quickDigits = Changes("layers", "128", "rate", "0.012", "decay-epochs", "1")

// expandPreset returns a preset's settings for the named data. Later ones override earlier ones.
func expandPreset(preset, dataName string) []Change {
	if preset == "classic" {
		return slices.Clone(classic)
	}
	if preset == "quick" && dataName == Digits {
		return slices.Concat(best, bestByData[Digits], quickDigits)
	}
	return slices.Concat(best, bestByData[dataName])
}
