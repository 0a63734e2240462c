package workspace

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
)

// saved is what a scene file holds under the key "workspace". docs/scene-file.md describes it.
type saved struct {
	Name   string       `json:"name,omitempty"`
	Images []string     `json:"images,omitempty"`
	Course *savedCourse `json:"course,omitempty"`
	savedScreen
}

// savedScreen is what belongs to one lab. Each step of a lesson has its own.
type savedScreen struct {
	View    string      `json:"view,omitempty"`
	Network Network     `json:"network,omitempty"`
	Pad     *savedPad   `json:"pad,omitempty"`
	Probe   *savedProbe `json:"probe,omitempty"`
	// Choices are those made inside views.
	Choices map[string]string `json:"choices,omitempty"`
}

type savedPad struct {
	Strokes [][][2]float32 `json:"strokes,omitempty"`
	Image   []byte         `json:"image,omitempty"`
}

type savedProbe struct {
	Point   int       `json:"point"`
	Inputs  []float32 `json:"inputs,omitempty"`
	Targets []float32 `json:"targets,omitempty"`
}

type savedCourse struct {
	// Source is the text of a teacher's own lesson.
	Source string `json:"source,omitempty"`
	// ByLink says that built-in steps go by the numbers of their links. Older files have their places.
	ByLink bool `json:"by_link,omitempty"`
	// At is the step that the file's own scene belongs to. The list of lessons has none.
	At       *Place           `json:"at,omitempty"`
	Progress *lesson.Progress `json:"progress,omitempty"`
	Left     []savedStep      `json:"left,omitempty"`
	// SetAside has the work on personal tasks of each former id, by the folded id.
	SetAside map[string][]savedStep `json:"set_aside,omitempty"`
	savedAssignment
}

type savedStep struct {
	At       Place           `json:"at"`
	Progress lesson.Progress `json:"progress"`
	Scene    json.RawMessage `json:"scene"`
	savedScreen
}

// Encode returns the whole of the work as a scene file.
func (w *Workspace) Encode() []byte { return w.Scene().Encode() }

// Scene returns the whole of the work as a scene, from which [Open] brings it back.
func (w *Workspace) Scene() *scene.Scene {
	state := w.save()
	if w.course != nil {
		state.Course.Left = storedSteps(w.course.left)
		state.Course.SetAside = map[string][]savedStep{}
		for student, steps := range w.course.setAside {
			state.Course.SetAside[student] = storedSteps(steps)
		}
	}
	return w.sceneWith(state)
}

// storedSteps returns steps in their order, as a file has them.
func storedSteps(steps map[Place]savedStep) []savedStep {
	stored := slices.SortedFunc(maps.Values(steps), func(a, b savedStep) int {
		return cmp.Or(a.At.Lesson-b.At.Lesson, a.At.Step-b.At.Step)
	})
	for i, step := range stored {
		stored[i].At = step.At.stored()
	}
	return stored
}

// Linked returns what a link to the screen holds. That is [Workspace.Scene] without a lesson's other steps
// and a sweep's results, or just the place of a built-in step in which nothing has been done.
// An assignment's link is the one to give to students.
func (w *Workspace) Linked() *scene.Scene {
	if own := w.Assignment(); own != nil {
		return AssignmentScene(own)
	}
	if w.Player() != nil && !w.HasOwnLesson() && !w.stepHasWork() {
		return w.FreshStep()
	}
	s := w.sceneWith(w.save())
	s.Experiments = w.experiments.carried((*sweep.Sweep).Recipe)
	return s
}

// HoldsLesson reports whether a scene opens in a lesson, without opening it.
func HoldsLesson(s *scene.Scene) bool {
	var state saved
	_ = json.Unmarshal(s.Workspace, &state) // What is missing or damaged has no lesson.
	return state.Course != nil || s.Settings.View.Lesson > 0
}

// FreshStep returns a scene that leads to the present step of a built-in lesson, as a new reader finds it.
func (w *Workspace) FreshStep() *scene.Scene {
	s := scene.Default()
	w.course.place.nameIn(&s.Settings.View)
	s.Settings.View.Lang = w.lab.View().Lang
	return s
}

// labScene returns the lab's scene, which plays when it is opened only if it is playing now.
func (w *Workspace) labScene() *scene.Scene {
	s := w.lab.Scene()
	s.Settings.View.Autoplay = w.lab.Playing()
	s.Workspace = nil
	s.Experiments = w.experiments.carried((*sweep.Sweep).Scene)
	return s
}

func (w *Workspace) sceneWith(state saved) *scene.Scene {
	s := w.labScene()
	if w.Player() != nil && !w.HasOwnLesson() {
		w.course.place.nameIn(&s.Settings.View)
	}
	if state.Network == networkMeantBy(s) {
		state.Network = ""
	}
	content, _ := json.Marshal(state) // Its numbers are finite.
	if string(content) != "{}" {
		s.Workspace = content
	}
	return s
}

func (w *Workspace) save() saved {
	state := saved{Name: w.name, Images: w.images.names(), savedScreen: w.saveScreen()}
	if w.course == nil {
		return state
	}
	state.Course = &savedCourse{ByLink: w.course.own == nil, savedAssignment: w.course.savedAssignment}
	if w.course.own != nil {
		state.Course.Source = w.course.own.Source
	}
	if player := w.course.player; player != nil {
		state.Course.At = new(w.course.place.stored())
		state.Course.Progress = new(player.Progress())
	}
	return state
}

func (w *Workspace) saveStep() savedStep {
	s := w.labScene()
	s.Settings.View.Autoplay = false // A step that was left waits where it was.
	return savedStep{At: w.course.place, Progress: w.course.player.Progress(), Scene: s.Encode(), savedScreen: w.saveScreen()}
}

func (w *Workspace) saveScreen() savedScreen {
	screen := savedScreen{View: w.view, Choices: w.choices}
	if w.probe != nil {
		screen.Probe = &savedProbe{Point: w.probe.Point, Inputs: w.probe.Inputs, Targets: w.probe.Targets}
	}
	if w.lab.Data().HasImages() {
		screen.Network = w.reader.chosen
		screen.Pad = savePad(&w.reader.Pad)
	}
	return screen
}

func savePad(pad *Pad) *savedPad {
	if pad.Blank() {
		return nil
	}
	if pad.taken != nil {
		return &savedPad{Image: pad.taken[:]}
	}
	kept := &savedPad{}
	for _, stroke := range pad.strokes {
		var places [][2]float32
		for _, at := range stroke {
			places = append(places, [2]float32{at.X, at.Y})
		}
		kept.Strokes = append(kept.Strokes, places)
	}
	return kept
}
