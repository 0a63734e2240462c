package handwriting

import (
	"cmp"
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/plate"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// mostBars is how many classes have a bar. Of more, the likeliest do.
const mostBars = 10

// classes returns those of the network that reads the pad, which are the data's while that is on its way.
func (p *pad) classes() []string {
	if model := p.env.Work.Reader().Model(); model != nil {
		return model.Classes
	}
	return p.env.Data().Classes
}

// showInput shows the network's input, and the class that it reads there.
func (p *pad) showInput(r paint.Rect) {
	const (
		inputShare   = 0.42
		mostInput    = 96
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
	if p.confidences != nil {
		shown = p.classes()[p.answer]
		ink = c.Theme.Accent
	}
	if p.confidences != nil && !p.drawing().Drawing() {
		spoken = env.Text.Words("pad.read", shown, env.Text.Fixed(100*p.confidences[p.answer], 0))
	}
	c.Add(ui.Node{ID: "pad-answer", Role: ui.RoleStatus, Label: spoken, Bounds: r})
	r.H = min(r.H, answerHeight)
	font := paint.Font{Size: uint8(paint.Clamp(r.H*0.8, 24, 56)), Weight: paint.Bold}
	c.Caption(shown, r, plate.FittingFont(c.Type, shown, font, r.W-space.Small), paint.Center, ink)
}

// confidence returns how sure the network is of a class, as a share and as a text. Both are empty for a blank pad.
func (p *pad) confidence(class int) (share float32, text string) {
	if p.confidences == nil {
		return 0, ""
	}
	share = paint.Clamp(p.confidences[class], 0, 1)
	return share, p.env.Text.Join(p.env.Text.Fixed(100*share, 0), "%")
}

// barred returns the classes that have a bar, in their order.
func (p *pad) barred() []int {
	p.order = p.order[:0]
	for class := range p.classes() {
		p.order = append(p.order, class)
	}
	if len(p.order) > mostBars && p.confidences != nil {
		slices.SortStableFunc(p.order, func(a, b int) int { return cmp.Compare(p.confidences[b], p.confidences[a]) })
	}
	return p.order[:min(len(p.order), mostBars)]
}

// showConfidences draws a bar for each class, in two columns where one would be too tall.
func (p *pad) showConfidences(r paint.Rect) {
	const (
		leastRowHeight = 11
		mostRowHeight  = 26
		mostNameShare  = 0.35
	)
	env := p.env
	barred := p.barred()
	columns := 1
	if r.H < leastRowHeight*float32(len(barred)) {
		columns = 2
	}
	rows := (len(barred) + columns - 1) / columns
	height := min(r.H/float32(rows), mostRowHeight)
	bar := confidenceBar{font: paint.Font{Size: uint8(paint.Clamp(height-space.Tiny, 10, 13)), Weight: paint.Medium}}
	for _, name := range p.classes() {
		bar.nameWidth = max(bar.nameWidth, min(env.UI.Type.Width(name, bar.font)+space.Tiny, r.W/float32(columns)*mostNameShare))
	}
	for place, class := range barred {
		row := r.Column(place/rows, columns, space.Medium)
		row.Y += height * float32(place%rows)
		row.H = height
		bar.class = class
		bar.name = p.classes()[class]
		bar.share, bar.text = p.confidence(class)
		bar.color = env.UI.Theme.Muted
		if p.confidences != nil && class == p.answer {
			bar.color = env.UI.Theme.Accent
		}
		bar.layout(env, row)
	}
}

type confidenceBar struct {
	class      int
	name, text string
	share      float32
	color      paint.Color
	font       paint.Font
	nameWidth  float32
}

func (b *confidenceBar) layout(env *panel.Env, row paint.Rect) {
	const (
		numberWidth = 36
		radius      = 3
		marginShare = 0.24
	)
	c := env.UI
	c.Add(ui.Node{ID: c.ID("confidence-", env.Text.Int(b.class)), Role: ui.RoleText, Label: env.Text.Join(b.name, ": ", b.text), Bounds: row})
	c.Caption(b.name, row.CutLeft(b.nameWidth, space.Small), b.font, paint.Right, c.Theme.Text)
	c.Caption(b.text, row.CutRight(numberWidth, space.Tiny), b.font, paint.Right, b.color)
	bar := row.Inset(0, row.H*marginShare)
	c.List.Box(bar, radius, c.Theme.Track.Fade(0.6))
	bar.W *= b.share
	if bar.W >= 1 {
		c.List.Box(bar, min(radius, bar.W/2), b.color)
	}
}

// teachButtons take the place of the bars for drawings. Each adds what is on the pad to its class, and so also
// corrects a wrong answer. A stored drawing is moved there.
func (p *pad) teachButtons(r paint.Rect) {
	const leastWidth = 104
	env := p.env
	c := env.UI
	classes := p.classes()
	moves := drawingOnPad(env) >= 0
	heading := "teach.add-as"
	if moves {
		heading = "teach.move-to"
	}
	pitch := c.RowHeight() + space.Small
	if r.H >= space.SmallLine+pitch { // The buttons scroll under their heading.
		c.Caption(env.Words.Get(heading), r.CutTop(space.SmallLine, space.Tiny), ui.Small, paint.Left, c.Theme.Muted)
	}
	columns := 1
	if float32(len(classes))*pitch > r.H+space.Small {
		columns = max(int(r.W/leastWidth), 1)
	}
	scroll := widget.Scrolling(env, "teach-buttons", r, 0, 0)
	var row paint.Rect
	pressed := -1
	for class, name := range classes {
		if class%columns == 0 {
			row = scroll.Content.CutTop(c.RowHeight(), space.Small)
		}
		if p.teachButton(row.Column(class%columns, columns, space.Small), class, name, moves) {
			pressed = class
		}
	}
	scroll.Content.Y -= space.Small
	c.EndScroll(scroll)
	if pressed >= 0 {
		teachPad(env, pressed)
	}
}

func (p *pad) teachButton(r paint.Rect, class int, name string, moves bool) (pressed bool) {
	const (
		fillOpacity = 0.2
		numberWidth = 34
		iconWidth   = 14
	)
	env := p.env
	c := env.UI
	share, text := p.confidence(class)
	label := "teach.add"
	if moves {
		label = "teach.move"
	}
	b := ui.Button{ID: c.ID("teach-", env.Text.Int(class)), Label: env.Text.Words(label, name), Style: ui.Tile, Disabled: p.drawing().Blank()}
	pressed = c.Button(b, r)
	if fill := r.Inset(space.Line, space.Line); share*fill.W >= 1 {
		fill.W *= share
		c.List.Box(fill, min(ui.Radius, fill.W/2), c.Theme.Accent.Fade(fillOpacity))
	}
	ink := c.Theme.Text
	icon := c.Theme.Accent
	if b.Disabled {
		ink = c.Theme.Muted
		icon = c.Theme.Track
	}
	r = r.Inset(space.Medium, 0)
	if text != "" {
		c.Caption(text, r.CutRight(numberWidth, 0), ui.Small, paint.Right, c.Theme.Muted)
	}
	// Where room is short, the icon goes before the name is cut.
	if !moves && r.W >= iconWidth+space.Small+c.Type.Width(name, ui.Strong) {
		c.Icon(ui.IconPlus, r.CutLeft(iconWidth, space.Small).Center(), icon)
	}
	c.Caption(name, r, ui.Strong, paint.Left, ink)
	return pressed
}
