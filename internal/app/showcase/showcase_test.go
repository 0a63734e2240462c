package showcase_test

import (
	"slices"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/store"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// marksOf has a node that only each view has.
var marksOf = map[string]string{
	"network": "network", "compare": "compare-pinned", "hidden-space": "hidden-space", "microscope": "microscope-view", "landscape": "landscape",
	"runs": "sweep-sentence", "gradients": "gradients-sentence", "results": "results-view", "fool": "fool", "move": "move-turn",
	"loss": "timeline",
}

func wantOpen(u *apptest.User, entry *gallery.Entry, language words.Language) {
	u.T.Helper()
	u.Do("pause", "")
	u.Inspect()
	u.WantText("gallery-title", entry.Question.In(language))
	u.WantText("gallery-text", entry.Answer.In(language))
	u.Node(marksOf[entry.View])
}

// smallHost has no use for MNIST, which is slow to unpack.
func smallHost() *apptest.Host {
	host := apptest.NewHost()
	host.Shelf = store.NewMemory()
	host.Files = apptest.SmallMNIST()
	return host
}

func TestEachSceneOpensInItsViewUnderItsQuestion(t *testing.T) {
	for language, display := range map[words.Language]ui.Display{words.English: apptest.Phone, words.Chinese: apptest.Laptop} {
		u := apptest.LaunchOn(t, smallHost(), display, app.Start{Source: []byte("#gallery=xor"), Language: language.String()})
		for _, entry := range gallery.Entries() {
			wantOpen(u, entry, language)
			u.Click("gallery-next")
		}
		wantOpen(u, gallery.Entries()[0], language)
		u.Host.Store().List(func(entries []store.Entry, _ error) {
			apptest.Want(t, "the stored pieces, which are the link's and the last that was browsed", len(entries), 2)
		})
	}
}

func TestEachSceneCanBeEmbedded(t *testing.T) {
	displays := []ui.Display{{Width: 700, Height: 640, Scale: 1}, {Width: 360, Height: 640, Scale: 2, Coarse: true}}
	for i, entry := range gallery.Entries() {
		start := app.Start{Embedded: true, Attributes: map[string]string{"gallery": entry.Name, "started-by": "poster"}}
		u := apptest.LaunchOn(t, smallHost(), displays[i%2], start)
		apptest.Want(t, entry.Name+" plays with no way to pause", u.Lab().Playing() && !u.Has("play"), false)
		wantOpen(u, entry, words.English)
	}
}

func TestAnEmbedThatIsMadeIntoSomethingElseHasNoAnswer(t *testing.T) {
	for _, attribute := range [][2]string{{"hide", "gallery-text"}, {"layers", "1"}} {
		u := apptest.Launch(t, apptest.Laptop, app.Start{Embedded: true, Attributes: map[string]string{"gallery": "twins", attribute[0]: attribute[1]}})
		apptest.Want(t, "the answer with "+attribute[0], u.Has("gallery-text"), false)
	}
}

func TestTheUsersWorkWaitsUnderPlayground(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=moons")
		u.Click("plane")
		before := string(u.Document())
		u.FromHeader("gallery")
		u.Click("gallery-twins", "plane", "gallery-all", "gallery-features")
		u.FromHeader("playground")
		apptest.Want(t, "the work", string(u.Document()), before)
	})
}

func TestAChangedSceneIsKeptAndCanBeBegunAgain(t *testing.T) {
	host := smallHost()
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte("#gallery=twins&autoplay=false")})
	u.Click("gallery-link")
	apptest.Want(t, "the link", host.Copied, "https://example.org/net/#gallery=twins")
	u.Click("add-neuron-0")
	apptest.Want(t, "the link that would lose the change", u.Has("gallery-link"), false)
	u.Close()

	u = apptest.LaunchOn(t, host, apptest.Laptop, app.Start{})
	u.WantText("gallery-title", "random")
	u.Click("gallery-again")
	apptest.Want(t, "the layers", u.Lab().Settings().Text("layers"), "4")
	u.Click("open")
	u.WantText("recent-0", "random")
	u.Click("recent-0")
	apptest.Want(t, "the changed layers", u.Lab().Settings().Text("layers"), "5")
}

func TestTheListTrainsOnlyThePicturesInSightAndDownloadsNothing(t *testing.T) {
	fields := func(u *apptest.User) int {
		shapes := slices.Clone(u.Paint().Shapes)
		return len(slices.DeleteFunc(shapes, func(shape paint.Shape) bool { return shape.Kind != paint.KindField || shape.Rect.W < 100 }))
	}
	u := apptest.Launch(t, apptest.Phone, app.Start{Source: []byte("#gallery=all")})
	u.Inspect()
	apptest.Want(t, "the planes of the first two cards", fields(u), 4)
	u.UI().SetFocus("gallery-adam")
	u.Paint()
	apptest.Want(t, "the planes of cards that have just come into sight", fields(u), 0)
	u.Wait()
	apptest.Want(t, "they arrive", fields(u) >= 2, true)
	u.UI().SetFocus("gallery-moved")
	u.Wait()
	u.Inspect()
	apptest.Want(t, "the downloads", len(u.Host.Fetched), 0)
}
