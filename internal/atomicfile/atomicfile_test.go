//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteReplacesTheFileBehindALink(t *testing.T) {
	dir := t.TempDir()
	file, link, old := filepath.Join(dir, "file"), filepath.Join(dir, "link"), filepath.Join(dir, "old")
	if err := errors.Join(os.WriteFile(file, []byte("old"), 0o600), os.Symlink(file, link), os.Link(file, old)); err != nil {
		t.Fatal(err)
	}
	if err := Write(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	now, _ := os.ReadFile(file)
	before, _ := os.ReadFile(old)
	if string(now) != "new" || string(before) != "old" {
		t.Errorf("the file holds %q, and the one it replaced %q", now, before)
	}
	info, _ := os.Stat(file)
	if entries, _ := os.ReadDir(dir); len(entries) != 3 || info.Mode().Perm() != 0o600 {
		t.Errorf("left %v, with mode %v", entries, info.Mode())
	}
}

func TestAFailureNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "scene.json")
	if err := Write(path, nil); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}
