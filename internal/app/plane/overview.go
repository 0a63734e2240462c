package plane

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure/overview"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// overviewPart is All at once.
type overviewPart struct {
	env    *panel.Env
	latest widget.Latest[*overview.Overview]
	tips   widget.RowTips
}

func newOverviewPart(env *panel.Env) overviewPart {
	const rest = 30 * time.Millisecond
	return overviewPart{env: env, latest: widget.Latest[*overview.Overview]{Rest: rest}}
}

func (o *overviewPart) task() widget.Task {
	env := o.env
	if !overview.ShowsHidden(env.Run(), env.Lab.View()) {
		return widget.Task{Subject: widget.SubjectOf(env, 0)}
	}
	return widget.Task{Subject: widget.SubjectOf(env, 1), Weights: env.Lab.Revisions().Weights}
}

func (o *overviewPart) work(budget time.Duration) (busy bool) {
	env := o.env
	return o.latest.Work(env, budget, o.task(), func() *overview.Overview {
		return overview.New(env.Run(), env.Lab.View(), o.latest.Ended)
	})
}

// note explains the picture. Only that of the hidden layer depends on the weights.
func (o *overviewPart) note() string {
	env := o.env
	showsHidden := overview.ShowsHidden(env.Run(), env.Lab.View())
	text := overview.Note(env.Text, env.Data(), showsHidden)
	if showsHidden && o.latest.EndedTask.Subject == o.task().Subject {
		return widget.Dated(env, o.latest.EndedEpoch, text)
	}
	return text
}

func (o *overviewPart) layout(r paint.Rect) {
	env := o.env
	c := env.UI
	in := c.Add(ui.Node{
		ID:     "overview",
		Role:   ui.RoleCanvas,
		Label:  env.Text.Words("overview.summary", env.Text.Count(env.Data().Len())),
		Help:   env.Words.Get("overview.keys"),
		Bounds: r,
		Cursor: ui.CursorCrosshair,
	})
	c.FocusRing(in, r, ui.Radius)
	if o.latest.EndedTask.Subject != o.task().Subject {
		showWaiting(env, r, o.latest.Progress())
		return
	}
	picture := o.latest.Ended.In(r, env.Model())
	if env.Painting() {
		picture.Draw(env.Pen(), env.Highlights.Cell.Lit(env.Run()))
	}
	if dx, dy := in.Arrow(); dx != 0 || dy != 0 {
		o.stepToward(&picture, paint.Point{X: float32(dx), Y: float32(dy)})
		c.Use()
	}
	if !in.Hovered && in.Kind != ui.PointerUp {
		return
	}
	i, at := nearestOf(&picture, widget.RowReach(env), func(at paint.Point) float32 { return at.Sub(c.Pointer()).Len() })
	switch {
	case i == panel.NoPoint:
	case in.Kind == ui.PointerUp:
		pickRow(env, i)
	default:
		o.tips.Show(env, i, at)
	}
}

// stepToward chooses the nearest point that lies in a direction from the chosen one.
func (o *overviewPart) stepToward(picture *overview.Picture, direction paint.Point) {
	const (
		far = 1e9
		// The cosine of the widest angle between the direction and a point that counts as lying in it.
		leastCosine = 0.7
	)
	if o.env.Data().Len() == 0 {
		return
	}
	from, _ := picture.Point(o.env.Model().Slice.Row)
	i, _ := nearestOf(picture, far, func(at paint.Point) float32 {
		if way := at.Sub(from); way.Dot(direction) > leastCosine*way.Len() {
			return way.Len()
		}
		return far
	})
	if i != panel.NoPoint {
		pickRow(o.env, i)
	}
}

// nearestOf returns the drawn point at the least distance under a limit, or panel.NoPoint.
func nearestOf(picture *overview.Picture, limit float32, distance func(at paint.Point) float32) (nearest int, place paint.Point) {
	nearest = panel.NoPoint
	picture.Each(func(i int, at paint.Point) {
		if apart := distance(at); apart < limit {
			nearest = i
			place = at
			limit = apart
		}
	})
	return nearest, place
}

// showWaiting stands in for a picture whose job has not ended.
func showWaiting(env *panel.Env, r paint.Rect, progress float32) {
	text := env.Text.Words("results.working", env.Text.Percent(float64(progress), 0))
	env.UI.Label("plane-progress", text, r, ui.Body, paint.Center, env.UI.Theme.Muted)
}
