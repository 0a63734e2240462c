package scene

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

func build(t testing.TB, namesAndValues ...string) *Scene {
	t.Helper()
	s, err := New(Changes(namesAndValues...)...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func with(t testing.TB, s *Scene, namesAndValues ...string) *Scene {
	t.Helper()
	next, _, err := s.With(Changes(namesAndValues...)...)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func open(t testing.TB, source string) *Scene {
	t.Helper()
	s, warnings, err := Parse([]byte(source))
	if err != nil || len(warnings) > 0 {
		t.Fatalf("%.200s: %v %v", source, err, warnings)
	}
	return s
}

func wantSame(t testing.TB, got, want *Scene) {
	t.Helper()
	if !bytes.Equal(got.Encode(), want.Encode()) || !weights.Same(got.Network, want.Network) {
		t.Fatalf("got\n%.3000s\nwant\n%.3000s", got.Encode(), want.Encode())
	}
}

func wantSettings(t testing.TB, s *Scene, namesAndValues ...string) {
	t.Helper()
	for _, c := range Changes(namesAndValues...) {
		if got := s.Settings.Text(c.Name); got != c.Value {
			t.Errorf("%s is %q, want %q", c.Name, got, c.Value)
		}
	}
}

// wantRefusal checks that err is a short message from the string table that mentions every part.
func wantRefusal(t testing.TB, err error, parts ...string) {
	t.Helper()
	var refusal *words.Error
	if !errors.As(err, &refusal) || !words.English.Has(refusal.Key) || len(err.Error()) > 2000 {
		t.Fatalf("want a refusal that mentions %q, got %.300v", parts, err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q does not mention %q", err, part)
		}
	}
}
