//go:build !js

package host

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/atotto/clipboard"

	"glassnet/internal/atomicfile"
	"glassnet/internal/autosave"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// largestFile is the most that is read of a file, in megabytes. web/files.js has the same limit.
const largestFile = 128

// Keeper returns the autosave in the user's configuration folder, or nil where there is no such folder.
func (d *Desktop) Keeper() *autosave.Keeper {
	folder, err := os.UserConfigDir()
	if err != nil {
		return nil
	}
	return &autosave.Keeper{Store: autosave.Folder(filepath.Join(folder, "glassnet", "autosave"))}
}

func (d *Desktop) report(err error, success, failure string, args ...any) {
	d.with(func() {
		if err != nil {
			d.program.Report(words.Format(failure, err), true)
		} else {
			d.program.Report(words.Format(success, args...), false)
		}
	})
}

// ReadFile reads a file of a size that can be opened.
func ReadFile(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.Size() > largestFile<<20 {
		return nil, words.Errorf("host.too-large", largestFile)
	}
	return io.ReadAll(io.LimitReader(file, largestFile<<20+1))
}

func (d *Desktop) open(files fs.FS, name string) {
	content, err := ReadFile(files, name)
	if err != nil {
		d.report(err, "", "host.open-failed")
		return
	}
	d.with(func() { d.program.Open(name, content) })
}

func (d *Desktop) openDropped(files fs.FS) {
	if entries, err := fs.ReadDir(files, "."); err != nil {
		d.report(err, "", "host.open-failed")
	} else if len(entries) > 0 {
		d.open(files, entries[0].Name())
	}
}

// PickFile asks the user for a file to open.
func (d *Desktop) PickFile() {
	go d.ask(openDialog, "", func(path string) { d.open(os.DirFS(filepath.Dir(path)), filepath.Base(path)) })
}

// SaveFile asks the user where to save a file, and writes it whole or not at all.
func (d *Desktop) SaveFile(name string, content []byte) {
	go d.ask(saveDialog, name, func(path string) {
		d.report(atomicfile.Write(path, content), "host.saved", "host.save-failed", path)
	})
}

// Copy puts text on the clipboard.
func (d *Desktop) Copy(text string) {
	go func() { d.report(clipboard.WriteAll(text), "host.copied", "host.clipboard-failed") }()
}

// paste types the clipboard into the focused field, or else opens it as a link.
func (d *Desktop) paste() {
	text, err := clipboard.ReadAll()
	if err != nil {
		d.report(err, "", "host.clipboard-failed")
		return
	}
	d.with(func() {
		if !d.program.Handle(ui.Event{Kind: ui.Typed, Text: text}) {
			d.program.Open("", []byte(text))
		}
	})
}
