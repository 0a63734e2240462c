package microscope

import (
	"math"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/sim"
)

// The sizes of the picture beside the working.
const (
	asideWidth  = 240
	curveSide   = 170
	lossHeight  = 64
	titleHeight = space.HeadingLine + space.Small
	// belowPlanes is the room that the two planes' captions and gaps take, beside the button's.
	belowPlanes = space.HeadingLine + space.Medium
)

// aside is the picture that suits a stage.
type aside struct {
	width  float32
	height float32
	layout func(paint.Rect)
}

// working sets the present step as a matrix product, with its arithmetic above and a picture beside it.
func (v *view) working(area *paint.Rect) {
	env := v.env
	c := env.UI
	s := v.step()
	written, picture := v.stageParts(s, area.W)
	if least, _ := v.equationSize(written.row); area.W < least+widget.BesideGap+picture.width {
		picture.width = area.W // Beside it, not even the narrowest form would fit.
	}
	room := area.W
	if widget.FitsBeside(area.W, picture.width) {
		room -= picture.width + widget.BesideGap
	}
	terms, titleKey := v.widestForm(s, written, room)
	lines := s.lines(written.row)
	_, linesHeight := c.Type.Block(lines, ui.Strong, room)
	_, termsHeight := v.equationSize(terms)

	widget.Rule(env, area, space.Medium)
	r, beside := widget.SideBySide(area, titleHeight+linesHeight+space.Medium+termsHeight, picture.width, picture.height)
	title := env.Text.Words(titleKey, env.NeuronName(s.column, s.neuron))
	c.Heading("working-title", title, r.CutTop(space.HeadingLine, space.Small), ui.Heading)
	widget.Spoken(env, "working", lines, r.CutTop(linesHeight, space.Medium), ui.Strong, c.Theme.Accent)
	v.equation(r, terms)
	picture.layout(beside)
}

func (v *view) stageParts(s step, width float32) (forms, aside) {
	c := v.env.UI
	switch s.stage {
	case analysis.StageForward:
		return s.forward(), aside{width: curveSide, height: curveSide, layout: s.showCurve}
	case analysis.StageError:
		return s.outputError(), aside{width: asideWidth, height: lossHeight, layout: s.showLoss}
	case analysis.StageBack:
		rules := s.rules(s.width > mostRows || c.Large)
		_, height := v.equationSize(rules)
		height += titleHeight + space.Large + c.RowHeight()
		return s.back(), aside{width: asideWidth, height: height, layout: func(r paint.Rect) { v.showRules(r, rules) }}
	}
	const stackedPlane = 180
	planeSide := float32(asideWidth / 2)
	if !widget.FitsBeside(width, asideWidth) {
		planeSide = min(width/2, stackedPlane)
	}
	return s.update(), aside{width: asideWidth, height: planeSide + belowPlanes + c.RowHeight(), layout: v.showBoundaries}
}

// widestForm returns the fullest way of writing a step that fits, and the key of its title.
func (v *view) widestForm(s step, written forms, room float32) (terms []matrix, titleKey string) {
	if width, _ := v.equationSize(written.whole); width <= room && max(s.width, written.row[0].rows) <= mostRows {
		return written.whole, "working.title"
	}
	if width, _ := v.equationSize(written.product); written.product != nil && width <= room {
		return written.product, "working.title.row"
	}
	return written.row, "working.title.row"
}

// curve returns the focused neuron's output as a function of its sum.
func (s step) curve() func(float32) float32 {
	settings := s.env.Settings()
	switch {
	case !s.isOutput():
		return settings.Activation.Apply
	case settings.Output == sim.SigmoidOutput:
		return sim.Sigmoid.Apply
	case settings.Output == sim.TanhOutput:
		return sim.Tanh.Apply
	case settings.Output == sim.LinearOutput:
		return sim.Linear.Apply
	}
	// With the other sums held still, softmax is a sigmoid, moved along by their joint strength: ln Σ e^sum.
	others := math.Inf(-1)
	for other, sum := range s.layer.Sums {
		if other != s.neuron {
			others = max(others, float64(sum)) + math.Log1p(math.Exp(-math.Abs(others-float64(sum))))
		}
	}
	return func(sum float32) float32 { return sim.Sigmoid.Apply(sum - float32(others)) }
}

// showCurve marks the focused neuron's sum on its curve.
func (s step) showCurve(r paint.Rect) {
	const mostHeight = 190
	env := s.env
	r.H = min(r.H, mostHeight)
	env.UI.Add(ui.Node{ID: "curve", Role: ui.RoleImage, Label: env.Text.Words("working.curve", s.curveName()), Bounds: r})
	if env.Painting() {
		figure.Curve(env.Pen(), r, s.curve(), s.layer.Sums[s.neuron], env.Words.Get("working.curve.sum"), s.curveName())
	}
}

func (s step) showLoss(r paint.Rect) {
	const figureHeight = 30
	c := s.env.UI
	c.Caption(s.env.Words.Get("working.loss"), r.CutTop(space.HeadingLine, 0), ui.Small, paint.Left, c.Theme.Muted)
	c.Label("point-loss", s.number(s.calculation.Loss), r.CutTop(figureHeight, 0), ui.Figure, paint.Left, c.Theme.Text)
}

func (v *view) showRules(r paint.Rect, rules []matrix) {
	env := v.env
	c := env.UI
	c.Heading("rules-title", env.Words.Get("working.rules"), r.CutTop(space.HeadingLine, space.Small), ui.Heading)
	_, height := v.equationSize(rules)
	v.equation(r.CutTop(height, space.Medium), rules)
	rule := scene.Lookup("rule")
	if env.Offers(rule.Name) && !c.Has(rule.Name) {
		row := r.CutTop(c.RowHeight(), 0)
		c.Caption(env.SettingLabel(rule), row.CutLeft(row.W*widget.LabelShare, 0), ui.Body, paint.Left, c.Theme.Muted)
		widget.Choice(env, rule, row)
	}
}

// boundary is the plane of a network that is not the run's own.
type boundary struct {
	plane figure.Plane
	model figure.Snapshot
}

// showBoundaries draws the plane before the step and after it, and offers to take it.
func (v *view) showBoundaries(r paint.Rect) {
	const mostSide = 172
	env := v.env
	c := env.UI
	side := min((r.W-space.Large)/2, mostSide, r.H-c.RowHeight()-belowPlanes)
	pair := r.CutTop(space.HeadingLine+side, space.Medium)
	v.showBoundary("before", &v.before, v.signals.Before, pair.Column(0, 2, space.Large))
	v.showBoundary("after", &v.after, v.signals.After, pair.Column(1, 2, space.Large))
	if env.Hides("apply-step") || !c.Button(env.StyledButton("apply-step", ui.Primary), r.CutTop(c.RowHeight(), 0)) {
		return
	}
	if env.Apply(lab.TakeStep{Microscope: v.signals.Microscope}) {
		v.walkTo(v.signals.Walk.Begin(analysis.StageForward, env.Sizes()))
		v.applied = true
		env.Desk.Message.Tell(words.Errorf("working.applied"))
	}
}

func (v *view) showBoundary(name string, b *boundary, net *sim.Network, r paint.Rect) {
	env := v.env
	c := env.UI
	c.Caption(env.Words.Get(env.Text.Join("term.", name)), r.CutTop(space.HeadingLine, 0), ui.Small, paint.Center, c.Theme.Muted)
	square := widget.Centered(r, r.H, r.H)
	label := env.Words.Get(env.Text.Join("working.plane.", name))
	c.Add(ui.Node{ID: c.ID("plane-", name), Role: ui.RoleImage, Label: label, Bounds: square})
	if env.Painting() {
		axes := figure.AxesWithEveryPoint(square, env.Data(), env.Lab.View())
		b.plane.Part = figure.NoPart
		env.WantFrame(b.plane.Draw(env.Pen(), b.model.Of(env.Model(), net), axes))
		widget.RingProbe(env, axes, v.shownPoint())
	}
}
