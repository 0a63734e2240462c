package lessons

import (
	"math"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// drawDendrite adds twigs to a connection, where it takes its signal from another cell.
func drawDendrite(env *panel.Env, tip, body paint.Point) {
	const twigLength, twigWidth, spread, opacity = 18, 2, 0.7, 0.55
	fork := tip.Toward(body, twigLength/max(body.Sub(tip).Len(), twigLength))
	back := tip.Sub(fork)
	side := paint.Point{X: -back.Y, Y: back.X}.Mul(spread)
	ink := env.UI.Theme.Muted.Fade(opacity)
	env.UI.List.Line(fork, tip.Add(side), twigWidth, ink)
	env.UI.List.Line(fork, tip.Sub(side), twigWidth, ink)
}

// drawCell draws a nerve cell's body, which fills with the total toward the threshold at its middle, and its axon.
func drawCell(env *panel.Env, diagram, body paint.Rect, total, threshold, output float32) {
	const fullAt, tint, thresholdDash, overhang = 2, 0.45, 4, 6 // The body is full at twice the threshold.
	c := env.UI
	ink := c.Theme.Positive
	drawAxon(env, paint.Point{X: body.Right(), Y: body.Center().Y}, diagram.Right(), output)
	c.List.Box(body, body.W/2, c.Theme.Card)
	level := body
	level.CutTop(body.H*(1-paint.Clamp(total/(fullAt*max(threshold, 0.1)), 0, 1)), 0)
	clip := c.List.Clip(level)
	c.List.Box(body, body.W/2, c.Theme.Card.Mix(ink, tint))
	c.List.RestoreClip(clip)
	c.List.Ring(body, body.W/2, space.Tiny, ink)
	middle := body.Center().Y
	c.List.Dashes(paint.Point{X: body.X - overhang, Y: middle}, paint.Point{X: body.Right(), Y: middle}, 1.5, thresholdDash, c.Theme.Danger)

	name := func(key string, x, y float32, color paint.Color) {
		const width = 90
		c.Caption(env.Words.Get(key), paint.Around(paint.Point{X: x, Y: y}, width, space.SmallLine), ui.Small, paint.Center, color)
	}
	name("figure.cell.threshold", body.Center().X, middle-space.Roomy, c.Theme.Danger)
	name("figure.cell.body", body.Center().X, body.Bottom()+space.Gap, c.Theme.Muted)
	name("figure.cell.axon", (body.Right()+diagram.Right())/2, middle+space.SmallLine, c.Theme.Muted)
	name("figure.cell.dendrites", diagram.X+diagram.W*dendritesAt, diagram.Y+space.Large, c.Theme.Muted)
}

// dendritesAt is the share of the diagram's width at which they are named.
const dendritesAt = 0.52

// drawAxon draws a train of spikes along it, as high as the output is.
func drawAxon(env *panel.Env, start paint.Point, end, output float32) {
	const width, spikeHeight, spikeWidth, spikeGap, terminal, rise = 4, 26, 6, 16, 14, 8
	c := env.UI
	ink := c.Theme.Muted.Mix(c.Theme.Positive, paint.Clamp(output, 0, 1))
	fork := paint.Point{X: end - terminal, Y: start.Y}
	c.List.Line(start, fork, width, ink)
	for _, turn := range [...]float64{-0.8, 0, 0.8} {
		sin, cos := math.Sincos(turn)
		c.List.Line(fork, fork.Add(paint.Point{X: float32(cos), Y: float32(sin)}.Mul(terminal)), width/2, ink)
	}
	height := spikeHeight * paint.Clamp(output, 0, 1)
	for x := start.X + space.Roomy; height > 0 && x+spikeWidth < fork.X; x += spikeGap {
		y := start.Y - rise
		c.List.Path([]paint.Point{{X: x, Y: y}, {X: x + spikeWidth/2, Y: y - height}, {X: x + spikeWidth, Y: y}}, width/2, c.Theme.Danger)
	}
}
