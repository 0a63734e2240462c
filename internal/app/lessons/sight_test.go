package lessons_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/lab/run"
)

func TestOnAPhoneTheGoalCountsPartsOfAnEpochAndAChosenViewComesUp(t *testing.T) {
	host := apptest.NewHost()
	host.Files = apptest.SmallMNIST()
	u := apptest.LaunchOn(t, host, apptest.Phone, app.Start{Source: []byte("#lesson=11&lesson-step=3")})
	u.Click("fold")
	u.Lab().Run().Train(u.Lab().Run().TrainingSize()/2, run.Never)
	u.OpenView("mistakes")
	u.WantText("epoch", "0.50")
	u.WantText("condition-1", "now 0.5")
	apptest.Want(t, "the matrix is in sight", inSight(u, "confusion-0-0"), true)
}

func TestAWeightsEditorOpensInThePartOfTheNetworkThatIsInSight(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "lesson=4&lesson-step=2")
	u.Drag(u.FindPart("network", "y → h1.1"))
	apptest.Want(t, "the field is in sight", inSight(u, "weight"), true)
}

func TestTheScoreLeavesAHandleUncovered(t *testing.T) {
	u := apptest.Visit(t, smallPhone, "lesson=2")
	u.Click("choice-1")
	u.Wait()
	u.Drag(u.At("line-0-1", 0.5, 0.5), u.At("figure-note", 0.5, 0.5))
	apptest.Want(t, "it is covered", u.Node("figure-note").Bounds.Contains(u.At("line-0-1", 0.5, 0.5)), false)
}

func TestOnAPhoneTheChainKeepsItsWeightsAndTheLandscapesHintFollowsItsNetwork(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "lesson=8&lesson-step=11")
	u.TypeInto("answer", "0.038")
	u.Wait()
	apptest.Want(t, "the weight is written", u.Draws("−0.7"), true)

	u = apptest.Visit(t, apptest.Phone, "lesson=8&lesson-step=4")
	apptest.Want(t, "the hint is below", u.Node("landscape-hint").Bounds.Y > u.Node("network").Bounds.Y, true)
}
