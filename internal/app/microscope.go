package app

import (
	"time"

	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const travelTime = 800 * time.Millisecond

// microscopePanel follows one point through a learning step.
type microscopePanel struct {
	figure.Signals
	probe lab.Probe
	// picked says that probe has been given a point.
	picked bool
	worked lab.Revisions
	// from is where the weight in focus comes from.
	from      int
	steppedAt time.Duration
	// pointed is the part that this pass has found under the pointer. It is lit from the next pass on.
	pointed figure.Part
	drag    weightDrag

	before, after       figure.Plane
	beforeNet, afterNet figure.Snapshot
}

var stageNames = [lab.Stages]string{"forward", "error", "back", "update"}

// workOut keeps the calculation in step with the lab.
func (a *App) workOut() *microscopePanel {
	m, revisions := &a.inside.microscope, a.lab.Revisions()
	if !m.picked || m.probe.Point < 0 && m.worked.Points != revisions.Points || m.probe.Point >= a.lab.Data().Len() {
		a.pickPoint(a.lab.HardestPoint())
	}
	if revisions.Metrics, revisions.Edits = 0, 0; m.Microscope == nil || m.worked != revisions {
		var err error
		if m.Microscope, err = a.lab.Microscope(m.probe); err != nil {
			// The typed numbers no longer fit the network; the point's own always do.
			m.probe = lab.Probe{Point: m.probe.Point}
			m.Microscope, _ = a.lab.Microscope(m.probe)
		}
		m.worked = revisions
	}
	m.Walk = m.Walk.Within(a.model.Sizes)
	if m.from = min(m.from, a.model.Sizes[m.Walk.Layer]-1); !a.lab.Settings().Bias {
		m.from = max(m.from, 0)
	}
	return m
}

func (a *App) pickPoint(i int) { a.setProbe(lab.Probe{Point: i}) }

func (a *App) setProbe(probe lab.Probe) {
	m := &a.inside.microscope
	m.probe, m.picked, m.worked = probe, true, lab.Revisions{}
}

func (a *App) walkTo(walk lab.Walk) {
	if m := &a.inside.microscope; walk != m.Walk {
		m.Walk, m.steppedAt = walk, a.ui.Now
	}
}

func (a *App) microscopeBar(area *paint.Rect) {
	c, m, sizes := &a.ui, a.workOut(), a.model.Sizes
	previous, next, fine := a.button("walk-previous"), a.button("walk-next"), a.button("walk-by-neuron")
	previous.Disabled, next.Disabled, next.Style = m.Walk.Step(-1, sizes) == m.Walk, m.Walk.Step(1, sizes) == m.Walk, ui.Primary
	fine.Toggle, fine.On = true, m.Walk.ByNeuron
	steps := []ui.Button{fine, previous, next}

	stages := area.CutTop(c.RowHeight(), 6)
	var row paint.Rect
	if width := c.ButtonsWidth(steps, 6); stages.W >= width+420 {
		row = stages.CutRight(width, 16)
		stages.W = min(stages.W, 504)
	} else {
		row = area.CutTop(c.RowHeight(), 6)
	}
	for stage := range lab.Stages {
		b := a.button(c.Scratch.Join("stage-", stageNames[stage]))
		r, start := stages.Column(int(stage), int(lab.Stages), 4), m.Walk.Begin(stage, sizes)
		if stages.W < 480 {
			b.Label = words.Get(c.Scratch.Join("button.", b.ID, ".short"))
		}
		if b.Toggle, b.On, b.Disabled = true, m.Walk.Stage == stage, start.Stage != stage; c.Button(b, r) {
			a.walkTo(start)
		}
	}
	switch c.ButtonsRight(steps, &row, 6) {
	case fine.ID:
		m.Walk.ByNeuron = !m.Walk.ByNeuron
	case previous.ID:
		a.walkTo(m.Walk.Step(-1, sizes))
	case next.ID:
		a.walkTo(m.Walk.Step(1, sizes))
	}
}

func (a *App) microscopeBody(area *paint.Rect) {
	m := a.workOut()
	m.Lit, m.pointed = m.pointed, figure.NoPart
	a.signals(area.CutTop(paint.Clamp(area.H*0.47, paint.Clamp(area.H-12, 190, 250), 460), 8))
	a.working(area)
	a.probeRow(area)
	a.wantFrame(m.Lit != m.pointed)
}

func (a *App) signals(r paint.Rect) {
	c, m := &a.ui, &a.inside.microscope
	m.Arrange(r)
	in := c.Add(ui.Node{ID: "signals", Role: ui.RoleCanvas, Label: words.Get("microscope.diagram"), Help: words.Get("microscope.keys"), Bounds: r})
	a.gesture(in.Event)
	if in.Kind == ui.PointerDown {
		m.drag = a.beginDrag(m.At(in.At, 6+10*float32(count(in.Touch))), in.At)
	}
	if part := m.drag.part; a.continueDrag(&m.drag, in.Event) {
		a.focusOn(part, true)
	}
	switch dx, dy := in.Arrow(); {
	case dx != 0:
		a.walkTo(m.Walk.Step(dx, a.model.Sizes))
		c.Use()
	case dy != 0:
		m.Walk.Index = min(max(m.Walk.Index+dy, 0), a.model.Sizes[m.Walk.Layer+1]-1)
		c.Use()
	case m.drag.pressed:
		m.pointed = m.drag.part
	case in.Hovered:
		m.pointed = m.At(c.Pointer(), 6)
	}
	if m.Travel = min(float32(c.Now-m.steppedAt)/float32(travelTime), 1); a.display.Still {
		m.Travel = 1
	}
	if a.painting() {
		a.wantFrame(m.Travel < 1)
		m.Draw(a.pen(), a.inputNames())
		c.FocusRing(in, r.Inset(3, 3), ui.Radius)
	}
}

// focusOn makes a part the one that the working is about. Where the present step has no such part, and
// mayMove allows it, the walk goes to a step that has.
func (a *App) focusOn(part figure.Part, mayMove bool) {
	m := &a.inside.microscope
	walk := m.Walk
	if walk.Neuron = (lab.Neuron{Layer: part.Column - 1, Index: part.Neuron}); part.IsConnection() && walk.Stage == lab.StageBack {
		walk.Neuron = lab.Neuron{Layer: part.Column - 2, Index: part.From}
	}
	if !a.model.Has(part) || walk.Layer < 0 || walk.Layer != m.Walk.Layer && !mayMove {
		return
	}
	if !walk.Stage.Covers(walk.Layer, a.model.Sizes) {
		walk.Stage = [2]lab.Stage{lab.StageForward, lab.StageError}[count(walk.Stage == lab.StageBack)]
	}
	if m.Walk = walk; part.IsConnection() || !mayMove {
		m.from = part.From
	}
}

// probeRow says which point is followed, and offers others.
func (a *App) probeRow(area *paint.Rect) {
	c, m, set := &a.ui, &a.inside.microscope, a.lab.Data()
	text := words.Get("microscope.typed")
	switch point := c.Scratch.Count(m.probe.Point + 1); {
	case m.probe.Inputs != nil || m.probe.Targets != nil:
	case m.probe.Point < 0:
		text = words.Get("microscope.no-point")
	case !a.shows("plane"):
		text = words.Get("microscope.type")
	case set.Regression():
		text = c.Scratch.Words("microscope.point.value", point)
	default:
		text = c.Scratch.Words("microscope.point.class", point, set.Classes[set.Class(m.probe.Point)])
	}
	other := a.button("next-point")
	other.Disabled = set.Len() <= count(m.probe.Inputs == nil && m.probe.Targets == nil)
	buttons := a.unhidden([]ui.Button{other, a.button("copy-markdown")})
	if area.W < 700 {
		c.Paragraph("microscope-point", text, area, 4, ui.Small, c.Theme.Muted)
	}
	row := area.CutTop(c.RowHeight(), 0)
	if area.W >= 700 {
		c.Label("microscope-point", text, row.CutLeft(row.W-c.ButtonsWidth(buttons, 6)-6, 0), ui.Small, paint.Left, c.Theme.Muted)
	}
	switch c.ButtonsRight(buttons, &row, 6) {
	case "":
	case other.ID:
		a.pickPoint((m.probe.Point + 1) % set.Len())
	default:
		a.host.Copy(m.Markdown(words.Current()))
	}
}
