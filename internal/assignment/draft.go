package assignment

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/assignment/audit"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

// Draft is an assignment that a teacher builds from menus. It can be stored as JSON.
type Draft struct {
	Title string      `json:"title,omitempty"`
	Tasks []DraftTask `json:"tasks,omitempty"`
}

// Kind is what a task asks for.
type Kind string

// The kinds of task.
const (
	GoalKind    Kind = "goal"
	NumberKind  Kind = "number"
	WrittenKind Kind = "written"
)

// Kinds lists them all.
var Kinds = []Kind{GoalKind, NumberKind, WrittenKind}

// DraftTask is one step of a draft.
type DraftTask struct {
	Title string `json:"title,omitempty"`
	Text  string `json:"text,omitempty"`
	Hint  string `json:"hint,omitempty"`
	Kind  Kind   `json:"kind"`
	Marks int    `json:"marks"`
	// Link leads to the untrained scene, and Shape is that of its network.
	Link  string `json:"link"`
	Shape []int  `json:"shape"`
	// TrainedLink leads to the scene as far as it was trained, or is "". With Trained, the students begin there.
	TrainedLink string `json:"trained_link,omitempty"`
	Trained     bool   `json:"trained,omitempty"`
	// StopEpoch is where the scene pauses by itself, or 0.
	StopEpoch int `json:"stop_epoch,omitempty"`
	// HasImages says that the scene has a pad, and no plane.
	HasImages bool `json:"images,omitempty"`
	// Controls are those among Offerable that the students may use.
	Controls  []string `json:"controls,omitempty"`
	Offerable []string `json:"offerable"`
	Personal  bool     `json:"personal,omitempty"`
	// Needs names, for a control that is of no use in this scene by itself, the one that makes it work.
	Needs map[string]string `json:"needs,omitempty"`

	Conditions []Condition `json:"conditions,omitempty"`
	Asked      Asked       `json:"asked"`
	Silent     bool        `json:"silent,omitempty"`
	// Given are the settings that work by hand needs, by name. HasBiases says that it would need biases too.
	Given     map[string]string `json:"given"`
	HasBiases bool              `json:"biases,omitempty"`
}

// offerable are the controls that a teacher can tick. A file may name any other setting too.
var offerable = []string{
	"layers", "activation", "features", "rate", "batch", "optimizer", "init", "penalty", "penalty-rate", "dropout",
	"validation", "patience", "stop-epoch", "samples", "noise", "augment", "train-images",
	audit.NewWeights, audit.Weights, audit.Tools,
}

// givenSettings leaves the optimizer out, because a step by hand is plain gradient descent whichever is chosen.
var givenSettings = []string{"activation", "output", "rule", "rate"}

// NewDraftTask returns a task on a scene, with a usual goal and usual controls. The scene must fit a link.
func NewDraftTask(onScreen *scene.Scene) (DraftTask, error) {
	s := onScreen.Alone()
	s.Settings.View = scene.Defaults().View
	link, err := s.Restarted().Link("")
	if err != nil {
		return DraftTask{}, err
	}
	t := DraftTask{Kind: GoalKind, Marks: 1, Link: link, Shape: s.Shape(), HasImages: s.Data.HasImages()}
	t.StopEpoch = s.Settings.StopEpoch
	if s.Progress.Begun() {
		t.TrainedLink, _ = s.Link("") // A network that is too large for that is not offered.
	}
	t.Offerable = slices.DeleteFunc(slices.Clone(offerable), func(name string) bool {
		return s.Ignores(name) || name == audit.Tools && !s.Data.Editable()
	})
	t.Controls = usualControls(t.Kind)
	t.Needs = map[string]string{}
	if s.Settings.Text("validation") == "0" {
		t.Needs["patience"] = "validation"
	}
	if s.Settings.Text("penalty") == "none" {
		t.Needs["penalty-rate"] = "penalty"
	}
	t.Asked = Asked{Measure: "output", Layer: len(t.Shape) - 1, From: 1, To: 1}
	t.HasBiases = weights.HasBias(s.Start)
	t.Given = map[string]string{}
	for _, name := range givenSettings {
		t.Given[name] = s.Settings.Text(name)
	}
	measure := "accuracy"
	if s.Data.Regression() {
		measure = "loss"
	}
	if t.HasImages || slices.Contains(s.Data.HeldOut, true) {
		measure = "test-" + measure
	}
	t.Conditions = []Condition{UsualCondition(measure)}
	return t, nil
}

// usualControls are those that a task has until the teacher chooses. A question in words needs none.
func usualControls(kind Kind) []string {
	if kind == WrittenKind {
		return nil
	}
	return []string{"layers", "rate", audit.NewWeights}
}

// SetKind changes what the task asks for. Its controls follow, unless the teacher has chosen them.
func (t *DraftTask) SetKind(kind Kind) {
	if slices.Equal(t.Controls, usualControls(t.Kind)) {
		t.Controls = usualControls(kind)
	}
	t.Kind = kind
}

// Offer gives the students a control with the one that it needs, or takes it away with any that needs it.
// The controls keep the order of Offerable.
func (t *DraftTask) Offer(control string, offered bool) {
	var controls []string
	for _, name := range t.Offerable {
		on := slices.Contains(t.Controls, name)
		switch {
		case name == control:
			on = offered
		case offered && name == t.Needs[control]:
			on = true
		case !offered && t.Needs[name] == control:
			on = false
		}
		if on {
			controls = append(controls, name)
		}
	}
	t.Controls = controls
}

// Clone returns a copy that may be changed.
func (t DraftTask) Clone() DraftTask {
	t.Controls = slices.Clone(t.Controls)
	t.Conditions = slices.Clone(t.Conditions)
	return t
}

// Clone returns a copy that may be changed.
func (d *Draft) Clone() Draft {
	clone := Draft{Title: d.Title}
	for _, task := range d.Tasks {
		clone.Tasks = append(clone.Tasks, task.Clone())
	}
	return clone
}

// Condition is a part of a goal. An accuracy is in per cent.
type Condition struct {
	Measure string  `json:"measure"`
	AtMost  bool    `json:"at_most,omitempty"`
	Value   float32 `json:"value"`
}

// Measures are those that a draft's goal can be built from.
var Measures = []string{"test-accuracy", "accuracy", "test-loss", "loss", "parameters", "hidden-layers", "epoch"}

var usualConditions = map[string]Condition{
	"test-accuracy": {Value: 95},
	"accuracy":      {Value: 95},
	"test-loss":     {AtMost: true, Value: 0.05},
	"loss":          {AtMost: true, Value: 0.05},
	"parameters":    {AtMost: true, Value: 60},
	"hidden-layers": {AtMost: true, Value: 1},
	"epoch":         {AtMost: true, Value: 500},
}

// UsualCondition returns one on a measure, for the teacher to adjust.
func UsualCondition(measure string) Condition {
	c := usualConditions[measure]
	c.Measure = measure
	return c
}

// IsPercent reports whether the condition's value is in per cent.
func (c Condition) IsPercent() bool { return strings.HasSuffix(c.Measure, "accuracy") }

func (c Condition) String() string {
	relation := " >= "
	if c.AtMost {
		relation = " <= "
	}
	value := c.Value
	if c.IsPercent() {
		value /= 100
	}
	return c.Measure + relation + strconv.FormatFloat(float64(value), 'f', -1, 32)
}

// Asked is a number of the first point's way through the network. Its places count from 1.
type Asked struct {
	Measure string `json:"measure"`
	Layer   int    `json:"layer"`
	From    int    `json:"from"`
	To      int    `json:"to"`
}

// Askable lists the measures of an [Asked].
var Askable = []string{"sum", "output", "error", "gradient", "change"}

// IsOfWeight reports whether the number is a weight's, and not a neuron's.
func (a Asked) IsOfWeight() bool { return a.Measure == "gradient" || a.Measure == "change" }

func (a Asked) String() string {
	places := []string{strconv.Itoa(a.Layer), strconv.Itoa(a.To)}
	if a.IsOfWeight() {
		places = slices.Insert(places, 1, strconv.Itoa(a.From))
	}
	return a.Measure + "(" + strings.Join(places, ",") + ")"
}

// WhyNotByHand says why a worksheet cannot show all the numbers of the task's network, or returns nil.
func (t *DraftTask) WhyNotByHand() error {
	switch {
	case slices.Max(t.Shape[:len(t.Shape)-1]) > lesson.MaxDrawnWidth:
		return words.Errorf("maker.too-wide", lesson.MaxDrawnWidth)
	case t.HasBiases:
		return words.Errorf("maker.has-biases")
	}
	return nil
}

// MayBeginTrained reports whether the students can be given the trained weights.
func (t *DraftTask) MayBeginTrained() bool {
	return t.TrainedLink != "" && !t.Personal && t.Kind != NumberKind
}

// BeginsTrained reports whether they are given them.
func (t *DraftTask) BeginsTrained() bool { return t.Trained && t.MayBeginTrained() }

// IsOnSceneOf reports whether the task begins where another would with the same choices.
func (t *DraftTask) IsOnSceneOf(other *DraftTask) bool {
	return t.Link == other.Link && (!t.BeginsTrained() || t.TrainedLink == other.TrainedLink)
}
