package scene

import (
	"encoding/json"
	"slices"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/words"
)

// MaxPins is how many runs a scene can carry as pins.
const MaxPins = 8

// Experiments are other scenes that travel with one in its file and its link. Each has a Workspace of its own, and
// neither Pinned nor Experiments.
type Experiments struct {
	// Sweep is the scene from which a sweep's runs start, or nil.
	Sweep *Scene
	// Pins are runs that the user has set aside.
	Pins []*Scene
}

// Each of these scenes leaves out its points if they are those of the one before it, so a table is written once.

func writeExperiments(w *jsonnode.Writer, s *Scene, form pointsfile.Form) {
	before := s
	write := func(next *Scene) {
		w.Raw("{")
		writing{Scene: next, w: w, how: encoding{brief: true, terse: true, points: form, main: before}}.writeRun()
		if json.Valid(next.Workspace) {
			w.Key("workspace")
			w.Raw(string(next.Workspace))
		}
		w.Raw("}")
		before = next
	}
	if sweep := s.Experiments.Sweep; sweep != nil {
		w.Key("sweep")
		write(sweep)
	}
	if pins := s.Experiments.Pins; len(pins) > 0 {
		w.Key("pins")
		w.List(len(pins), "\n ", func(i int) { write(pins[i]) })
	}
}

func (s reading) readExperiments(file jsonnode.Object) (warnings []error, err error) {
	before := s.Scene
	read := func(node jsonnode.Node) (*Scene, error) {
		object, err := node.Object()
		if err != nil {
			return nil, err
		}
		next, more, err := readScene(object, before)
		if err != nil {
			return nil, words.Errorf("scene.in-key", node.Path, err)
		}
		warnings = append(warnings, more...)
		next.Workspace = slices.Clone(object.Get("workspace").Raw)
		before = next
		return next, nil
	}
	if node := file.Get("sweep"); node.Given() {
		s.Experiments.Sweep, err = read(node)
	}
	if err != nil || !file.Get("pins").Given() {
		return warnings, err
	}
	nodes, err := file.Get("pins").List(MaxPins)
	if err != nil {
		return nil, err
	}
	for _, node := range nodes {
		pin, err := read(node)
		if err != nil {
			return nil, err
		}
		s.Experiments.Pins = append(s.Experiments.Pins, pin)
	}
	return warnings, nil
}

// publicExperiments keeps the user's own points and drawings out of a link to a scene that does not use them.
// The warning is nil unless that has left something out.
func publicExperiments(s *Scene) (public Experiments, warning error) {
	isPrivate := func(other *Scene) bool {
		isOwn := other != nil && (other.Settings.Data == OwnPoints || other.Settings.Data == Drawings)
		return isOwn && other.Settings.Data != s.Settings.Data
	}
	public = Experiments{Sweep: s.Experiments.Sweep, Pins: slices.DeleteFunc(slices.Clone(s.Experiments.Pins), isPrivate)}
	if isPrivate(public.Sweep) {
		public.Sweep = nil
	}
	if public.Sweep != s.Experiments.Sweep || len(public.Pins) != len(s.Experiments.Pins) {
		warning = words.Errorf("link.private-runs")
	}
	return public, warning
}
