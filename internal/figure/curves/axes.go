package curves

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/paint"
)

// Scale says how values are placed and written.
type Scale int

// The scales. None has room for a value below 0.
const (
	Linear Scale = iota
	Logarithmic
	// Percent is linear, for shares from 0 to 1.
	Percent
)

const (
	// leastValue is where the logarithmic scale ends.
	leastValue = 1e-12
	// tickHeight is the least room for each tick of the values.
	tickHeight = 36
)

// height returns where a value lies along the axis.
func (s Scale) height(value float64) float32 {
	switch s {
	case Logarithmic:
		return float32(math.Log10(max(value, leastValue)))
	case Percent:
		return paint.Clamp(float32(100*value), 0, 100)
	}
	return paint.Clamp(float32(value), 0, math.MaxFloat32/2)
}

// Text writes a value as the scale has it.
func (s Scale) Text(scratch *paint.Scratch, value float64) string {
	const digits = 4
	if s == Percent && !math.IsNaN(value) {
		return scratch.Join(scratch.Fixed(s.height(value), 1), "%")
	}
	return scratch.Short(float32(value), digits)
}

// ranges returns those that hold every line and band.
func (p *Plot) ranges() (times, heights data.Range) {
	const (
		margin      = 0.04
		leastGrowth = 1.001 // keeps some width where a run starts at a huge epoch
	)
	times = data.Range{Min: math.MaxFloat32}
	low, high := math.Inf(1), math.Inf(-1)
	for i := range p.Lines {
		for n, point := range p.Lines[i].Points {
			if n == 0 { // The luck of the untrained networks would take room from all that follows.
				point.High = point.Value
			}
			if !math.IsNaN(point.Value) {
				times = data.Range{Min: min(times.Min, float32(point.Time)), Max: max(times.Max, float32(point.Time))}
				low, high = min(low, point.Low), max(high, point.High)
			}
		}
	}
	if low > high { // There is nothing to draw yet.
		times = data.Range{}
		low, high = 0.1, 1
	}
	times.Max = max(times.Max, times.Min*leastGrowth+1)
	if p.Ceiling > low {
		high = min(high, p.Ceiling)
	}
	heights = data.Range{Min: p.Scale.height(low), Max: p.Scale.height(high)}
	extra := (heights.Max - heights.Min) * margin
	if p.Scale == Logarithmic {
		extra = max(extra, (p.LeastPowers-(heights.Max-heights.Min))/2)
	}
	if extra == 0 {
		extra = max(paint.Abs(heights.Max), 1) * margin
	}
	heights = data.Range{Min: heights.Min - extra, Max: heights.Max + extra}
	if p.Scale != Logarithmic {
		heights.Min = max(heights.Min, 0)
	}
	if p.Scale == Percent {
		heights.Max = min(heights.Max, 100)
	}
	return times, heights
}

func (p *Plot) drawValueTicks(pen figure.Pen) {
	heights := p.axes.Y
	const crowding = 0.8 // A logarithmic scale has its highest ticks closest together.
	most := p.axes.Rect.H / tickHeight
	switch {
	case p.Scale != Logarithmic:
		round := ticks.For(heights, most)
		for i := range round.Count {
			label := round.Label(pen.Scratch, i)
			if p.Scale == Percent {
				label = pen.Scratch.Join(label, "%")
			}
			p.drawValueTick(pen, round.At(i), label)
		}
	case heights.Max-heights.Min < 1: // Within one power of ten, evenly spaced numbers still lie well apart.
		round := ticks.For(data.Range{Min: powerOfTen(heights.Min), Max: powerOfTen(heights.Max)}, most*crowding)
		for i := range round.Count {
			p.drawValueTick(pen, p.Scale.height(float64(round.At(i))), round.Label(pen.Scratch, i))
		}
	default:
		powerTicks(pen.Scratch, heights, most, func(height float32, label string) { p.drawValueTick(pen, height, label) })
	}
}

func powerOfTen(height float32) float32 { return float32(math.Pow(10, float64(height))) }

// powerTicks calls draw for about so many ticks of a logarithmic axis: powers of ten, and round multiples where there is room.
func powerTicks(scratch *paint.Scratch, heights data.Range, most float32, draw func(height float32, label string)) {
	const lowestPlain, highestPlain = -3, 4 // other powers are written with an exponent
	powers := heights.Max - heights.Min
	factors := []int{1}
	switch {
	case 2*powers <= most:
		factors = []int{1, 2, 5}
	case powers <= most:
		factors = []int{1, 3}
	}
	every := max(int(math.Ceil(float64(powers/max(2*most, 1)))), 1)
	for power := int(math.Floor(float64(heights.Max))); float32(power+1) >= heights.Min; power -= every {
		for _, factor := range factors {
			value := float64(factor) * math.Pow10(power)
			label := scratch.Join(scratch.Int(factor), "e", scratch.Fixed(float32(power), 0))
			if power >= lowestPlain && power <= highestPlain {
				label = scratch.Fixed(float32(value), max(0, -power))
			}
			if height := float32(math.Log10(value)); height >= heights.Min && height <= heights.Max {
				draw(height, label)
			}
		}
	}
}

func (p *Plot) drawValueTick(pen figure.Pen, height float32, label string) {
	const room, gridOpacity = 100, 0.1
	frame := p.axes.Rect
	y := paint.Round(p.axes.Screen(0, height).Y)
	pen.List.Box(paint.Rect{X: frame.X, Y: y, W: frame.W, H: 1}, 0, pen.Theme.Text.Fade(gridOpacity))
	pen.Type.Line(pen.List, label, paint.Rect{X: frame.X - tickGap - room, Y: y, W: room}, tickFont, paint.Right, pen.Theme.Muted)
}

// drawEpochTicks ends with the last epoch and the axis's name, which may reach as far as right.
func (p *Plot) drawEpochTicks(pen figure.Pen, right float32) {
	const tickWidth, drop, notch = 70, 15, 4
	frame := p.axes.Rect
	pen.List.Box(paint.Rect{X: frame.X, Y: frame.Bottom(), W: frame.W, H: 1}, 0, pen.Theme.Border)
	y := frame.Bottom() + drop
	last := pen.Scratch.Words("curves.epochs", EpochText(pen.Scratch, float64(p.axes.X.Max)))
	width := pen.Type.Width(last, tickFont) + 1
	end := paint.Rect{X: min(frame.Right()-width/2, right-width), Y: y, W: width}
	pen.Type.Line(pen.List, last, end, tickFont, paint.Left, pen.Theme.Muted)

	epochs := ticks.For(p.axes.X, frame.W/tickWidth)
	for i := range epochs.Count {
		label := EpochText(pen.Scratch, float64(epochs.At(i)))
		x := paint.Round(p.axes.Screen(epochs.At(i), 0).X)
		room := paint.Around(paint.Point{X: x, Y: y}, pen.Type.Width(label, tickFont)+1, 0)
		if room.Right()+tickGap < end.X {
			pen.List.Box(paint.Rect{X: x, Y: frame.Bottom(), W: 1, H: notch}, 0, pen.Theme.Border)
			pen.Type.Line(pen.List, label, room, tickFont, paint.Center, pen.Theme.Muted)
		}
	}
}

// EpochText writes a time, with any part of an epoch while the epochs are few.
func EpochText(scratch *paint.Scratch, time float64) string {
	const many, hundredths = 100, 100
	rounded := math.Round(time*hundredths) / hundredths
	if time >= many || rounded == math.Trunc(rounded) {
		return scratch.Count(int(rounded))
	}
	return scratch.Exact(float32(rounded))
}
