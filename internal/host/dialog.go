//go:build !js

package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/sqweek/dialog"
)

// File dialogs block, and want the main thread that Ebitengine holds. So each runs in a child process of
// this executable, which finds its request in dialogVariable and prints the path chosen.
const dialogVariable = "GLASSNET_DIALOG"

type dialogRequest struct {
	Title string
	// SaveAs is the name to suggest, or "" to ask for a file to open.
	SaveAs string
}

// ask shows a dialog, one at a time, and passes on the path unless the user cancels.
func (d *Desktop) ask(request dialogRequest, chosen func(path string)) {
	if d.dialogOpen.Swap(true) {
		return
	}
	defer d.dialogOpen.Store(false)
	path, err := request.showInChild()
	if err != nil {
		d.fail("host.dialog-failed")
	} else if path != "" {
		chosen(path)
	}
}

func (r dialogRequest) showInChild() (path string, err error) {
	executable, err := os.Executable()
	if err != nil {
		return "", err
	}
	encoded, _ := json.Marshal(r) // Two strings always encode.
	child := exec.CommandContext(context.Background(), executable)
	child.Env = append(os.Environ(), dialogVariable+"="+string(encoded))
	// Nothing is written to this pipe. The system closes it however this process ends, and so ends the child.
	if _, err := child.StdinPipe(); err != nil {
		return "", err
	}
	output, err := child.Output()
	return string(output), err
}

// ServeDialog shows the dialog that this process was started for, if any. It must come first in main.
func ServeDialog() (served bool, err error) {
	var request dialogRequest
	if json.Unmarshal([]byte(os.Getenv(dialogVariable)), &request) != nil {
		return false, nil
	}
	go exitWithParent()
	path, err := request.show()
	if errors.Is(err, dialog.ErrCancelled) {
		return true, nil
	}
	if err == nil {
		_, err = fmt.Print(path)
	}
	return true, err
}

// exitWithParent waits for the end of the standard input, which comes only if the parent has gone.
func exitWithParent() {
	_, _ = io.Copy(io.Discard, os.Stdin) // A failure is an end too.
	os.Exit(1)
}

func (r dialogRequest) show() (path string, err error) {
	chooser := dialog.File().Title(r.Title)
	if r.SaveAs == "" {
		return chooser.Load()
	}
	path, err = chooser.SetStartFile(r.SaveAs).Save()
	return withExtension(path, r.SaveAs), err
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
