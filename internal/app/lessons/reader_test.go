package lessons_test

import (
	"strings"
	"testing"
	"time"

	"glassnet/internal/app/apptest"
)

func TestAPredictionsQuestionComesBackWithTheChoice(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "lang=zh&lesson=10")
	chosen := u.Node("choice-2").Label
	u.Click("choice-2")
	u.WantText("lesson-prediction", "你猜的是", chosen)
}

func TestADraftIsNotCalledWrong(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "lesson=1&lesson-step=4")
	u.TypeInto("answer", "0.5")
	u.WantText("lesson-goal", "not quite")
	u.Workspace().Player().KeepDraft("0.77")
	u.Wait()
	u.WantText("lesson-goal", "not yet")
}

func TestNextsHelpDoesNotCoverTheReplyToAnAnswer(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "lesson=10&lesson-step=4")
	u.TypeInto("answer", "1.87")
	u.UI().ShowFocus()
	time.Sleep(500 * time.Millisecond) // A tooltip waits less than this.
	u.Wait()
	apptest.Want(t, "the help shows", u.Draws(u.Node("lesson-next").Help), false)
}

func TestAMessageLeavesTheHeadersButtonsUncovered(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		paused := apptest.Visit(t, usualPhone, "lesson=14&lesson-step=2&lang="+language)
		paused.Do("train", "500")
		refused := apptest.Visit(t, usualPhone, "lesson=1&lesson-step=4&lang="+language)
		refused.TypeInto("answer", "4^8")
		for _, u := range []*apptest.User{paused, refused} {
			message := u.Node("message-card").Bounds
			for _, id := range []string{"share", "menu"} {
				apptest.Want(t, id+" is clear", message.Intersect(u.Node(id).Bounds).Empty(), true)
			}
		}
	}
}

func TestOnAPhoneARacesLossIsInSight(t *testing.T) {
	for step, change := range map[string]string{"lesson=7&lesson-step=5": `{"rule": "proportional"}`, "lesson=14": `{"batch": 10}`} {
		u := apptest.Visit(t, usualPhone, "lang=zh&"+step)
		u.Click("choice-1")
		u.Do("set", change)
		u.Do("train", "100")
		u.Wait()
		apptest.Want(t, "the loss is in sight in "+step, inSight(u, "timeline"), true)
	}
}

func TestFinishStaysInALessonFromAFile(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "")
	u.Drop("bread.md", []byte("# Bread\n## Rising\nFlour costs $2 and yeast $1.\n"))
	u.Click("lesson-next")
	u.WantText("message", "“Bread” ends here.")
	u.WantText("lesson-text", "Flour costs $2 and yeast $1.")
}

func TestInALessonFromAFileASpentRateStartsAgainWithAChange(t *testing.T) {
	const source = "# Mine\n## Layers\n```step\nscene: LINK\ncontrols: layers\n```\nTry other layers.\n"
	for trained, wanted := range map[string]int{"5": 5, "20": 0} {
		author := apptest.Visit(t, apptest.Laptop, "data=moons&samples=40&layers=3&decay-epochs=20&stop-epoch=20")
		author.Do("train", trained)
		link, err := author.Lab().Scene().Link(author.Host.Address())
		apptest.Want(t, "the error", err, nil)
		u := apptest.Visit(t, apptest.Laptop, "")
		u.Drop("mine.md", []byte(strings.Replace(source, "LINK", link, 1)))
		u.TypeInto("layers", "8")
		apptest.Want(t, "the epoch after "+trained, u.Lab().Run().Epoch(), wanted)
	}
}

func TestAStepThatContinuesHasTheTrainedNetworkHoweverItIsReached(t *testing.T) {
	const continues = "```step\ncontinues: true\n```\n"
	u := apptest.Visit(t, usualPhone, "")
	u.Drop("own.md", []byte("# Own\n## Train\nPlay.\n## Look\n"+continues+"## Look again\n"+continues+"## End\nBye.\n"))
	u.Do("train", "7")
	wantTrained := func(when string) {
		t.Helper()
		apptest.Want(t, "the epoch "+when, u.Workspace().Player().Lab.Run().Position().Epoch, 7)
	}
	u.Click("lesson-next", "lesson-next", "lesson-next", "lesson-back")
	wantTrained("back in the third step")
	u.Click("lesson-back")
	wantTrained("back in the second step")
	u.Do("train", "2")
	u.Click("lesson-menu", "step-again")
	wantTrained("after starting it again")
}
