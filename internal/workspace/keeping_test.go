package workspace_test

import (
	"testing"

	"glassnet/internal/lab"
	"glassnet/internal/sweep"
	"glassnet/internal/workspace"
)

func TestUndoBringsBackTheSweepThatARestoredFigureReplaced(t *testing.T) {
	w := workspace.Fresh(workspace.Playground)
	original := w.Scene()
	own := &sweep.Sweep{}
	w.Experiments().SetSweep(own)
	w.Restore(original)
	for _, command := range []lab.Command{lab.Undo{}, lab.Redo{}, lab.Undo{}} {
		if err := w.Apply(command); err != nil {
			t.Fatal(err)
		}
		if isBack := w.Experiments().Sweep() == own; isBack != (command == lab.Undo{}) {
			t.Errorf("after %T, the reader's sweep is there: %v", command, isBack)
		}
	}
}

func TestWhatIfValuesAreKeptAsWork(t *testing.T) {
	w := workspace.Fresh(workspace.Playground)
	if err := w.Apply(lab.SetTo("what-if", "1:0.5")); err != nil {
		t.Fatal(err)
	}
	if w.Edits() == 0 {
		t.Error("a what-if value is not counted as an edit")
	}
}
