// Package tfplayground translates a link of TensorFlow Playground into the settings of the same experiment here.
package tfplayground

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/number"
	"glassnet/internal/scene/fragment"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Setting is one of ours, with the value that a link gives it.
type Setting struct {
	Name, Value string
	// From is the link's key, where the value was passed on unchecked. A refusal must name that key.
	From string
}

// key is one of TensorFlow Playground's, with what it means here.
type key struct {
	theirs, ours string
	theirDefault string
	// values has its values and ours, where they are spelt differently.
	values fragment.Fields
}

// hideSuffix makes the key that hides a control.
const hideSuffix = "_hide"

var (
	problemKey = key{theirs: "problem", ours: "output", theirDefault: "classification", values: fragment.Fields{
		{Name: "classification", Value: "tanh"},
		{Name: "regression", Value: "linear"},
	}}
	classesKey = key{theirs: "dataset", ours: "data", theirDefault: "circle", values: fragment.Fields{
		{Name: "circle", Value: "circle"},
		{Name: "xor", Value: "xor"},
		{Name: "gauss", Value: "blobs"},
		{Name: "spiral", Value: "spiral"},
	}}
	regressionKey = key{theirs: "regDataset", ours: "data", theirDefault: "reg-plane", values: fragment.Fields{
		{Name: "reg-plane", Value: "plane"},
		{Name: "reg-gauss", Value: "bumps"},
	}}
	initKey = key{theirs: "initZero", ours: "init", theirDefault: "false", values: fragment.Fields{
		{Name: "true", Value: "zero"},
		{Name: "false", Value: "uniform"},
	}}
	trainingShareKey = key{theirs: "percTrainData", ours: "test", theirDefault: "50"}

	settingKeys = []key{
		problemKey,
		initKey,
		{theirs: "networkShape", ours: "layers", theirDefault: "4,2"},
		{theirs: "activation", ours: "activation", theirDefault: "tanh"},
		{theirs: "learningRate", ours: "rate", theirDefault: "0.03"},
		{theirs: "batchSize", ours: "batch", theirDefault: "10"},
		{theirs: "noise", ours: "noise", theirDefault: "0"},
		{theirs: "regularization", ours: "penalty", theirDefault: "none"},
		{theirs: "regularizationRate", ours: "penalty-rate", theirDefault: "0"},
		{theirs: "showTestData", ours: "test-points", theirDefault: "false"},
		{theirs: "discretize", ours: "hard-regions", theirDefault: "false"},
	}
	featureKeys = []key{
		{theirs: "x", ours: "x", theirDefault: "true"},
		{theirs: "y", ours: "y", theirDefault: "true"},
		{theirs: "xSquared", ours: "x2", theirDefault: "false"},
		{theirs: "ySquared", ours: "y2", theirDefault: "false"},
		{theirs: "xTimesY", ours: "xy", theirDefault: "false"},
		{theirs: "sinX", ours: "sinx", theirDefault: "false"},
		{theirs: "sinY", ours: "siny", theirDefault: "false"},
	}
	// controlKeys name the controls that can be hidden.
	controlKeys = slices.Concat(settingKeys, []key{
		classesKey,
		regressionKey,
		trainingShareKey,
		{theirs: "playButton", ours: "play"},
		{theirs: "stepButton", ours: "step"},
		{theirs: "resetButton", ours: "reset"},
		{theirs: "numHiddenLayers", ours: "layers"},
	})
	ignoredKeys = []string{"cosx", "cosy", "collectstats", "hidetext", "tutorial", "seed"}
)

// HasKey reports whether TensorFlow Playground's links have a key. A few, such as noise, are settings of ours too.
func HasKey(name string) bool {
	name = usertext.Fold(name)
	matches := func(k key) bool { return strings.EqualFold(k.theirs, name) }
	return slices.ContainsFunc(controlKeys, matches) ||
		slices.ContainsFunc(featureKeys, matches) ||
		slices.Contains(ignoredKeys, name) ||
		strings.HasSuffix(name, hideSuffix) ||
		strings.HasPrefix(name, "goal")
}

// Translate returns the settings that a link stands for.
func Translate(fields fragment.Fields) ([]Setting, error) {
	dataKey := classesKey
	samples := "500"
	if usertext.Fold(problemKey.text(fields)) == "regression" {
		dataKey = regressionKey
		samples = "1200"
	}
	test, err := testShare(fields)
	if err != nil {
		return nil, err
	}
	features, err := chosenFeatures(fields)
	if err != nil {
		return nil, err
	}
	settings := []Setting{
		{Name: "scale", Value: "none"},
		{Name: "samples", Value: samples},
		{Name: "test", Value: test},
		{Name: "features", Value: features},
		{Name: "hide", Value: hiddenControls(fields)},
		{Name: "swap-colours", Value: "true"}, // Its positive class, which is the second here, is the blue one.
	}
	for _, k := range slices.Concat(settingKeys, []key{dataKey}) {
		setting, err := k.translate(fields)
		if err != nil {
			return nil, err
		}
		settings = append(settings, setting)
	}
	if seed, given := fields.Get("seed"); given {
		settings = append(settings, Setting{Name: "seed", Value: wholeSeed(seed)})
	}
	return settings, nil
}

func (k key) text(fields fragment.Fields) string {
	if text, given := fields.Get(k.theirs); given {
		return text
	}
	return k.theirDefault
}

func (k key) refuse(fields fragment.Fields, allowed error) error {
	return words.Errorf("scene.bad-setting", k.theirs, usertext.Quote(k.text(fields)), allowed)
}

func (k key) translate(fields fragment.Fields) (Setting, error) {
	if k.values == nil {
		return Setting{Name: k.ours, Value: k.text(fields), From: k.theirs}, nil
	}
	if value, known := k.values.Get(k.text(fields)); known {
		return Setting{Name: k.ours, Value: value}, nil
	}
	var choices []string
	for _, value := range k.values {
		choices = append(choices, value.Name)
	}
	return Setting{}, k.refuse(fields, words.Errorf("allowed.choice", strings.Join(choices, ", ")))
}

// testShare turns the per cent that are trained on into the per cent that are held out.
func testShare(fields fragment.Fields) (string, error) {
	const least, all = 10, 100
	training, err := number.ParsePercent(trainingShareKey.text(fields))
	if err != nil || training < least || training > all {
		return "", trainingShareKey.refuse(fields, words.Errorf("allowed.number", "", least, all))
	}
	return strconv.FormatFloat(float64(all-training), 'f', -1, 32), nil
}

func chosenFeatures(fields fragment.Fields) (string, error) {
	var chosen, theirNames []string
	for _, k := range featureKeys {
		on, ok := usertext.Bool(k.text(fields))
		if !ok {
			return "", k.refuse(fields, words.Errorf("allowed.bool"))
		}
		if on {
			chosen = append(chosen, k.ours)
		}
		theirNames = append(theirNames, k.theirs)
	}
	if chosen == nil {
		return "", words.Errorf("link.no-features", strings.Join(theirNames, ", "))
	}
	return strings.Join(chosen, ","), nil
}

func hiddenControls(fields fragment.Fields) string {
	var ids []string
	for _, k := range controlKeys {
		if k.isHidden(fields) {
			ids = append(ids, k.ours)
		}
	}
	for _, k := range featureKeys {
		if k.isHidden(fields) {
			ids = append(ids, "features-"+k.ours)
		}
	}
	return strings.Join(ids, ",")
}

func (k key) isHidden(fields fragment.Fields) bool {
	text, _ := fields.Get(k.theirs + hideSuffix)
	return usertext.Fold(text) == "true"
}

// wholeSeed turns their seed, which may be any text, into one of ours.
func wholeSeed(theirs string) string {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(theirs)) // A hash takes everything.
	return strconv.FormatUint(uint64(hash.Sum32()), 10)
}
