// Package atomicfile replaces files so that a crash or a full disk leaves the old content whole.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives the file at path the new content, all of it or none. It follows a symbolic link
// and keeps an existing file's permissions. A device or pipe is simply written to.
func Write(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, content, 0o666)
	}
	draft := filepath.Join(filepath.Dir(path), ".glassnet-"+rand.Text()+".tmp")
	if err = writeDraft(draft, content, old); err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // There may be no draft, and the first error is the one to report.
		return &fs.PathError{Op: "write", Path: path, Err: cause(err)}
	}
	return nil
}

func writeDraft(path string, content []byte, old fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// cause strips the draft's name from an error.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
