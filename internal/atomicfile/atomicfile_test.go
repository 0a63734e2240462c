//go:build unix

package atomicfile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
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

func TestCheckForeseesAFailureAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"missing/scene.json", strings.Repeat("n", 300)} {
		path := filepath.Join(dir, name)
		if err := Check(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	err := Check(filepath.Join(dir, "scene.json"))
	if entries, _ := os.ReadDir(dir); err != nil || len(entries) != 0 {
		t.Errorf("got %v, and left %v", err, entries)
	}
}

func TestAFullDiskLeavesTheOldFileWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scene.json")
	var limit syscall.Rlimit
	if err := errors.Join(Write(path, []byte("old")), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit)); err != nil {
		t.Fatal(err)
	}
	// The limit holds for the test's own log too, so it is lifted before anything is reported.
	_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max})
	err := Write(path, make([]byte, 2<<20))
	_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)
	content, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); err == nil || string(content) != "old" || len(entries) != 1 {
		t.Errorf("got %v, with %d bytes in %v", err, len(content), entries)
	}
}

func TestAKillWhileSavingLeavesAWholeFile(t *testing.T) {
	const size = 4 << 20
	for version, path := byte(0), os.Getenv("SAVE_FOR_EVER"); path != ""; version++ {
		_ = Write(path, bytes.Repeat([]byte{version}, size))
	}
	for round := range 10 {
		path := filepath.Join(t.TempDir(), "scene.json")
		saver := exec.Command(os.Args[0], "-test.run=TestAKill")
		saver.Env = append(os.Environ(), "SAVE_FOR_EVER="+path)
		if saver.Start() != nil {
			t.Fatal("the saver did not start")
		}
		for _, err := os.Stat(path); err != nil; _, err = os.Stat(path) {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(time.Duration(round) * time.Millisecond)
		_ = saver.Process.Kill()
		_ = saver.Wait()
		if content, _ := os.ReadFile(path); len(content) != size || bytes.Count(content, content[:1]) != size {
			t.Fatalf("round %d left %d mixed or missing bytes", round, len(content))
		}
	}
}
