package panel

import (
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Try carries out a command, and keeps the message in step with it.
func (e *Env) Try(command lab.Command) error {
	edits := e.Lab.Revisions().Edits
	kept := e.Lab.Run().Setup().KeptPoints
	if err := e.Work.Apply(command); err != nil {
		return err
	}
	if e.Lab.Revisions().Edits != edits {
		e.Desk.Message.Outdate()
		if _, takesBack := command.(lab.Undo); takesBack {
			e.Desk.Message.ForgetNews()
		}
		e.Desk.Displaced.Rescue(kept)
	}
	return nil
}

// Apply carries out the user's command, and shows why not where it is refused.
func (e *Env) Apply(command lab.Command) (done bool) {
	discards := e.Lab.Revisions().Discards
	err := e.Try(command)
	e.Desk.Message.RefuseAny(err)
	if e.Lab.Revisions().Discards != discards {
		e.discarded = true
	}
	return err == nil
}

// Set changes a setting as the user asked. In a lesson, training may start again with it.
func (e *Env) Set(name, value string) {
	change := lab.SetTo(name, value)
	if e.startsAgainWith(name) {
		e.Apply(lab.SetAndReset(change))
	} else {
		e.Apply(change)
	}
}

// startsAgainWith reports whether a lesson's reader needs a run from epoch 0 to see what a setting does.
func (e *Env) startsAgainWith(name string) bool {
	switch {
	case e.Player == nil || e.Player.Assignment:
		return false
	case e.Work.HasOwnLesson():
		// Its scene may be the end of the author's run, where nothing new would be learnt.
		setting := scene.Lookup(name)
		return setting != nil && setting.Effect != scene.OnView && e.Player.RateIsSpent()
	}
	// The step's conclusion is not true of epochs that were trained without the setting.
	return e.Player.Goal.CountsEpochsWith(name)
}

// TogglePlay starts or stops training.
func (e *Env) TogglePlay() {
	if e.Lab.Playing() {
		e.Apply(lab.Pause{})
	} else {
		e.Apply(lab.Play{})
	}
}

// Reset starts training again, or where the host can do that brings back the figure as its author made it.
func (e *Env) Reset() {
	if e.Can.Restore {
		e.Leave(e.Desk.RestoreOriginal)
	} else {
		e.Apply(lab.Reset{})
	}
}

// Adjustable reports whether a part of the network has a number that the user may change.
func (e *Env) Adjustable(part figure.Part) bool { return e.HasWeight(part) && !e.Hides("weight") }

// HasWeight reports whether a part is one of the network's connections, or a neuron with a bias.
func (e *Env) HasWeight(part figure.Part) bool {
	return e.Model().Has(part) && part.Column > 0 && (part.IsConnection() || e.Settings().Bias)
}

// SetWeight changes a connection's weight, or a neuron's bias.
func (e *Env) SetWeight(part figure.Part, value float32) {
	w := part.Weight()
	e.Apply(lab.SetWeight{Layer: w.Layer, From: w.From, To: w.To, Value: value})
}

// ToggleCut cuts a connection, or mends it.
func (e *Env) ToggleCut(part figure.Part) {
	w := part.Weight()
	e.Apply(lab.Cut{Layer: w.Layer, From: w.From, To: w.To, Mend: e.Model().IsCut(part)})
}

// offerUndo follows a command that threw away trained or typed weights, where the screen has no Undo of its own.
func (e *Env) offerUndo() {
	if e.discarded && !e.UI.Has("undo") && !e.Hides("undo") {
		e.Desk.Message.OfferUndo(words.Errorf("status.replaced"), func() { e.Apply(lab.Undo{}) })
	}
	e.discarded = false
}

// Leave does something that may put another lab on the screen. It waits for the end of the pass, so that no panel
// is laid out for a lab that has gone.
func (e *Env) Leave(do func()) { e.leave = do }

// EndPass is for the frame. It ends a gesture whose pointers are up, since the widget that began it may be gone,
// passes on the highlights, and leaves if a panel has asked for that.
func (e *Env) EndPass() {
	if e.UI.Cancelled() {
		e.cancelGesture()
	} else if !e.UI.Holding() {
		e.EndGesture()
	}
	e.offerUndo()
	e.WantFrame(!e.Highlight.Equal(&e.Highlights))
	e.Highlights = e.Highlight
	e.Highlight = NoHighlights()
	if leave := e.leave; leave != nil {
		e.leave = nil
		leave()
	}
}
