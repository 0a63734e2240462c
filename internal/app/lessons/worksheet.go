package lessons

import (
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// noNeuron is the index of a walk that has none in focus.
const noNeuron = -1

// worksheet draws the network with all that is worked out before the answer, and a question mark in its place.
func worksheet(env *panel.Env, r paint.Rect) {
	const mostHeight, markSide = 460, 30
	c := env.UI
	asked, weight, ofWeight := env.Player.Asked()
	given := asked.Step(-1, env.Sizes())
	if asked.Stage == analysis.StageForward {
		given.Layer = asked.Layer - 1
	}
	given.Index = noNeuron
	part := figure.NeuronAt(weight.Layer+1, weight.To)
	if ofWeight {
		part.From = weight.From
	}
	r = widget.Centered(r, r.W, min(r.H, mostHeight))
	note := env.Words.Get("figure.worksheet")
	if env.Player.Silent() {
		note = env.Words.Get("assignment.silent")
	}
	c.Label("figure-note", note, r.CutBottom(space.TextLine, space.Small), ui.Small, paint.Center, c.Theme.Muted)
	marksPart := env.Player.AsksAboutAPart()
	label := env.Words.Get("figure.worksheet.given")
	if marksPart {
		label = env.Text.Words("figure.worksheet.asks", env.PartName(part))
	}
	c.Add(ui.Node{ID: "worksheet", Role: ui.RoleImage, Label: label, Bounds: r})
	signals := figure.Signals{Microscope: env.Player.Trace(), Walk: given, Lit: figure.NoPart, Travel: 1}
	if marksPart {
		signals.Lit = part
		signals.HidesTargets = asked.Stage == analysis.StageForward // They play no part until the error.
	}
	signals.Arrange(r)
	if lines := unwritten(env, &signals); lines != "" {
		_, height := c.Type.Block(lines, ui.Small, r.W)
		below := r.CutBottom(height, space.Small)
		c.Paragraph("worksheet-numbers", lines, &below, 0, ui.Small, c.Theme.Text)
		signals.Arrange(r)
	}
	if !env.Painting() {
		return
	}
	signals.Draw(env.Pen(), env.InputNames())
	if !marksPart {
		return
	}
	at := signals.Middle(part)
	switch {
	case ofWeight: // The middle is where connections cross.
		at = at.Toward(signals.Middle(figure.NeuronAt(part.Column, part.Neuron)), 0.35)
	case asked.Stage != analysis.StageForward: // The neuron holds its output.
		at.Y += signals.Radius(part) + markSide/2
	}
	mark := paint.Around(at, markSide, markSide)
	c.List.Box(mark, markSide/2, c.Theme.Accent)
	c.Caption("?", mark, ui.Title, paint.Center, c.Theme.OnAccent)
}

// unwritten returns the weights or targets that the answer needs, if the figure has no room to write them.
func unwritten(env *panel.Env, signals *figure.Signals) string {
	asked, weight, ofWeight := env.Player.Asked()
	if asked.Stage == analysis.StageError {
		if signals.WritesTargets() {
			return ""
		}
		return env.Text.Words("figure.worksheet.targets", listNumbers(env, signals.Targets))
	}
	layer := weight.Layer
	if asked.Stage == analysis.StageBack { // An error comes back along the next layer's weights.
		layer++
	}
	if !env.Player.AsksAboutAPart() || signals.WritesWeights(layer+1) {
		return ""
	}
	if ofWeight {
		return weightsInto(env, signals, layer, weight.To)
	}
	lines := make([]string, env.Sizes()[layer+1])
	for neuron := range lines {
		lines[neuron] = weightsInto(env, signals, layer, neuron)
	}
	return strings.Join(lines, "\n")
}

// weightsInto lists a neuron's weights, in the order in which their senders are drawn.
func weightsInto(env *panel.Env, signals *figure.Signals, layer, neuron int) string {
	weights := make([]float32, env.Sizes()[layer])
	for from := range weights {
		weights[from] = run.Weight{Layer: layer, To: neuron, From: from}.In(signals.Before)
	}
	return env.Text.Words("figure.worksheet.weights", env.NeuronName(layer+1, neuron), listNumbers(env, weights))
}

func listNumbers(env *panel.Env, values []float32) string {
	const digits = 3
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = env.Text.Precise(value, digits)
	}
	return strings.Join(texts, ", ")
}
