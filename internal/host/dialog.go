//go:build !js

package host

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/sqweek/dialog"

	"glassnet/internal/words"
)

// File dialogs block, and want the main thread that Ebitengine holds. So each runs in a child process of
// this executable, which finds its task in dialogVariable and prints the path chosen.
const (
	dialogVariable = "GLASSNET_DIALOG"
	openDialog     = "open"
	saveDialog     = "save"
)

// ask shows a dialog, one at a time, and passes on the path unless the user cancels.
func (d *Desktop) ask(kind, name string, chosen func(path string)) {
	if d.dialogOpen.Swap(true) {
		return
	}
	defer d.dialogOpen.Store(false)
	var path []byte
	executable, err := os.Executable()
	if err == nil {
		child := exec.CommandContext(context.Background(), executable)
		child.Env = append(os.Environ(), dialogVariable+"="+kind+":"+name)
		path, err = child.Output()
	}
	if err != nil {
		d.report(err, "", "host.dialog-failed")
	} else if len(path) > 0 {
		chosen(string(path))
	}
}

// ServeDialog shows the dialog that this process was started for, if any. It must come first in main.
func ServeDialog() (served bool, err error) {
	kind, name, served := strings.Cut(os.Getenv(dialogVariable), ":")
	if !served {
		return false, nil
	}
	var path string
	if kind == saveDialog {
		path, err = dialog.File().Title(words.Get("host.save-title")).SetStartFile(name).Save()
		path = withExtension(path, name)
	} else {
		path, err = dialog.File().Title(words.Get("host.open-title")).Load()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return true, nil
	} else if err != nil {
		return true, err
	}
	_, err = fmt.Print(path)
	return true, err
}

// withExtension gives a bare path the suggested name's extension, unless that would replace a file
// about which the dialog has not asked.
func withExtension(path, suggested string) string {
	_, extension, _ := strings.Cut(suggested, ".")
	full := path + "." + extension
	if _, err := os.Lstat(full); filepath.Ext(path) != "" || err == nil {
		return path
	}
	return full
}
