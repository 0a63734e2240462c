package scene

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/words"
)

// playgroundKey is a key of TensorFlow Playground's links, with what it means here.
type playgroundKey struct {
	theirs, ours string
	fallback     string   // its default there
	values       []Change // its values and ours, where they are spelt differently
}

var (
	playgroundProblem = playgroundKey{"problem", "output", "classification", Changes("classification", "tanh", "regression", "linear")}
	playgroundClasses = playgroundKey{"dataset", "data", "circle", Changes("circle", "circle", "xor", "xor", "gauss", "blobs", "spiral", "spiral")}
	playgroundValues  = playgroundKey{"regDataset", "data", "reg-plane", Changes("reg-plane", "plane", "reg-gauss", "bumps")}
	playgroundInit    = playgroundKey{"initZero", "init", "false", Changes("true", "zero", "false", "uniform")}
	playgroundShare   = playgroundKey{"percTrainData", "test", "50", nil}

	playgroundSettings = []playgroundKey{
		playgroundProblem, playgroundInit,
		{"networkShape", "layers", "4,2", nil},
		{"activation", "activation", "tanh", nil},
		{"learningRate", "rate", "0.03", nil},
		{"batchSize", "batch", "10", nil},
		{"noise", "noise", "0", nil},
		{"regularization", "penalty", "none", nil},
		{"regularizationRate", "penalty-rate", "0", nil},
		{"showTestData", "test-points", "false", nil},
		{"discretize", "hard-regions", "false", nil},
	}
	playgroundFeatures = []playgroundKey{
		{"x", "x", "true", nil}, {"y", "y", "true", nil}, {"xSquared", "x2", "false", nil}, {"ySquared", "y2", "false", nil},
		{"xTimesY", "xy", "false", nil}, {"sinX", "sinx", "false", nil}, {"sinY", "siny", "false", nil},
	}
	// playgroundControls can be hidden with NAME_hide=true.
	playgroundControls = slices.Concat(playgroundSettings, []playgroundKey{
		playgroundClasses, playgroundValues, playgroundShare,
		{theirs: "playButton", ours: "play"}, {theirs: "stepButton", ours: "step"},
		{theirs: "resetButton", ours: "reset"}, {theirs: "numHiddenLayers", ours: "layers"},
	})
	playgroundIgnored = []string{"cosx", "cosy", "collectstats", "hidetext", "tutorial"}
)

// isPlaygroundKey reports whether only TensorFlow Playground uses the key.
func isPlaygroundKey(key string) bool {
	key = fold(key)
	matches := func(k playgroundKey) bool { return strings.EqualFold(k.theirs, key) }
	return Lookup(key) == nil && (slices.ContainsFunc(playgroundControls, matches) ||
		slices.ContainsFunc(playgroundFeatures, matches) || slices.Contains(playgroundIgnored, key) ||
		strings.HasSuffix(key, "_hide") || strings.HasPrefix(key, "goal"))
}

// fromPlayground sets up the same experiment. Settings of ours may stand among its keys, and win.
func fromPlayground(fields fragment) (*Scene, []string, error) {
	changes := Changes("scale", "none", "samples", "500", "hide", playgroundHidden(fields))
	dataKey := playgroundClasses
	if fold(playgroundProblem.text(fields)) == "regression" {
		dataKey, changes = playgroundValues, append(changes, Change{"samples", "1200"})
	}
	for _, key := range append(slices.Clip(playgroundSettings), dataKey) {
		value, err := key.translate(fields, Lookup(key.ours))
		if err != nil {
			return nil, nil, err
		}
		changes = append(changes, Change{key.ours, value})
	}
	test, err := playgroundTest(fields)
	if err != nil {
		return nil, nil, err
	}
	features, err := playgroundInputs(fields)
	if err != nil {
		return nil, nil, err
	}
	changes = append(changes, Change{"test", test}, Change{"features", features})
	if seed, given := fields.get("seed"); given {
		hash := fnv.New32a()
		_, _ = hash.Write([]byte(seed)) // A hash takes everything.
		changes = append(changes, Change{"seed", strconv.FormatUint(uint64(hash.Sum32()), 10)})
	}
	ours, warnings := settingsAmong(fields, func(key string) bool { return key == "seed" || isPlaygroundKey(key) })
	s, err := New(append(changes, ours...)...)
	return s, warnings, err
}

func (k playgroundKey) text(fields fragment) string {
	if text, given := fields.get(k.theirs); given {
		return text
	}
	return k.fallback
}

// translate returns the key's value as our setting spells it, or refuses it under its own name.
func (k playgroundKey) translate(fields fragment, setting *Setting) (string, error) {
	text := k.text(fields)
	asTheirs := *setting
	asTheirs.Name = k.theirs
	if k.values == nil {
		var trial Settings
		if err := asTheirs.set(&trial, text); err != nil || trial.settleLayers(true) != nil {
			return "", asTheirs.refuse(text)
		}
		return text, nil
	}
	if value, known := fragment(k.values).get(text); known {
		return value, nil
	}
	asTheirs.Choices = nil
	for _, value := range k.values {
		asTheirs.Choices = append(asTheirs.Choices, value.Name)
	}
	return "", asTheirs.refuse(text)
}

func playgroundTest(fields fragment) (string, error) {
	test := Lookup("test")
	training := Setting{Name: playgroundShare.theirs, Kind: KindNumber, Min: 100 - test.Max, Max: 100}
	text := playgroundShare.text(fields)
	percent, ok := training.parseNumber(text)
	if !ok {
		return "", training.refuse(text)
	}
	return string(appendNumber(nil, 100-percent)), nil
}

func playgroundInputs(fields fragment) (string, error) {
	var chosen, all []string
	for _, key := range playgroundFeatures {
		text, err := key.translate(fields, Lookup("bias"))
		if err != nil {
			return "", err
		}
		if on, _ := parseBool(fold(text)); on {
			chosen = append(chosen, key.ours)
		}
		all = append(all, key.theirs)
	}
	if chosen == nil {
		return "", words.Errorf("link.no-features", strings.Join(all, ", "))
	}
	return strings.Join(chosen, ","), nil
}

func playgroundHidden(fields fragment) string {
	var ids []string
	for _, key := range playgroundControls {
		if text, _ := fields.get(key.theirs + "_hide"); fold(text) == "true" {
			ids = append(ids, key.ours)
		}
	}
	return strings.Join(ids, ",")
}
