package usertext

import "testing"

func TestOnlyWhatCouldBeAFormulaIsGuarded(t *testing.T) {
	for text, want := range map[string]string{"=1+1": "'=1+1", "@a": "'@a", "-A1": "'-A1", "-": "-", "a-b": "a-b"} {
		if got := NoFormula(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
