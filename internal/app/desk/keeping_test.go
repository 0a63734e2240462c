package desk

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/store"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// slowShelf answers only when the test lets it, as a browser's does.
type slowShelf struct {
	*store.Memory
	calls []func()
	now   time.Time
}

func newShelf() *slowShelf {
	return &slowShelf{Memory: store.NewMemory(), now: time.Unix(1_800_000_000, 0)}
}

func (s *slowShelf) Keys(prefix string, done func([]string, error)) {
	s.calls = append(s.calls, func() { s.Memory.Keys(prefix, done) })
}

func (s *slowShelf) Read(prefix string, done func(map[string][]byte, error)) {
	s.calls = append(s.calls, func() { s.Memory.Read(prefix, done) })
}

func (s *slowShelf) Write(changes []store.Change, done func(error)) {
	s.calls = append(s.calls, func() { s.Memory.Write(changes, done) })
}

func (s *slowShelf) answer() {
	for len(s.calls) > 0 {
		call := s.calls[0]
		s.calls = s.calls[1:]
		call()
	}
}

// entry is one of a browser's history.
type entry struct{ workID, link string }

// window is a tab, which is its desk's host.
type window struct {
	Host
	t     *testing.T
	desk  *Desk
	shelf *slowShelf
	at    *entry
	crew  *crew.Crew
}

func (w *window) Announce(string) {}

func (*window) Address() string { return "" }

func (w *window) AddPlace() {}

func (w *window) SetPlace(workID string, keepLink bool) {
	w.at.workID = workID
	if !keepLink {
		w.at.link = ""
	}
}

func openWindow(t *testing.T, shelf *slowShelf, link string) *window {
	w := &window{t: t, shelf: shelf, at: &entry{link: link}}
	w.start(true)
	return w
}

func (w *window) start(hasAddress bool) {
	w.desk = New(w, func() {})
	w.desk.Clock = func() time.Time { return w.shelf.now }
	w.desk.Start(store.New(w.shelf, nil), Beginning{WorkID: w.at.workID, Scene: []byte(w.at.link), HasAddress: hasAddress})
	w.wait(time.Second)
}

// wait lets the autosave run for a while.
func (w *window) wait(span time.Duration) {
	w.shelf.answer()
	w.desk.Autosave()
	w.shelf.answer()
	w.shelf.now = w.shelf.now.Add(span)
	w.desk.Autosave()
	w.shelf.answer()
}

func (w *window) reload() {
	w.desk.Close()
	w.start(true)
}

func (w *window) goTo(at *entry) *entry {
	w.at = at
	w.desk.Visit(at.workID, at.link)
	return at
}

func (w *window) apply(command lab.Command) {
	w.t.Helper()
	want(w.t, "the command's refusal", w.desk.Present().Apply(command), nil)
}

func (w *window) train(epochs int) {
	w.apply(lab.TrainFor{Epochs: epochs})
	for l := w.desk.Present().Lab(); l.Playing(); {
		l.Work(time.Now(), time.Second)
	}
}

func (w *window) setting(name string) string { return w.desk.Present().Lab().Settings().Text(name) }

func (w *window) message() string { return w.desk.Message.Text(words.English) }

func (w *window) list() (listed []store.Entry) {
	w.desk.List(func(entries []store.Entry, _ string) { listed = entries })
	w.shelf.answer()
	return listed
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

const paused = "#samples=20&autoplay=false"

func TestAnEditIsSavedAtOnceAndTrainingNowAndThen(t *testing.T) {
	w := openWindow(t, newShelf(), paused)
	want(t, "saved at the start", w.desk.Saved(), true)
	want(t, "the link", w.at.link, paused)
	w.apply(lab.SetTo("noise", "30"))
	w.desk.Autosave()
	want(t, "saved before the store answers", w.desk.Saved(), false)
	want(t, "the link after an edit", w.at.link, "")
	w.wait(0)
	want(t, "saved after an edit", w.desk.Saved(), true)

	w.apply(lab.Play{})
	w.wait(trainingDelay - time.Second)
	want(t, "saved early in training", w.desk.Saved(), false)
	w.wait(time.Second)
	want(t, "saved later in training", w.desk.Saved(), true)
}

func TestAReloadGivesTheSameWorkInTheSameEntry(t *testing.T) {
	w := openWindow(t, newShelf(), "#samples=20")
	w.train(3)
	w.apply(lab.SetWeight{Value: 1.25})
	w.desk.Present().SetView("microscope")
	before := string(w.desk.Present().Encode())
	w.reload()
	want(t, "the work", string(w.desk.Present().Encode()), before)
	want(t, "it plays", w.desk.Present().Lab().Playing(), false)
	w.train(1)
	want(t, "entries", len(w.list()), 1)
}

func TestQuickStepsThroughHistoryEndAtTheRightWork(t *testing.T) {
	w := openWindow(t, newShelf(), "")
	var entries []*entry
	for i := range 3 {
		entries = append(entries, w.goTo(&entry{link: fmt.Sprint(paused, "&seed=", i+1)}))
		w.apply(lab.SetTo("noise", fmt.Sprint(10*(i+1))))
	}
	// The store has not answered anything yet.
	w.goTo(entries[1])
	w.goTo(entries[0])
	w.wait(time.Second)
	want(t, "two back", w.setting("noise"), "10")
	for i, at := range entries {
		w.goTo(at)
		w.wait(time.Second)
		want(t, "forward", w.setting("seed")+" "+w.setting("noise"), fmt.Sprint(i+1, " ", 10*(i+1)))
	}
	w.goTo(&entry{link: "#rate=fast"})
	want(t, "the refusal", strings.Contains(w.message(), "rate"), true)
	want(t, "the work after a bad link", w.at.workID, entries[2].workID)
}

func TestThePlainAddressPrefersWorkToLinksAndHasAllControls(t *testing.T) {
	shelf := newShelf()
	first := openWindow(t, shelf, paused+"&hide=rate&noise=7")
	first.apply(lab.SetTo("noise", "30"))
	first.reload()
	want(t, "hidden after a reload", first.setting("hide"), "rate")
	first.desk.Close()
	openWindow(t, shelf, paused+"&noise=9").desk.Close()

	plain := openWindow(t, shelf, "")
	want(t, "the work", plain.setting("noise"), "30")
	want(t, "hidden at the plain address", plain.desk.HidesControls(), false)
}

func imageTable(images int) []byte {
	var table []byte
	for i := range images {
		table = fmt.Appendf(table, "%d%s,%d\n", i%10, strings.Repeat(",0", data.ImagePixels-1), 20*(i%10))
	}
	return table
}

func TestEachActivityGoesOnWithItsOwnWorkAfterARestart(t *testing.T) {
	w := openWindow(t, newShelf(), paused+"&theme=dark")
	w.apply(lab.SetTo("noise", "30"))
	want(t, "opening images", w.desk.Open("mine.csv", imageTable(12)), nil)
	w.wait(time.Second)
	w.train(1)
	trained := w.desk.Present().Lab().Status().WeightsSHA256
	w.desk.OpenLesson(workspace.Place{Lesson: 7, Step: 2})
	w.wait(time.Second)
	w.desk.Meet(workspace.Place{Lesson: 7, Step: 1})
	w.desk.ChooseLanguage(words.Chinese)
	w.desk.Close()

	w.at = &entry{}
	w.start(false)
	want(t, "the place", w.desk.Present().Place(), workspace.Place{Lesson: 7, Step: 2})
	want(t, "the language", w.desk.Language("en"), words.Chinese)
	want(t, "the goal", w.desk.Preferences.HasMet(workspace.Place{Lesson: 7, Step: 1}), true)
	w.desk.SwitchTo(workspace.Digits)
	w.wait(time.Second)
	want(t, "images", w.desk.Present().Lab().Data().Len(), 12)
	want(t, "their network", w.desk.Present().Lab().Status().WeightsSHA256, trained)
	w.desk.SwitchTo(workspace.Playground)
	w.wait(time.Second)
	want(t, "the playground's", w.setting("noise"), "30")
	w.desk.StartAfresh()
	want(t, "afresh", w.setting("noise")+" "+w.setting("theme"), "5 dark")
	want(t, "entries", len(w.list()), 4)
}

func TestWorkIsRenamedAndDeletedWhetherOrNotItIsOpen(t *testing.T) {
	w := openWindow(t, newShelf(), paused+"&noise=7")
	closed := w.at.workID
	w.goTo(&entry{link: paused + "&noise=9"})
	present := w.at.workID
	w.desk.Rename(closed, " the  first ", func() {})
	w.desk.Rename(present, "the second", func() {})
	w.wait(time.Second)
	w.desk.OpenStored(closed)
	w.wait(time.Second)
	want(t, "the name", w.desk.Present().Name(), "the first")

	w.desk.Delete(closed, func() {})
	w.wait(time.Second)
	var titles []string
	for _, entry := range w.list() {
		titles = append(titles, words.English.Explain(Title(entry)))
	}
	want(t, "what is left", fmt.Sprint(titles), fmt.Sprint([]string{"Pinwheel", "the second"}))
	w.goTo(&entry{workID: closed})
	w.wait(time.Second)
	want(t, "going back to it", w.message(), words.English.Explain(store.ErrMissing))
}

func TestFullStorageIsToldOfUntilThereIsRoom(t *testing.T) {
	w := openWindow(t, newShelf(), paused)
	other := w.at.workID
	w.shelf.WriteError = store.ErrFull
	w.goTo(&entry{link: paused + "&seed=2"})
	w.wait(time.Second)
	want(t, "the failure", errors.Is(w.desk.SaveFailure(), store.ErrFull), true)
	want(t, "the message", strings.Contains(w.message(), "full"), true)
	want(t, "saved", w.desk.Saved(), false)

	w.shelf.WriteError = nil
	w.desk.Delete(other, func() {})
	w.wait(0)
	want(t, "saved once there is room", w.desk.Saved(), true)
	want(t, "the message then", w.message(), "")
}

func TestALinkThatMakesRoomIsNamed(t *testing.T) {
	w := openWindow(t, newShelf(), paused+"&data=moons")
	for range store.MostLookedAt {
		want(t, "the message", w.message(), "")
		w.goTo(&entry{link: paused})
		w.wait(time.Second)
	}
	want(t, "it names the first", strings.Contains(w.message(), "“Moons” was only looked at"), true)
}

func TestDamagedWorkIsExplainedAndLeftAsItIs(t *testing.T) {
	w := openWindow(t, newShelf(), "")
	key := "scene-" + w.at.workID + scene.Extension
	w.desk.Close()
	w.shelf.answer()
	w.shelf.Values[key] = []byte("{")
	w.start(true)
	want(t, "the message", strings.Contains(w.message(), "could not be opened"), true)
	want(t, "other work is saved", w.desk.Saved(), true)
	want(t, "the damaged work", string(w.shelf.Values[key]), "{")
}

func TestAClickOnThePosterLeavesAFinishedRunAsItIs(t *testing.T) {
	for epoch, plays := range map[int]bool{2: true, 3: false} {
		s, _, err := scene.Parse([]byte("#data=xor&stop-epoch=3&autoplay=false"))
		want(t, "reading", err, nil)
		s.Progress.Epoch = epoch
		w := &window{t: t, desk: New(&window{}, func() {})}
		w.desk.StartFigure(s.Encode(), map[string]string{"started-by": "poster"})
		want(t, fmt.Sprint("it plays at epoch ", epoch), w.desk.Present().Lab().Playing(), plays)
	}
}

func TestAFigureTakesItsGoodAttributesAndKeepsItsLook(t *testing.T) {
	w := &window{t: t, desk: New(&window{}, func() {})}
	w.desk.StartFigure([]byte("#hide=play"), map[string]string{
		"data": "moons", "rate": "fast", "show": "loss", "autoplay": "false", "started-by": "poster",
	})
	state := func() string { return w.setting("data") + " " + w.setting("show") + " " + w.setting("hide") }
	want(t, "at the start", state(), "moons loss play")
	want(t, "the refusal", strings.Contains(w.message(), "rate"), true)
	want(t, "it plays without its button", w.desk.Present().Lab().Playing(), false)
	want(t, "loading", w.desk.Open("", []byte("#data=xor")), nil)
	want(t, "after load", state(), "xor loss play")
}

func TestNewsOfOneScreenDoesNotFollowToAnotherEntryOfTheHistory(t *testing.T) {
	w := openWindow(t, newShelf(), paused)
	w.desk.Message.Tell(words.Errorf("gallery.kept"))
	w.goTo(&entry{link: "data=moons"})
	want(t, "the message", w.desk.Message.Text(words.English), "")
}
