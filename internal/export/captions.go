package export

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// captions are the words on a slide. None is a setting's raw name or value.
type captions struct {
	language words.Language
}

// title names the data, the epoch and the scores.
func (c captions) title(r *run.Run) string {
	name := c.language.Get("setting.data." + r.Settings().Data)
	epoch := c.language.Format("cli.train.epoch", r.Epoch())
	return strings.Join(append([]string{name, epoch}, c.scores(r)...), "  ·  ")
}

// scores returns those that the run has: accuracies, or else losses.
func (c captions) scores(r *run.Run) []string {
	const lossDigits = 3
	var numbers paint.Scratch
	var texts []string
	add := func(key string, score run.Score) {
		if score.HasAccuracy {
			texts = append(texts, c.language.Get(key)+" "+numbers.Fixed(float32(100*score.Accuracy), 1)+"%")
		} else if score.HasLoss {
			texts = append(texts, c.language.Get(key+".loss")+" "+numbers.Short(float32(score.Loss), lossDigits))
		}
	}
	add("status.train", r.Metrics().Train)
	add("status.test", r.Metrics().Test)
	return texts
}

func (c captions) inputNames(r *run.Run) []string {
	names := slices.Clone(r.Encoder().Names)
	if r.Setup().UsesFeatures() {
		for i, feature := range names {
			names[i] = c.language.Get("setting.features." + feature)
		}
	}
	return names
}

// slice says where the plane cuts the inputs that are not its axes, or returns "" where there are none.
func (c captions) slice(set *data.Set) string {
	const axes, maxNamed, digits = 2, 4, 3
	if set.Dims <= axes {
		return ""
	}
	var numbers paint.Scratch
	var places []string
	for column := axes; column < min(set.Dims, axes+maxNamed); column++ {
		middle := (set.Bounds[column].Min + set.Bounds[column].Max) / 2
		places = append(places, set.Columns[column]+" = "+numbers.Short(middle, digits))
	}
	more := ""
	if set.Dims > axes+maxNamed {
		more = "…"
	}
	return c.language.Format("plane.slice", strings.Join(places, ", "), more)
}

// setting returns a setting's label and its value.
func (c captions) setting(setting *scene.Setting, settings *scene.Settings) string {
	key := "setting." + setting.Name
	value := setting.Text(settings)
	switch {
	case setting.Kind == scene.KindBool:
		value = c.language.Get("picture." + value)
	case value == "":
		value = c.language.Get("picture.none")
	case setting.Percent:
		value += "%"
	case len(setting.Choices) > 0:
		var labels []string
		for choice := range strings.SplitSeq(value, ",") {
			labels = append(labels, c.language.Get(key+"."+choice))
		}
		value = strings.Join(labels, ", ")
	}
	return c.language.Format("picture.setting", c.language.Get(key), value)
}
