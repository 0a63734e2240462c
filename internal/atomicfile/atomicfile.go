// Package atomicfile replaces files so that a crash or a full disk leaves the old content whole.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// newFileMode lets everyone read and write, less what the user's umask takes away.
const newFileMode = 0o666

// Write gives the file at path the new content, all of it or none. It follows a symbolic link
// and keeps an existing file's permissions. A device or pipe is simply written to.
func Write(path string, content []byte) error {
	path, old := find(path)
	if old != nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, content, newFileMode)
	}
	draft := draftBeside(path)
	err := writeDraft(draft, content, old)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // There may be no draft, and the first error is the one to report.
		return failure(path, err)
	}
	return nil
}

// Check tries whether [Write] could make its draft beside path, and leaves the folder as it was.
// It lets a program refuse a path before long work whose result would be lost.
func Check(path string) error {
	path, old := find(path)
	if old != nil && !old.Mode().IsRegular() {
		return nil
	}
	if _, err := os.Stat(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failure(path, err) // The name itself cannot be used.
	}
	draft := draftBeside(path)
	if err := errors.Join(writeDraft(draft, nil, nil), os.Remove(draft)); err != nil {
		return failure(path, err)
	}
	return nil
}

// find follows symbolic links, and describes what is at their end, or returns nil for a new file.
func find(path string) (string, fs.FileInfo) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Stat(path)
	if err != nil {
		return path, nil
	}
	return path, info
}

func draftBeside(path string) string {
	return filepath.Join(filepath.Dir(path), ".glassnet-"+rand.Text()+".tmp")
}

func writeDraft(path string, content []byte, old fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newFileMode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	_, err = file.Write(content)
	if err == nil {
		err = file.Sync()
	}
	closeErr := file.Close()
	if err != nil {
		return err
	}
	return closeErr
}

// failure names the user's file in place of the draft.
func failure(path string, err error) error {
	if onPath, is := errors.AsType[*fs.PathError](err); is {
		err = onPath.Err
	} else if onRename, is := errors.AsType[*os.LinkError](err); is {
		err = onRename.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}
