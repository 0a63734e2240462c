//go:build !js

package host

import (
	"os"
	"path/filepath"

	"glassnet/internal/autosave"
)

// Keeper returns the autosave in the user's configuration folder, or nil where there is no such folder.
func (d *Desktop) Keeper() *autosave.Keeper {
	folder, err := os.UserConfigDir()
	if err != nil {
		return nil
	}
	return &autosave.Keeper{Store: autosave.Folder(filepath.Join(folder, "glassnet", "autosave"))}
}
