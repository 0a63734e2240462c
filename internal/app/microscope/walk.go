package microscope

import (
	"time"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// travelTime is how long a step's signals take along their connections.
const travelTime = 800 * time.Millisecond

var stageIDs = [analysis.Stages]string{
	analysis.StageForward: "stage-forward",
	analysis.StageError:   "stage-error",
	analysis.StageBack:    "stage-back",
	analysis.StageUpdate:  "stage-update",
}

func (v *view) walkTo(walk analysis.Walk) {
	if walk != v.signals.Walk {
		v.signals.Walk = walk
		v.steppedAt = v.env.UI.Now
		v.stepped = true
	}
}

// buttons cuts those of the stages and the steps off the top of area, on one row or on two.
func (v *view) buttons(area *paint.Rect) {
	const (
		leastStages = 420
		mostStages  = 504
	)
	env := v.env
	c := env.UI
	walk := v.signals.Walk
	back := walk.Step(-1, env.Sizes())
	onward := walk.Step(1, env.Sizes())
	previous := env.Button("walk-previous")
	previous.Disabled = back == walk
	next := env.StyledButton("walk-next", ui.Primary)
	next.Disabled = onward == walk
	steps := []ui.Button{env.Toggle("walk-by-neuron", walk.ByNeuron), previous, next}

	stages := area.CutTop(c.RowHeight(), space.Medium)
	var row paint.Rect
	if width := c.ButtonsWidth(steps, space.Medium); stages.W >= width+leastStages {
		row = stages.CutRight(width, space.Padding)
		stages.W = min(stages.W, mostStages)
	} else {
		row = area.CutTop(c.RowHeight(), space.Medium)
	}
	v.stageButtons(stages)
	switch c.ButtonsRight(steps, &row, space.Medium) {
	case "walk-by-neuron":
		v.signals.Walk.ByNeuron = !walk.ByNeuron
	case previous.ID:
		v.walkTo(back)
	case next.ID:
		v.walkTo(onward)
	}
}

func (v *view) stageButtons(row paint.Rect) {
	const leastForNumbers = 480
	env := v.env
	for stage := range analysis.Stages {
		start := v.signals.Walk.Begin(stage, env.Sizes())
		b := env.Toggle(stageIDs[stage], v.signals.Walk.Stage == stage)
		b.Disabled = start.Stage != stage
		if row.W < leastForNumbers {
			b.Label = env.Words.Get(env.Text.Join("button.", b.ID, ".short"))
		}
		if env.UI.Button(b, row.Column(int(stage), int(analysis.Stages), space.Small)) {
			v.walkTo(start)
		}
	}
}

// diagram shows the network with the numbers of the present step.
func (v *view) diagram(r paint.Rect) {
	env := v.env
	c := env.UI
	signals := &v.signals
	v.drag.Hint(env, "signals-hint", &r)
	signals.ArrangeNamed(env.Pen(), r, env.InputNames())
	in := c.Add(ui.Node{
		ID:      "signals",
		Role:    ui.RoleCanvas,
		Label:   env.Words.Get("microscope.diagram"),
		Help:    env.Words.Get("microscope.keys"),
		Bounds:  r,
		Guarded: true,
	})
	if part, clicked := v.drag.Handle(env, in, signals); clicked {
		v.focusAnywhere(part)
	}
	switch dx, dy := in.Arrow(); {
	case dx != 0:
		v.walkTo(signals.Walk.Step(dx, env.Sizes()))
		c.Use()
	case dy != 0:
		neurons := env.Sizes()[signals.Walk.Layer+1]
		signals.Walk.Index = min(max(signals.Walk.Index+dy, 0), neurons-1)
		c.Use()
	case v.drag.Pressed:
		v.pointed = v.drag.Part
	case in.Hovered:
		v.pointed = signals.At(c.Pointer(), widget.Reach(ui.Event{}))
	case env.Adjustable(v.drag.Tapped):
		v.pointed = v.drag.Tapped
	}
	signals.Travel = min(float32(c.Now-v.steppedAt)/float32(travelTime), 1)
	if env.Display.Still {
		signals.Travel = 1
	}
	if env.Painting() {
		env.WantFrame(signals.Travel < 1)
		signals.Draw(env.Pen(), env.InputNames())
		widget.InnerFocusRing(env, in, r)
	}
}

// walkAt returns the present stage at the neuron that a part belongs to in it, if there is one.
func (v *view) walkAt(part figure.Part) (walk analysis.Walk, exists bool) {
	walk = v.signals.Walk
	walk.Neuron = run.Neuron{Layer: part.Column - 1, Index: part.Neuron}
	if part.IsConnection() && walk.Stage == analysis.StageBack {
		// On the way back a connection belongs to the neuron that it comes from.
		walk.Neuron = run.Neuron{Layer: part.Column - 2, Index: part.From}
	}
	return walk, v.env.Model().Has(part) && walk.Layer >= 0
}

// focusInStep makes a part the one that the working is about, if the present step has it.
func (v *view) focusInStep(part figure.Part) {
	if walk, exists := v.walkAt(part); exists && walk.Layer == v.signals.Walk.Layer {
		v.signals.Walk = walk
		v.from = part.From
	}
}

// focusAnywhere makes a part the one that the working is about, and goes to a step that has it.
func (v *view) focusAnywhere(part figure.Part) {
	walk, exists := v.walkAt(part)
	if !exists {
		return
	}
	switch {
	case walk.Stage.Covers(walk.Layer, v.env.Sizes()):
	case walk.Stage == analysis.StageBack:
		walk.Stage = analysis.StageError
	default:
		walk.Stage = analysis.StageForward
	}
	v.signals.Walk = walk
	if part.IsConnection() {
		v.from = part.From
	}
}
