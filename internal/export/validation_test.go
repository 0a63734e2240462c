//go:build !js

package export

import (
	"bytes"
	"testing"
)

func TestTheCSVNamesTheValidationPoints(t *testing.T) {
	l := trained(t, "#samples=50&validation=25", 0)
	file := Points(l.Scene())
	got := [...]int{bytes.Count(file, []byte(",train,")), bytes.Count(file, []byte(",validation,"))}
	if want := [...]int{l.Run().TrainingSize(), l.Run().ValidationSize()}; got != want || want[1] == 0 {
		t.Errorf("the file has %v points to train and to validate, and the run %v", got, want)
	}
}
