package scene

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/scene/weights"
)

// table returns a scene of random numbers, which take about eleven characters each.
func table(rows, columns int) *Scene {
	random := rand.New(rand.NewPCG(1, 2))
	set := data.Empty(columns, 2)
	set.Inputs = make([]float32, rows*columns)
	for i := range set.Inputs {
		set.Inputs[i] = random.Float32()
	}
	set.Labels = make([]float32, rows)
	set.Labels[0] = 1
	return FromPoints(set)
}

func TestPointsArePackedOnlyPastTheLimitAndLeftOutOnlyIfThatFails(t *testing.T) {
	s := table(2000, 20)
	s.Workspace = []byte(`"mine"`)
	plain := s.Encode()
	if content, leftOut := s.encodeWithin(len(plain)); !bytes.Equal(content, plain) || leftOut != nil {
		t.Errorf("a file that just fits was changed: %v", leftOut)
	}

	packed, leftOut := s.encodeWithin(len(plain) - 1)
	if !bytes.Contains(packed, []byte(`"points": {"rows": 2000, "columns": 21, "float32"`)) || leftOut != nil {
		t.Fatalf("%v in %.2000s", leftOut, packed)
	}
	wantSame(t, open(t, string(packed)), s)

	without, leftOut := s.encodeWithin(len(packed) - 1)
	back, warnings, err := Parse(without)
	if err != nil || len(leftOut) != 1 || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "2000") {
		t.Fatalf("it left out %v, and opened with %v, %v", leftOut, warnings, err)
	}
	if !weights.Same(back.Network, s.Network) || !slices.Equal(back.Data.Columns, s.Data.Columns) || string(back.Workspace) != `"mine"` {
		t.Error("more than the points was lost")
	}
}

func TestKeptPointsGiveWayFirstAndStayOutOfLinks(t *testing.T) {
	s, _, _ := table(2000, 20).With(Changes("data", "xor")...)
	content, leftOut := s.encodeWithin(100_000)
	if back := open(t, string(content)); len(leftOut) != 1 || back.KeptPoints != nil || s.KeptPoints == nil {
		t.Errorf("it left out %v", leftOut)
	}
	if link, err := s.Link(""); err != nil || strings.Contains(link, "pack=") {
		t.Errorf("%v, %.100s", err, link)
	}
}

func TestBrokenPackedPointsAreRefused(t *testing.T) {
	for points, mention := range map[string]string{
		`{"rows":1,"columns":2,"float32":"AAAA"}`:         "8 bytes",
		`{"rows":1,"columns":1,"float32":"AAAAAA=="}`:     "inputs",
		`{"rows":1,"columns":2,"float32":"AADAfwAAAAA="}`: "within",
		`{"rows":1,"columns":2,"float32":"AAAAAAAAAEA="}`: "class",
		`{"rows":200001,"columns":2}`:                     "200000",
	} {
		_, _, err := Parse([]byte(`{"glassnet":2,"points":` + points + `}`))
		wantRefusal(t, err, "points", mention)
	}
}

func TestPointsThatCannotFitAreKnownBeforeTraining(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes 120 MB")
	}
	s := table(30_000, 1000)
	wantRefusal(t, s.CheckPointsFit(), "30000", "128 MB")
	s.Data = s.Data.Without(func(i int) bool { return i >= 20_000 })
	if err := s.CheckPointsFit(); err != nil {
		t.Errorf("20,000 rows fit when packed, but gave %v", err)
	}
}

func TestALinkAtItsLimitSurvivesAPinAndAWorkspace(t *testing.T) {
	s := table(3000, 2)
	bare, err := s.Link("")
	if err != nil {
		t.Fatal(err)
	}
	base := strings.Repeat("a", MaxLinkBytes-len(bare))
	s.Pinned, _, _ = s.With(Changes("rate", "0.5")...)
	s.Workspace = []byte(`{"name": "mine"}`)
	// The last part to go is the spelling out of default settings, which loses nothing.
	for _, base := range []string{base, base + "0123456789"} {
		link, leftOut, err := s.LinkWithWarnings(base)
		if err != nil || len(leftOut) != 2 {
			t.Fatalf("%v, %v", err, leftOut)
		}
		wantSame(t, open(t, link[len(base):]), s.Alone())
	}
}
