package app

import (
	"math"
	"sort"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// showLoss draws the loss plot, which is also the timeline.
func (a *App) showLoss(r paint.Rect) {
	c, history := &a.ui, a.lab.History()
	metrics := a.lab.Metrics()
	in := c.Add(ui.Node{
		ID: "timeline", Role: ui.RoleCanvas, Bounds: r, Cursor: ui.CursorSideways, Help: words.Get("timeline.keys"), Disabled: a.hides("timeline"),
		Label: c.Scratch.Words("timeline.summary", c.Scratch.Int(a.lab.Epoch()), a.lossText(metrics.Train), a.lossText(metrics.Test)),
	})
	present := len(a.lab.Past()) - 1
	target := -1
	switch dx, _ := in.Arrow(); {
	case in.Kind == ui.PointerUp || (in.Kind == ui.PointerDown || in.Kind == ui.PointerMove) && c.Dragging():
		target = a.momentAt(in.At)
	case dx != 0:
		target = min(max(present+dx*(1+9*count(in.Modifiers&ui.Shift != 0)), 0), len(history)-1)
	case in.Is("Home"):
		target = 0
	case in.Is("End"):
		target = len(history) - 1
	}
	if target >= 0 {
		c.Use()
		if to := history[target].At; to != a.lab.Position() || a.lab.Playing() {
			a.apply(lab.Seek{To: to})
		}
	}
	if !a.painting() {
		return
	}
	a.loss.Draw(a.pen(), r, a.lab.Timeline(), a.lab.Rival())
	c.FocusRing(in, r, 4)
	if in.Hovered && !in.Pressed {
		a.momentTooltip(a.lab.History()[a.momentAt(c.Pointer())])
	}
}

// momentAt returns the moment of the history that is drawn nearest to a place.
func (a *App) momentAt(at paint.Point) int {
	history := a.lab.History()
	epoch, _ := a.loss.Axes.Place(at)
	after := min(sort.Search(len(history), func(i int) bool { return history[i].Time >= float64(epoch) }), len(history)-1)
	if after > 0 && float64(epoch)-history[after-1].Time < math.Abs(history[after].Time-float64(epoch)) {
		return after - 1
	}
	return after
}

func (a *App) momentTooltip(moment lab.Moment) {
	c, axes := &a.ui, a.loss.Axes
	text := c.Scratch.Words("timeline.moment", c.Scratch.Count(moment.At.Epoch), a.lossText(moment.Metrics.Train), a.lossText(moment.Metrics.Test))
	if setting := scene.Lookup(moment.Change); setting != nil {
		text = c.Scratch.Join(c.Scratch.Words("timeline.changed", a.settingWords(setting, "")), "\n", text)
	} else if moment.Change != "" {
		text = c.Scratch.Join(words.Get(c.Scratch.Join("timeline.changed.", moment.Change)), "\n", text)
	}
	line := paint.Rect{X: axes.Screen(float32(moment.Time), 0).X, Y: axes.Rect.Y, W: 1, H: axes.Rect.H}
	c.List.Box(line, 0, c.Theme.Muted)
	c.Tooltip(text, line)
}
