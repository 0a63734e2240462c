package app

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

func (a *App) layerStepper(row *paint.Rect, size float32) {
	c, layers := &a.ui, a.lab.Settings().Layers
	fewer, more := a.iconButton("remove-layer", ui.IconMinus, ui.Outlined), a.iconButton("add-layer", ui.IconPlus, ui.Outlined)
	fewer.Disabled, more.Disabled = len(layers) == 0, len(layers) == scene.MaxLayers
	if c.Button(fewer, paint.Around(row.CutLeft(size, 4).Center(), size, size)) {
		a.setLayers(layers[:len(layers)-1])
	}
	if c.Button(more, paint.Around(row.CutLeft(size, 4).Center(), size, size)) {
		width := 4
		if len(layers) > 0 {
			width = layers[len(layers)-1]
		}
		a.setLayers(append(slices.Clone(layers), width))
	}
}

func (a *App) setLayers(widths []int) {
	texts := make([]string, len(widths))
	for i, width := range widths {
		texts[i] = strconv.Itoa(width)
	}
	a.set("layers", strings.Join(texts, ","))
}

// widthSteppers puts a stepper over each hidden layer, or just its number where the layers are close together.
func (a *App) widthSteppers(row paint.Rect) {
	layout := &a.network.Layout
	spacing := layout.ColumnX(1) - layout.ColumnX(0)
	for layer := range a.lab.Settings().Layers {
		if layer < len(a.lab.Settings().Layers) {
			center := paint.Point{X: layout.ColumnX(layer + 1), Y: row.Center().Y}
			a.widthStepper(layer, paint.Around(center, min(2*row.H+32, spacing-4), row.H))
		}
	}
}

func (a *App) widthStepper(layer int, r paint.Rect) {
	c, layers := &a.ui, a.lab.Settings().Layers
	index, number := c.Scratch.Int(layer), c.Scratch.Int(layer+1)
	change := func(width int) {
		widths := slices.Clone(layers)
		widths[layer] = width
		a.setLayers(widths)
	}
	step := func(id string, icon ui.Icon, by int, r paint.Rect) {
		b := ui.Button{ID: c.Scratch.Join(id, "-", index), Label: c.Scratch.Words(c.Scratch.Join("network.", id), number), Icon: icon}
		if b.Disabled = layers[layer]+by < 1 || layers[layer]+by > scene.MaxWidth; c.Button(b, r) {
			change(layers[layer] + by)
		}
	}
	side := min(r.H, (r.W-24)/2)
	buttons := side >= r.H-8*float32(count(!c.Large))
	var more paint.Rect
	if buttons {
		step("remove-neuron", ui.IconMinus, -1, r.CutLeft(side, 0))
		more = r.CutRight(side, 0)
	}
	f := ui.Field{ID: c.Scratch.Join("width-", index), Label: c.Scratch.Words("network.width", number), Value: c.Scratch.Int(layers[layer]), Bare: buttons, Align: paint.Center}
	if text, typed := c.Field(f, paint.Around(r.Center(), min(r.W, 56), r.H)); typed {
		if width, err := strconv.Atoi(strings.TrimSpace(text)); err != nil {
			a.Report(words.Format("network.bad-width", scene.MaxWidth), true)
		} else {
			change(width)
		}
	}
	if buttons {
		step("add-neuron", ui.IconPlus, 1, more)
	}
}

// showShape offers the steppers in a popover.
func (a *App) showShape() bool {
	c := &a.ui
	d, open := c.BeginPopover("shape-dialog", words.Get("button.shape"), a.anchor, 280)
	d.Content = d.Content.Inset(8, 4)
	row := d.Content.CutTop(c.RowHeight(), 6)
	c.Heading("shape-title", a.layersTitle(), row.CutLeft(row.W-2*row.H-4, 0), ui.Heading)
	a.layerStepper(&row, row.H)
	for layer := 0; layer < len(a.lab.Settings().Layers); layer++ {
		row := d.Content.CutTop(c.RowHeight(), 6)
		c.Caption(c.Scratch.Words("network.layer", c.Scratch.Int(layer+1)), row.CutLeft(row.W-3*row.H, 0), ui.Body, paint.Left, c.Theme.Muted)
		a.widthStepper(layer, row)
	}
	c.EndDialog(d)
	return open
}
