package workspace

import (
	"slices"
	"weak"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/words"
)

// Experiments are the runs that belong to a piece of work beside its own: a sweep, and the pins.
type Experiments struct {
	sweep *sweep.Sweep // may be nil
	pins  []*sweep.Pin
	// Wanted says that someone has asked for the sweep. Until then none of it is trained, whatever a link holds.
	Wanted bool
	named  runNames

	// edits counts what the user has changed.
	edits int
	// editsAtOpening is what that count was when these were opened.
	editsAtOpening int
	// damaged says that something which a scene carried could not be opened.
	damaged bool
}

// Experiments returns those of the present lab.
func (w *Workspace) Experiments() *Experiments { return &w.experiments }

// Open replaces the sweep and the pins by those that a scene carries, as far as they are sound.
func (e *Experiments) Open(carried scene.Experiments) {
	*e = Experiments{edits: e.edits, editsAtOpening: e.edits, named: e.named}
	if carried.Sweep != nil {
		opened, err := sweep.Open(carried.Sweep)
		e.sweep = opened
		e.damaged = err != nil
	}
	for _, s := range carried.Pins {
		pin, err := sweep.OpenPin(s)
		if err != nil || e.hasPin(pin.Number) {
			e.damaged = true
			continue
		}
		e.pins = append(e.pins, pin)
	}
}

// Edited reports whether the user has changed the sweep or the pins since they were opened.
func (e *Experiments) Edited() bool { return e.edits != e.editsAtOpening }

// MarkEdited says that they were opened with the user's changes already in them.
func (e *Experiments) MarkEdited() { e.edits++ }

// carried returns them for a scene, with the sweep in the given form.
func (e *Experiments) carried(form func(*sweep.Sweep) *scene.Scene) scene.Experiments {
	var carried scene.Experiments
	if e.sweep != nil {
		carried.Sweep = form(e.sweep)
	}
	for _, pin := range e.pins {
		carried.Pins = append(carried.Pins, pin.Scene())
	}
	return carried
}

// ExperimentsRevision differs from an earlier one whenever the sweep or the pins do.
type ExperimentsRevision struct {
	edits   int
	sweep   *sweep.Sweep
	results int
	pins    int
}

// Revision returns the present one.
func (e *Experiments) Revision() ExperimentsRevision {
	revision := ExperimentsRevision{edits: e.edits, sweep: e.sweep, pins: len(e.pins)}
	if e.sweep != nil {
		revision.results = e.sweep.Revision()
	}
	return revision
}

// Empty reports whether there is neither a sweep nor a pin.
func (e *Experiments) Empty() bool { return e.sweep == nil && len(e.pins) == 0 }

// Sweep returns the sweep, or nil.
func (e *Experiments) Sweep() *sweep.Sweep { return e.sweep }

// SetSweep replaces the sweep by another, or by nil. It returns a function that takes that back.
// The names of opened runs go with the former sweep, since in the next they would mean other runs.
func (e *Experiments) SetSweep(next *sweep.Sweep) (undo func()) {
	former, formerNames := e.sweep, e.named
	e.sweep = next
	e.named = nil
	e.Wanted = true
	e.edits++
	return func() {
		e.SetSweep(former)
		e.named = formerNames
	}
}

// Pins returns the pinned runs, oldest first, for reading.
func (e *Experiments) Pins() []*sweep.Pin { return e.pins }

func (e *Experiments) hasPin(number int) bool {
	return slices.ContainsFunc(e.pins, func(pin *sweep.Pin) bool { return pin.Number == number })
}

func (e *Experiments) setPins(pins []*sweep.Pin) (undo func()) {
	former := e.pins
	e.pins = pins
	e.edits++
	return func() { e.setPins(former) }
}

// Pin sets a lab's run aside as it is now, under the lowest number that is free.
func (e *Experiments) Pin(l *lab.Lab) (pin *sweep.Pin, undo func(), err error) {
	if len(e.pins) == scene.MaxPins {
		return nil, nil, words.Errorf("runs.too-many-pins", scene.MaxPins)
	}
	if l.Run().TrainingSize() == 0 {
		return nil, nil, words.Errorf("lab.no-points")
	}
	number := 1
	for e.hasPin(number) {
		number++
	}
	l.Measure()
	pin = sweep.NewPin(l.Timeline(), number)
	return pin, e.setPins(append(slices.Clip(e.pins), pin)), nil
}

// Unpin removes a pin. It returns a function that brings it back.
func (e *Experiments) Unpin(pin *sweep.Pin) (undo func()) {
	return e.setPins(slices.DeleteFunc(slices.Clone(e.pins), func(other *sweep.Pin) bool { return other == pin }))
}

// Restore brings back a scene with its sweep and its pins, as one step to undo. It reports whether these have
// replaced the user's own. The choices inside views go back to the scene's too.
func (w *Workspace) Restore(original *scene.Scene) (replacedOwn bool) {
	choices := restoredChoices(original, w.choices)
	// Neither command can fail.
	if !w.experiments.Edited() {
		_ = w.Apply(lab.Load{Scene: original})
		w.experiments.Open(original.Experiments)
		w.choices = choices
		return false
	}
	var aside Experiments
	aside.Open(original.Experiments)
	swap := func() {
		w.experiments.swap(&aside)
		w.choices, choices = choices, w.choices
	}
	_ = w.Apply(lab.LoadAndSwap{Scene: original, Swap: swap})
	return true
}

// swap exchanges two sets of experiments. The count of edits stays with e, so that it never falls.
func (e *Experiments) swap(other *Experiments) {
	edits := e.edits + 1
	*e, *other = *other, *e
	sinceOpening := e.edits - e.editsAtOpening
	e.edits = edits
	e.editsAtOpening = edits - sinceOpening
}

// OpenRun puts a pinned run, or the start of one of the sweep's, in the place of the lab's own, as one step to undo.
// The view, the comparison and the user's own points stay.
func (w *Workspace) OpenRun(run *scene.Scene, view scene.View) {
	present := w.lab.Scene()
	next := *run
	next.Settings.View = view
	next.Workspace = nil
	next.Pinned = present.Pinned
	if next.Settings.Data != scene.OwnPoints {
		next.KeptPoints = present.KeptPoints
		if present.Settings.Data == scene.OwnPoints && present.Data.Len() > 0 {
			next.KeptPoints = present.Data
		}
	}
	_ = w.Apply(lab.Load{Scene: &next}) // It cannot fail.
	w.reader.Choose(OwnNetwork)
}

// runNames has the names of the runs that have come from the sweep or the pins, by their setups. A lab keeps a run's
// setup until something is changed, and Undo brings it back. The keys are weak, so that a name keeps no run in memory.
type runNames map[weak.Pointer[scene.Scene]]string

// NameRun says what the Runs view calls a lab's present run.
func (e *Experiments) NameRun(l *lab.Lab, name string) {
	if e.named == nil {
		e.named = runNames{}
	}
	e.named[weak.Make(l.Run().Setup())] = name
}

// RunName returns what NameRun was given for the lab's present run, or "" if that has been changed or was never named.
func (e *Experiments) RunName(l *lab.Lab) string { return e.named[weak.Make(l.Run().Setup())] }
