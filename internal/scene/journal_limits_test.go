package scene

import (
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/words"
)

// editedOften returns a trained scene whose journal changes the rate so many times.
func editedOften(t testing.TB, start *Scene, times int) *Scene {
	trained := *start
	trained.Progress.Epoch = 1
	s := &trained
	journal := Journal{Start: start}
	for i := range times {
		next := with(t, s, "rate", strconv.FormatFloat(0.001*float64(1+i%2), 'g', -1, 64))
		journal.Edits = append(journal.Edits, Diff(s, next))
		s = next
	}
	return s.WithJournal(journal)
}

func TestAJournalHoldsFewerEditsOfALargeNetwork(t *testing.T) {
	const fitting = maxRemade / (784*256 + 256*10)
	start := build(t, "data", "digits", "layers", "256")
	s := editedOften(t, start, fitting)
	file := string(s.Encode())
	if journal := open(t, file).Journal(); len(journal.Edits) != fitting {
		t.Fatalf("%d edits came back, of %d", len(journal.Edits), fitting)
	}
	journal := s.Journal()
	journal.Edits = append(journal.Edits, journal.Edits[:2]...)
	if excess := journal.Excess(); excess != 2 {
		t.Errorf("the excess is %d", excess)
	}
	_, warnings, err := Decode([]byte(strings.Replace(file, `"edits": [`, `"edits": [{},`, 1)))
	if err != nil || len(warnings) != 1 || !strings.Contains(words.English.Explain(warnings[0]), "200 million") {
		t.Errorf("one edit more gave %v, %v", warnings, err)
	}
}

// FuzzJournal puts any edits into a journal whose hash is right. It is replaced, or else each edit can be made.
func FuzzJournal(f *testing.F) {
	file := string(editedOften(f, build(f, "samples", "6", "layers", "2"), 2).Encode())
	f.Add(`{"settings":{"layers":[3,2],"optimizer":"adam"}},{"settings":{"layers":[2],"optimizer":"sgd"}},`)
	f.Add(`{"network":[[0,0,-1,1.5],[1,0,0]],"start":"seed","best":{}},{"stopped":true},`)
	f.Add(`{"settings":{"data":"points"},"points":{"splices":[{"at":1,"remove":2,"add":[[2,-1,0]],"held-out":[0]}]}},`)
	f.Add(`{"steps":1,"velocity":[{"weights":[[1,2],[3,4]]},{"weights":[[1,2],[3,4],[5,6]]}]},`)
	f.Fuzz(func(t *testing.T, edits string) {
		s, _, err := Decode([]byte(strings.Replace(file, `"edits": [`, `"edits": [`+edits, 1)))
		if err != nil {
			return
		}
		journal := s.Journal()
		state := journal.Start
		for _, edit := range journal.Edits {
			state, err = edit.Apply(state)
			if err != nil {
				t.Fatal(err)
			}
		}
		if again := open(t, string(s.Encode())).Journal(); len(again.Edits) != len(journal.Edits) {
			t.Fatalf("%d edits were saved, and %d came back", len(journal.Edits), len(again.Edits))
		}
	})
}
