package desk

import "testing"

func TestAFilesNameHasNoHyphenForASignAtItsEnds(t *testing.T) {
	stems := map[string]string{"Will the loaf rise?": "Will the loaf rise", `"a/b?".csv`: "a-b", "-1": "-1", "???": ""}
	for name, wanted := range stems {
		if stem := fileStem(name); stem != wanted {
			t.Errorf("%q gives %q, want %q", name, stem, wanted)
		}
	}
}
