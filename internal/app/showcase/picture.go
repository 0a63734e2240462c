package showcase

import (
	"strconv"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/figure/tile"
	"glassnet/internal/gallery"
	"glassnet/internal/lab"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/portrait"
	"glassnet/internal/paint"
	"glassnet/internal/workspace"
)

// picture is two squares: an entry's plane or digit, and its aside.
type picture struct {
	entry *gallery.Entry
	// An entry has runs, or else a digit.
	outcome *gallery.Outcome
	digit   *digits.Image

	main, second plane
	model        figure.Model
	network      figure.Network
	hidden       figure.Hidden
	names        []string
	path         []paint.Point
}

func newPicture(entry *gallery.Entry, runs *desk.Gallery) *picture {
	p := &picture{entry: entry}
	p.network.Lit = figure.NoPart
	p.network.Chosen = figure.NoPart
	if entry.Pad == nil {
		p.outcome = runs.Outcome(entry)
		return p
	}
	var pad workspace.Pad
	entry.Draw(&pad)
	// Without these choices it stands upright, in the middle.
	turn, _ := strconv.Atoi(entry.Choices["move-turn"])
	right, _ := strconv.Atoi(entry.Choices["move-x"])
	p.digit = digits.Pose{Turn: turn, Right: right}.Of(pad.Image())
	return p
}

func (p *picture) isReady() bool { return p.outcome == nil || p.outcome.Done() }

// draw reports whether a later frame would look better.
func (p *picture) draw(pen figure.Pen, r paint.Rect) (unfinished bool) {
	left := r.CutLeft(r.H, space.Large)
	right := widget.Centered(r, r.H, r.H)
	switch {
	case p.digit != nil:
		figure.Pixels(pen, p.digit[:], left)
		pen.Type.Line(pen.List, p.entry.Misreading, r, paint.Font{Size: 32, Weight: paint.Bold}, paint.Center, pen.Theme.Danger)
	case !p.isReady():
		pen.List.Box(left, tile.Radius, figure.Paper(pen.Theme))
		drawDots(pen, p.outcome.Main, left)
	case p.entry.Aside == gallery.SecondRun:
		p.second.draw(pen, p.outcome.Second, left)
		p.main.draw(pen, p.outcome.Main, paint.Rect{X: r.X, Y: r.Y, W: right.W, H: right.H})
	default:
		p.main.draw(pen, p.outcome.Main, left)
		return p.drawAside(pen, r)
	}
	return false
}

func (p *picture) drawAside(pen figure.Pen, r paint.Rect) (unfinished bool) {
	const largestNode = 26
	l := p.outcome.Main
	p.model.Follow(l.Run(), l.Settings(), l.Revisions().Weights, false)
	switch p.entry.Aside {
	case gallery.Loss:
		pen.List.Box(r, tile.Radius, figure.Paper(pen.Theme))
		p.drawLosses(pen, l.History(), r.Inset(space.Roomy, space.Roomy))
	case gallery.HiddenSpace:
		clip := pen.List.Clip(r)
		p.hidden.Draw(pen, &p.model, r, float32(len(l.Settings().Layers)))
		pen.List.RestoreClip(clip)
	default:
		p.names = legend.InputNames(p.names[:0], pen.Scratch, l.Run())
		p.network.Layout.Arrange(r.Inset(space.Small, space.Tiny), p.model.Sizes, largestNode)
		return p.network.Draw(pen, &p.model, figure.PlaneAxes(paint.Rect{W: r.H, H: r.H}, l.Data(), l.View()), p.names)
	}
	return false
}

// drawLosses draws the two curves, in the colours that the loss plot gives them.
func (p *picture) drawLosses(pen figure.Pen, moments []history.Moment, r paint.Rect) {
	const width = 2
	var highest float64
	for _, moment := range moments {
		highest = max(highest, moment.Metrics.Train.Loss, moment.Metrics.Test.Loss)
	}
	end := moments[len(moments)-1].Time
	curve := func(color paint.Color, loss func(history.Moment) float64) {
		p.path = p.path[:0]
		for _, moment := range moments {
			p.path = append(p.path, paint.Point{X: r.X + r.W*float32(moment.Time/end), Y: r.Bottom() - r.H*float32(loss(moment)/highest)})
		}
		pen.List.Path(p.path, width, color)
	}
	curve(pen.Theme.Text, func(moment history.Moment) float64 { return moment.Metrics.Train.Loss })
	curve(pen.Theme.Accent, func(moment history.Moment) float64 { return moment.Metrics.Test.Loss })
}

// plane is a run's regions, with the points that it has learnt.
type plane struct {
	portrait *portrait.Portrait
	tile     tile.Tile
}

func (p *plane) draw(pen figure.Pen, l *lab.Lab, r paint.Rect) {
	if p.portrait == nil {
		p.portrait = new(portrait.Of(l.Run()))
	}
	p.tile.Draw(pen, p.portrait, r)
	drawDots(pen, l, r)
}

// drawDots draws the training points. The portrait of a curve has its own.
func drawDots(pen figure.Pen, l *lab.Lab, r paint.Rect) {
	const radius = 1.75
	set := l.Data()
	if set.Regression() {
		return
	}
	across, up := set.Plane()
	inner := r.Inset(radius, radius)
	for _, i := range l.Run().TrainingPoints() {
		at := paint.Point{
			X: r.X + r.W*(set.Point(i)[0]-across.Min)/(across.Max-across.Min),
			Y: r.Bottom() - r.H*(set.Point(i)[1]-up.Min)/(up.Max-up.Min),
		}
		if inner.Contains(at) {
			color := pen.Theme.Classes[set.Class(i)]
			pen.List.Marker(paint.ClassMarker(set.Class(i)), at, radius, color, 0, color)
		}
	}
}
