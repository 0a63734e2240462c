package assignment

import (
	"slices"

	"glassnet/internal/assignment/audit"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Admit returns a command as a task carries it out, or why the task does not allow it. So a student cannot, by a key
// or a script, make a run that the marker would refuse.
func Admit(task audit.Task, l *lab.Lab, command lab.Command) (lab.Command, error) {
	switch c := command.(type) {
	case lab.Play, lab.Pause, lab.Step, lab.TrainFor, lab.Seek, lab.Reset, lab.Undo, lab.Redo,
		lab.BeginGesture, lab.EndGesture, lab.CancelGesture, lab.Pin, lab.Unpin:
		return command, nil
	case lab.Set:
		return admitChanges(task, l, c)
	case lab.UseRemedy:
		return admitRemedy(task, l, c)
	case lab.NewWeights:
		return command, needs(task, audit.NewWeights)
	case lab.SetWeight, lab.SetBias, lab.Cut, lab.TakeStep:
		return command, needs(task, audit.Weights)
	case lab.AddPoints, lab.MovePoint, lab.ErasePoints, lab.ClearPoints:
		return command, needs(task, audit.Tools)
	}
	return nil, words.Errorf("assignment.not-here")
}

func needs(task audit.Task, control string) error {
	if task.Offers(control) {
		return nil
	}
	return words.Errorf("assignment.not-offered", audit.Named(control))
}

// admitChanges starts a network of a new shape afresh. Weights that were carried over from shape to shape could not
// be told from typed ones.
func admitChanges(task audit.Task, l *lab.Lab, changes lab.Set) (lab.Command, error) {
	present := l.Run().Setup()
	next, _, err := present.With(changes...)
	if err != nil {
		return nil, err
	}
	if name := task.Unoffered(next); name != "" {
		return nil, needs(task, name)
	}
	if isReshaped(present, next) && !task.Offers(audit.Weights) {
		return lab.SetAfresh(changes), nil
	}
	return changes, nil
}

func isReshaped(before, after *scene.Scene) bool {
	sameFeatures := slices.Equal(before.Settings.Features, after.Settings.Features)
	return !sameFeatures || before.Settings.Bias != after.Settings.Bias || !slices.Equal(before.Shape(), after.Shape())
}

func admitRemedy(task audit.Task, l *lab.Lab, use lab.UseRemedy) (lab.Command, error) {
	changes, err := admitChanges(task, l, use.Remedy.Changes)
	if _, afresh := changes.(lab.SetAfresh); afresh || err != nil {
		return changes, err
	}
	if use.Remedy.Then == analysis.NewWeights {
		return use, needs(task, audit.NewWeights)
	}
	return use, nil
}
