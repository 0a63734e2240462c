package app

import (
	"math"

	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/sim"
)

// mostRows is the widest layer that is written as a whole matrix.
const mostRows = 8

// working sets the microscope's present step as a matrix product, with a picture that suits the stage.
func (a *App) working(area *paint.Rect) {
	const asideWidth, narrowAside = 240, 170
	c, t := &a.ui, a.terms()
	var whole, product, row []matrix
	var aside func(paint.Rect)
	width, height := float32(asideWidth), float32(170)
	switch t.Walk.Stage {
	case lab.StageForward:
		whole, row = t.forward()
		aside, width = t.showCurve, narrowAside
	case lab.StageError:
		whole, row = t.miss(), t.miss()
		aside, height = t.showLossFigure, 64
	case lab.StageBack:
		whole, row = t.back()
		rules := t.rules([2]int{t.width, 1}[count(t.width > mostRows || c.Large)])
		_, height = a.equationSize(rules)
		aside, height = func(r paint.Rect) { t.showRules(r, rules) }, height+c.RowHeight()+34
	default:
		whole, product, row = t.update()
		aside, height = t.showBoundaries, min(area.W/2, asideWidth/2+60*float32(count(area.W < 2.4*asideWidth)))+c.RowHeight()+28
	}

	room := area.W
	if area.W >= 2.4*width {
		room -= width + 20
	}
	title := c.Scratch.Words("working.title", a.partName(neuronAt(t.column, t.Walk.Index)))
	shown := whole
	if w, _ := a.equationSize(whole); w > room || max(t.width, row[0].rows) > mostRows {
		shown, title = row, c.Scratch.Words("working.title.row", a.partName(neuronAt(t.column, t.Walk.Index)))
		if w, _ := a.equationSize(product); product != nil && w <= room {
			shown = product
		}
	}
	lines := t.lines(row)
	_, linesHeight := c.Type.Block(lines, ui.Strong, room)
	_, matrixHeight := a.equationSize(shown)

	c.List.Box(area.CutTop(1, 6), 0, c.Theme.Border)
	r, beside := sideBySide(area, 26+linesHeight+6+matrixHeight, width, height)
	c.Heading("working-title", title, r.CutTop(22, 4), ui.Heading)
	text := r.CutTop(linesHeight, 6)
	c.Add(ui.Node{ID: "working", Role: ui.RoleStatus, Label: lines, Bounds: text})
	c.Type.Paragraph(&c.List, lines, text, ui.Strong, paint.Left, c.Theme.Accent)
	a.equation(r, shown)
	aside(beside)
}

// showCurve marks the focused neuron's sum on its curve.
func (t terms) showCurve(r paint.Rect) {
	config, j := t.Before.Config(), t.Walk.Index
	curve := config.Activation.Apply
	if t.column == t.model.Last() {
		curve = [...]sim.Activation{sim.Softmax: sim.Sigmoid, sim.SigmoidOutput: sim.Sigmoid, sim.TanhOutput: sim.Tanh, sim.LinearOutput: sim.Linear}[config.Output].Apply
	}
	if t.column == t.model.Last() && config.Output == sim.Softmax {
		// With the other sums held still, softmax is a sigmoid, moved along by their joint strength.
		others := math.Inf(-1)
		for other, sum := range t.layer.Sums {
			if other != j {
				others = max(others, float64(sum)) + math.Log1p(math.Exp(-math.Abs(others-float64(sum))))
			}
		}
		curve = func(sum float32) float32 { return sim.Sigmoid.Apply(sum - float32(others)) }
	}
	r.H = min(r.H, 190)
	t.ui.Add(ui.Node{ID: "curve", Role: ui.RoleImage, Label: words.Format("working.curve", t.curveName()), Bounds: r})
	if t.painting() {
		figure.Curve(t.pen(), r, curve, t.layer.Sums[j], words.Get("working.curve.sum"), t.curveName())
	}
}

func (t terms) showLossFigure(r paint.Rect) {
	c := &t.ui
	c.Caption(words.Get("working.loss"), r.CutTop(22, 0), ui.Small, paint.Left, c.Theme.Muted)
	c.Label("point-loss", c.Scratch.Short(t.Loss, 4), r.CutTop(30, 0), ui.Figure, paint.Left, c.Theme.Text)
}

func (t terms) showRules(r paint.Rect, rules []matrix) {
	c := &t.ui
	c.Heading("rules-title", words.Get("working.rules"), r.CutTop(22, 4), ui.Heading)
	_, height := t.equationSize(rules)
	t.equation(r.CutTop(height, 6), rules)
	if rule, row := scene.Lookup("rule"), r.CutTop(c.RowHeight(), 0); t.offersControl(rule.Name) && !c.Has(rule.Name) {
		c.Caption(t.settingWords(rule, ""), row.CutLeft(row.W*0.42, 0), ui.Body, paint.Left, c.Theme.Muted)
		t.choice(rule, row)
	}
}

// showBoundaries draws the plane before the step and after it, and offers to take it.
func (t terms) showBoundaries(r paint.Rect) {
	c := &t.ui
	side := min((r.W-8)/2, 172, r.H-c.RowHeight()-28)
	captions, planes := r.CutTop(22, 0), r.CutTop(side, 6)
	for i, plane := range [...]*figure.Plane{&t.before, &t.after} {
		id, square := [2]string{"before", "after"}[i], paint.Around(planes.Column(i, 2, 8).Center(), side, side)
		c.Caption(words.Get("term."+id), captions.Column(i, 2, 8), ui.Small, paint.Center, c.Theme.Muted)
		c.Add(ui.Node{ID: "plane-" + id, Role: ui.RoleImage, Label: words.Get("working.plane." + id), Bounds: square})
		if t.painting() {
			model := [2]*figure.Snapshot{&t.beforeNet, &t.afterNet}[i].Of(&t.model, [2]*sim.Network{t.Before, t.After}[i])
			axes := figure.PlaneAxes(square, t.lab.Data(), t.lab.View().Window)
			plane.Part = figure.NoPart
			t.wantFrame(plane.Draw(t.pen(), model, axes))
			t.ringProbe(axes)
		}
	}
	apply := t.button("apply-step")
	if apply.Style = ui.Primary; !t.hides(apply.ID) && c.Button(apply, r.CutTop(c.RowHeight(), 0)) && t.apply(lab.TakeStep{Microscope: t.Microscope}) {
		t.walkTo(t.Walk.Begin(lab.StageForward, t.model.Sizes))
		t.Report(words.Get("working.applied"), false)
	}
}

// ringProbe marks the microscope's point on a plane.
func (a *App) ringProbe(axes figure.Axes) {
	probe, set := a.inside.microscope.probe, a.lab.Data()
	if probe.Inputs == nil && probe.Point >= 0 && probe.Point < set.Len() && axes.Rect.Contains(axes.Point(set, probe.Point)) {
		a.ui.List.Marker(paint.Disc, axes.Point(set, probe.Point), figure.PointRadius(set, axes.Rect)+5, paint.Color{}, 2.5, a.ui.Theme.Accent)
	}
}
