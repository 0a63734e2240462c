package panel

import (
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// SettingLabel returns the label of a setting.
func (e *Env) SettingLabel(setting *scene.Setting) string {
	return e.Words.Get(e.Text.Join("setting.", setting.Name))
}

// SettingHelp returns the line that explains a setting.
func (e *Env) SettingHelp(setting *scene.Setting) string {
	return e.Words.Get(e.Text.Join("setting.", setting.Name, ".help"))
}

// ChoiceLabel returns the label of one of a setting's choices.
func (e *Env) ChoiceLabel(setting *scene.Setting, choice string) string {
	return e.Words.Get(e.Text.Join("setting.", setting.Name, ".", choice))
}

// ChoiceHelp returns the line that explains one of a setting's choices.
func (e *Env) ChoiceHelp(setting *scene.Setting, choice string) string {
	return e.Words.Get(e.Text.Join("setting.", setting.Name, ".", choice, ".help"))
}

// SettingText returns a setting's value as it is typed.
func (e *Env) SettingText(setting *scene.Setting, settings *scene.Settings) string {
	e.buffer = setting.AppendText(e.buffer[:0], settings)
	return e.Text.Bytes(e.buffer)
}

// Options returns a setting's choices, with their words.
func (e *Env) Options(setting *scene.Setting) []ui.Option {
	if options, known := e.options[setting]; known {
		return options
	}
	var options []ui.Option
	for _, choice := range setting.Choices {
		options = append(options, ui.Option{Value: choice, Label: e.ChoiceLabel(setting, choice), Help: e.ChoiceHelp(setting, choice)})
	}
	if e.options == nil {
		e.options = map[*scene.Setting][]ui.Option{}
	}
	e.options[setting] = options
	return options
}

// InputNames returns the names of the network's inputs, which hold until the next call.
func (e *Env) InputNames() []string {
	e.inputNames = legend.InputNames(e.inputNames[:0], e.Text, e.Run())
	return e.inputNames
}

// NeuronName is short, such as "x", "h2.3" or "output A".
func (e *Env) NeuronName(column, neuron int) string {
	sizes := e.Sizes()
	switch {
	case column == 0:
		return legend.InputName(e.Text, e.Run(), neuron)
	case column < len(sizes)-1:
		return e.Text.Words("network.name.hidden", e.Text.Int(column), e.Text.Int(neuron+1))
	case sizes[column] > 1:
		return e.Text.Words("network.name.class", e.Data().Classes[neuron])
	}
	return e.Words.Get("network.name.output")
}

// PartName names a neuron, or a connection by its two ends.
func (e *Env) PartName(part figure.Part) string {
	to := e.NeuronName(part.Column, part.Neuron)
	if part.IsConnection() {
		return e.Text.Join(e.NeuronName(part.Column-1, part.From), " → ", to)
	}
	return to
}

// WeightName names a connection's weight, or a neuron's bias.
func (e *Env) WeightName(part figure.Part) string {
	if part.IsConnection() {
		return e.Text.Words("network.weight-of", e.PartName(part))
	}
	return e.Text.Words("network.bias-of", e.PartName(part))
}

// LayersTitle says how many hidden layers there are.
func (e *Env) LayersTitle() string {
	layers := len(e.Settings().Layers)
	if layers == 0 {
		return e.Words.Get("network.layers.none")
	}
	return e.Text.Words("network.layers.many", e.Text.Int(layers))
}

// NoFigure stands for a figure that there is none of.
const NoFigure = "–"

// PercentText returns a share in per cent, with one decimal.
func (e *Env) PercentText(share float64) string {
	return e.Text.Join(e.Text.Fixed(float32(100*share), 1), "%")
}

// ScoreText returns the accuracy, or in regression the loss, or where values have units the RMSE.
func (e *Env) ScoreText(score run.Score) string {
	const lossDecimals = 4
	switch {
	case score.HasAccuracy:
		return e.PercentText(score.Accuracy)
	case score.HasLoss && legend.InUnits(e.Data()):
		return e.Text.Amount(report.RMSE(score.Loss, e.Run().Encoder()))
	case score.HasLoss:
		return e.Text.Fixed(float32(score.Loss), lossDecimals)
	}
	return NoFigure
}

// LossText returns the loss, briefly.
func (e *Env) LossText(score run.Score) string {
	if !score.HasLoss {
		return NoFigure
	}
	return e.Brief(float32(score.Loss))
}

// Brief returns a number to three digits.
func (e *Env) Brief(v float32) string {
	const digits = 3
	return e.Text.Short(v, digits)
}
