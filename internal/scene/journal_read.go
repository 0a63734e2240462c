package scene

import (
	"glassnet/internal/scene/best"
	"glassnet/internal/scene/config"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/losses"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

const maxLossPoints = 10_000

// readJournal gives the scene its journal. Where the file has none, or one that does not
// lead to the scene, the journal starts at the scene's weights; the second case gives a warning.
func (s reading) readJournal(node jsonnode.Node) (warning error) {
	s.record = &record{journal: Journal{Start: s.Alone()}, end: s.Alone()}
	if !node.Given() {
		return nil
	}
	if err := s.record.read(node); err != nil {
		s.record = &record{journal: Journal{Start: s.Alone(), Images: s.record.journal.Images, Replaced: true}, end: s.Alone()}
		return words.Errorf("scene.journal-replaced", err)
	}
	return nil
}

// read fills in a record whose journal starts and ends at the scene that was opened.
func (r *record) read(node jsonnode.Node) error {
	object, err := node.Object()
	if err != nil {
		return err
	}
	r.journal.Images, _ = object.Get("images").Text() // What is no text names none.
	if hash, _ := object.Get("sha256").Text(); hash != r.end.stateSHA256() {
		return words.Errorf("scene.edited-by-hand")
	}
	if !object.Get("start").Given() {
		return nil
	}
	if err := r.readEndSettings(object.Get("settings")); err != nil {
		return err
	}
	if err := r.readStart(object.Get("start")); err != nil {
		return err
	}
	if err := r.readEdits(object.Get("edits")); err != nil {
		return err
	}
	return r.readLosses(object.Get("losses"))
}

// readEndSettings reads the settings at which the journal ends. Any that were changed by hand since become one more edit.
func (r *record) readEndSettings(node jsonnode.Node) error {
	changes, err := readChanges(node)
	if err != nil {
		return err
	}
	end := *r.end
	end.Settings = Defaults()
	if _, err := end.Settings.Apply(changes); err != nil {
		return err
	}
	end.Settings.View = r.end.Settings.View
	end.Settings.Draw = r.end.Settings.Draw
	if end.Settings.Data != r.end.Settings.Data || !end.settingsSuitData() || !end.weightsFit() {
		return words.Errorf("scene.edited-by-hand")
	}
	r.end = &end
	return nil
}

func (r *record) readStart(node jsonnode.Node) error {
	edit, err := readEdit(node, r.end)
	if err != nil {
		return err
	}
	start, err := edit.Apply(r.end.Restarted())
	if err != nil {
		return words.Errorf("scene.in-key", node.Path, err)
	}
	start.Progress.Epoch = edit.At.Epoch
	start.Progress.Place = edit.At.Place
	r.journal.Start = start
	return nil
}

// readEdits also makes each edit, without training, so that none can be refused in a replay.
func (r *record) readEdits(node jsonnode.Node) error {
	items, err := node.List(MaxEdits)
	if err != nil {
		return err
	}
	s, at := r.journal.Start, r.journal.Start.Position()
	remade := 0
	for _, item := range items {
		edit, err := readEdit(item, s)
		if err != nil {
			return err
		}
		before := s
		s, err = edit.Apply(before)
		if err != nil {
			return words.Errorf("scene.in-key", item.Path, err)
		}
		edit.countRemade(before, s, s.Data != before.Data && edit.points == nil)
		remade += edit.remade
		if remade > maxRemade {
			return words.Errorf("scene.journal-heavy", maxRemade/1_000_000)
		}
		if edit.At.Before(at) {
			return item.Want("want.in-order")
		}
		at = edit.At
		r.journal.Edits = append(r.journal.Edits, edit)
	}
	sameSetup := s.Settings.LearningDifferences(&r.end.Settings) == nil && pointsfile.Diff(s.Data, r.end.Data) == nil
	if !sameSetup || r.end.Position().Before(at) {
		return words.Errorf("scene.edited-by-hand")
	}
	return nil
}

// readEdit reads an edit of a scene like s.
func readEdit(node jsonnode.Node, s *Scene) (*Edit, error) {
	object, err := node.Object()
	if err != nil {
		return nil, err
	}
	progress, err := readProgress(object)
	if err != nil {
		return nil, err
	}
	e := &Edit{At: Position{Epoch: progress.Epoch, Place: progress.Place}}
	if string(object.Get("stopped").Raw) == "true" {
		return EarlyStop(e.At), nil
	}
	e.settings, err = readEditSettings(object.Get("settings"))
	if err != nil {
		return nil, err
	}
	e.points, err = pointsfile.ReadPatch(object.Get("points"), s.Data.Dims)
	if err != nil {
		return nil, err
	}
	_, maxWidth := s.Settings.LayerLimits()
	if node := object.Get("best"); node.Given() {
		record, err := best.Read(node, maxCount, func(node jsonnode.Node) ([]Layer, error) {
			return weights.Read(node, maxWeightLayers, maxWidth)
		})
		if err != nil {
			return nil, err
		}
		e.best = &record
	}
	e.seededStart = string(object.Get("start").Raw) == seededStart
	if !e.seededStart {
		e.start, err = weights.ReadPatch(object.Get("start"), maxWeightLayers, maxWidth)
		if err != nil {
			return nil, err
		}
	}
	e.network, err = weights.ReadPatch(object.Get("network"), maxWeightLayers, maxWidth)
	if err != nil || !object.Get("steps").Given() {
		return e, err
	}
	e.memory = &Progress{Steps: progress.Steps}
	e.memory.Velocity, err = weights.Read(object.Get("velocity"), maxWeightLayers, maxWidth)
	if err != nil {
		return nil, err
	}
	e.memory.Squares, err = weights.Read(object.Get("squares"), maxWeightLayers, maxWidth)
	return e, err
}

// readEditSettings returns each value in the setting's own spelling, which is how it is written again.
func readEditSettings(node jsonnode.Node) ([]Change, error) {
	changes, err := readChanges(node)
	if err != nil {
		return nil, err
	}
	for i, change := range changes {
		setting := Lookup(change.Name)
		if setting == nil {
			return nil, config.Unknown(change.Name)
		}
		var parsed Settings
		if err := setting.Set(&parsed, change.Value); err != nil {
			return nil, err
		}
		changes[i].Value = setting.Text(&parsed)
	}
	if len(changes) == 0 {
		return nil, nil
	}
	return changes, nil
}

func (r *record) readLosses(node jsonnode.Node) error {
	items, err := node.List(maxLossPoints)
	if err != nil {
		return err
	}
	earliest := r.journal.Start.Position()
	for _, item := range items {
		point, err := losses.Read(item)
		if err != nil {
			return err
		}
		at := Position{Epoch: point.Epoch, Place: point.Place}
		if at.Before(earliest) || !at.Before(r.end.Position()) {
			return item.Want("want.in-order")
		}
		earliest = Position{Epoch: at.Epoch, Place: at.Place + 1}
		r.journal.Losses = append(r.journal.Losses, point)
	}
	return nil
}
