package transport

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func init() {
	panel.Register(panel.View{
		Name:  "loss",
		Show:  "loss",
		Needs: func(*data.Set) bool { return true },
		Room:  panel.Sidebar,
		New:   func(env *panel.Env) panel.Panel { return &lossTab{env: env, plot: widget.NewLossPlot(env)} },
	})
}

// lossTab has the loss plot, and the controls that a narrow transport has no room for.
type lossTab struct {
	env  *panel.Env
	plot *widget.LossPlot
}

// Illustration implements [panel.Illustrator].
func (t *lossTab) Illustration() panel.Drawing { return widget.LossDrawing(t.env) }

func (t *lossTab) Layout(r paint.Rect) {
	const (
		leastForControls = 260
		leastPlot        = 104
		noteHeight       = 40
	)
	env := t.env
	c := env.UI
	scroll := widget.Scrolling(env, "loss-tab", r, space.Gap, space.Medium)
	area := &scroll.Content
	if !env.Shows("controls") || env.Player != nil || !env.Can.FillScreen && r.H < leastForControls {
		t.plot.Layout(area.CutTop(r.H-2*space.Medium, 0))
		c.EndScroll(scroll)
		return
	}
	plotHeight := r.H - 3*c.RowHeight() - noteHeight
	if c.Presenting { // The room is for what the audience looks at, and the presenter scrolls to the controls.
		plotHeight = r.H - 2*space.Medium
	}
	t.plot.Layout(area.CutTop(max(plotHeight, leastPlot), space.Small))
	c.Paragraph("losses", progressNote(env), area, space.Medium, ui.Small, c.Theme.Muted)
	widget.Settings(env, area, "speed")
	if row := area.CutTop(c.RowHeight(), space.Medium); !env.Can.Restore {
		buttons(env, &row, "step", "new-weights")
	}
	c.EndScroll(scroll)
}
