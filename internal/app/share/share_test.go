package share_test

import (
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/export"
	"glassnet/internal/lab"
	"glassnet/internal/ui"
)

func TestShareGivesAnExactLinkOrOffersAFile(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&optimizer=adam")
	u.Drag(u.At("plane", 0.5, 0.5))
	u.Do("train", "7")
	u.Click("zoom-in", "share", "share-link-copy")
	apptest.Want(t, "the scene behind the link", followLink(u).Do("scene", ""), u.Do("scene", ""))

	u.Click("share-show-loss", "share-allow-add", "share-element-copy")
	for _, part := range []string{`src="https://example.org/net/glassnet.js"`, "loss", "hide=add", "poster="} {
		apptest.Want(t, "the snippet has "+part, strings.Contains(u.Host.Copied, part), true)
	}

	u.Do("load", `"#layers=64,64,64,64,64,64,64,64&autoplay=false"`)
	u.Do("train", "1")
	u.Click("share", "share-save")
	apptest.Want(t, "files saved", len(u.Host.Saved), 1)
}

// followLink opens the link that was copied last.
func followLink(u *apptest.User) *apptest.User {
	return apptest.Launch(u.T, u.Display, app.Start{Source: []byte(u.Host.Copied)})
}

// readPost opens the figure of the HTML snippet, with the attributes that its element is given.
func readPost(u *apptest.User, attributes map[string]string) *apptest.User {
	return readPostIn(u, ui.Display{Width: 700, Height: 440, Scale: 1, Still: true}, attributes)
}

func readPostIn(u *apptest.User, column ui.Display, attributes map[string]string) *apptest.User {
	u.Click("share-element-copy")
	_, link, _ := strings.Cut(u.Host.Copied, `link="`)
	link, _, _ = strings.Cut(link, `"`)
	return apptest.Launch(u.T, column, app.Start{Source: []byte(link), Embedded: true, Attributes: attributes})
}

func TestShareWarnsOfAnAddressThatNoReaderCanReach(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=xor&samples=20&layers=")
		u.FromHeader("share")
		for address, warning := range map[string]string{
			"http://127.0.0.1:8080/":        "this computer",
			"HTTP://LocalHost/net/":         "this computer",
			"http://[::1]:8080/":            "this computer",
			"http://0.0.0.0:8080":           "this computer",
			"file:///home/me/index.html":    "this computer",
			"example.org/net/":              "https://",
			"localhost:8080":                "https://",
			"127.0.0.1:8080":                "https://",
			"https://localhost.example.org": "",
		} {
			u.TypeInto("share-address", " "+address)
			apptest.Want(t, "a warning for "+address, u.Has("share-address-warning"), warning != "")
			if warning != "" {
				u.WantText("share-address-warning", warning)
			}
			apptest.Want(t, "the link leads there", strings.HasPrefix(u.Node("share-link").Value, address+"#"), true)
		}
		u.Inspect()
	})
}

func TestALongLinkIsAlsoOfferedWithoutItsJournal(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&layers=12,12")
	u.Click("share")
	apptest.Want(t, "a second link for settings alone", u.Has("share-short"), false)
	u.Keys("Escape")
	u.Do("train", "100")
	u.Click("share", "share-link-copy")
	whole := followLink(u)
	u.Click("share-short-copy")
	short := followLink(u)
	apptest.Want(t, "the weights behind the short link", short.Hash(), u.Hash())
	apptest.Want(t, "the first epoch of the whole link", whole.Lab().Timeline().Moments()[0].At.Epoch, 0)
	apptest.Want(t, "the first epoch of the short link", short.Lab().Timeline().Moments()[0].At.Epoch, 100)
	apptest.Want(t, "a note of something left out", u.Has("share-left-out"), false)
	u.Inspect()
}

func TestShareSaysWhenTheJournalIsLeftOut(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&samples=20&layers=2")
	u.Do("train", "1")
	// The journal keeps these points, though they are erased again.
	random := rand.New(rand.NewPCG(1, 2))
	var points lab.AddPoints
	var added lab.ErasePoints
	for i := range 10_000 {
		points = append(points, lab.Point{X: random.Float32(), Y: random.Float32()})
		added = append(added, u.Lab().Data().Len()+i)
	}
	for _, command := range []lab.Command{points, added} {
		apptest.Want(t, "the edit's error", u.Workspace().Apply(command), nil)
		u.Do("train", "1")
	}
	u.Click("share", "share-link-copy")
	u.WantText("share-left-out", "history")
	u.WantText("share-embed-left-out", "history")
	apptest.Want(t, "a second link", u.Has("share-short"), false)
	apptest.Want(t, "the weights behind the link", followLink(u).Hash(), u.Hash())
}

func TestAFigureWithoutItsPlayButtonStaysAsShared(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons")
	u.Do("train", "3")
	shared := u.Hash()
	apptest.Want(t, "Play's error", u.Workspace().Apply(lab.Play{}), nil)
	u.Handle(ui.Event{Kind: ui.PointerDown, At: u.At("share", 0.5, 0.5)})
	u.Handle(ui.Event{Kind: ui.PointerUp, At: u.At("share", 0.5, 0.5)})
	u.Wait()
	apptest.Want(t, "a figure that was shared while playing plays", readPost(u, nil).Lab().Playing(), true)

	u.Click("share-allow-play")
	apptest.Want(t, "it plays where it starts by itself", readPost(u, nil).Lab().Playing(), false)
	reader := readPost(u, map[string]string{"started-by": "poster"})
	reader.Resize(apptest.Laptop)
	reader.Keys("p", " ")
	for _, id := range []string{"play", "step", "restart"} {
		apptest.Want(t, "it has "+id, reader.Has(id), false)
	}
	apptest.Want(t, "it plays", reader.Lab().Playing(), false)
	apptest.Want(t, "its weights", reader.Hash(), shared)
}

func TestALockedFigureShowsNoEditingTools(t *testing.T) {
	editing := []string{"add", "spray", "move", "erase", "tools", "class-0", "class-menu", "add-class", "value", "undo", "clear"}
	for _, data := range []string{"moons", "plane"} {
		u := apptest.Visit(t, apptest.Laptop, "data="+data)
		u.Click("share", "share-allow-add", "share-allow-weight")
		reader := readPost(u, nil)
		for _, id := range editing {
			apptest.Want(t, "the figure has "+id, reader.Has(id), false)
		}
		before := reader.Do("scene", "")
		reader.Click("plane")
		reader.Keys("Enter", "Delete")
		apptest.Want(t, "the figure after a click", reader.Do("scene", ""), before)

		u.Click("share-show-tools")
		reader = readPost(u, nil)
		reader.Click("plane")
		apptest.Want(t, "points once the tools are asked for", reader.Lab().Data().Len(), u.Lab().Data().Len()+1)
	}
}

func TestTheCheckboxesTellWhatTheSceneHidesAlready(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "hide=play,noise")
	u.Click("share", "share-allow-play")
	apptest.Want(t, "what the figure hides", readPost(u, nil).Lab().Settings().Text("hide"), "noise")
}

func TestASceneOfTheGalleryLeavesTheChoiceOfPanelsAlone(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&autoplay=false")
	u.Click("share", "share-show-loss", "share-dialog-close")
	u.Do("load", `"#gallery=xor&autoplay=false"`)
	u.Click("share", "share-show-settings")
	apptest.Want(t, "the gallery's panels", strings.Join(readPost(u, nil).Lab().View().Show, ","), "compare,controls,settings")
	u.Click("share-dialog-close", "playground", "share")
	apptest.Want(t, "the author's panels", strings.Join(readPost(u, nil).Lab().View().Show, ","), "plane,tools,network,controls,loss")
}

func TestTheFigureOfAGallerySceneHasRoomForItsWords(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "gallery=xor")
	u.Click("share", "share-frame-copy")
	apptest.Want(t, "the frame is tall", strings.Contains(u.Host.Copied, "height:640px"), true)

	reader := readPost(u, nil)
	apptest.Want(t, "the figure has the answer", reader.Has("gallery-text"), true)
	apptest.Want(t, "the element is tall", strings.Contains(u.Host.Copied, `height="640"`), true)
}

func TestPointsAtTheEdgesOfAWideScreenAreInSightOnAPhone(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&samples=20&autoplay=false")
	u.Drag(u.At("plane", 0.02, 0.5))
	u.Drag(u.At("plane", 0.98, 0.5))
	u.Click("share", "share-show-network")
	column := ui.Display{Width: 358, Height: 440, Scale: 1, Still: true}
	reader := readPostIn(u, column, nil)
	for i := range reader.Lab().Data().Len() {
		apptest.Want(t, "a point is in sight", reader.Node("plane").Bounds.Contains(reader.PointOnScreen(i)), true)
	}
	apptest.Want(t, "the author's own zoom", u.Lab().View().Window.Zoom, 1)
}

func TestSharingFromResultsBeginsWithThem(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=penguins&autoplay=false")
	u.Click("view-results", "share")
	apptest.Want(t, "the figure has the score", readPost(u, nil).Has("results-score"), true)

	u.Click("share-dialog-close", "view-network", "share", "share-show-loss", "share-dialog-close")
	u.Click("view-results", "share")
	apptest.Want(t, "the panels after another figure", strings.Join(readPost(u, nil).Lab().View().Show, ","), "results")
}

func TestThePosterHasAPlaneOnlyWhereResultsHaveOneBesideThem(t *testing.T) {
	const planeBox = "300 300"
	u := apptest.Visit(t, apptest.Laptop, "data=moons&autoplay=false")
	hasPlane := func() bool {
		u.Click("share-element-copy")
		return strings.Contains(strings.ReplaceAll(u.Host.Copied, "%20", " "), planeBox)
	}
	u.OpenView("results")
	u.Click("share")
	apptest.Want(t, "a plane for Results alone", hasPlane(), false)
	u.Click("share-show-plane")
	apptest.Want(t, "a plane for both", hasPlane(), true)
}

func TestTheFigureOfAnOwnLessonIsTallAndNamesItsClasses(t *testing.T) {
	const text = "# Espresso\n\n## Look\n\n```step\nscene: %s\n```\n\nTwo tastes.\n"
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.Drop("shots.csv", []byte("grind,seconds,taste\n"+strings.Repeat("5,40,bitter\n20,20,sour\n7,38,bitter\n22,19,sour\n", 5)))
	u.Wait()
	u.Click("import", "share", "share-link-copy", "share-dialog-close")
	u.Drop("shots.md", []byte(strings.Replace(text, "%s", u.Host.Copied, 1)))
	u.Click("share", "share-frame-copy")
	apptest.Want(t, "the frame is tall", strings.Contains(u.Host.Copied, "height:640px"), true)

	reader := readPost(u, nil)
	apptest.Want(t, "the element is tall", strings.Contains(u.Host.Copied, `height="640"`), true)
	apptest.Want(t, "the plane names a class", reader.Draws("bitter"), true)
}

func TestAClickOnThePosterOfAnOwnLessonLeavesThePredictionToTheReader(t *testing.T) {
	const text = "# XOR\n\n## Guess\n\n```step\nscene: #data=xor\ngoal: epoch >= 5\n```\n\n" +
		"Will it learn?\n\n- [x] Yes\n- [ ] No\n\n> Press Play.\n"
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.Drop("xor.md", []byte(text))
	u.Click("share")
	reader := readPost(u, map[string]string{"autoplay": "false", "started-by": "poster"})
	apptest.Want(t, "it asks for a prediction", reader.Workspace().Player().AwaitsPrediction(), true)
	apptest.Want(t, "it plays", reader.Lab().Playing(), false)
}

func TestThePosterOfABuiltInStepIsOfThatStep(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=5")
	u.Click("share", "share-element-copy")
	_, poster, _ := strings.Cut(u.Host.Copied, `poster="data:image/svg+xml,`)
	poster, err := url.PathUnescape(strings.TrimSuffix(poster, `"></glass-net>`))
	apptest.Want(t, "decoding", err, nil)
	apptest.Want(t, "it is the step's", poster == export.Poster(u.Lab().Scene()), true)
}
