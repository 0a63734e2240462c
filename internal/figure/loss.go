package figure

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// leastLoss is where the logarithmic axis ends.
const leastLoss = 1e-7

// Loss plots the training and test loss over the epochs, on a logarithmic axis.
type Loss struct {
	// Axes are those last drawn. Y is the logarithm to base 10.
	Axes Axes
	path []paint.Point
}

// RivalColor returns the colour of a pinned run.
func RivalColor(t *paint.Theme) paint.Color { return t.Classes[4] }

func logLoss(score lab.Score) float32 { return float32(math.Log10(max(score.Loss, leastLoss))) }

// Draw plots a run, and a rival where that is not nil.
func (l *Loss) Draw(p Pen, r paint.Rect, run, rival *lab.Run) {
	legend := r.CutTop(14, 6)
	r.CutLeft(40, 0)
	r.CutBottom(16, 0)
	history := run.History()
	l.Axes = Axes{Rect: r, X: data.Range{Min: float32(history[0].Time)}, Y: data.Range{Min: math.MaxFloat32, Max: -math.MaxFloat32}}
	l.include(run)
	if rival != nil {
		l.include(rival)
	}
	a := &l.Axes
	if a.Y.Min > a.Y.Max {
		a.Y = data.Range{Min: -1, Max: 0}
	}
	leastEpochs := float32(10)
	if run.Data().Images != nil {
		leastEpochs = 1
	}
	a.Y.Max += 0.05
	a.Y.Min, a.X.Max = min(a.Y.Min-0.05, a.Y.Max-1.1), max(a.X.Max, a.X.Min*1.001+leastEpochs)
	l.drawAxes(p)
	l.drawLegend(p, legend, rival != nil)

	clip := p.List.Clip(r.Inset(-2, -2))
	for _, moment := range history {
		if moment.Change != "" {
			x := a.Screen(float32(moment.Time), 0).X
			p.List.Dashes(paint.Point{X: x, Y: r.Y}, paint.Point{X: x, Y: r.Bottom()}, 1, 3, p.Theme.Muted.Fade(0.7))
		}
	}
	if rival != nil {
		l.drawCurves(p, rival, RivalColor(p.Theme).Mix(p.Theme.Text, 0.35), RivalColor(p.Theme))
	}
	l.drawCurves(p, run, p.Theme.Text, p.Theme.Accent)
	p.List.RestoreClip(clip)

	now := a.Screen(float32(run.Time()), 0).X
	p.List.Box(paint.Rect{X: now, Y: r.Y, W: r.Right() - now + 1, H: r.H}, 0, p.Theme.Card.Fade(0.6))
	p.List.Box(paint.Rect{X: now - 1, Y: r.Y - 2, W: 2, H: r.H + 4}, 1, p.Theme.Accent)
}

func (l *Loss) include(run *lab.Run) {
	a := &l.Axes
	add := func(time float64, metrics lab.Metrics) {
		a.X.Max = max(a.X.Max, float32(time))
		for _, score := range [...]lab.Score{metrics.Train, metrics.Test} {
			if score.HasLoss {
				v := logLoss(score)
				a.Y.Min, a.Y.Max = min(a.Y.Min, v), max(a.Y.Max, v)
			}
		}
	}
	for _, moment := range run.History() {
		add(moment.Time, moment.Metrics)
	}
	add(run.Time(), run.Metrics())
}

func (l *Loss) drawAxes(p Pen) {
	a, r := l.Axes, l.Axes.Rect
	// Only whole powers of ten get a line.
	every := int(math.Ceil(float64((a.Y.Max - a.Y.Min) / max(r.H/17, 1))))
	for power := int(math.Floor(float64(a.Y.Max))); float32(power) >= a.Y.Min; power -= max(every, 1) {
		y := a.Screen(0, float32(power)).Y
		p.List.Box(paint.Rect{X: r.X, Y: y - 0.5, W: r.W, H: 1}, 0, p.Theme.Border)
		label := p.Scratch.Join("1e", p.Scratch.Fixed(float32(power), 0))
		if power >= -3 && power <= 4 {
			label = p.Scratch.Fixed(float32(math.Pow10(power)), max(0, -power))
		}
		p.text(label, paint.Point{X: r.X - 6, Y: y}, tickFont, paint.Right, p.Theme.Muted)
	}
	name := words.Get("loss.epoch")
	p.text(name, paint.Point{X: r.Right(), Y: r.Bottom() + 10}, tickFont, paint.Right, p.Theme.Muted)
	across := ticksFor(a.X, r.W/64)
	for i := range across.count {
		label := across.label(p.Scratch, i)
		if x := a.Screen(across.at(i), 0).X; x+p.Type.Width(label, tickFont)/2 < r.Right()-p.Type.Width(name, tickFont)-6 {
			p.text(label, paint.Point{X: x, Y: r.Bottom() + 10}, tickFont, paint.Center, p.Theme.Muted)
		}
	}
}

func (l *Loss) drawLegend(p Pen, row paint.Rect, withRival bool) {
	row.CutLeft(max(p.Type.Line(p.List, words.Get("loss.title"), row, labelFont, paint.Left, p.Theme.Muted)+12, 40), 0)
	entry := func(key string, color paint.Color) {
		p.List.Box(paint.Around(row.CutLeft(12, 5).Center(), 12, 2), 1, color)
		row.CutLeft(p.Type.Line(p.List, words.Get(key), row, tickFont, paint.Left, p.Theme.Muted), 12)
	}
	entry("loss.train", p.Theme.Text)
	entry("loss.test", p.Theme.Accent)
	if withRival {
		entry("loss.rival", RivalColor(p.Theme))
	}
}

func (l *Loss) drawCurves(p Pen, run *lab.Run, train, test paint.Color) {
	for i, color := range [...]paint.Color{test, train} {
		l.path = l.path[:0]
		add := func(time float64, metrics lab.Metrics) {
			if score := [...]lab.Score{metrics.Test, metrics.Train}[i]; score.HasLoss {
				l.path = append(l.path, l.Axes.Screen(float32(time), logLoss(score)))
			}
		}
		history := run.History()
		for m := range history {
			add(history[m].Time, history[m].Metrics)
		}
		if run.Time() > history[len(history)-1].Time {
			add(run.Time(), run.Metrics())
		}
		p.List.Path(l.path, 1.5, color)
	}
}
