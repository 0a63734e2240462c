package handwriting_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// drawShape draws a triangle, a square or a circle, a little otherwise for each variant.
func drawShape(u *apptest.User, class, variant int) {
	corners := []int{3, 4, 16}[class]
	tilt := 0.07 * float64(variant%5-2)
	stretch := 0.3 + 0.02*float64(variant%4)
	var places []paint.Point
	for corner := range corners + 1 {
		sin, cos := math.Sincos(tilt + 2*math.Pi*(float64(corner)+0.5)/float64(corners))
		places = append(places, u.At("pad", float32(0.5+stretch*sin), float32(0.5+0.35*cos)))
	}
	u.Drag(places...)
}

// learn lets the network get to the epoch at which it stops by itself.
func learn(u *apptest.User) {
	if u.Lab().Playing() {
		u.Do("train", "200")
	}
}

func teachShapes(u *apptest.User, each int) {
	for i := range 3 * each {
		drawShape(u, i%3, i/3)
		u.Click(fmt.Sprint("teach-", i%3))
	}
	learn(u)
}

func enterTeaching(t *testing.T, display ui.Display) *apptest.User {
	host := apptest.NewHost()
	host.Offline = true // Drawings need no download.
	u := apptest.LaunchOn(t, host, display, app.Start{Source: []byte("#autoplay=false")})
	u.FromHeader("digits")
	u.Click("place-teach")
	return u
}

func TestDrawingsAreLearntCorrectedAndUndone(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := enterTeaching(t, display)
		u.TypeInto("class-name-0", "tent")
		teachShapes(u, 2)
		apptest.Want(t, "the epoch", u.Lab().Run().Epoch(), 200)
		for class, name := range []string{"tent", "house", "sun"} {
			drawShape(u, class, 3)
			u.WantText("pad-answer", "Read as "+name)
			u.Click("pad-clear")
		}
		before := u.Hash()

		drawShape(u, 2, 3)
		u.Click("teach-1")
		apptest.Want(t, "playing after a correction", u.Lab().Playing(), true)
		apptest.Want(t, "the counts", fmt.Sprint(u.Lab().Data().Counts())[:7], "[2 3 2 ")
		learn(u)
		u.Click("drawing-6", "teach-2")
		apptest.Want(t, "the counts after a move", fmt.Sprint(u.Lab().Data().Counts())[:7], "[2 2 3 ")
		learn(u)
		u.Click("drawing-6", "drawing-erase")
		learn(u)
		apptest.Want(t, "the network without that drawing", u.Hash(), before)

		u.Click("class-remove-0")
		u.WantText("message", "Removed tent and its drawings")
		learn(u)
		apptest.Want(t, "the classes", fmt.Sprint(u.Lab().Data().Classes, u.Lab().Data().Labels), "[house sun] [0 1 0 1]")
		u.Click("undo")
		apptest.Want(t, "the network after Undo", u.Hash(), before)
		u.TypeInto("class-name-1", "sun")
		u.WantText("message", "sun")
		u.Inspect()
	})
}

func TestDrawingsTravelInFilesLinksAndEmbeds(t *testing.T) {
	u := enterTeaching(t, apptest.Laptop)
	teachShapes(u, 8)
	fromFile := apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Document()})
	apptest.Want(t, "the network from its file", fromFile.Hash(), u.Hash())
	apptest.Want(t, "a warning", fromFile.Node("message").Label, "")
	apptest.Want(t, "the last drawing", fromFile.Has("drawing-23"), true)

	var link string
	if err := json.Unmarshal([]byte(u.Do("link", "")), &link); err != nil || len(link) > 12_000 {
		t.Fatalf("the link has %d characters: %v", len(link), err)
	}
	_, fragment, _ := strings.Cut(link, "#")
	embed := apptest.Launch(t, apptest.Phone, app.Start{Embedded: true, Source: []byte("#" + fragment), Attributes: map[string]string{"show": "pad"}})
	apptest.Want(t, "learning by itself", embed.Lab().Playing(), true)
	learn(embed)
	apptest.Want(t, "the network from its link", embed.Hash(), u.Hash())
	drawShape(embed, 2, 1)
	embed.WantText("pad-answer", "Read as sun")
	apptest.Want(t, "downloads", len(embed.Host.Fetched), 0)
}

func TestALinkOfDrawingsSaysWhetherItLearnsTheSameNetwork(t *testing.T) {
	u := enterTeaching(t, apptest.Laptop)
	teachShapes(u, 1)
	warning := func() string {
		_, leftOut, _ := u.Workspace().Scene().LinkWithWarnings("")
		return errors.Join(leftOut...).Error()
	}
	same := words.Errorf("link.learns-again").Error()
	other := words.Errorf("link.learns-otherwise").Error()
	apptest.Want(t, "as it was learnt", warning(), same)
	u.Do("set", `{"rate": 0.001, "layers": [32]}`)
	apptest.Want(t, "learning after a change", u.Lab().Playing(), true)
	learn(u)
	apptest.Want(t, "as it was learnt again", warning(), same)
	link, _ := u.Workspace().Scene().Link("")
	friend := apptest.Launch(t, apptest.Phone, app.Start{Source: []byte(link)})
	learn(friend)
	apptest.Want(t, "the network from its link", friend.Hash(), u.Hash())
	u.Do("train", "1")
	apptest.Want(t, "past its end", warning(), other)
}

func TestALockedFigureLearnsItsDrawingsAndAsksForNoMore(t *testing.T) {
	u := enterTeaching(t, apptest.Laptop)
	teachShapes(u, 1)
	var link string
	if err := json.Unmarshal([]byte(u.Do("link", "")), &link); err != nil {
		t.Fatal(err)
	}
	for _, cause := range []string{"poster", "call"} {
		attributes := map[string]string{"show": "pad,drawings", "hide": "play,teach", "autoplay": "false", "started-by": cause}
		embed := apptest.Launch(t, apptest.Laptop, app.Start{Embedded: true, Source: []byte(link), Attributes: attributes})
		apptest.Want(t, "learning after a "+cause, embed.Lab().Playing(), true)
		learn(embed)
		apptest.Want(t, "the network", embed.Hash(), u.Hash())
		apptest.Want(t, "a request for drawings", embed.Has("digits-note"), false)
	}
}

func TestAFigureThatIsResetLearnsItsDrawingsAgain(t *testing.T) {
	u := enterTeaching(t, apptest.Laptop)
	teachShapes(u, 1)
	var link string
	if err := json.Unmarshal([]byte(u.Do("link", "")), &link); err != nil {
		t.Fatal(err)
	}
	attributes := map[string]string{"show": "pad,controls", "hide": "play", "autoplay": "false", "started-by": "poster"}
	embed := apptest.Launch(t, apptest.Laptop, app.Start{Embedded: true, Source: []byte(link), Attributes: attributes})
	learn(embed)
	embed.Click("reset")
	learn(embed)
	apptest.Want(t, "the author's network", embed.Hash(), u.Hash())
}

func TestEachPlaceKeepsItsOwnWorkAndTheChooserLeadsToAll(t *testing.T) {
	u := enterTeaching(t, apptest.Laptop)
	teachShapes(u, 1)
	taught := u.Hash()
	u.Click("place-train")
	apptest.Want(t, "the data", u.Lab().Settings().Data, "digits")
	apptest.Want(t, "the network", u.Node("model").Value, "yours")
	u.Choose("model", "drawings")
	apptest.Want(t, "the drawings' network", u.Hash(), taught)
	drawShape(u, 0, 0)
	u.OpenView("fool")
	u.WantText("fool", "The drawing reads as cat")
	u.Choose("model", "ready")
	apptest.Want(t, "the place", u.Node("place-try").On, true)
	apptest.Want(t, "the network", u.Node("model").Value, "ready")
}

func TestOnAPhoneTheClassesButtonsKeepTheirHeading(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "lang=zh&data=drawings&preset=best")
	third := u.Node("teach-2")
	apptest.Want(t, "the third button's height in sight", third.Visible().H, third.Bounds.H)
	apptest.Want(t, "the heading shows", u.Draws("把这幅图添加为"), true)
}

func TestAClassButtonSaysThatItMovesAStoredDrawingAndKeepsItsPercentage(t *testing.T) {
	u := enterTeaching(t, apptest.Laptop)
	u.TypeInto("class-name-0", strings.Repeat("W", 16))
	teachShapes(u, 1)
	u.WantText("teach-1", "Add the drawing as house")
	u.Click("drawing-0")
	u.WantText("teach-1", "Move the drawing to house")
	apptest.Want(t, "the heading", u.Draws("Move the drawing to"), true)
	button := u.Node("teach-0").Bounds
	shown := false
	for _, shape := range u.Paint().Shapes {
		shown = shown || strings.HasSuffix(shape.Text, "%") && button.Contains(shape.Rect.Center())
	}
	apptest.Want(t, "the percentage beside a long name", shown, true)
}
