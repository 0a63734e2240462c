package curves

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

// lossTicksWidth is the room to the left of the small plot.
const lossTicksWidth = 40

const smallLineWidth = 1.5

// leastLoss is where its axis ends.
const leastLoss = 1e-7

var smallFont = paint.Font{Size: 11}

// Loss is the small plot of a run's losses over the epochs, on a logarithmic axis. It allocates nothing.
type Loss struct {
	// Axes are those last drawn. Y is the logarithm to base 10.
	Axes figure.Axes

	trainPath, testPath, validationPath []paint.Point
}

// ValidationColor returns the colour of the validation points' curve.
func ValidationColor(t *paint.Theme) paint.Color { return t.Classes[2] }

func logLoss(score run.Score) float32 { return Logarithmic.height(max(score.Loss, leastLoss)) }

// smallTick centres a line on a place vertically, and aligns it there.
func smallTick(p figure.Pen, text string, x, y float32, align paint.Align) {
	const room = 100
	line := paint.Around(paint.Point{X: x, Y: y}, room, 0)
	if align == paint.Right {
		line.X = x - room
	}
	p.Type.Line(p.List, text, line, smallFont, align, p.Theme.Muted)
}

// Draw plots a run, and a rival where that is not nil.
func (l *Loss) Draw(p figure.Pen, r paint.Rect, timeline, rival *history.Timeline) {
	const (
		ticksHeight, changeOpacity    = 16, 0.7
		overhang                      = 2 // lets a curve run along the edge at its full width
		futureVeil, cursorWidth, dash = 0.6, 2, 3
	)
	cutLossLegend(p, &r, timeline.Run(), rival != nil)
	r.CutLeft(lossTicksWidth, 0)
	r.CutBottom(ticksHeight, 0)
	l.frame(r, timeline, rival)
	l.drawLossTicks(p)
	l.drawEpochTicks(p)

	clip := p.List.Clip(r.Inset(-overhang, -overhang))
	for _, moment := range timeline.Moments() {
		if moment.Change != "" {
			top := paint.Point{X: l.Axes.Screen(float32(moment.Time), 0).X, Y: r.Y}
			p.List.Dashes(top, paint.Point{X: top.X, Y: r.Bottom()}, 1, dash, p.Theme.Muted.Fade(changeOpacity))
		}
	}
	if rival != nil {
		l.trace(rival)
		p.List.Path(l.testPath, smallLineWidth, figure.RivalColor(p.Theme))
		drawDashes(p, l.trainPath, r, rivalTrainColor(p.Theme))
	}
	l.trace(timeline)
	p.List.Path(l.testPath, smallLineWidth, p.Theme.Accent)
	p.List.Path(l.trainPath, smallLineWidth, p.Theme.Text)
	p.List.Path(l.validationPath, smallLineWidth, ValidationColor(p.Theme))
	l.markBestEpoch(p, timeline.Run())
	p.List.RestoreClip(clip)

	now := l.Axes.Screen(float32(timeline.Run().Time()), 0).X
	future := paint.Rect{X: now, Y: r.Y, W: r.Right() - now + 1, H: r.H}
	cursor := paint.Rect{X: now - cursorWidth/2, Y: r.Y - overhang, W: cursorWidth, H: r.H + 2*overhang}
	p.List.Box(future, 0, p.Theme.Card.Fade(futureVeil))
	p.List.Box(cursor, cursorWidth/2, p.Theme.Accent)
}

// frame chooses axes that hold both runs.
func (l *Loss) frame(r paint.Rect, timeline, rival *history.Timeline) {
	const (
		margin, leastPowers = 0.05, 1.1 // so that a power of ten is always in view
		leastGrowth         = 1.001     // keeps some width where a run starts at a huge epoch
	)
	a := &l.Axes
	a.Rect = r
	a.X = data.Range{Min: float32(timeline.Moments()[0].Time)}
	a.Y = data.Range{Min: math.MaxFloat32, Max: -math.MaxFloat32}
	l.includeRun(timeline)
	if rival != nil {
		l.includeRun(rival)
	}
	if a.Y.Min > a.Y.Max { // There is no loss yet.
		a.Y = data.Range{Min: -1, Max: 0}
	}
	a.Y.Max += margin
	a.Y.Min = min(a.Y.Min-margin, a.Y.Max-leastPowers)
	leastEpochs := float32(10)
	if timeline.Run().Data().HasImages() {
		leastEpochs = 1
	}
	a.X.Max = max(a.X.Max, a.X.Min*leastGrowth+leastEpochs)
}

func (l *Loss) includeRun(timeline *history.Timeline) {
	moments := timeline.Moments()
	for i := range moments {
		l.include(moments[i].Time, moments[i].Metrics)
	}
	l.include(timeline.Run().Time(), timeline.Run().Metrics())
}

func (l *Loss) include(time float64, metrics run.Metrics) {
	a := &l.Axes
	a.X.Max = max(a.X.Max, float32(time))
	for _, score := range [...]run.Score{metrics.Train, metrics.Test, metrics.Validation} {
		if score.HasLoss {
			height := logLoss(score)
			a.Y.Min, a.Y.Max = min(a.Y.Min, height), max(a.Y.Max, height)
		}
	}
}

func (l *Loss) drawLossTicks(p figure.Pen) {
	const tickHeight, tickGap = 34, 6
	a := l.Axes
	powerTicks(p.Scratch, a.Y, a.Rect.H/tickHeight, func(height float32, label string) {
		y := a.Screen(0, height).Y
		p.List.Box(paint.Rect{X: a.Rect.X, Y: y - 0.5, W: a.Rect.W, H: 1}, 0, p.Theme.Border)
		smallTick(p, label, a.Rect.X-tickGap, y, paint.Right)
	})
}

func (l *Loss) drawEpochTicks(p figure.Pen) {
	const tickWidth, nameGap, tickDrop = 64, 6, 10
	r := l.Axes.Rect
	name := p.Scratch.Language.Get("loss.epoch")
	smallTick(p, name, r.Right(), r.Bottom()+tickDrop, paint.Right)
	end := r.Right() - p.Type.Width(name, smallFont) - nameGap
	epochs := ticks.For(l.Axes.X, r.W/tickWidth)
	for i := range epochs.Count {
		label := epochs.Label(p.Scratch, i)
		x := l.Axes.Screen(epochs.At(i), 0).X
		if x+p.Type.Width(label, smallFont)/2 < end {
			smallTick(p, label, x, r.Bottom()+tickDrop, paint.Center)
		}
	}
}

// cutLossLegend cuts the title and the key off the top of area, in as many rows as they need.
func cutLossLegend(p figure.Pen, area *paint.Rect, r *run.Run, withRival bool) {
	const (
		rowHeight, gapBelow                            = 14, 6
		entryGap, swatchWidth, swatchHeight, swatchGap = 12, 12, 2, 5
	)
	row := area.CutTop(rowHeight, 0)
	titleWidth := p.Type.Line(p.List, p.Scratch.Language.Get("loss.title"), row, tickFont, paint.Left, p.Theme.Muted)
	row.CutLeft(max(titleWidth+entryGap, lossTicksWidth), 0)
	entry := func(key string, color paint.Color, dashed bool) {
		name := p.Scratch.Language.Get(key)
		if swatchWidth+swatchGap+p.Type.Width(name, smallFont) > row.W {
			row = area.CutTop(rowHeight, 0)
		}
		swatch := paint.Around(row.CutLeft(swatchWidth, swatchGap).Center(), swatchWidth, swatchHeight)
		if dashed {
			p.List.Box(swatch.CutLeft(swatchWidth/3, swatchWidth/3), swatchHeight/2, color)
		}
		p.List.Box(swatch, swatchHeight/2, color)
		width := p.Type.Line(p.List, name, row, smallFont, paint.Left, p.Theme.Muted)
		row.CutLeft(width, entryGap)
	}
	entry("loss.train", p.Theme.Text, false)
	if r.TestSize() > 0 {
		entry("loss.test", p.Theme.Accent, false)
	}
	if r.ValidationSize() > 0 {
		entry("loss.validation", ValidationColor(p.Theme), false)
	}
	if withRival {
		entry("loss.rival.train", rivalTrainColor(p.Theme), true)
		entry("loss.rival.test", figure.RivalColor(p.Theme), false)
	}
	area.CutTop(gapBelow, 0)
}

func rivalTrainColor(t *paint.Theme) paint.Color {
	const tint = 0.35
	return figure.RivalColor(t).Mix(t.Text, tint)
}

// trace makes the paths those of a run.
func (l *Loss) trace(timeline *history.Timeline) {
	l.validationPath = l.validationPath[:0]
	l.trainPath = l.trainPath[:0]
	l.testPath = l.testPath[:0]
	moments := timeline.Moments()
	for i := range moments {
		l.extend(moments[i].Time, moments[i].Metrics)
	}
	if now := timeline.Run().Time(); now > moments[len(moments)-1].Time {
		l.extend(now, timeline.Run().Metrics())
	}
}

func (l *Loss) extend(time float64, metrics run.Metrics) {
	if metrics.Train.HasLoss {
		l.trainPath = append(l.trainPath, l.Axes.Screen(float32(time), logLoss(metrics.Train)))
	}
	if metrics.Test.HasLoss {
		l.testPath = append(l.testPath, l.Axes.Screen(float32(time), logLoss(metrics.Test)))
	}
	if metrics.Validation.HasLoss {
		l.validationPath = append(l.validationPath, l.Axes.Screen(float32(time), logLoss(metrics.Validation)))
	}
}

// markBestEpoch rings the place on the validation curve whose weights early stopping keeps.
func (l *Loss) markBestEpoch(p figure.Pen, r *run.Run) {
	const radius, rim = 2.5, 2
	epoch, found := r.BestEpoch()
	if !found || len(l.validationPath) == 0 {
		return
	}
	at := paint.Point{X: l.Axes.Screen(float32(epoch), 0).X, Y: l.validationPath[0].Y}
	for i, to := range l.validationPath[1:] {
		if from := l.validationPath[i]; from.X < at.X && from.X < to.X {
			at.Y = from.Toward(to, min((at.X-from.X)/(to.X-from.X), 1)).Y
		}
	}
	p.List.Marker(paint.Disc, at, radius, p.Theme.Card, rim, ValidationColor(p.Theme))
}
