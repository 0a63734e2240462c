package scene

import (
	"slices"

	"glassnet/internal/scene/best"
	"glassnet/internal/scene/config"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

// The subjects of an edit that are not settings.
const (
	PointsSubject  = "points"
	WeightsSubject = "weights"
)

// Edit is the effect of a change that was not training. Each of its parts holds only what does not follow from
// the parts before it: another `layers`, say, already reshapes the network.
type Edit struct {
	At Position

	settings    []Change
	points      *pointsfile.Patch
	seededStart bool // the starting weights become those of the seed
	start       *weights.Patch
	network     *weights.Patch
	memory      *Progress    // the optimizer's new memory, or nil where it stays
	best        *best.Record // likewise, what early stopping remembers
	stopped     bool         // see EarlyStop
	remade      int          // see countRemade
}

// Diff returns the edit that turns one scene into another, at the other's position, or nil where training would go
// on alike from both. They must have as many inputs, and the same `data` unless one has points of the user's own.
func Diff(before, after *Scene) *Edit {
	e := &Edit{At: after.Position(), settings: learningChanges(&before.Settings, &after.Settings)}
	// Each part is found by making the edit so far, and comparing. What is copied from a scene cannot be refused.
	s, _ := e.withSettings(before)
	if !s.Data.HasImages() {
		e.points = pointsfile.Diff(s.Data, after.Data)
	}
	setsPoints := s.Data != before.Data
	s.Data = after.Data
	draft{s}.reshapeAfterEdit(before)
	if !weights.Same(s.Start, after.Start) {
		e.seededStart = after.startIsSeeded()
		if !e.seededStart {
			e.start = weights.Diff(s.Start, after.Start)
		}
		draft{s}.setStart(after.Start)
	}
	e.network = weights.Diff(s.Network, after.Network)
	if !sameMemory(s.Progress, after.Progress) {
		e.memory = &Progress{Steps: after.Progress.Steps, Velocity: after.Progress.Velocity, Squares: after.Progress.Squares}
	}
	if record := after.Progress.Best; !best.Same(s.Progress.Best, record) {
		e.best = &record
	}
	sameNumbers := !e.seededStart && e.start == nil && e.network == nil && e.memory == nil && e.best == nil
	if e.settings == nil && e.points == nil && sameNumbers {
		return nil
	}
	e.countRemade(before, after, setsPoints)
	return e
}

// learningChanges returns the changes, other than to the view, that turn some settings into others.
func learningChanges(from, to *Settings) []Change {
	var changes []Change
	for _, setting := range from.LearningDifferences(to) {
		changes = append(changes, Change{Name: setting.Name, Value: setting.Text(to)})
	}
	return changes
}

func sameMemory(a, b Progress) bool {
	return a.Steps == b.Steps && weights.Same(a.Velocity, b.Velocity) && weights.Same(a.Squares, b.Squares)
}

// Subject names what the edit chiefly changed: a setting, [PointsSubject], [WeightsSubject] or [StoppedSubject].
func (e *Edit) Subject() string {
	switch {
	case e.stopped:
		return StoppedSubject
	case e.points != nil:
		return PointsSubject
	case len(e.settings) > 0:
		return e.settings[0].Name
	}
	return WeightsSubject
}

// Apply returns the edited scene, at the same position. Whether it refuses depends on the scene's
// settings and points, and never on how far it has been trained.
func (e *Edit) Apply(before *Scene) (*Scene, error) {
	s, err := e.withSettings(before)
	if err != nil {
		return nil, err
	}
	s.Data, err = e.points.Apply(s.Data)
	if err != nil {
		return nil, err
	}
	ownPoints := s.Settings.Data == OwnPoints
	if e.points != nil && !ownPoints || !s.Data.HasInputsOf(before.Data) || !s.settingsSuitData() {
		return nil, errEditMisfit
	}
	draft{s}.reshapeAfterEdit(before)
	if err := e.applyToWeights(s); err != nil {
		return nil, err
	}
	if !s.weightsFit() {
		return nil, errEditMisfit
	}
	return s, nil
}

var errEditMisfit = words.Errorf("scene.edit-misfit")

// withSettings returns a copy with the edit's settings, and the points that follow from them.
func (e *Edit) withSettings(before *Scene) (*Scene, error) {
	s := *before
	for _, change := range e.settings {
		setting := Lookup(change.Name)
		if setting == nil || setting.Effect == OnView {
			return nil, config.Unknown(change.Name)
		}
		if err := setting.Set(&s.Settings, change.Value); err != nil {
			return nil, err
		}
	}
	if s.Settings.Optimizer != before.Settings.Optimizer {
		s.Progress = s.Progress.Forgotten()
	}
	if before.Settings.Data != OwnPoints && s.Settings.Data == OwnPoints {
		s.KeptPoints = nil // The generated points become the user's own.
		return &s, nil
	}
	s.Data = draft{&s}.pointsAfter(before)
	return &s, nil
}

// reshapeAfterEdit fits the weights to any new shape. A class keeps the weights of the one that had its name.
func (s draft) reshapeAfterEdit(before *Scene) {
	sameInputs := !s.UsesFeatures() || slices.Equal(s.Settings.Features, before.Settings.Features)
	if sameInputs && slices.Equal(s.Shape(), before.Shape()) && s.Settings.Bias == before.Settings.Bias {
		return
	}
	var origins []int
	for _, name := range s.Data.Classes {
		origins = append(origins, slices.Index(before.Data.Classes, name))
	}
	s.reshapeFrom(before, origins)
}

// setStart replaces the starting weights, which before any training are the network's too.
func (s draft) setStart(start []Layer) {
	s.Start = start
	if !s.Progress.Begun() {
		s.Network = s.Restarted().Network
	}
}

func (e *Edit) applyToWeights(s *Scene) (err error) {
	if e.seededStart {
		draft{s}.setStart(s.seededWeights(s.Settings.Init))
	}
	if e.start != nil {
		start, err := e.start.Apply(s.Start)
		if err != nil {
			return err
		}
		draft{s}.setStart(start)
	}
	if e.memory != nil {
		s.Progress.Steps = e.memory.Steps
		s.Progress.Velocity = e.memory.Velocity
		s.Progress.Squares = e.memory.Squares
	}
	if e.best != nil {
		s.Progress.Best = *e.best
	}
	s.Network, err = e.network.Apply(s.Network)
	return err
}

// settingsSuitData reports whether no setting would have to give way to the points.
func (s *Scene) settingsSuitData() bool {
	fitted := *s
	fitted.fitSettingsToData()
	return s.Data.HasImages() == s.Settings.LearnsImages() && fitted.Settings.Differences(&s.Settings) == nil
}

// weightsFit reports whether the weights and the optimizer's memory are ones that the settings and points allow.
func (s *Scene) weightsFit() bool {
	for _, layers := range [][]Layer{s.Start, s.Network, s.Progress.Velocity, s.Progress.Squares, s.Progress.Best.Network} {
		if layers == nil {
			continue
		}
		if !slices.Equal(weights.Shape(layers), s.Shape()) || !s.Settings.Bias && weights.HasBias(layers) {
			return false
		}
	}
	return !weights.HasNegative(s.Progress.Squares)
}
