package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for path, want := range files() {
		if got, err := os.ReadFile(filepath.Join("../../../..", path)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date (%v): run go generate ./...", path, err)
		}
	}
}
