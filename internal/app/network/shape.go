package network

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// firstLayerWidth is that of a hidden layer which has none before it to go by.
const firstLayerWidth = 4

func setLayers(env *panel.Env, widths []int) {
	texts := make([]string, len(widths))
	for i, width := range widths {
		texts[i] = strconv.Itoa(width)
	}
	env.Set("layers", strings.Join(texts, ","))
}

// steppers puts a stepper over each hidden layer, and at the row's end the one for the number of layers.
func (v *view) steppers(row paint.Rect) {
	const numberRoom = 32
	env := v.env
	c := env.UI
	layout := &v.diagram.Figure.Layout
	layers := env.Settings().Layers
	layerRoom := row.CutRight(2*row.H+space.Small, space.Medium)
	spacing := layout.ColumnX(1) - layout.ColumnX(0)
	lastColumn := layout.ColumnX(len(layers))
	width := min(2*row.H+numberRoom, spacing-space.Small, 2*(row.Right()-lastColumn))
	if width < leastFieldWidth {
		// The layers are too close together for a number each.
		v.shapeButton(&row)
	} else {
		for layer := range layers {
			center := paint.Point{X: layout.ColumnX(layer + 1), Y: row.Center().Y}
			widthStepper(env, layers, layer, paint.Around(center, width, row.H))
		}
	}
	label := env.Words.Get("network.layers")
	if row.Right()-c.Type.Width(label, ui.Body) > lastColumn+width/2+space.Large {
		c.Caption(label, row, ui.Body, paint.Right, c.Theme.Muted)
	}
	layerStepper(env, layerRoom)
}

// layerStepper fills a row with two square buttons, which remove and add a layer.
func layerStepper(env *panel.Env, row paint.Rect) {
	c := env.UI
	layers := env.Settings().Layers
	fewer := env.IconButton("remove-layer", ui.IconMinus, ui.Outlined)
	fewer.Disabled = len(layers) == 0
	if c.Button(fewer, row.CutLeft(row.H, space.Small)) {
		setLayers(env, layers[:len(layers)-1])
	}
	more := env.IconButton("add-layer", ui.IconPlus, ui.Outlined)
	more.Disabled = len(layers) == scene.MaxLayers
	if c.Button(more, row.CutLeft(row.H, 0)) {
		width := firstLayerWidth
		if len(layers) > 0 {
			width = layers[len(layers)-1]
		}
		setLayers(env, append(slices.Clone(layers), width))
	}
}

// The widths of the field for a layer's number of neurons.
const (
	leastFieldWidth = 24
	mostFieldWidth  = 56
)

// widthStepper is a field for a layer's width, between two buttons where there is room for them.
func widthStepper(env *panel.Env, layers []int, layer int, r paint.Rect) {
	c := env.UI
	index := env.Text.Int(layer)
	ordinal := env.Text.Int(layer + 1)
	setWidth := func(width int) {
		widths := slices.Clone(layers)
		widths[layer] = width
		setLayers(env, widths)
	}
	stepButton := func(name string, icon ui.Icon, width int, r paint.Rect) {
		b := ui.Button{
			ID:       c.ID(name, "-", index),
			Label:    env.Text.Words(env.Text.Join("network.", name), ordinal),
			Icon:     icon,
			Disabled: width < 1 || width > scene.MaxWidth,
		}
		if c.Button(b, r) {
			setWidth(width)
		}
	}

	side := min(r.H, (r.W-leastFieldWidth)/2)
	leastSide := r.H
	if !c.Large {
		leastSide -= space.Large
	}
	hasButtons := side >= leastSide
	var addRoom paint.Rect
	if hasButtons {
		stepButton("remove-neuron", ui.IconMinus, layers[layer]-1, r.CutLeft(side, 0))
		addRoom = r.CutRight(side, 0)
	}
	field := ui.Field{
		ID:    c.ID("width-", index),
		Label: env.Text.Words("network.width", ordinal),
		Value: env.Text.Int(layers[layer]),
		Bare:  hasButtons,
		Align: paint.Center,
	}
	if text, typed := c.Field(field, widget.Centered(r, min(r.W, mostFieldWidth), r.H)); typed {
		width, err := number.Parse(text)
		if err != nil || width != math.Trunc(width) || width < 1 || width > scene.MaxWidth {
			env.Desk.Message.Refuse(words.Errorf("network.bad-width", scene.MaxWidth))
		} else {
			setWidth(int(width))
		}
	}
	if hasButtons {
		stepButton("add-neuron", ui.IconPlus, layers[layer]+1, addRoom)
	}
}

// shapeButton cuts a strip off the left of area, for the button that opens the steppers in a popover.
func (v *view) shapeButton(area *paint.Rect) {
	c := v.env.UI
	side := min(c.RowHeight(), area.H)
	corner := area.CutLeft(side-space.Small, 0)
	corner = paint.Rect{X: corner.X - space.Small, Y: corner.Y, W: side, H: side}
	if c.Button(v.env.IconButton("shape", ui.IconLayers, ui.Outlined), corner) {
		v.env.Frame.ShowDialog(shapeDialog{env: v.env, anchor: corner})
	}
}

// shapeDialog offers the steppers where the view has no room for them.
type shapeDialog struct {
	env    *panel.Env
	anchor paint.Rect
}

// steadyAnchor leaves room below it for the most layers, so that the buttons stay under the finger as rows come and go.
func (d shapeDialog) steadyAnchor() paint.Rect {
	c := d.env.UI
	tallest := (scene.MaxLayers+1)*(c.RowHeight()+space.Medium) + 2*space.Padding
	anchor := d.anchor
	anchor.Y = min(anchor.Y, c.Screen.Bottom()-tallest-anchor.H)
	return anchor
}

func (d shapeDialog) Layout() bool {
	env := d.env
	c := env.UI
	if !c.Has("shape") {
		return false // The view has room for the steppers now.
	}
	popover, open := c.BeginPopover("shape-dialog", env.Words.Get("button.shape"), d.steadyAnchor(), widget.Menu)
	popover.Content = popover.Content.Inset(space.Large, space.Small)
	row := popover.Content.CutTop(c.RowHeight(), space.Medium)
	stepper := row.CutRight(2*row.H+space.Small, 0)
	c.Heading("shape-title", env.LayersTitle(), row, ui.Heading)
	if !c.Has("add-layer") {
		layerStepper(env, stepper)
	}
	layers := env.Settings().Layers
	for layer := range layers {
		row := popover.Content.CutTop(c.RowHeight(), space.Medium)
		stepper := row.CutRight(3*row.H, 0)
		c.Caption(env.Text.Words("network.layer", env.Text.Int(layer+1)), row, ui.Body, paint.Left, c.Theme.Muted)
		widthStepper(env, layers, layer, stepper)
	}
	c.EndDialog(popover)
	return open
}
