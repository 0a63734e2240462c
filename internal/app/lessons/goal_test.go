package lessons_test

import (
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestEpochsFromBeforeASettingDoNotMeetItsGoal(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=14&lesson-step=5")
	start := u.Hash()
	u.Do("train", "100")
	trained := u.Hash()
	u.TypeInto("decay-epochs-text", "100")
	u.WantText("lesson-goal", "not yet")
	apptest.Want(t, "the weights after the change", u.Hash(), start)
	u.Click("message-undo")
	apptest.Want(t, "the weights after Undo", u.Hash(), trained)
	u.WantText("lesson-goal", "not yet")
	u.TypeInto("decay-epochs-text", "100")
	u.Do("train", "100")
	u.WantText("lesson-goal", "done")
}

func TestADragIsJudgedWhereItEnds(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=1")
	wrong := u.At("slope", 0.5, 0.5)
	right := u.At("plane", 0.5, 0.5)
	u.Pointer(ui.PointerDown, wrong)
	u.Pointer(ui.PointerMove, right)
	u.Wait()
	u.Pointer(ui.PointerMove, wrong)
	u.Pointer(ui.PointerUp, wrong)
	u.WantText("lesson-goal", "not yet")
	u.Drag(wrong, right)
	u.WantText("lesson-goal", "done")
}
