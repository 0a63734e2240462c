package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

const samplePath = "../scene/testdata/version2.glassnet.json"

var update = flag.Bool("update", false, "write the sample of format 2 anew")

// eventful returns a lab with an edit of every kind, and its scenes just before each.
func eventful(t *testing.T) (l *Lab, before map[int]*scene.Scene) {
	t.Helper()
	l = start(t, "data", "xor", "samples", "8", "layers", "2", "optimizer", "adam", "rate", "0.01")
	before = map[int]*scene.Scene{}
	for _, edit := range []Command{
		SetTo("rate", "0.003"), AddPoints{{X: 2, Y: -1}}, SetTo("layers", "3"), SetWeight{Value: 1},
		Cut{Layer: 1, From: 1}, AddClass{Name: "new"}, ErasePoints{0, 5},
	} {
		before[l.Run().Epoch()+3] = train(l, 3).Scene()
		do(t, l, edit)
	}
	return train(l, 3), before
}

func replayError(t *testing.T, s *scene.Scene) error {
	t.Helper()
	replay, err := history.NewReplay(s)
	if err != nil {
		return err
	}
	job.Finish(replay)
	return replay.Err()
}

func wantKey(t *testing.T, err error, key string) {
	t.Helper()
	if got, is := errors.AsType[*words.Error](err); !is || got.Key != key || !words.Chinese.Has(key) {
		t.Errorf("got %v, want %s", err, key)
	}
}

func TestTheSampleOfFormat2Replays(t *testing.T) {
	if *update {
		l, _ := eventful(t)
		if err := os.WriteFile(samplePath, l.Scene().Encode(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	content, err := os.ReadFile(samplePath)
	if err != nil {
		t.Fatal(err)
	}
	s := parse(t, content)
	if edits := len(s.Journal().Edits); edits != 7 || s.Journal().Start.Progress.Begun() {
		t.Fatalf("%d edits from %v", edits, s.Journal().Start.Position())
	}
	wantReplay(t, s)
}

func TestAnOpenedSceneShowsItsCurvesAtOnceAndCanBeGoneBackAlong(t *testing.T) {
	original, before := eventful(t)
	l := open(t, original.Scene().Encode())
	seek(t, original, 24) // This makes its present a moment, as opening does.
	sameMoment := func(a, b history.Moment) bool {
		return a.At == b.At && a.Change == b.Change && a.Metrics.Train.HasLoss && near(a.Metrics.Train.Loss, b.Metrics.Train.Loss, 1e-3)
	}
	want := []string{"rate", "points", "layers", "weights", "weights", "points", "points"}
	if !slices.EqualFunc(l.History(), original.History(), sameMoment) || !slices.Equal(marks(l), want) {
		t.Fatalf("it opened with\n%+v\nnot\n%+v", l.History(), original.History())
	}
	for _, epoch := range []int{14, 0, 20, 3, 24} {
		seek(t, l, epoch)
		seek(t, original, epoch)
		wantScene(t, l, original.Scene())
	}
	for epoch, want := range before {
		replay, err := history.NewReplayTo(l.Scene(), epoch)
		if err != nil {
			t.Fatal(err)
		}
		job.Finish(replay)
		wantSame(t, replay.Scene(), want)
	}
	_, err := history.NewReplayTo(l.Scene(), 25)
	wantKey(t, err, "replay.no-such-epoch")
}

func TestADragIsOneEditEvenWhileTrainingGoesOn(t *testing.T) {
	l := train(start(t), 5)
	do(t, l, Play{}, BeginGesture{})
	now := noon
	for step := range 30 {
		do(t, l, MovePoint{Index: 7, X: float32(step) / 10})
		now = play(l, now, 0, 20*time.Millisecond)
	}
	reached := l.Run().Position()
	do(t, l, EndGesture{})
	if edits := l.Scene().Journal().Edits; len(edits) != 1 || reached.Epoch < 30 || l.Run().Position() != reached || !l.Playing() {
		t.Fatalf("%d edits, at %v from %v", len(edits), l.Run().Position(), reached)
	}
	straight := train(start(t), 5)
	do(t, straight, MovePoint{Index: 7, X: 2.9})
	wantScene(t, train(l, 50-reached.Epoch), train(straight, 45).Scene())
}

func TestPastTheLimitTheJournalsStartMovesForward(t *testing.T) {
	l := start(t, "samples", "4", "layers", "")
	for i := range scene.MaxEdits + 150 {
		if i%100 == 0 {
			train(l, 1)
		}
		do(t, l, SetWeight{Value: float32(i%7) / 7})
		if i == scene.MaxEdits-1 && len(l.Scene().Journal().Edits) != scene.MaxEdits {
			t.Fatal("the start moved before the limit")
		}
	}
	s := parse(t, train(l, 1).Scene().Encode())
	if journal := s.Journal(); len(journal.Edits) > scene.MaxEdits || len(journal.Edits) < scene.MaxEdits-200 {
		t.Errorf("%d edits from %v", len(journal.Edits), journal.Start.Position())
	}
	wantReplay(t, s)
	seek(t, l, 0)
	if l.Run().Position() != s.Journal().Start.Position() {
		t.Errorf("the timeline starts at %v", l.Run().Position())
	}
	wantScene(t, train(l, s.Progress.Epoch-l.Run().Epoch()), s)
}

// rewritten returns a scene's file as another program would write it, after a change.
func rewritten(t *testing.T, s *scene.Scene, change func(file map[string]any)) []byte {
	t.Helper()
	var file map[string]any
	if err := json.Unmarshal(s.Encode(), &file); err != nil {
		t.Fatal(err)
	}
	change(file)
	content, _ := json.MarshalIndent(file, "", "\t") // It was JSON.
	return content
}

func TestASceneEditedByHandOpensWithAWarningAndProvesNothing(t *testing.T) {
	l, _ := eventful(t)
	first := func(list any) any { return list.([]any)[0] }
	member := func(object any, key string) any { return object.(map[string]any)[key] }
	for name, change := range map[string]func(map[string]any){
		"a weight": func(file map[string]any) { first(member(first(file["network"]), "weights")).([]any)[0] = 9 },
		"a point":  func(file map[string]any) { first(file["points"]).([]any)[0] = 0.5 },
		"epoch":    func(file map[string]any) { file["epoch"] = 3 },
		"journal":  func(file map[string]any) { file["journal"].(map[string]any)["edits"] = []any{} },
	} {
		s, warnings, err := scene.Parse(rewritten(t, l.Scene(), change))
		if err != nil || len(warnings) != 1 {
			t.Fatalf("%s: %v, %v", name, err, warnings)
		}
		wantKey(t, warnings[0], "scene.journal-replaced")
		wantKey(t, replayError(t, s), "replay.replaced")
		wantSame(t, s.Journal().Start, s.Alone())
		wantReplay(t, parse(t, train(New(s), 2).Scene().Encode()))
	}

	moved := func(file map[string]any) { first(member(file["journal"], "edits")).(map[string]any)["epoch"] = 2 }
	wantKey(t, replayError(t, parse(t, rewritten(t, l.Scene(), moved))), "replay.other-weights")
	wantSame(t, parse(t, rewritten(t, l.Scene(), func(map[string]any) {})), l.Scene())
}

func TestASettingGivenBesideASceneIsAnEditAtItsEpoch(t *testing.T) {
	s := train(start(t), 10).Scene()
	flagged, _ := s.Override(scene.Changes("rate", "0.5")...)
	link, _ := s.Link("")
	typed := rewritten(t, s, func(file map[string]any) { file["settings"].(map[string]any)["rate"] = 0.5 })
	for _, s := range []*scene.Scene{flagged, parse(t, []byte(link+"&rate=0.5")), parse(t, typed)} {
		trained := parse(t, train(New(s), 5).Scene().Encode())
		journal := trained.Journal()
		if len(journal.Edits) != 1 || journal.Edits[0].At.Epoch != 10 || journal.Start.Settings.Rate != 0.1 {
			t.Fatalf("the journal is %+v", journal)
		}
		wantReplay(t, trained)
	}
	for _, changes := range [][]string{{"layers", "3"}, {"data", "spiral", "layers", "6,6"}} {
		other, _ := s.Override(scene.Changes(changes...)...)
		wantSame(t, other.Journal().Start, other.Alone())
	}
}

func TestADamagedJournalNeverBreaksAReplay(t *testing.T) {
	l, _ := eventful(t)
	content := l.Scene().Encode()
	journal := bytes.Index(content, []byte(`"journal"`))
	tokens := regexp.MustCompile(`-?[\d.]+|"[\w-]+"`).FindAllIndex(content[journal:bytes.Index(content, []byte(`"losses"`))+100], -1)
	replacements := []string{"0", "1", "2", "7", "-1", "64", "1e30", "null", "[]", "{}", `"digits"`, `"points"`, `"seed"`, `"bias"`, `"start"`, `"steps"`}
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		token := tokens[random.IntN(len(tokens))]
		replacement := []byte(replacements[random.IntN(len(replacements))])
		s, _, err := scene.Parse(slices.Concat(content[:journal+token[0]], replacement, content[journal+token[1]:]))
		if err != nil {
			continue // It is no longer JSON.
		}
		wantSame(t, s.Alone(), l.Scene().Alone())
		_ = replayError(t, s) // Either answer will do.
		damaged := New(s)
		seek(t, damaged, 0)
		parse(t, train(damaged, 30).Scene().Encode())
	}
}

func TestALongJournalIsLeftOutOfALink(t *testing.T) {
	l := train(start(t, "layers", "16,16"), 1)
	for point := range 100 {
		do(t, train(l, 1), TakeStep{Microscope: look(t, l, analysis.Probe{Point: point})})
	}
	link, leftOut, err := l.Scene().LinkWithWarnings("")
	if err != nil || len(leftOut) != 1 || !strings.Contains(words.English.Explain(leftOut[0]), "history") {
		t.Fatalf("%v, %v", err, leftOut)
	}
	wantSame(t, parse(t, []byte(link)), l.Scene().WithoutJournal())
	if short, _ := l.Scene().WithoutJournal().Link(""); short != link {
		t.Error("the link without the journal should be the same")
	}
}

func TestAnUntrainedSceneStillNeedsNoPack(t *testing.T) {
	l := start(t)
	do(t, l, SetTo("rate", "0.3"), SetTo("batch", "4"))
	if link, _ := l.Scene().Link(""); !strings.HasPrefix(link, "#v=1&n=0&") {
		t.Errorf("the link is %s", link)
	}
}

func images(name string) *data.Set {
	const count = 12
	pixels := make([]byte, count*data.ImagePixels)
	labels := make([]byte, count)
	for i := range labels {
		labels[i] = byte(i % 3)
		pixels[i*data.ImagePixels+int(labels[i])] = 255
	}
	return data.NewImageSet(data.Images{Name: name, Train: pixels[:10*data.ImagePixels], Test: pixels[10*data.ImagePixels:]}, labels)
}

func TestAJournalOfImagesWaitsForThemAndNamesThem(t *testing.T) {
	l := start(t, "data", "digits", "layers", "3")
	do(t, l, UseImages{Set: images("mine.csv")})
	do(t, train(l, 4), SetTo("rate", "0.01"))
	file := train(l, 4).Scene().Encode()

	waiting := open(t, file)
	seek(t, waiting, 0)
	if !bytes.Equal(waiting.Scene().Encode(), file) {
		t.Error("the scene changed while it had no images")
	}
	if err := replayError(t, waiting.Scene()); err == nil || !strings.Contains(err.Error(), "mine.csv") {
		t.Errorf("a replay without the images gave %v", err)
	}
	do(t, waiting, UseImages{Set: images("mine.csv")})
	if journal := waiting.Scene().Journal(); len(journal.Edits) != 1 {
		t.Errorf("the journal is %+v", journal)
	}
	wantReplay(t, waiting.Scene())

	do(t, waiting, UseImages{Set: images("")})
	if journal := waiting.Scene().Journal(); journal.Start.Position() != (run.Position{Epoch: 8}) || journal.Images != "" {
		t.Errorf("on other images the journal is %+v", journal)
	}
}

func TestOwnPointsComeBackAfterOtherData(t *testing.T) {
	l := start(t, "data", "points")
	do(t, l, AddClass{Name: "mine"}, AddPoints{{X: 1}, {Y: 2, Class: 2}})
	drawn := l.Scene()
	do(t, l, SetTo("data", "spiral"), SetTo("data", "curve"))
	for _, l := range []*Lab{open(t, train(l, 2).Scene().Encode()), l} {
		do(t, l, SetTo("data", "points"))
		wantScene(t, l, drawn)
	}
}

func TestFeaturesAreIgnoredWithThreeInputs(t *testing.T) {
	l := train(open(t, []byte(`{"glassnet":1,"settings":{"optimizer":"adam"},"points":[[1,2,3,0],[3,2,1,1]]}`)), 3)
	before := l.Scene().Progress.Steps
	do(t, l, SetTo("features", "x,y,x2"))
	if !l.Ignores("features") || l.Ignores("rate") || start(t).Ignores("features") || l.Scene().Progress.Steps != before {
		t.Error("features should be ignored with three inputs, and only there")
	}
}
