//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"glassnet/internal/atomicfile"
)

// Folder is a shelf with a file for each key. It works in the background, so that a slow disk holds up no frame.
type Folder struct {
	path   string
	answer func(func())
	// latest is closed once the latest call has been answered.
	latest  chan struct{}
	pending sync.WaitGroup
}

// NewFolder returns the shelf at a path, which it makes when it first writes. It hands each of its answers to
// answer, which must run it on the store's thread, or under the lock that stands for that.
func NewFolder(path string, answer func(func())) *Folder {
	idle := make(chan struct{})
	close(idle)
	return &Folder{path: path, answer: answer, latest: idle}
}

// Wait returns once every call has been answered.
func (f *Folder) Wait() { f.pending.Wait() }

// inTurn runs a task on another goroutine, after all earlier ones.
func (f *Folder) inTurn(task func()) {
	earlier := f.latest
	finished := make(chan struct{})
	f.latest = finished
	f.pending.Go(func() {
		<-earlier
		task()
		close(finished)
	})
}

// Keys implements Shelf.
func (f *Folder) Keys(prefix string, done func([]string, error)) {
	f.inTurn(func() {
		keys, err := f.keys(prefix)
		f.answer(func() { done(keys, shelfError(err)) })
	})
}

// Read implements Shelf.
func (f *Folder) Read(prefix string, done func(map[string][]byte, error)) {
	f.inTurn(func() {
		values, err := f.read(prefix)
		f.answer(func() { done(values, shelfError(err)) })
	})
}

// Write implements Shelf.
func (f *Folder) Write(changes []Change, done func(error)) {
	f.inTurn(func() {
		err := f.write(changes)
		f.answer(func() { done(shelfError(err)) })
	})
}

func (f *Folder) keys(prefix string) ([]string, error) {
	files, err := os.ReadDir(f.path)
	var keys []string
	for _, file := range files {
		if strings.HasPrefix(file.Name(), prefix) {
			keys = append(keys, file.Name())
		}
	}
	return keys, unlessMissing(err)
}

func (f *Folder) read(prefix string) (map[string][]byte, error) {
	keys, err := f.keys(prefix)
	if err != nil {
		return nil, err
	}
	values := map[string][]byte{}
	for _, key := range keys {
		value, err := os.ReadFile(filepath.Join(f.path, key))
		if err == nil {
			values[key] = value
		} else if unlessMissing(err) != nil {
			return nil, err
		}
	}
	return values, nil
}

func (f *Folder) write(changes []Change) error {
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return err
	}
	for _, change := range changes {
		path := filepath.Join(f.path, change.Key)
		var err error
		if change.Value == nil {
			err = unlessMissing(os.Remove(path))
		} else {
			err = atomicfile.Write(path, change.Value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// unlessMissing passes over a file that is not there: another window may have just removed it.
func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func shelfError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return ErrFull
	}
	return ErrBlocked
}
