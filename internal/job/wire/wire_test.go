package wire

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"glassnet/internal/words"
)

type record struct {
	on        bool
	name, key string
	count     int
}

type sample struct {
	name         string
	numbers      []float32
	large, again []float32
	empty, none  []int
	pairs        [2]struct{ on bool }
	texts        map[string][]string
	self, other  *sample
	records      []record
	hook         func()
}

// carry returns the copy, the tables at both ends, and how many bytes were sent.
func carry[T any](t *testing.T, value T, senderKnows, receiverKnows *Table) (copied T, sender, receiver *Table, bytes int) {
	t.Helper()
	sent, err := Encode(value, senderKnows)
	if err != nil {
		t.Fatal(err)
	}
	decoded, received := Decode(sent.Head, reflect.TypeFor[T](), receiverKnows)
	bytes = len(sent.Head)
	for i, room := range received.Bulk {
		bytes += copy(room, sent.Bulk[i])
	}
	return decoded.(T), sent.Table, received.Table, bytes
}

func newSample() *sample {
	s := &sample{name: "名", numbers: []float32{1, float32(math.Inf(-1))}, empty: []int{}, none: nil, other: &sample{name: "other"}}
	s.large = slices.Repeat([]float32{0.5, -3}, leastBulk)
	s.again = s.large
	s.pairs[1].on = true
	s.texts = map[string][]string{"a": {"b", ""}, "c": nil}
	s.records = []record{{on: true, name: "a", count: -1}, {key: "键", count: 7}}
	s.self = s
	return s
}

func TestACopyIsEqualAndSharesWhatTheOriginalShared(t *testing.T) {
	original := newSample()
	copied, _, _, _ := carry(t, original, nil, nil)
	if !reflect.DeepEqual(copied, original) {
		t.Error("the copy differs")
	}
	if copied == original || &copied.large[0] == &original.large[0] {
		t.Error("it is no copy")
	}
	if copied.self != copied || &copied.large[0] != &copied.again[0] {
		t.Error("the copy does not share its parts")
	}
}

func TestBulkIsSentOnceAndWhatComesBackIsTheOriginal(t *testing.T) {
	original := newSample()
	first, here, there, _ := carry(t, original, nil, nil)
	original.name = "renamed"
	second, here, there, bytes := carry(t, original, here.Bulk(), there.Bulk())
	if bytes >= leastBulk || &second.large[0] != &first.large[0] || second.name != "renamed" {
		t.Errorf("the second message had %d bytes, and the name %q", bytes, second.name)
	}
	back, _, _, _ := carry(t, sample{other: second.other, large: second.large}, there, here)
	if back.other != original.other || &back.large[0] != &original.large[0] {
		t.Error("copies came back")
	}
}

func TestErrorsAreExplainedAsBefore(t *testing.T) {
	original := []error{nil, errors.New("plain"), words.Errorf("files.refused", 2.5, words.Errorf("host.too-large", 256))}
	copied, _, _, _ := carry(t, original, nil, nil)
	if copied[0] != nil {
		t.Errorf("nil became %v", copied[0])
	}
	for i := 1; i < len(original); i++ {
		if got, want := words.Chinese.Explain(copied[i]), words.Chinese.Explain(original[i]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatIsNoPlainDataIsRefused(t *testing.T) {
	for _, value := range []any{sample{hook: func() {}}, []any{1}, make(chan int)} {
		if _, err := Encode(value, nil); err == nil {
			t.Errorf("a %T was taken", value)
		}
	}
}
