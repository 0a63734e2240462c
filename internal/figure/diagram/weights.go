package diagram

import (
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

var numberFont = paint.Font{Size: 10, Weight: paint.Medium}

// connection is a line between the middles of two neurons.
type connection struct {
	from, to paint.Point
	weight   float32
}

// connections returns those that reach a column, but for any that are cut.
func (d *Diagram) connections(column int) (all []connection) {
	for _, to := range d.columns[column].nodes {
		for _, from := range d.columns[column-1].nodes {
			part := figure.Part{Column: column, Neuron: to.neuron, From: from.neuron}
			if !d.Model.IsCut(part) {
				all = append(all, connection{from: from.at, to: to.at, weight: d.Model.Value(part)})
			}
		}
	}
	return all
}

func (d *Diagram) signColor(weight float32) paint.Color {
	if weight < 0 {
		return d.Theme.Negative
	}
	return d.Theme.Positive
}

func (d *Diagram) drawConnections() {
	const (
		plainWidth, plainOpacity = 0.8, 0.7
		thinnest, widest         = 0.4, 3.2
		leastOpacity             = 0.35
		tinyWeight               = 1e-9
	)
	for column := 1; column < len(d.columns); column++ {
		connections := d.connections(column)
		// Each layer has its own scale, since the more inputs it has, the smaller its weights are.
		largest := float32(tinyWeight)
		for _, c := range connections {
			largest = max(largest, paint.Abs(c.weight))
		}
		for _, c := range connections {
			if !d.WithWeights {
				d.List.Line(c.from, c.to, plainWidth, d.Theme.Muted.Fade(plainOpacity))
				continue
			}
			share := paint.Abs(c.weight) / largest
			d.List.Line(c.from, c.to, thinnest+(widest-thinnest)*share, d.signColor(c.weight).Fade(min(leastOpacity+share, 1)))
		}
	}
}

// number has as many decimals as fit into a neuron.
func (d *Diagram) number(v float32) string {
	const twoDecimalsBelow, wholeBelow = 10, 10_000
	switch size := paint.Abs(v); {
	case size < twoDecimalsBelow:
		return d.Scratch.Fixed(v, 2)
	case size < wholeBelow:
		return d.Scratch.Fixed(v, 0)
	}
	return d.Scratch.Short(v, 1)
}

// drawNumbers writes the biases into the neurons, the weights onto their lines, and in a row what these mean.
func (d *Diagram) drawNumbers(key paint.Rect) {
	for column := 1; column < len(d.columns); column++ {
		d.drawWeights(d.connections(column))
		if d.Model.Settings.Bias {
			d.drawBiases(column)
		}
	}
	d.drawKey(key)
}

func (d *Diagram) drawBiases(column int) {
	const smallest = 6
	for _, n := range d.columns[column].nodes {
		text := d.number(d.Model.Value(figure.NeuronAt(column, n.neuron)))
		inside := paint.Around(n.at, 2*(d.radius-rimWidth), 0)
		font := numberFont
		for font.Size > smallest && d.Type.Width(text, font) > inside.W-2 {
			font.Size--
		}
		d.Type.Line(d.List, text, inside, font, paint.Center, d.Theme.Text)
	}
}

// drawWeights writes a layer's weights only if all of them can be read.
func (d *Diagram) drawWeights(connections []connection) {
	const mostNumbers, radius = 36, 3
	if len(connections) > mostNumbers {
		return
	}
	var labels []paint.Rect
	for i := range connections {
		label, found := d.placeLabel(connections, i, labels)
		if !found {
			return
		}
		labels = append(labels, label)
	}
	for i, c := range connections {
		d.List.Panel(labels[i], radius, d.Theme.Card, d.signColor(c.weight))
		d.Type.Line(d.List, d.number(c.weight), labels[i], numberFont, paint.Center, d.Theme.Text)
	}
}

// placeLabel finds the place on the i-th connection that is free of labels and neurons, and farthest from other lines.
func (d *Diagram) placeLabel(connections []connection, i int, labels []paint.Rect) (best paint.Rect, found bool) {
	const height, padding, places, clearEnough = 14, 3, 40, 18
	c := connections[i]
	width := d.Type.Width(d.number(c.weight), numberFont) + 2*padding
	margin := (d.radius + padding + width/2) / (c.to.X - c.from.X)
	var bestClearance float32
	for place := range places + 1 {
		at := c.to.Toward(c.from, margin+(1-2*margin)*float32(place)/places)
		label := paint.Around(at, width, height)
		if margin > 0.5 || slices.ContainsFunc(labels, func(other paint.Rect) bool { return !other.Intersect(label.Inset(-1, -1)).Empty() }) {
			continue
		}
		clearance := float32(clearEnough)
		for j, other := range connections {
			if j != i {
				clearance = min(clearance, at.DistanceToSegment(other.from, other.to))
			}
		}
		if !found || clearance > bestClearance {
			best = label
			bestClearance = clearance
			found = true
		}
	}
	return best, found
}

func (d *Diagram) drawKey(row paint.Rect) {
	const swatchWidth, swatchHeight, swatchGap, entryGap = 16, 3, 5, 14
	entry := func(key string) {
		width := d.Type.Line(d.List, d.Scratch.Words(key), row, detailFont, paint.Left, d.Theme.Muted)
		row.CutLeft(width, entryGap)
	}
	swatch := func(color paint.Color) {
		d.List.Box(paint.Around(row.CutLeft(swatchWidth, swatchGap).Center(), swatchWidth, swatchHeight), swatchHeight/2, color)
	}
	swatch(d.Theme.Positive)
	entry("diagram.positive")
	swatch(d.Theme.Negative)
	entry("diagram.negative")
	if d.Model.Settings.Bias {
		entry("diagram.biases")
	}
}
