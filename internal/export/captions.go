package export

import (
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// captions are the words on a slide. None is a setting's raw name or value.
type captions struct {
	language words.Language
}

// captionGap stands between the parts of a title.
const captionGap = "  ·  "

// dataName is a table's own name, or else that of the data set.
func (c captions) dataName(settings *scene.Settings, set *data.Set) string {
	if set.Table != nil && set.Table.Name != "" {
		return set.Table.Name
	}
	return c.language.Get("setting.data." + settings.Data)
}

// title names the data, the epoch and the scores.
func (c captions) title(r *run.Run) string {
	epoch := c.language.Format("cli.train.epoch", r.Epoch())
	return strings.Join(append([]string{c.dataName(r.Settings(), r.Data()), epoch}, c.scores(r)...), captionGap)
}

// shape names the data and the sizes of the layers.
func (c captions) shape(r *run.Run) string {
	return c.dataName(r.Settings(), r.Data()) + captionGap + scene.ShapeText(r.Network().Config().Sizes)
}

// scores returns those that the run has: accuracies, misses in the label's units, or else losses.
func (c captions) scores(r *run.Run) []string {
	const lossDigits = 3
	var numbers paint.Scratch
	var texts []string
	add := func(key string, score run.Score) {
		switch {
		case score.HasAccuracy:
			texts = append(texts, c.language.Get(key)+" "+numbers.Fixed(float32(100*score.Accuracy), 1)+"%")
		case score.HasLoss && legend.InUnits(r.Data()):
			texts = append(texts, c.language.Get(key+".rmse")+" "+legend.Label(&numbers, r.Data(), report.RMSE(score.Loss, r.Encoder())))
		case score.HasLoss:
			texts = append(texts, c.language.Get(key+".loss")+" "+numbers.Short(float32(score.Loss), lossDigits))
		}
	}
	add("status.train", r.Metrics().Train)
	add("status.test", r.Metrics().Test)
	return texts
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
