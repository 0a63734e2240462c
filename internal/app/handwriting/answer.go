package handwriting

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// digitCount is how many digits there are.
const digitCount = 10

// showInput shows the network's input, and the digit that it reads there. There may be no confidences.
func (p *pad) showInput(r paint.Rect, answer int, confidences []float32) {
	const (
		inputShare   = 0.55
		mostInput    = 112
		answerHeight = 96
	)
	env := p.env
	c := env.UI
	var input paint.Rect
	if r.H > r.W {
		c.Caption(env.Words.Get("pad.input"), r.CutTop(space.SmallLine, space.Tiny), ui.Small, paint.Center, c.Theme.Muted)
		input = r.CutTop(min(r.W, r.H*inputShare, mostInput), 0)
	} else {
		input = r.CutLeft(r.H, 0)
	}
	side := min(input.W, input.H)
	input = widget.Centered(input, side, side)
	c.Add(ui.Node{ID: "pad-input", Role: ui.RoleImage, Label: env.Words.Get("pad.input.long"), Bounds: input})
	if env.Painting() {
		figure.Pixels(env.Pen(), p.drawing().Image()[:], input)
	}

	shown := "?"
	ink := c.Theme.Track
	spoken := ""
	if confidences != nil {
		shown = env.Text.Int(answer)
		ink = c.Theme.Accent
	}
	if confidences != nil && !p.drawing().Drawing() {
		spoken = env.Text.Words("pad.read", shown, env.Text.Fixed(100*confidences[answer], 0))
	}
	c.Add(ui.Node{ID: "pad-answer", Role: ui.RoleStatus, Label: spoken, Bounds: r})
	r.H = min(r.H, answerHeight)
	c.Caption(shown, r, paint.Font{Size: uint8(paint.Clamp(r.H*0.8, 24, 56)), Weight: paint.Bold}, paint.Center, ink)
}

// showConfidences draws a bar for each digit, in two columns where one would be too tall.
func (p *pad) showConfidences(r paint.Rect, answer int, confidences []float32) {
	const (
		leastForOneColumn = 110
		mostRowHeight     = 26
	)
	env := p.env
	columns := 1
	if r.H < leastForOneColumn {
		columns = 2
	}
	rows := digitCount / columns
	height := min(r.H/float32(rows), mostRowHeight)
	for digit := range digitCount {
		row := r.Column(digit/rows, columns, space.Medium)
		row.Y += height * float32(digit%rows)
		row.H = height
		bar := confidenceBar{digit: digit, color: env.UI.Theme.Muted}
		if confidences != nil {
			bar.share = paint.Clamp(confidences[digit], 0, 1)
			bar.text = env.Text.Join(env.Text.Fixed(100*bar.share, 0), "%")
		}
		if confidences != nil && digit == answer {
			bar.color = env.UI.Theme.Accent
		}
		bar.layout(env, row)
	}
}

type confidenceBar struct {
	digit int
	share float32
	text  string
	color paint.Color
}

func (b confidenceBar) layout(env *panel.Env, row paint.Rect) {
	const (
		nameWidth   = 10
		numberWidth = 36
		radius      = 3
		marginShare = 0.24
	)
	c := env.UI
	font := paint.Font{Size: uint8(paint.Clamp(row.H-space.Tiny, 10, 13)), Weight: paint.Medium}
	name := env.Text.Int(b.digit)
	c.Add(ui.Node{ID: c.ID("confidence-", name), Role: ui.RoleText, Label: env.Text.Join(name, ": ", b.text), Bounds: row})
	c.Caption(name, row.CutLeft(nameWidth, space.Small), font, paint.Center, c.Theme.Text)
	c.Caption(b.text, row.CutRight(numberWidth, space.Tiny), font, paint.Right, b.color)
	bar := row.Inset(0, row.H*marginShare)
	c.List.Box(bar, radius, c.Theme.Track.Fade(0.6))
	bar.W *= b.share
	if bar.W >= 1 {
		c.List.Box(bar, min(radius, bar.W/2), b.color)
	}
}
