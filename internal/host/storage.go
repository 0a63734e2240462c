//go:build !js

package host

import (
	"os"
	"path/filepath"

	"glassnet/internal/store"
)

// Store returns the autosave in the user's configuration folder. Without such a folder, its storage is blocked.
func (d *Desktop) Store() *store.Store {
	configuration, err := os.UserConfigDir()
	if err != nil {
		return store.New(&store.Memory{WriteError: store.ErrBlocked}, nil)
	}
	d.autosave = store.NewFolder(filepath.Join(configuration, "glassnet", "work"), d.answer)
	d.formerAutosave = store.NewFolder(filepath.Join(configuration, "glassnet", "autosave"), d.answer)
	return store.New(d.autosave, d.formerAutosave)
}

// close stops the program, and waits until its last save is on the disk.
func (d *Desktop) close() {
	d.with(func() {
		d.program.SetVisible(false)
		d.program.Close()
	})
	if d.autosave != nil {
		d.formerAutosave.Wait()
		d.autosave.Wait()
	}
}
