package scene

import (
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/weights"
)

// writeJournal writes the scene's journal, whose start is an edit of the scene at its starting weights.
// So neither the points nor the starting weights are written twice.
func (s writing) writeJournal(journal Journal) {
	w := s.w
	w.Raw("{")
	w.Member("sha256")
	w.Text(s.stateSHA256())
	if journal.Images != "" {
		w.Member("images")
		w.Text(journal.Images)
	}
	if !journal.isEmpty(s.Position()) {
		defaults := Defaults()
		w.Key("settings")
		s.Settings.Write(w, withoutDraw(defaults.LearningDifferences(&s.Settings)), "")
		start := Diff(s.Restarted(), journal.Start)
		if start == nil {
			start = &Edit{At: journal.Start.Position()}
		}
		w.Key("start")
		start.write(w)
		w.Key("edits")
		w.List(len(journal.Edits), "\n  ", func(i int) { journal.Edits[i].write(w) })
		w.Key("losses")
		w.List(len(journal.Losses), "\n  ", func(i int) { journal.Losses[i].Write(w) })
	}
	w.Raw("}")
}

func (e *Edit) write(w *jsonnode.Writer) {
	w.Raw("{")
	w.Member("epoch")
	w.Whole(e.At.Epoch)
	w.Member("place")
	w.Whole(e.At.Place)
	if e.settings != nil {
		w.Member("settings")
		w.Raw("{")
		for _, change := range e.settings {
			w.Member(change.Name)
			Lookup(change.Name).WriteValue(w, change.Value)
		}
		w.Raw("}")
	}
	if e.points != nil {
		w.Member("points")
		e.points.Write(w)
	}
	if e.seededStart {
		w.Member("start")
		w.Raw(seededStart)
	} else if e.start != nil {
		w.Member("start")
		e.start.Write(w)
	}
	if e.network != nil {
		w.Member("network")
		e.network.Write(w)
	}
	if e.memory != nil {
		w.Member("steps")
		w.Whole(e.memory.Steps)
		writeMemory(w, "velocity", e.memory.Velocity)
		writeMemory(w, "squares", e.memory.Squares)
	}
	if e.best != nil {
		w.Member("best")
		e.best.Write(w)
	}
	if e.stopped {
		w.Member("stopped")
		w.Raw("true")
	}
	w.Raw("}")
}

func writeMemory(w *jsonnode.Writer, key string, layers []Layer) {
	if layers != nil {
		w.Member(key)
		weights.Write(w, layers, weights.Format{Bias: weights.HasBias(layers)})
	}
}
