package lab

import (
	"strings"
	"testing"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

func start(t testing.TB, namesAndValues ...string) *Lab {
	t.Helper()
	s, err := scene.New(scene.Changes(namesAndValues...)...)
	if err != nil {
		t.Fatal(err)
	}
	return New(s)
}

func parse(t testing.TB, source []byte) *scene.Scene {
	t.Helper()
	s, warnings, err := scene.Parse(source)
	if err != nil || warnings != nil {
		t.Fatalf("%v, %v in\n%.6000s", err, warnings, source)
	}
	return s
}

func open(t testing.TB, source []byte) *Lab {
	t.Helper()
	return New(parse(t, source))
}

func do(t testing.TB, l *Lab, commands ...Command) {
	t.Helper()
	for _, command := range commands {
		if err := l.Apply(command); err != nil {
			t.Fatalf("%#v: %v", command, err)
		}
	}
}

var noon = time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)

// settle works until nothing is due.
func settle(l *Lab) {
	for idle := false; !idle; {
		_, idle = l.Work(noon, time.Second)
	}
}

func train(l *Lab, epochs int) *Lab {
	_ = l.Apply(TrainFor{Epochs: epochs}) // It refuses nothing.
	settle(l)
	return l
}

// play lets a pretended stretch of time pass, in ticks, and returns the time after it.
func play(l *Lab, now time.Time, length, tick time.Duration) time.Time {
	for end := now.Add(length); !now.After(end); now = now.Add(tick) {
		l.Work(now, time.Hour)
	}
	return now
}

// wantScene compares the lab's present with a scene's, leaving aside how each came about.
func wantScene(t testing.TB, l *Lab, want *scene.Scene) {
	t.Helper()
	wantSame(t, l.Scene().Alone(), want.Alone())
}

func wantSame(t testing.TB, got, want *scene.Scene) {
	t.Helper()
	gotLines, wantLines := strings.Split(string(got.Encode()), "\n"), strings.Split(string(want.Encode()), "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			from := max(i-3, 0)
			t.Fatalf("line %d of the file: got\n%.1500s\nwant\n%.500s", i+1, strings.Join(gotLines[from:i+1], "\n"), wantLines[i])
		}
	}
}

// wantReplay checks that a scene's journal gives every bit of it.
func wantReplay(t testing.TB, s *scene.Scene) {
	t.Helper()
	replay, err := history.NewReplay(s)
	if err != nil {
		t.Fatal(err)
	}
	job.Finish(replay)
	replayed := replay.Scene().Alone()
	replayed.KeptPoints = s.KeptPoints // They are no part of the run.
	wantSame(t, replayed, s.Alone())
	if err := replay.Err(); err != nil {
		t.Fatal(err)
	}
}

func weight(l *Lab, w run.Weight) float32 { return w.In(l.Run().Network()) }

func near[F float32 | float64](a, b F, tolerance float64) bool {
	return float64(max(a-b, b-a)) <= tolerance
}
