package lessons

import (
	"cmp"
	"math"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// chain follows a nudge from a weight to the loss. Each factor of the chain rule lights its part of the network.
type chain struct {
	// chosen is the factor that the reader has pressed, named by what it changes.
	chosen lesson.Quantity
	// pointed is the one under the pointer in the pass before.
	pointed lesson.Quantity
}

// chainSymbols are the links' letters, and chainFactors what stands between two of them.
var (
	chainSymbols = [...]string{"w", "z", "o", "E"}
	chainNames   = [...]string{"figure.chain.weight", "figure.chain.sum", "figure.chain.output", "figure.chain.loss"}
	chainFactors = [...]lesson.Quantity{lesson.Sum, lesson.Output, lesson.Loss}
)

func inOrder(e lesson.Effects) [len(chainSymbols)]float32 {
	return [...]float32{e.Weight, e.Sum, e.Output, e.Loss}
}

func (ch *chain) layout(env *panel.Env, r paint.Rect) {
	const linkHeight, factorHeight = 62, 44
	c := env.UI
	nudges := r.CutBottom(c.RowHeight(), space.Medium)
	product := r.CutBottom(space.TextLine, space.Medium)
	factors := r.CutBottom(factorHeight, space.Medium)
	links := r.CutBottom(linkHeight, space.Padding) // The last neuron's error hangs below the diagram.
	lit := cmp.Or(ch.pointed, ch.chosen, env.Player.Watch, lesson.Sum)
	chainDiagram(env, r, lit)

	effects, nudged := env.Player.Nudged()
	before, after := inOrder(effects), inOrder(nudged)
	for i := range chainSymbols {
		isLit := i > 0 && chainFactors[i-1] == lit || i < len(chainFactors) && chainFactors[i] == lit
		chainLink(env, links.Column(i, len(chainSymbols), space.Small), i, before[i], after[i], isLit)
	}
	ratio := func(to, from int) string {
		if after[from] == before[from] {
			return panel.NoFigure
		}
		return env.Text.Fixed((after[to]-before[to])/(after[from]-before[from]), slopeDecimals)
	}
	pointedBefore := ch.pointed
	ch.pointed = ""
	factors = factors.Inset(links.W/float32(4*len(chainSymbols)), 0)
	for i, factor := range chainFactors {
		ch.factor(env, factors.Column(i, len(chainFactors), space.Large), i, ratio(i+1, i), factor == lit)
	}
	env.WantFrame(ch.pointed != pointedBefore)

	whole := "?"
	if !env.Player.Withholds() {
		whole = ratio(len(chainSymbols)-1, 0)
	}
	operand := func(text string) string {
		if strings.HasPrefix(text, "−") {
			return env.Text.Join("(", text, ")")
		}
		return text
	}
	line := env.Text.Join("ΔE/Δw = ", ratio(1, 0), " × ", operand(ratio(2, 1)), " × ", operand(ratio(3, 2)), " = ", whole)
	c.Add(ui.Node{ID: "figure-note", Role: ui.RoleStatus, Label: line, Bounds: product})
	c.Caption(line, product, ui.Heading, paint.Center, c.Theme.Accent)
	nudgeButtons(env, nudges)
}

// chainLink shows a quantity, and what the nudge adds to it.
func chainLink(env *panel.Env, r paint.Rect, i int, before, after float32, lit bool) {
	const changeDigits, mostDecimals = 3, 7
	c := env.UI
	text := env.Text
	edge := c.Theme.Border
	if lit {
		edge = c.Theme.Accent
	}
	c.List.Panel(r, ui.Radius, c.Theme.Card, edge)
	name := env.Words.Get(chainNames[i])
	value := text.Join(chainSymbols[i], " = ", text.Fixed(before, slopeDecimals))
	// A reader with school mathematics may not know 3.77e-05. The zeros are counted as after rounding.
	const roundingUp = 1.0005
	size := max(math.Abs(float64(after-before))*roundingUp, 1e-9)
	leadingZeros := -math.Floor(math.Log10(size)) - 1
	change := text.Fixed(after-before, min(max(int(leadingZeros), 0)+changeDigits, mostDecimals))
	if after >= before {
		change = text.Join("+", change)
	}
	if i == len(chainSymbols)-1 && env.Player.Withholds() {
		change = "?"
	}
	c.Add(ui.Node{ID: c.ID("link-", text.Int(i+1)), Role: ui.RoleText, Label: text.Join(name, " ", value, " ", change), Bounds: r})
	r = r.Inset(0, space.Small)
	c.Caption(name, r.CutTop(space.SmallLine, 0), ui.Small, paint.Center, c.Theme.Muted)
	c.Caption(value, r.CutTop(space.SmallLine, 0), ui.Strong, paint.Center, c.Theme.Text)
	c.Caption(change, r, ui.Small, paint.Center, c.Theme.Danger)
}

func (ch *chain) factor(env *panel.Env, r paint.Rect, i int, value string, lit bool) {
	c := env.UI
	name := env.Text.Join("Δ", chainSymbols[i+1], "/Δ", chainSymbols[i])
	b := ui.Button{ID: c.ID("factor-", env.Text.Int(i+1)), Label: env.Text.Join(name, " = ", value), Style: ui.Tile, Toggle: true, On: lit}
	if c.Button(b, r) {
		ch.chosen = chainFactors[i]
	}
	if c.Attended(b.ID) {
		ch.pointed = chainFactors[i]
	}
	r = r.Inset(0, space.Small)
	c.Caption(name, r.CutTop(r.H/2, 0), ui.Small, paint.Center, c.Theme.Muted)
	c.Caption(value, r, ui.Heading, paint.Center, c.Theme.Text)
}

// chainDiagram draws the network, with a glow under the parts that decide a factor.
func chainDiagram(env *panel.Env, r paint.Rect, lit lesson.Quantity) {
	const glowOpacity, halo, band, errorWidth = 0.3, 8, 16, 92
	c := env.UI
	label := env.Words.Get(env.Text.Join("figure.chain.lit.", string(lit)))
	c.Add(ui.Node{ID: "chain", Role: ui.RoleImage, Label: label, Bounds: r})
	if !env.Painting() {
		return
	}
	sizes := env.Sizes()
	walk := analysis.Walk{}.Begin(analysis.StageError, sizes)
	walk.Index = noNeuron
	weight := env.Player.Followed()
	neuron := figure.NeuronAt(weight.Layer+1, weight.To)
	signals := figure.Signals{Microscope: env.Player.Trace(), Walk: walk, Travel: 1}
	signals.Lit = figure.Part{Column: neuron.Column, Neuron: neuron.Neuron, From: weight.From}
	signals.Arrange(r)

	glow := c.Theme.Card.Mix(c.Theme.Classes[1], glowOpacity)
	glowRound := func(part figure.Part) {
		side := 2 * (signals.Radius(part) + halo)
		c.List.Box(paint.Around(signals.Middle(part), side, side), side/2, glow)
	}
	switch sender := figure.NeuronAt(weight.Layer, weight.From); lit {
	case lesson.Sum:
		glowRound(sender)
		c.List.Line(signals.Middle(sender), signals.Middle(neuron), band, glow)
	case lesson.Output:
		glowRound(neuron)
	default:
		reached := []figure.Part{neuron}
		for column := neuron.Column + 1; column < len(sizes); column++ {
			var next []figure.Part
			for i := range sizes[column] {
				next = append(next, figure.NeuronAt(column, i))
				for _, from := range reached {
					c.List.Line(signals.Middle(from), signals.Middle(next[i]), band, glow)
				}
			}
			reached = next
		}
		for _, output := range reached {
			if note, fits := signals.NotePlace(output); fits {
				c.List.Box(paint.Around(note, errorWidth, space.HeadingLine), space.Roomy, glow)
			} else {
				glowRound(output)
			}
		}
	}
	signals.Draw(env.Pen(), env.InputNames())
}

// nudgeButtons offers the sizes of nudge.
func nudgeButtons(env *panel.Env, row paint.Rect) {
	const mostWidth = 460
	c := env.UI
	row = widget.Centered(row, min(row.W, mostWidth), row.H)
	name := env.Words.Get("measure.nudge")
	c.Caption(name, row.CutLeft(c.Type.Width(name, ui.Body)+1, space.Medium), ui.Body, paint.Left, c.Theme.Muted)
	for i, nudge := range lesson.Nudges {
		b := ui.Button{ID: c.ID("nudge-", env.Text.Int(i+1)), Label: env.Text.Exact(nudge), Toggle: true, On: env.Player.Nudge == nudge}
		if c.Button(b, row.Column(i, len(lesson.Nudges), space.Small)) {
			env.Work.EditStep(func(player *lesson.Player) { player.Nudge = nudge })
		}
	}
}
