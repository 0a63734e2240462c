package runs

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/scene/config"
	"glassnet/internal/sweep"
	"glassnet/internal/table/numeral"
)

// draftChoice is the name under which the workspace keeps the form.
const draftChoice = "sweep-form"

// suggestions are the values with which a setting's field begins. A choice begins with all that suit the data.
var suggestions = map[string]string{
	"samples":      "30/100/300/1000",
	"noise":        "0/10/25/50",
	"test":         "10/30/60/90",
	"seed":         "1/2/3/4",
	"features":     "x,y/x,y,xy/x,y,x2,y2/x,y,sinx,siny",
	"layers":       "none/2/8/8,8",
	"rate":         "0.001/0.01/0.1/1",
	"decay-epochs": "0/100/1000",
	"batch":        "1/10/100",
	"penalty-rate": "0/0.001/0.01/0.1",
	"dropout":      "0/10/25/50",
	"validation":   "10/20/40",
	"patience":     "0/10/50",
	"stop-epoch":   "10/50/200",
	"train-images": "100/1000/10000",
	"data":         "circle/xor/moons/spiral",
	"preset":       "classic/best",
}

// imageSuggestions take the place of those that suit only small networks.
var imageSuggestions = map[string]string{
	"layers":       "none/16/64",
	"rate":         "0.001/0.01/0.1",
	"batch":        "16/64/256",
	"decay-epochs": "0/1/5",
	"patience":     "0/1/3",
	"stop-epoch":   "1/2/3",
	"penalty-rate": "0/0.0001/0.001",
}

// prerequisites turn on what a varied setting would do nothing without.
var prerequisites = map[string]scene.Change{
	"penalty-rate": {Name: "penalty", Value: "l2"},
	"patience":     {Name: "validation", Value: "20"},
}

// canVary reports whether a setting is worth offering for the present data.
func canVary(env *panel.Env, setting *scene.Setting) bool {
	switch setting.Name {
	case config.Draw:
		return false // That is what repeats do.
	case "data":
		return data.Find(env.Settings().Data) != nil
	}
	return !env.Lab.Ignores(setting.Name)
}

// allows reports whether a sweep of the present data can have this value of a setting.
func allows(env *panel.Env, setting *scene.Setting, value string) bool {
	switch setting.Name {
	case "data":
		return data.Find(value) != nil
	case "output", "features":
		_, err := env.Run().Setup().Override(scene.Change{Name: setting.Name, Value: value})
		return err == nil
	}
	return true
}

// suggested returns a setting with values that are worth comparing.
func suggested(env *panel.Env, setting *scene.Setting) sweep.Factor {
	list, found := imageSuggestions[setting.Name]
	if !found || !env.Data().HasImages() {
		list, found = suggestions[setting.Name]
	}
	values := strings.Split(list, "/")
	switch {
	case found && env.Data().Table != nil:
		values = withPresent(values, setting, setting.Text(env.Settings()))
	case found:
	case setting.Kind == scene.KindChoice:
		values = slices.Clone(setting.Choices)
	case setting.Kind == scene.KindBool:
		values = []string{"true", "false"}
	default:
		values = []string{setting.Text(env.Settings())}
	}
	values = slices.DeleteFunc(values, func(value string) bool { return !allows(env, setting, value) })
	factor, _ := sweep.Factor{Name: setting.Name, Values: values}.Checked() // They are valid.
	return factor
}

// withPresent adds a setting's present numbers to values. A table's recipe may beat all the usual ones, and a sweep
// without it would name a worse value as the best.
func withPresent(values []string, setting *scene.Setting, present string) []string {
	if slices.Contains(values, present) {
		return values
	}
	switch setting.Kind {
	case scene.KindWidths:
		values = append(values, present)
	case scene.KindWhole, scene.KindNumber:
		values = append(values, present)
		slices.SortFunc(values, func(a, b string) int { return cmp.Compare(numeral.Plain(a), numeral.Plain(b)) })
	}
	return values
}

// firstDraft is a plan that takes a few seconds.
func firstDraft(env *panel.Env) sweep.Plan {
	const (
		usualEpochs  = 500
		manyPoints   = 2000
		largeEpochs  = 20
		imageRepeats = 3
	)
	plan := sweep.Plan{
		Factors: []sweep.Factor{suggested(env, scene.Lookup("rate"))},
		Repeats: sweep.DefaultRepeats,
		Renew:   sweep.NewWeights,
		Epochs:  usualEpochs,
	}
	switch set := env.Data(); {
	case set.HasImages() && !set.Drawn():
		plan.Repeats = imageRepeats
		plan.Epochs = 1
	case set.Drawn() || set.Len() > manyPoints:
		plan.Epochs = largeEpochs
	}
	// A table's recipe has a length of its own, and its rate has died away by then.
	if stop := env.Settings().StopEpoch; env.Data().Table != nil && stop > 0 {
		plan.Epochs = min(plan.Epochs, stop)
	}
	return plan
}

// readDraft returns what the form holds: what the user last put there, or else the sweep's plan, or a first one.
// It has only factors that suit the data.
func readDraft(env *panel.Env) sweep.Plan {
	var plan sweep.Plan
	if json.Unmarshal([]byte(env.Work.Choice(draftChoice)), &plan) != nil {
		plan = firstDraft(env)
		if s := env.Work.Experiments().Sweep(); s != nil {
			plan = *s.Plan()
		}
	}
	plan.Fixed = nil
	plan.Length = sweep.Bounded
	plan.Repeats = min(max(plan.Repeats, 1), sweep.MaxRuns)
	plan.Epochs = max(plan.Epochs, 0)
	if plan.Renew != sweep.NewEverything {
		plan.Renew = sweep.NewWeights
	}
	kept := plan.Factors
	plan.Factors = nil
	for _, typed := range kept {
		factor, err := typed.Checked()
		if err == nil && canVary(env, factor.Setting()) && len(plan.Factors) < sweep.MaxFactors {
			plan.Factors = append(plan.Factors, factor)
		}
	}
	return plan
}

func writeDraft(env *panel.Env, plan sweep.Plan) {
	content, _ := json.Marshal(plan) // It has only texts and whole numbers.
	env.Work.SetChoice(draftChoice, string(content))
	env.Work.MarkEdited()
}

// needed returns the settings that a plan turns on, so that what it varies has an effect.
func needed(settings *scene.Settings, plan *sweep.Plan) []scene.Change {
	var changes []scene.Change
	for _, factor := range plan.Factors {
		change, found := prerequisites[factor.Name]
		if found && !plan.Varies(change.Name) && settings.Text(change.Name) == scene.Lookup(change.Name).Default {
			changes = append(changes, change)
		}
	}
	return changes
}
