// Package inside has the views that look inside a network on the plane, a file each. The microscope has a package
// of its own.
package inside

import (
	"slices"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/inputs"
	"glassnet/internal/ui"
	"glassnet/sim"
)

func init() {
	panel.Register(panel.View{
		Name:     "hidden-space",
		Show:     "hidden-space",
		Needs:    (*data.Set).OnPlane,
		Room:     panel.BesideIfWide,
		Settings: []string{"data", "layers", "activation", "speed"},
		New: func(env *panel.Env) panel.Panel {
			return &hiddenSpace{env: env, to: scene.MaxLayers, since: env.UI.Now}
		},
	})
}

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

// hiddenSpace shows the plane on its way through the hidden layers.
type hiddenSpace struct {
	env    *panel.Env
	figure figure.Hidden
	// The depth glides from one value to another, beginning at since. Read it through depth.
	from  float32
	to    float32
	since time.Duration
}

func (h *hiddenSpace) layers() int { return len(h.env.Settings().Layers) }

// depth returns how far into the network the picture is: 0 at the plane, and 1 more for each hidden layer.
func (h *hiddenSpace) depth() float32 {
	from := min(h.from, float32(h.layers()))
	to := min(h.to, float32(h.layers()))
	gone := float32(h.env.UI.Now-h.since) / float32(bendTime)
	if h.env.Display.Still || from+gone >= to {
		return to
	}
	h.env.WantFrame(true)
	return from + gone
}

func (h *hiddenSpace) depthName() string {
	if layer := int(paint.Round(h.depth())); layer > 0 {
		return h.env.Text.Words("network.layer", h.env.Text.Int(layer))
	}
	return h.env.Words.Get("hidden.plane")
}

func (h *hiddenSpace) Layout(r paint.Rect) {
	const (
		textRoom    = 44
		leastHeight = 180
	)
	env := h.env
	c := env.UI
	area, view := widget.BeginView(env, "hidden-space", r)
	h.controls(area.CutTop(c.RowHeight(), space.Medium))
	picture := area.CutTop(paint.Clamp(area.H-textRoom, leastHeight, area.W), space.Medium)
	c.Add(ui.Node{ID: "hidden-space", Role: ui.RoleImage, Label: env.Text.Words("hidden.summary", h.depthName()), Bounds: picture})
	if env.Painting() {
		drawHidden(&h.figure, env.Pen(), env.Model(), picture, h.depth())
	}
	c.Paragraph("hidden-text", env.Words.Get(h.explanation()), &area, 0, ui.Small, c.Theme.Text)
	view.End(area)
}

func drawHidden(f *figure.Hidden, pen figure.Pen, model *figure.Model, r paint.Rect, depth float32) {
	const widest = 1.3 // times the height
	f.Draw(pen, model, widget.Centered(r, min(r.W, widest*r.H), r.H), depth)
}

func (h *hiddenSpace) controls(row paint.Rect) {
	const (
		mostWidth   = 560
		nameWidth   = 70
		leastSlider = 60
	)
	env := h.env
	c := env.UI
	row.W = min(row.W, mostWidth)
	replay := env.Button("bend")
	replay.Disabled = h.layers() == 0
	if c.ButtonLeft(replay, &row, space.Gap) {
		h.from = 0
		h.to = scene.MaxLayers
		h.since = c.Now
	}
	if row.W >= nameWidth+leastSlider {
		c.Caption(h.depthName(), row.CutRight(nameWidth, space.Large), ui.Strong, paint.Left, c.Theme.Text)
	}
	slider := ui.Slider{
		ID:        "depth",
		Label:     env.Words.Get("hidden.depth"),
		Value:     h.depth(),
		ValueText: h.depthName(),
		Stops:     depthStops[:max(h.layers(), 1)*stopsEachLayer+1],
		Disabled:  h.layers() == 0,
	}
	if value, moved := c.Slider(slider, row); moved {
		h.to = paint.Clamp(value, 0, float32(h.layers()))
		h.from = h.to
	}
}

// explanation returns the key of the text below the picture.
func (h *hiddenSpace) explanation() string {
	switch nearest := int(paint.Round(h.depth())); {
	case h.layers() == 0 && h.featuresBend():
		return "hidden.none.features"
	case h.layers() == 0 && h.env.Data().Regression():
		return "hidden.none.value"
	case h.layers() == 0:
		return "hidden.none"
	case nearest == 0:
		return "hidden.input"
	case nearest < h.layers():
		return "hidden.middle"
	case h.env.Settings().Activation == sim.Linear:
		return "hidden.last.linear"
	case h.env.Data().Regression():
		return "hidden.last.value"
	case figure.Straight(h.env.Model()):
		return "hidden.last"
	}
	return "hidden.last.many"
}

// featuresBend reports whether the plane is bent before it reaches the first layer.
func (h *hiddenSpace) featuresBend() bool {
	return h.env.Run().Setup().UsesFeatures() && slices.ContainsFunc(h.env.Settings().Features, inputs.Bends)
}

func (h *hiddenSpace) Illustration() panel.Drawing {
	depth := min(h.to, float32(h.layers())) // Where any glide will end.
	return func(pen figure.Pen, area paint.Rect) bool {
		if set := h.env.Data(); !set.Regression() {
			legend.Classes(pen, set, area.CutBottom(space.TextLine, space.Medium))
		}
		drawHidden(&figure.Hidden{}, pen, h.env.Model(), area, depth)
		return false
	}
}
