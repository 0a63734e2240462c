package lessons

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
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
	if !env.Painting() {
		return
	}
	signals := figure.Signals{Microscope: env.Player.Trace(), Walk: given, Lit: figure.NoPart, Travel: 1}
	if marksPart {
		signals.Lit = part
		signals.HidesTargets = asked.Stage == analysis.StageForward // They play no part until the error.
	}
	signals.Arrange(r)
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
