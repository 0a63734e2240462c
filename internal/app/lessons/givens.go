package lessons

import (
	"slices"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/sim"
)

// given is a fact from which a worksheet's answer is worked out.
type given struct {
	text string
	// shown says that the figure has room for it, or that a lesson's own text is to give it.
	shown bool
}

// givens collects the facts that an answer needs. Which there are does not depend on the figure's room.
type givens struct {
	env     *panel.Env
	signals *figure.Signals
	facts   []given
}

// givensOf returns what the step's answer needs, for a figure that has been arranged.
func givensOf(env *panel.Env, signals *figure.Signals) []given {
	g := givens{env: env, signals: signals}
	asked, weight, _ := env.Player.Asked()
	last := len(env.Sizes()) - 1
	column := weight.Layer + 1
	switch {
	case asked.Stage == analysis.StageError:
		g.values(last)
		g.targets()
	case !env.Player.AsksAboutAPart():
		g.wholeNetwork()
	case asked.Stage == analysis.StageForward:
		g.values(column - 1)
		g.layer(column)
	case asked.Stage == analysis.StageBack: // An error comes back along the next layer's weights.
		g.values(column)
		g.layer(column + 1)
		g.values(column + 1)
		g.errors(column + 1)
	default:
		g.values(column - 1)
		g.weights(column, weight.To)
		g.biases(column)
		g.values(column)
		g.errors(column)
	}
	g.conventions(asked.Stage)
	return g.facts
}

func (g *givens) add(shown bool, text string) {
	g.facts = append(g.facts, given{text: text, shown: shown})
}

// addUnlessTold adds a fact that a lesson leaves to its own text, so that its figure keeps the room.
func (g *givens) addUnlessTold(drawn bool, text string) {
	g.add(drawn || !g.env.Player.Assignment, text)
}

// wholeNetwork is for an answer that is about no one part. Only the step's text can say which numbers that needs,
// so none is listed below the figure.
func (g *givens) wholeNetwork() {
	g.values(0)
	for column := 1; column < len(g.env.Sizes()); column++ {
		g.layer(column)
	}
	for i := range g.facts {
		g.facts[i].shown = true
	}
}

func (g *givens) values(column int) {
	env := g.env
	drawn := g.signals.WritesValues(column)
	if column == 0 {
		g.addUnlessTold(drawn, env.Text.Words("figure.worksheet.inputs", g.list(g.signals.Inputs)))
		return
	}
	g.addUnlessTold(drawn, g.ofColumn("figure.worksheet.outputs", column, g.signals.Layers[column-1].Outputs))
}

func (g *givens) errors(column int) {
	text := g.ofColumn("figure.worksheet.errors", column, g.signals.Layers[column-1].Errors)
	g.addUnlessTold(g.signals.WritesErrors(column), text)
}

func (g *givens) targets() {
	g.add(g.signals.WritesTargets(), g.env.Text.Words("figure.worksheet.targets", g.list(g.signals.Targets)))
}

// layer adds all the weights and biases of a column's neurons.
func (g *givens) layer(column int) {
	for neuron := range g.env.Sizes()[column] {
		g.weights(column, neuron)
	}
	g.biases(column)
}

// weights lists those of a neuron, in the order in which their senders are drawn.
func (g *givens) weights(column, neuron int) {
	env := g.env
	weights := make([]float32, env.Sizes()[column-1])
	for from := range weights {
		weights[from] = run.Weight{Layer: column - 1, To: neuron, From: from}.In(g.signals.Before)
	}
	text := env.Text.Words("figure.worksheet.weights", env.NeuronName(column, neuron), g.list(weights))
	g.add(g.signals.WritesWeights(column), text)
}

// biases lists those of a column, unless the network has none. The figure never draws them.
func (g *givens) biases(column int) {
	if g.hasBiases() {
		g.addUnlessTold(false, g.ofColumn("figure.worksheet.biases", column, g.biasesOf(column)))
	}
}

func (g *givens) biasesOf(column int) []float32 {
	biases := make([]float32, g.env.Sizes()[column])
	for neuron := range biases {
		biases[neuron] = run.Weight{Layer: column - 1, To: neuron, From: run.BiasInput}.In(g.signals.Before)
	}
	return biases
}

func (g *givens) hasBiases() bool {
	for column := 1; column < len(g.env.Sizes()); column++ {
		if slices.ContainsFunc(g.biasesOf(column), func(bias float32) bool { return bias != 0 }) {
			return true
		}
	}
	return false
}

// conventions adds what textbooks differ on, with the targets by which an error's sign can be checked. A lesson
// teaches that, while an assignment's student may have learnt otherwise.
func (g *givens) conventions(stage analysis.Stage) {
	env := g.env
	if !env.Player.Assignment {
		return
	}
	if stage > analysis.StageError {
		g.targets()
	}
	var sentences []string
	if !g.hasBiases() {
		sentences = append(sentences, env.Words.Get("figure.worksheet.no-biases"))
	}
	if stage != analysis.StageForward {
		sentences = append(sentences, env.Words.Get("figure.worksheet.sign"))
	}
	if stage > analysis.StageError && len(env.Sizes()) > 2 {
		sentences = append(sentences, env.Words.Get("figure.worksheet.before-slope"))
	}
	if env.Player.AsksAboutTheLoss() {
		loss := "figure.worksheet.squared-error"
		if g.signals.Before.Config().Output == sim.Softmax {
			loss = "figure.worksheet.cross-entropy"
		}
		sentences = append(sentences, env.Words.Get(loss))
	}
	if sentences != nil {
		g.add(false, strings.Join(sentences, env.Words.Get("marks.gap")))
	}
}

// ofColumn lists a number for each neuron of a column after the inputs, under the name that the figure gives it.
func (g *givens) ofColumn(key string, column int, values []float32) string {
	env := g.env
	name := env.Words.Get("microscope.column.output")
	if column < len(env.Sizes())-1 {
		name = env.Text.Words("microscope.column.hidden", env.Text.Int(column))
	}
	return env.Text.Words(key, name, g.list(values))
}

func (g *givens) list(values []float32) string {
	const digits = 3
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = g.env.Text.Precise(value, digits)
	}
	return strings.Join(texts, ", ")
}
