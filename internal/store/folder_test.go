//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

// desktop is a store on folders, with the lock that the desktop app has.
type desktop struct {
	*Store
	lock          sync.Mutex
	shelf, former *Folder
}

func newDesktop(home string) *desktop {
	d := &desktop{}
	d.shelf = NewFolder(filepath.Join(home, "work"), d.with)
	d.former = NewFolder(filepath.Join(home, "autosave"), d.with)
	d.Store = New(d.shelf, d.former)
	return d
}

func (d *desktop) with(f func()) {
	d.lock.Lock()
	defer d.lock.Unlock()
	f()
}

// await makes a call of the store, and waits until that says it is done.
func (d *desktop) await(call func(done func())) {
	answered := make(chan struct{})
	d.with(func() { call(func() { close(answered) }) })
	<-answered
}

func (d *desktop) open(t *testing.T, id string) (opened Work) {
	d.await(func(done func()) {
		d.Open(id, func(work Work, err error) {
			if err != nil {
				t.Error(err)
			}
			opened = work
			done()
		})
	})
	return opened
}

func TestWindowsThatOpenOneFolderAtOnceKeepTheirOwnWork(t *testing.T) {
	const saves = 10
	home := t.TempDir()
	released := filepath.Join(home, "autosave", "work-001798313500717-1538fa7b.glassnet.json")
	want(t, "making the folder", os.Mkdir(filepath.Dir(released), 0o700), nil)
	want(t, "writing the file", os.WriteFile(released, []byte("released"), 0o600), nil)
	first := newDesktop(home)
	first.await(func(done func()) { first.Load(func([]byte) Summary { return Summary{} }, done) })

	ids := make([]string, 3)
	var windows sync.WaitGroup
	for i := range ids {
		windows.Go(func() {
			d := newDesktop(home)
			work := d.open(t, "001798313500717-1538fa7b")
			for save := 1; save <= saves; save++ {
				work.Content = fmt.Append(nil, "window ", i, " save ", save)
				d.with(func() { work.ID = d.Save(work, func([]Entry, error) {}) })
			}
			d.shelf.Wait()
			ids[i] = work.ID
		})
	}
	windows.Wait()
	for i, id := range ids {
		want(t, "the last save", string(first.open(t, id).Content), fmt.Sprint("window ", i, " save ", saves))
	}
	first.shelf.Wait()
}

func TestAFolderThatCannotBeMadeIsBlocked(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	want(t, "writing the file", os.WriteFile(file, nil, 0o600), nil)
	d := newDesktop(file)
	var failure error
	d.with(func() { d.Save(Work{Content: []byte("work")}, func(_ []Entry, err error) { failure = err }) })
	d.shelf.Wait()
	want(t, "the failure", failure, ErrBlocked)
}
