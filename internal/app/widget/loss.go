package widget

import (
	"math"
	"sort"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/figure/curves"
	"glassnet/internal/lab"
	"glassnet/internal/lab/history"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// LossPlot draws the loss over the epochs, along which the user goes back in time.
type LossPlot struct {
	env    *panel.Env
	figure curves.Loss
}

// NewLossPlot returns the plot of a lab.
func NewLossPlot(env *panel.Env) *LossPlot { return &LossPlot{env: env} }

// Layout handles the pointer and the keys, and draws.
func (l *LossPlot) Layout(r paint.Rect) {
	env := l.env
	c := env.UI
	l.buttons(&r)
	metrics := env.Run().Metrics()
	in := c.Add(ui.Node{
		ID:       "timeline",
		Role:     ui.RoleCanvas,
		Label:    env.Text.Words("timeline.summary", env.Text.Int(env.Run().Epoch()), env.LossText(metrics.Train), env.LossText(metrics.Test)),
		Help:     env.Words.Get("timeline.keys"),
		Bounds:   r,
		Cursor:   ui.CursorSideways,
		Disabled: env.Hides("timeline"),
	})
	env.GestureOnPress(in.Event)
	if target, wanted := l.wantedMoment(in); wanted {
		c.Use()
		if to := env.Lab.History()[target].At; to != env.Run().Position() || env.Lab.Playing() {
			env.Apply(lab.Seek{To: to})
		}
	}
	if !env.Painting() {
		return
	}
	l.figure.Draw(env.Pen(), r, env.Lab.Timeline(), env.Lab.Rival())
	c.FocusRing(in, r, space.Small)
	if in.Hovered && !in.Pressed {
		l.tooltip(env.Lab.History()[l.momentAt(c.Pointer())])
	}
}

// buttons cuts a column off the right of the plot, for opening it large and for pinning the run.
func (l *LossPlot) buttons(r *paint.Rect) {
	env := l.env
	c := env.UI
	side := c.RowHeight()
	if env.Hides("loss-open") || r.H < side {
		return
	}
	column := r.CutRight(side, space.Small)
	if c.Button(env.IconButton("loss-open", ui.IconEnlarge, ui.Quiet), column.CutTop(side, 0)) {
		env.Frame.ShowDialog(&largeLoss{env: env})
	}
	if column.H < side || env.Hides("pin-run") || c.Has("pin-run") || !showsRuns(env) {
		return
	}
	if c.Button(env.IconButton("pin-run", ui.IconPin, ui.Quiet), column.CutTop(side, 0)) {
		PinRun(env)
	}
}

// showsRuns reports whether the screen has the view in which pinned runs are listed.
func showsRuns(env *panel.Env) bool {
	return env.Lab.View().Shows("runs") || env.Shows("runs") && env.Player == nil && !env.Hides("view-runs")
}

// wantedMoment returns the moment of the history that a pointer or a key asks for.
func (l *LossPlot) wantedMoment(in ui.Input) (index int, wanted bool) {
	const longStride = 10
	last := len(l.env.Lab.History()) - 1
	stride, _ := in.Arrow()
	if in.Modifiers&ui.Shift != 0 {
		stride *= longStride
	}
	switch {
	case l.env.UI.PointsAt(in):
		return l.momentAt(in.At), true
	case stride != 0:
		present := len(l.env.Lab.Past()) - 1
		return min(max(present+stride, 0), last), true
	case in.Is("Home"):
		return 0, true
	case in.Is("End"):
		return last, true
	}
	return 0, false
}

// momentAt returns the moment of the history that is drawn nearest to a place.
func (l *LossPlot) momentAt(at paint.Point) int {
	moments := l.env.Lab.History()
	x, _ := l.figure.Axes.Place(at)
	epoch := float64(x)
	after := sort.Search(len(moments), func(i int) bool { return moments[i].Time >= epoch })
	after = min(after, len(moments)-1)
	if after > 0 && epoch-moments[after-1].Time < math.Abs(moments[after].Time-epoch) {
		return after - 1
	}
	return after
}

func (l *LossPlot) tooltip(moment history.Moment) {
	env := l.env
	metrics := moment.Metrics
	text := env.Text.Words("timeline.moment", env.Text.Count(moment.At.Epoch), env.LossText(metrics.Train), env.LossText(metrics.Test))
	if metrics.Validation.HasLoss {
		text = env.Text.Join(env.Text.Words("timeline.validation", env.LossText(metrics.Validation)), "\n", text)
	}
	if setting := scene.Lookup(moment.Change); setting != nil {
		text = env.Text.Join(env.Text.Words("timeline.changed", env.SettingLabel(setting)), "\n", text)
	} else if moment.Change != "" {
		text = env.Text.Join(env.Words.Get(env.Text.Join("timeline.changed.", moment.Change)), "\n", text)
	}
	axes := l.figure.Axes
	line := paint.Rect{X: axes.Screen(float32(moment.Time), 0).X, Y: axes.Rect.Y, W: space.Line, H: axes.Rect.H}
	env.UI.List.Box(line, 0, env.UI.Theme.Muted)
	env.UI.Tooltip(text, line)
}
