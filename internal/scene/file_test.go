package scene

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/scene/weights"
)

func sample(t testing.TB) string {
	t.Helper()
	content, err := os.ReadFile("testdata/version1.glassnet.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestVersion1KeepsEveryKeyAndGainsAJournalThatStartsAtItsWeights(t *testing.T) {
	s := open(t, sample(t))
	if s.Network[0].Weights[2] != 0.2 || !s.Network[0].IsCut(1) || !s.Data.HeldOut[1] || s.Progress.Steps != 25 {
		t.Errorf("misread: %+v", s)
	}
	if journal := s.Journal(); len(journal.Edits) > 0 || journal.Replaced || !bytes.Equal(journal.Start.Encode(), s.Encode()) {
		t.Errorf("the journal is %+v", journal)
	}
	var got, want map[string]any
	if json.Unmarshal(s.Encode(), &got) != nil || json.Unmarshal([]byte(sample(t)), &want) != nil {
		t.Fatal("no JSON")
	}
	want["glassnet"] = 2.0
	want["journal"] = got["journal"]
	// Later settings are written too.
	maps.DeleteFunc(got["settings"].(map[string]any), func(name string, _ any) bool {
		return want["settings"].(map[string]any)[name] == nil
	})
	if !reflect.DeepEqual(got, want) {
		t.Errorf("written back as\n%s", s.Encode())
	}
}

func TestEveryDataSetSurvivesSaving(t *testing.T) {
	for _, name := range Lookup("data").Choices {
		s := build(t, "data", name, "seed", "9", "bias", "false")
		back := open(t, string(s.Encode()))
		wantSame(t, back, s)
		if !reflect.DeepEqual(back.Data.Inputs, s.Data.Inputs) || !slices.Equal(back.Data.HeldOut, s.Data.HeldOut) {
			t.Errorf("%s came back with other points", name)
		}
	}
}

func TestLargeLayersArePacked(t *testing.T) {
	s := open(t, `{"glassnet":1,"settings":{"layers":[64]},"points":[[`+strings.Repeat("1,", 1024)+`0]]}`)
	if bytes.Count(s.Encode(), []byte(`"float32"`)) != 2 {
		t.Error("the first layer should be packed, in network and in start")
	}
	wantSame(t, open(t, string(s.Encode())), s)

	s = open(t, `{"glassnet":1,"points":[],"network":[{"weights":{"rows":2,"columns":2,"int8":"Af9/gA==","scales":[2,0.5]}}]}`)
	if want := []float32{2, -2, 63.5, -64}; !slices.Equal(s.Network[0].Weights, want) {
		t.Errorf("got %v, want %v", s.Network[0].Weights, want)
	}
}

func TestWhatIsLeftOutIsFilledIn(t *testing.T) {
	wantSame(t, open(t, "\ufeff {\"Glassnet\": 1.0}\r\n"), Default())
	s := open(t, `{"glassnet":1,"settings":{"data":"xor","rate":"0.5"},"points":[[1,2,1]],"network":[{"weights":[[1,2],[3,4]]}]}`)
	wantSettings(t, s, "data", "points", "layers", "", "rate", "0.5")
	if !slices.Equal(s.Data.Classes, []string{"A", "B"}) || !weights.Same(s.Start, s.Network) {
		t.Errorf("classes %v, start %v", s.Data.Classes, s.Start)
	}
	if _, warnings, err := Decode([]byte(`{"glassnet":1,"author":"me"}`)); err != nil || len(warnings) != 1 {
		t.Errorf("an unknown key gave %v, %v", warnings, err)
	}
}

func TestBrokenScenesAreRefusedByKey(t *testing.T) {
	for keys, mention := range map[string]string{
		`"settings":{"rate":-1}`:                            "rate",
		`"settings":{"layers":null}`:                        "layers",
		`"settings":{"layers":[[1]]}`:                       "layers",
		`"settings":[]`:                                     "settings",
		`"points":[[1,2,0],[1,0]]`:                          "points[1]",
		`"points":[[1,2,2]]`:                                "points[0]",
		`"points":[[1,2,0.5]]`:                              "points[0]",
		`"points":[[1e39,2,0]]`:                             "points[0]",
		`"points":[[1,"2",0]]`:                              "points[0]",
		`"points":[[1,2,0]],"held-out":[1]`:                 "held-out",
		`"points":[],"bounds":[[1,1],[0,1]]`:                "bounds[0]",
		`"points":[],"classes":["A","A"]`:                   "classes",
		`"points":[[1,2,0]],"columns":["a"]`:                "columns",
		`"network":[{"weights":[[1,2],[3]]}]`:               "network[0].weights[1]",
		`"network":[{"weights":[[1,2]]}]`:                   "2-3",
		`"network":[{"weights":[[1,2]],"cut":[[0,2]]}]`:     "cut",
		`"network":[{"weights":[[1]]},{"weights":[[1,2]]}]`: "network[1]",
		`"epoch":-1`:                                        "epoch",
		`"epoch":1,,`:                                       "line 1",
		`"settings":{"bias":false},"points":[],"classes":["A"],"network":[{"weights":[[1,2]],"bias":[1]}]`: "bias",
		`"network":[{"weights":{"rows":1,"columns":1,"float32":"AADAfw=="}}]`:                              "finite",
	} {
		_, _, err := Parse([]byte(`{"glassnet":1,` + keys + `}`))
		wantRefusal(t, err, mention)
	}
	for source, mention := range map[string]string{"": "empty", "[]": "glassnet", `{"glassnet":0}`: "version", `{"glassnet":3,"points":7}`: "newer", sample(t)[:500]: "cut short"} {
		_, _, err := Parse([]byte(source))
		wantRefusal(t, err, mention)
	}
}

func TestLimitsOfAFile(t *testing.T) {
	points := func(count int) string {
		return `{"glassnet":1,"points":[` + strings.Repeat("[0,0],", count-1) + `[0,0]]}`
	}
	if s := open(t, points(200_000)); s.Data.Len() != 200_000 {
		t.Errorf("read %d points", s.Data.Len())
	}
	for source, limit := range map[string]string{
		points(200_001): "200000",
		`{"glassnet":1,"points":[[` + strings.Repeat("1,", 1025) + `0]]}`:                "1024",
		`{"glassnet":1,"points":[],"classes":[` + strings.Repeat("0,", 64) + `0]}`:       "64",
		`{"glassnet":1,"network":[{"weights":[` + strings.Repeat("[1],", 64) + `[1]]}]}`: "64",
	} {
		_, _, err := Parse([]byte(source))
		wantRefusal(t, err, limit)
	}
	_, _, err := Decode(make([]byte, MaxFileBytes+1))
	wantRefusal(t, err, "128 MB")
}

// FuzzOpen checks that any source is either refused in words, or survives a file and a link.
func FuzzOpen(f *testing.F) {
	f.Add(sample(f))
	f.Add(`{"glassnet":1,"settings":{"preset":"best","data":"curve"}}`)
	f.Add(`{"glassnet":1,"points":[[1,2,3,0]],"network":[{"weights":{"rows":2,"columns":3,"int8":"AAAAAAAA","scales":[1,1]}}]}`)
	f.Fuzz(func(t *testing.T, source string) { checkOpened(t, source) })
}

func checkOpened(t *testing.T, source string) {
	t.Helper()
	s, _, err := Parse([]byte(source))
	if err != nil {
		wantRefusal(t, err)
		return
	}
	wantSame(t, open(t, string(s.Encode())), s)
	if link, err := s.Link(""); err == nil {
		wantSame(t, open(t, link), s)
	}
}

func TestTheWorkspaceTravelsUnread(t *testing.T) {
	s := Default()
	plain, _ := s.Link("")
	s.Workspace = []byte(`{"name": "\u003cmine\u003e", "pad": [1, 2.50]}`)
	link, _ := s.Link("")
	for _, source := range []string{string(s.Encode()), link} {
		if got := open(t, source).Workspace; !bytes.Equal(got, s.Workspace) {
			t.Errorf("it came back as %s", got)
		}
	}
	if strings.Contains(plain, "pack=") || bytes.Contains(Default().Encode(), []byte("workspace")) {
		t.Error("no workspace should write nothing")
	}
}
