// Package transport has the controls that run the training, and what says how it is going: the figures,
// the loss plot that is also the timeline, and the diagnosis.
package transport

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Panel is the run's controls and figures, in any of their three layouts.
type Panel struct {
	env       *panel.Env
	loss      *widget.LossPlot
	diagnosis diagnosis
	link      fullLink
}

// New returns the transport of a lab.
func New(env *panel.Env) *Panel {
	return &Panel{env: env, loss: widget.NewLossPlot(env), diagnosis: diagnosis{env: env}, link: fullLink{env: env}}
}

// Work goes on with the diagnosis, or measures the ready-made network while the figures are its.
func (p *Panel) Work(budget time.Duration) (busy bool) {
	reader := p.env.Work.Reader()
	if !reader.ShowsReadyMade() {
		return p.diagnosis.work(budget)
	}
	news, busy := reader.Examine(budget)
	if news {
		p.env.Frame.Repaint()
	}
	return busy
}

// Stop cancels nothing: the diagnosis is the lab's, and the ready-made network's score never changes.
func (p *Panel) Stop() {}

// Height returns that of the row which holds the play button.
func (p *Panel) Height() float32 {
	const least = 40
	return max(p.env.UI.RowHeight()+space.Small, least)
}

// LayoutWide fills a wide card with the buttons, the figures, the diagnosis and the loss.
func (p *Panel) LayoutWide(area paint.Rect) {
	const (
		buttonsWidth  = 276
		buttonsHeight = 48
		playSize      = 44
		figuresShare  = 0.42
		leastFigures  = 250
		mostFigures   = 330
		figuresHeight = 44
	)
	left := area.CutLeft(buttonsWidth, 2*space.Gap)
	row := left.CutTop(buttonsHeight, space.Tiny)
	p.playButton(&row, playSize)
	buttons(p.env, &row, "step", "reset", "new-weights")
	widget.Settings(p.env, &left, "speed")
	middle := area.CutLeft(paint.Clamp(area.W*figuresShare, leastFigures, mostFigures), space.Padding)
	p.figures(middle.CutTop(figuresHeight, space.Small), ui.Figure)
	p.diagnosis.layoutWide(middle, &area)
	p.loss.Layout(area)
}

// LayoutColumn cuts the buttons, the figures and perhaps the loss off the top of a narrow area.
func (p *Panel) LayoutColumn(area *paint.Rect, withLoss bool) {
	const (
		playSize      = 40
		figuresHeight = 42
		lossHeight    = 104
	)
	row := area.CutTop(max(p.env.UI.RowHeight(), playSize), space.Medium)
	p.playButton(&row, row.H)
	buttons(p.env, &row, "step", "reset")
	p.figures(area.CutTop(figuresHeight, space.Medium), paint.Font{Size: 18, Weight: paint.Bold})
	if withLoss {
		p.loss.Layout(area.CutTop(lossHeight, space.Roomy))
	}
}

// Layout fills one row with the play button, as many other buttons as fit, and the figures.
func (p *Panel) Layout(row paint.Rect) {
	const (
		leastForStep  = 400
		mostFigures   = 300
		figuresHeight = 40
		// The figures' font is this share of their width, within limits.
		fontShare = 0.08
	)
	env := p.env
	p.playButton(&row, row.H)
	switch {
	case env.Can.Restore:
		p.figureButtons(&row)
	case row.W >= leastForStep:
		buttons(env, &row, "step", "reset")
	default:
		buttons(env, &row, "reset")
	}
	row.CutLeft(space.Large, 0)
	var link paint.Rect
	if env.Can.LinkOut {
		link = p.link.cutRoom(&row)
	}
	row.W = min(row.W, mostFigures)
	font := paint.Font{Size: uint8(paint.Clamp(row.W*fontShare, 13, 18)), Weight: paint.Bold}
	p.figures(widget.Centered(row, row.W, figuresHeight), font)
	if env.Can.LinkOut {
		p.link.layout(link)
	}
}

// LayoutWithoutRun fills the row of a figure that shows nothing of the present run. Elsewhere it does nothing.
func (p *Panel) LayoutWithoutRun(row paint.Rect) {
	if row.Empty() {
		return
	}
	if p.env.Can.Restore {
		p.restoreButton(&row)
	}
	if p.env.Can.LinkOut {
		p.link.layout(p.link.cutRoom(&row))
	}
}

func (p *Panel) playButton(row *paint.Rect, size float32) {
	env := p.env
	if env.Hides("play") {
		return
	}
	b := env.IconButton("play", ui.IconPlay, ui.Round)
	if env.Lab.Playing() {
		b = env.IconButton("pause", ui.IconPause, ui.Round)
		b.ID = "play"
	}
	if env.UI.Button(b, widget.Centered(row.CutLeft(size, space.Large), size, size)) {
		env.TogglePlay()
	}
}

// figureButtons are for a figure, in which "reset" brings back the author's, and "restart" starts training again.
func (p *Panel) figureButtons(row *paint.Rect) {
	const leastForButtons = 480
	env := p.env
	if env.Shows("controls") && row.W >= leastForButtons {
		buttons(env, row, "step", "restart")
	}
	p.restoreButton(row)
}

func (p *Panel) restoreButton(row *paint.Rect) {
	env := p.env
	restore := env.IconButton("restore", ui.IconReset, ui.Outlined)
	restore.ID = "reset"
	side := env.UI.RowHeight()
	if env.UI.Button(restore, widget.Centered(row.CutLeft(side, 0), side, side)) {
		env.Reset()
	}
}

// buttons cuts those that are not hidden off the left of a row.
func buttons(env *panel.Env, row *paint.Rect, ids ...string) {
	c := env.UI
	for _, id := range ids {
		if env.Hides(id) || c.Has(id) {
			continue
		}
		b := env.Button(id)
		width := c.ButtonWidth(b)
		if c.Button(b, widget.Centered(row.CutLeft(width, space.Medium), width, c.RowHeight())) {
			press(env, id)
		}
	}
}

func press(env *panel.Env, id string) {
	switch id {
	case "step":
		env.Apply(lab.Step{})
	case "reset":
		env.Reset()
	case "restart":
		env.Apply(lab.Reset{})
	case "new-weights":
		env.Apply(lab.NewWeights{})
	}
}
