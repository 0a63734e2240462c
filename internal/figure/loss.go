package figure

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

// leastLoss is where the logarithmic axis ends.
const leastLoss = 1e-7

// Loss plots the training and test loss over the epochs, on a logarithmic axis.
type Loss struct {
	// Axes are those last drawn. Y is the logarithm to base 10.
	Axes Axes

	trainPath, testPath []paint.Point
}

// RivalColor returns the colour of a pinned run.
func RivalColor(t *paint.Theme) paint.Color { return t.Classes[4] }

func logLoss(score run.Score) float32 { return float32(math.Log10(max(score.Loss, leastLoss))) }

// Draw plots a run, and a rival where that is not nil.
func (l *Loss) Draw(p Pen, r paint.Rect, timeline, rival *history.Timeline) {
	const (
		legendHeight, legendGap, ticksHeight = 14, 6, 16
		overhang                             = 2 // lets a curve run along the edge at its full width
		changeOpacity, rivalTrainTint        = 0.7, 0.35
		futureVeil, cursorWidth              = 0.6, 2
	)
	legend := r.CutTop(legendHeight, legendGap)
	r.CutLeft(plotLeft, 0)
	r.CutBottom(ticksHeight, 0)
	l.frame(r, timeline, rival)
	l.drawLossTicks(p)
	l.drawEpochTicks(p)
	drawLossLegend(p, legend, rival != nil)

	clip := p.List.Clip(r.Inset(-overhang, -overhang))
	for _, moment := range timeline.Moments() {
		if moment.Change != "" {
			top := paint.Point{X: l.Axes.Screen(float32(moment.Time), 0).X, Y: r.Y}
			p.List.Dashes(top, paint.Point{X: top.X, Y: r.Bottom()}, 1, shortDash, p.Theme.Muted.Fade(changeOpacity))
		}
	}
	if rival != nil {
		l.drawCurves(p, rival, RivalColor(p.Theme).Mix(p.Theme.Text, rivalTrainTint), RivalColor(p.Theme))
	}
	l.drawCurves(p, timeline, p.Theme.Text, p.Theme.Accent)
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
	for _, score := range [...]run.Score{metrics.Train, metrics.Test} {
		if score.HasLoss {
			height := logLoss(score)
			a.Y.Min, a.Y.Max = min(a.Y.Min, height), max(a.Y.Max, height)
		}
	}
}

// drawLossTicks gives a line to whole powers of ten alone.
func (l *Loss) drawLossTicks(p Pen) {
	const (
		tickHeight, tickGap       = 17, 6
		lowestPlain, highestPlain = -3, 4 // other powers are written with an exponent
	)
	a := l.Axes
	room := max(a.Rect.H/tickHeight, 1)
	every := max(int(math.Ceil(float64((a.Y.Max-a.Y.Min)/room))), 1)
	for power := int(math.Floor(float64(a.Y.Max))); float32(power) >= a.Y.Min; power -= every {
		label := p.Scratch.Join("1e", p.Scratch.Fixed(float32(power), 0))
		if power >= lowestPlain && power <= highestPlain {
			label = p.Scratch.Fixed(float32(math.Pow10(power)), max(0, -power))
		}
		y := a.Screen(0, float32(power)).Y
		p.across(a.Rect, y, p.Theme.Border)
		p.tick(label, a.Rect.X-tickGap, y, paint.Right)
	}
}

func (l *Loss) drawEpochTicks(p Pen) {
	const tickWidth, nameGap = 64, 6
	r := l.Axes.Rect
	name := p.word("loss.epoch")
	p.tick(name, r.Right(), r.Bottom()+tickDrop, paint.Right)
	end := r.Right() - p.Type.Width(name, tickFont) - nameGap
	epochs := ticks.For(l.Axes.X, r.W/tickWidth)
	for i := range epochs.Count {
		label := epochs.Label(p.Scratch, i)
		x := l.Axes.Screen(epochs.At(i), 0).X
		if x+p.Type.Width(label, tickFont)/2 < end {
			p.tick(label, x, r.Bottom()+tickDrop, paint.Center)
		}
	}
}

func drawLossLegend(p Pen, row paint.Rect, withRival bool) {
	const entryGap, swatchWidth, swatchHeight, swatchGap = 12, 12, 2, 5
	titleWidth := p.Type.Line(p.List, p.word("loss.title"), row, labelFont, paint.Left, p.Theme.Muted)
	row.CutLeft(max(titleWidth+entryGap, plotLeft), 0)
	entry := func(key string, color paint.Color) {
		swatch := paint.Around(row.CutLeft(swatchWidth, swatchGap).Center(), swatchWidth, swatchHeight)
		p.List.Box(swatch, swatchHeight/2, color)
		width := p.Type.Line(p.List, p.word(key), row, tickFont, paint.Left, p.Theme.Muted)
		row.CutLeft(width, entryGap)
	}
	entry("loss.train", p.Theme.Text)
	entry("loss.test", p.Theme.Accent)
	if withRival {
		entry("loss.rival", RivalColor(p.Theme))
	}
}

func (l *Loss) drawCurves(p Pen, timeline *history.Timeline, train, test paint.Color) {
	const width = 1.5
	l.trainPath = l.trainPath[:0]
	l.testPath = l.testPath[:0]
	moments := timeline.Moments()
	for i := range moments {
		l.extend(moments[i].Time, moments[i].Metrics)
	}
	if now := timeline.Run().Time(); now > moments[len(moments)-1].Time {
		l.extend(now, timeline.Run().Metrics())
	}
	p.List.Path(l.testPath, width, test)
	p.List.Path(l.trainPath, width, train)
}

func (l *Loss) extend(time float64, metrics run.Metrics) {
	if metrics.Train.HasLoss {
		l.trainPath = append(l.trainPath, l.Axes.Screen(float32(time), logLoss(metrics.Train)))
	}
	if metrics.Test.HasLoss {
		l.testPath = append(l.testPath, l.Axes.Screen(float32(time), logLoss(metrics.Test)))
	}
}
