package app

import (
	"time"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const (
	bendTime       = 1200 * time.Millisecond // for one layer
	stopsEachLayer = 20
)

var depthStops = func() (stops []float32) {
	for i := range scene.MaxLayers*stopsEachLayer + 1 {
		stops = append(stops, float32(i)/stopsEachLayer)
	}
	return stops
}()

// hiddenPanel shows the plane on its way through the hidden layers.
type hiddenPanel struct {
	figure.Hidden
	// The depth glides from one value to another, beginning at since.
	from, to float32
	since    time.Duration
	begun    bool
}

func (a *App) hiddenDepth() float32 {
	p := &a.inside.hidden
	layers := float32(a.model.Last() - 1)
	if !p.begun {
		p.begun, p.to, p.since = true, scene.MaxLayers, a.ui.Now
	}
	from, to := min(p.from, layers), min(p.to, layers)
	gone := float32(a.ui.Now-p.since) / float32(bendTime)
	if a.display.Still || gone >= paint.Abs(to-from) {
		return to
	}
	a.wantFrame(true)
	return from + gone*(to-from)/paint.Abs(to-from)
}

func (a *App) hiddenBody(area *paint.Rect) {
	c, p, layers := &a.ui, &a.inside.hidden, a.model.Last()-1
	depth := a.hiddenDepth()
	name := words.Get("hidden.plane")
	if layer := int(depth + 0.5); layer > 0 {
		name = c.Scratch.Words("network.layer", c.Scratch.Int(layer))
	}
	row := area.CutTop(c.RowHeight(), 6)
	row.W = min(row.W, 560)
	replay := a.button("bend")
	if replay.Disabled = layers == 0; c.ButtonLeft(replay, &row, 12) {
		p.from, p.to, p.since = 0, scene.MaxLayers, c.Now
	}
	c.Caption(name, row.CutRight(70, 8), ui.Strong, paint.Left, c.Theme.Text)
	s := ui.Slider{ID: "depth", Label: words.Get("hidden.depth"), Value: depth, ValueText: name, Stops: depthStops[:max(layers, 1)*stopsEachLayer+1], Disabled: layers == 0}
	if value, moved := c.Slider(s, row); moved {
		depth = paint.Clamp(value, 0, float32(layers))
		p.from, p.to = depth, depth
	}

	key := "hidden.middle"
	switch {
	case layers == 0:
		key = "hidden.none"
	case depth < 0.5:
		key = "hidden.input"
	case depth < float32(layers)-0.5:
	case a.lab.Data().Regression():
		key = "hidden.last.value"
	case figure.Straight(&a.model):
		key = "hidden.last"
	default:
		key = "hidden.last.many"
	}
	text, r := words.Get(key), area.CutTop(paint.Clamp(area.H-44, 180, area.W), 6)
	c.Add(ui.Node{ID: "hidden-space", Role: ui.RoleImage, Label: c.Scratch.Words("hidden.summary", name), Bounds: r})
	if a.painting() {
		p.Draw(a.pen(), &a.model, paint.Around(r.Center(), min(r.W, 1.3*r.H), r.H), depth)
	}
	c.Paragraph("hidden-text", text, area, 0, ui.Small, c.Theme.Text)
}
