package audit

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/scene/config"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

// The most training that a task's run may hold. A visit is one training point in one epoch.
const (
	MaxVisits = 50e6
	// MaxWork counts visits times the network's weights and biases.
	MaxWork = 100e9
)

// Why a run does not count.
var (
	ErrOtherWeights = words.Errorf("audit.other-weights")
	ErrTooLong      = words.Errorf("audit.too-long")
	ErrStartMoved   = words.Errorf("audit.start-moved")
	errOtherStudent = words.Errorf("audit.other-student")
)

// Steps checks all of a run that needs no training. It returns the run with a journal that starts from the task's own
// scene. Images are those to learn, where the task needs some.
func (t Task) Steps(claimed *scene.Scene, images *data.Set) (*scene.Scene, error) {
	journal := claimed.Journal()
	if journal.Replaced {
		return nil, ErrOtherWeights
	}
	start, err := t.start(journal.Start)
	if err != nil {
		return nil, err
	}
	if images != nil && start.Settings.Data == scene.Digits {
		start = start.WithImages(images)
		claimed = claimed.WithImages(images)
	}
	if err := t.checkEdits(start, journal.Edits, claimed.Position()); err != nil {
		return nil, err
	}
	if !claimed.Progress.Begun() {
		return start.Alone(), nil
	}
	return claimed.WithJournal(scene.Journal{Start: start.Alone(), Edits: journal.Edits}), nil
}

// start makes a journal's start again from the task's scene, by the task's controls alone.
func (t Task) start(claimed *scene.Scene) (*scene.Scene, error) {
	switch name := t.Unoffered(claimed); {
	case name == "seed" && t.Personal:
		return nil, errOtherStudent
	case name != "":
		return nil, notOffered(name)
	}
	if claimed.Progress.Begun() {
		if claimed.Position() != t.Scene.Position() || !weights.Same(claimed.Network, t.Scene.Network) {
			return nil, ErrStartMoved
		}
		return t.Scene, nil
	}
	start, err := t.withSettingsOf(claimed)
	if err != nil {
		return nil, err
	}
	start, err = t.withPointsOf(claimed, start)
	if err != nil {
		return nil, err
	}
	return t.withWeightsOf(claimed, start)
}

func (t Task) withSettingsOf(claimed *scene.Scene) (*scene.Scene, error) {
	var changes []scene.Change
	for _, setting := range t.Scene.Settings.LearningDifferences(&claimed.Settings) {
		ownPoints := setting.Name == "data" && claimed.Settings.Data == scene.OwnPoints && t.Offers(Tools)
		if setting.Name != config.Draw && !ownPoints {
			changes = append(changes, scene.Change{Name: setting.Name, Value: setting.Text(&claimed.Settings)})
		}
	}
	changed, _, err := t.Scene.Restarted().With(changes...)
	return changed, err
}

func (t Task) withPointsOf(claimed, start *scene.Scene) (*scene.Scene, error) {
	if start.Data.HasImages() && claimed.Data.HasImages() {
		return start, nil // The replay uses the task's own.
	}
	fits := start.Data.HasInputsOf(claimed.Data) && slices.Equal(start.Shape(), claimed.Shape())
	edited := t.Offers(Tools) && claimed.Settings.Data == scene.OwnPoints
	switch {
	case edited && fits:
		return start.WithPoints(claimed.Data), nil
	case edited && t.Offers("data"): // The points began as another set, which came with weights of its own shape.
		return claimed.FromSeed(), nil
	case fits && pointsfile.Diff(start.Data, claimed.Data) == nil:
		return start, nil
	}
	return nil, notOffered(Tools)
}

func (t Task) withWeightsOf(claimed, start *scene.Scene) (*scene.Scene, error) {
	drawn := start.WithDraw(claimed.Settings.Draw)
	if t.Offers(Weights) && slices.Equal(start.Shape(), claimed.Shape()) {
		drawn.Start = claimed.Start
		drawn.Network = claimed.Network
		return drawn, nil
	}
	possible := []*scene.Scene{start}
	if t.mayRedraw() {
		possible = append(possible, drawn, drawn.FromSeed())
	}
	for _, s := range possible {
		if s.Settings.Draw == claimed.Settings.Draw && weights.Same(s.Network, claimed.Network) {
			return s, nil
		}
	}
	return nil, notOffered(Weights)
}

// checkEdits makes each edit with no training between them, and adds up what that training would take.
func (t Task) checkEdits(s *scene.Scene, edits []*scene.Edit, end scene.Position) error {
	var sum Training
	epoch := s.Progress.Epoch
	for _, edit := range edits {
		sum.Add(s, edit.At.Epoch-epoch)
		epoch = edit.At.Epoch
		switch {
		case edit.ChangesPoints() && !t.Offers(Tools):
			return notOffered(Tools)
		case edit.BringsNumbers() && !t.Offers(Weights):
			return notOffered(Weights)
		}
		var err error
		s, err = edit.Apply(s)
		if err != nil {
			return err
		}
		if name := t.Unoffered(s); name != "" {
			return notOffered(name)
		}
	}
	sum.Add(s, end.Epoch-epoch)
	if sum.IsTooMuch() {
		return ErrTooLong
	}
	return nil
}

// Training is an amount of it.
type Training struct{ visits, work float64 }

// Add counts some epochs of a scene.
func (t *Training) Add(s *scene.Scene, epochs int) {
	parameters := 0
	for _, layer := range s.Network {
		parameters += len(layer.Weights) + len(layer.Bias)
	}
	visits := float64(epochs) * float64(s.Data.Len())
	t.visits += visits
	t.work += visits * float64(parameters)
}

// IsTooMuch reports whether it is more than a task may hold.
func (t *Training) IsTooMuch() bool { return t.visits > MaxVisits || t.work > MaxWork }
