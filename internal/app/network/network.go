// Package network is the view of the whole network, in which weights are edited and layers added.
package network

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func init() {
	panel.Register(panel.View{
		Name:  "network",
		Show:  "network",
		Needs: (*data.Set).OnPlane,
		Room:  panel.Beside,
		New: func(env *panel.Env) panel.Panel {
			return &view{env: env, diagram: widget.NewDiagram(env), chosenPart: figure.NoPart}
		},
	})
}

const (
	// From this size on, the view has room for its steppers and its legend.
	roomyHeight = 340
	roomyWidth  = 360
	// A neuron's square is a share of the diagram's width, within limits.
	nodesAcross = 8.5
	leastNode   = 34
	mostNode    = 72
)

type view struct {
	env     *panel.Env
	diagram *widget.Diagram
	// chosenPart is being edited. The network may have lost it; read it through chosen.
	chosenPart figure.Part
	sources    sourceOptions
}

// chosen returns the part being edited, or figure.NoPart.
func (v *view) chosen() figure.Part {
	if !v.env.Model().Has(v.chosenPart) {
		return figure.NoPart
	}
	return v.chosenPart
}

// mayReshape reports whether layers and neurons can be added and removed here.
func (v *view) mayReshape() bool {
	env := v.env
	return env.Offers("layers") && (env.Can.ShowAll || env.Shows("settings"))
}

func (v *view) Layout(r paint.Rect) {
	env := v.env
	roomy := r.H > roomyHeight && r.W > roomyWidth && env.Can.FillScreen
	var steppers paint.Rect
	if roomy {
		r = r.Inset(space.Padding, 0)
		r.Y += space.Small
		v.legend(r.CutBottom(legendHeight, space.Small))
		if v.mayReshape() {
			steppers = r.CutTop(widget.SnugHeight(env), space.Small)
		}
	} else {
		r = r.Inset(space.Roomy, 0)
		if v.mayReshape() && env.Player == nil {
			v.shapeButton(&r)
		}
	}
	v.diagram.Drag.Hint(env, "network-hint", &r)
	node := paint.Clamp(r.W/nodesAcross, leastNode, mostNode)
	v.diagram.Figure.Arrange(env.Pen(), r.Inset(space.Small, space.Medium), env.Sizes(), node, env.InputNames())
	v.diagram.Figure.Chosen = v.chosen()
	v.diagram.Drag.Tapped = v.chosen()
	if choice, chose := v.diagram.Layout(r); chose {
		v.choose(choice)
	}
	v.inspector(r)
	v.highlightNeuron()
	// These come last, since they change the network that the diagram was arranged for.
	if !steppers.Empty() {
		v.steppers(steppers)
	}
}

func (v *view) choose(choice widget.Pick) {
	env := v.env
	part := choice.Part
	if part == v.chosen() && !choice.ByKeyboard {
		part = figure.NoPart
	}
	v.chosenPart = part
	if !choice.ByKeyboard || part.Column == 0 || env.Hides("weight") {
		return
	}
	field := "weight"
	if !part.IsConnection() && env.Settings().Bias {
		field = "neuron-bias"
	}
	env.UI.Post(ui.Event{Kind: ui.Focus, ID: field})
}

// highlightNeuron has the plane show the neuron that is pointed at, or else the one being edited.
func (v *view) highlightNeuron() {
	for _, part := range [...]figure.Part{v.diagram.Figure.Lit, v.chosen()} {
		if part != figure.NoPart && !part.IsConnection() {
			v.env.Highlight.Neuron = part
			return
		}
	}
}

const legendHeight = 30

func (v *view) legend(row paint.Rect) {
	const (
		lineWidth = 16
		lineThick = 3
		dotWidth  = 8
		dotRadius = 3.5
	)
	env := v.env
	c := env.UI
	key := "network.parameters"
	if v.diagram.Figure.Thinned {
		key = "network.parameters.thinned"
	}
	total := env.Text.Words(key, env.Text.Count(env.Run().Network().ParameterCount()))
	c.Label("parameters", total, row.CutRight(c.Type.Width(total, ui.Small)+1, space.Gap), ui.Small, paint.Right, c.Theme.Muted)
	title := env.LayersTitle()
	c.Label("network-title", title, row.CutRight(c.Type.Width(title, ui.Small)+1, space.Large), ui.Small, paint.Right, c.Theme.Muted)

	// entry cuts the room for a key's sign and writes its name, if there is room for both.
	entry := func(key string, signWidth float32) (sign paint.Point, fits bool) {
		name := env.Words.Get(key)
		width := c.Type.Width(name, ui.Small) + 1
		if signWidth+space.Medium+width > row.W {
			return sign, false
		}
		sign = row.CutLeft(signWidth, space.Medium).Center()
		c.Caption(name, row.CutLeft(width, space.Gap), ui.Small, paint.Left, c.Theme.Muted)
		return sign, true
	}
	// Either colour alone would explain nothing, so the key is left out unless both fit.
	names := c.Type.Width(env.Words.Get("network.positive"), ui.Small) + c.Type.Width(env.Words.Get("network.negative"), ui.Small)
	if names+2*(lineWidth+space.Medium+1)+space.Gap > row.W {
		return
	}
	if at, fits := entry("network.positive", lineWidth); fits {
		c.List.Box(paint.Around(at, lineWidth, lineThick), lineThick/2.0, c.Theme.Positive)
	}
	if at, fits := entry("network.negative", lineWidth); fits {
		c.List.Box(paint.Around(at, lineWidth, lineThick), lineThick/2.0, c.Theme.Negative)
	}
	if !env.Settings().Bias {
		return
	}
	if at, fits := entry("network.bias", dotWidth); fits {
		c.List.Marker(paint.Disc, at, dotRadius, c.Theme.Muted, 0, c.Theme.Muted)
	}
}
