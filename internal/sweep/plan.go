// Package sweep runs an experiment many times over, with one or two settings varied, and says what the runs support.
//
// A [Sweep] is data: a start, a [Plan], and the results so far. [Sweep.Train] trains the runs that it lacks. Runs repeat bit
// for bit, so a sweep that has lost its results, as in a link, gets the same ones again.
package sweep

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/scene"
	"glassnet/internal/scene/config"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Limits and defaults of a plan.
const (
	MaxRuns    = 1000
	MaxFactors = 2

	DefaultRepeats     = 5
	defaultEpochs      = 1000
	defaultImageEpochs = 5
)

// Renewal says what is new in each repeat.
type Renewal string

// The renewals.
const (
	// NewWeights gives repeat k the seed's k-th draw of starting weights.
	NewWeights Renewal = "weights"
	// NewEverything adds k to the seed, which decides the points, the split, the weights and the order of training.
	NewEverything Renewal = "everything"
)

// Factor is a setting that is varied, with its values as they are typed.
type Factor struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
}

// Plan says which runs to make. Each combination of the factors' values is a group, of so many repeats.
type Plan struct {
	Factors []Factor `json:"vary,omitempty"`
	// Fixed are changes that all runs get. They are made together with the factors', as the flags of one command are.
	Fixed   []scene.Change `json:"fixed,omitempty"`
	Repeats int            `json:"repeats"`
	Renew   Renewal        `json:"renew"`
	Epochs  int            `json:"epochs"`
	Length  Length         `json:"length,omitempty"`
}

// Length says how a plan's epochs go together with the settings `stop-epoch` and `patience`.
type Length string

// The lengths.
const (
	// Bounded runs end at the epochs, `stop-epoch` or `patience`, whichever comes first.
	Bounded Length = ""
	// Given is as `train --epochs`: the two settings are off where a preset set them.
	Given Length = "given"
	// Default is as `train` without it: `stop-epoch` takes the place of the epochs.
	Default Length = "default"
)

// SetEpochs gives the plan a length as `train` has it, for epochs that may be nil.
func (p *Plan) SetEpochs(epochs *int, source *scene.Scene) {
	switch {
	case epochs != nil:
		p.Epochs, p.Length = *epochs, Given
	case source.Data.HasImages():
		p.Epochs, p.Length = defaultImageEpochs, Default
	default:
		p.Epochs, p.Length = defaultEpochs, Default
	}
}

// Variable returns the settings that can be varied.
func Variable() []*scene.Setting {
	settings := slices.DeleteFunc(slices.Clone(scene.Table), func(setting *scene.Setting) bool { return setting.Effect == scene.OnView })
	return append(settings, scene.Preset)
}

// Setting returns the factor's row of the settings' table, or nil if it names none.
func (f Factor) Setting() *scene.Setting {
	if f.Name == scene.Preset.Name {
		return scene.Preset
	}
	return scene.Lookup(f.Name)
}

// Groups returns the number of combinations.
func (p *Plan) Groups() int {
	groups := 1
	for _, factor := range p.Factors {
		groups *= len(factor.Values)
	}
	return groups
}

// Runs returns the number of runs. Run i is repeat i%Repeats of group i/Repeats.
func (p *Plan) Runs() int { return p.Groups() * p.Repeats }

// Varies reports whether a setting is one of the factors.
func (p *Plan) Varies(name string) bool {
	return slices.ContainsFunc(p.Factors, func(factor Factor) bool { return factor.Name == name })
}

// Varied returns a group's value of each factor. The last factor changes fastest.
func (p *Plan) Varied(group int) []scene.Change {
	changes := make([]scene.Change, len(p.Factors))
	for i, factor := range slices.Backward(p.Factors) {
		changes[i] = scene.Change{Name: factor.Name, Value: factor.Values[group%len(factor.Values)]}
		group /= len(factor.Values)
	}
	return changes
}

// changes returns those that make a run from a start with these settings.
func (p *Plan) changes(settings scene.Settings, run int) []scene.Change {
	changes := slices.Concat(p.Fixed, p.Varied(run/p.Repeats))
	_, _ = settings.Apply(changes) // What is wrong with them is refused when they are made.
	repeat := run % p.Repeats
	if p.Renew == NewEverything {
		return append(changes, scene.Change{Name: "seed", Value: strconv.FormatInt(settings.Seed+int64(repeat), 10)})
	}
	if p.Varies(config.Draw) {
		repeat += settings.Draw
	}
	return append(changes, scene.Change{Name: config.Draw, Value: strconv.Itoa(repeat)})
}

// checked returns the plan with its names and values in their usual spelling, or says what is wrong with it.
func (p *Plan) checked() (Plan, error) {
	runs := float64(p.Repeats) // A product of whole numbers could overflow.
	for _, factor := range p.Factors {
		runs *= float64(len(factor.Values))
	}
	switch {
	case p.Repeats < 1:
		return Plan{}, words.Errorf("sweep.bad-repeats")
	case runs > MaxRuns:
		return Plan{}, words.Errorf("sweep.too-many-runs", strconv.FormatFloat(runs, 'f', 0, 64), MaxRuns)
	case len(p.Factors) > MaxFactors:
		return Plan{}, words.Errorf("sweep.too-many-factors")
	case p.Epochs < 0 || p.Epochs > config.MaxWhole:
		return Plan{}, words.Errorf("sweep.bad-epochs", config.MaxWhole)
	case p.Renew != NewWeights && p.Renew != NewEverything:
		return Plan{}, words.Errorf("sweep.bad-renew", usertext.Quote(string(p.Renew)))
	}
	tidy := *p
	tidy.Factors = nil
	for _, typed := range p.Factors {
		factor, err := typed.Checked()
		if err != nil {
			return Plan{}, err
		}
		if tidy.Varies(factor.Name) {
			return Plan{}, words.Errorf("sweep.varied-twice", factor.Name)
		}
		tidy.Factors = append(tidy.Factors, factor)
	}
	return tidy, nil
}

// Checked returns the factor in its usual spelling, or says what is wrong with it.
func (f Factor) Checked() (Factor, error) {
	tidy := Factor{Name: usertext.Key(f.Name)}
	setting := tidy.Setting()
	switch {
	case setting == nil:
		return Factor{}, config.Unknown(f.Name)
	case !slices.Contains(Variable(), setting):
		return Factor{}, words.Errorf("sweep.view-setting", setting.Name)
	case len(f.Values) == 0:
		return Factor{}, words.Errorf("sweep.no-values", setting.Name)
	}
	for _, typed := range f.Values {
		var settings scene.Settings
		if _, err := settings.Apply(scene.Changes(setting.Name, typed)); err != nil {
			return Factor{}, err
		}
		if setting == scene.Preset {
			tidy.Values = append(tidy.Values, usertext.Key(typed))
		} else {
			tidy.Values = append(tidy.Values, setting.Text(&settings))
		}
	}
	return tidy, nil
}

// IsList reports whether each value of a setting is itself a list, as that of `layers` is.
func IsList(setting *scene.Setting) bool {
	return setting.Kind == scene.KindWidths || setting.Kind == scene.KindChoices
}

// SplitValues cuts what a person has typed into a setting's values. Slashes or semicolons always part them. Where a
// value is no list, spaces do too, and so do commas: those before a space, or all of them if there is nothing else.
func SplitValues(setting *scene.Setting, typed string) []string {
	typed = strings.NewReplacer("；", "/", ";", "/", "／", "/", "、", "/", "，", ", ", " %", "%").Replace(strings.TrimSpace(typed))
	var parts []string
	switch {
	case IsList(setting):
		parts = strings.Split(typed, "/")
	case strings.ContainsAny(typed, "/ \t"):
		parts = strings.Fields(strings.ReplaceAll(typed, "/", " "))
	default:
		parts = strings.Split(typed, ",")
	}
	var values []string
	for _, part := range parts {
		if value := strings.Trim(part, ", "); value != "" {
			values = append(values, value)
		}
	}
	return values
}
