package assignment

import (
	"math"
	"testing"

	"glassnet/internal/lesson"
	"glassnet/internal/words"
)

func TestANoteSaysInWordsThatAMeasureHasNoValue(t *testing.T) {
	l, err := lesson.Read([]byte("# Week\n\n## Task\n\n```step\npoints: [[0, 0, 0], [1, 1, 1]]\ngoal: test-accuracy >= 0.95\n```\n\n> Sort them.\n"))
	if err != nil {
		t.Fatal(err)
	}
	reading := lesson.Play(l.Steps[0].Setup, nil).Readings(words.English)[0]
	const want = "It needs Test accuracy ≥ 95%, and has no such value."
	if got := unmetNote(reading, words.English); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANoteWritesZeroWithoutASign(t *testing.T) {
	if got := short(math.Copysign(0, -1)); got != "0" {
		t.Errorf("a negative zero is written as %q, want 0", got)
	}
}
