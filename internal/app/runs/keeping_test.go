package runs_test

import (
	"testing"

	"glassnet/internal/app/apptest"
)

// openTwoTasks begins an assignment in which each task has the Runs view.
func openTwoTasks(t *testing.T) *apptest.User {
	const task = "## Compare\n\n```step\nshow: runs\n```\n\n> Which rate is best?\n\n"
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("rates.md", []byte("# Rates\n\n```step\nassignment: true\n```\n\n"+task+task))
	return u
}

func TestTheFormIsFoundAsItWasLeftInAStep(t *testing.T) {
	u := openTwoTasks(t)
	u.TypeInto("sweep-epochs", "23")
	u.Click("task-2", "task-1")
	apptest.Want(t, "the epochs", u.Node("sweep-epochs").Value, "23")
}

func TestAnOfferToUndoDoesNotFollowToAnotherTask(t *testing.T) {
	u := openTwoTasks(t)
	u.Click("pin-run")
	apptest.Want(t, "the offer", u.Has("message-undo"), true)
	u.Click("task-2")
	apptest.Want(t, "the offer in the next task", u.Has("message-undo"), false)
}
