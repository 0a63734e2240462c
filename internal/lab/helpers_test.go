package lab

import (
	"bytes"
	"testing"
	"time"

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

func open(t testing.TB, source []byte) *Lab {
	t.Helper()
	s, _, err := scene.Parse(source)
	if err != nil {
		t.Fatalf("%v in\n%.2000s", err, source)
	}
	return New(s)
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
	wantSame(t, l.Scene(), want)
}

func wantSame(t testing.TB, got, want *scene.Scene) {
	t.Helper()
	if !bytes.Equal(got.Encode(), want.Encode()) {
		t.Fatalf("got\n%.3500s\nwant\n%.3500s", got.Encode(), want.Encode())
	}
}

func weight(l *Lab, w run.Weight) float32 { return w.In(l.Run().Network()) }

func near[F float32 | float64](a, b F, tolerance float64) bool {
	return float64(max(a-b, b-a)) <= tolerance
}
