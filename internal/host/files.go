//go:build !js

package host

import (
	"bytes"
	"image"
	_ "image/jpeg" // for pictures of digits
	_ "image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/atotto/clipboard"

	"glassnet/assets"
	"glassnet/internal/atomicfile"
	"glassnet/internal/autosave"
	"glassnet/internal/ui"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// largestPicture is in millions of pixels.
const largestPicture = 64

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

func (d *Desktop) open(files fs.FS, name string) {
	content, err := unzip.File(files, name)
	if err != nil {
		d.report(err, "", "host.open-failed")
	} else if size, _, err := image.DecodeConfig(bytes.NewReader(content)); err == nil {
		d.openPicture(content, size)
	} else {
		d.with(func() { d.program.Open(name, content) })
	}
}

func (d *Desktop) openPicture(content []byte, size image.Config) {
	if size.Width*size.Height > largestPicture*1e6 {
		d.report(words.Errorf("host.picture-too-large", largestPicture), "", "host.open-failed")
	} else if picture, _, err := image.Decode(bytes.NewReader(content)); err != nil {
		d.report(err, "", "host.open-failed")
	} else {
		d.with(func() { d.program.OpenPicture(picture) })
	}
}

func (d *Desktop) openDropped(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		d.report(err, "", "host.open-failed")
	}
	for _, entry := range entries {
		d.open(files, entry.Name())
	}
}

// Fetch writes one of the site's files, unzipped. Here it is compiled in.
func (d *Desktop) Fetch(name string, into io.Writer, done func(error)) {
	go func() {
		content, err := unzip.File(assets.Fetched, name)
		<-d.running
		d.with(func() {
			if err == nil {
				_, err = into.Write(content)
			}
			done(err)
		})
	}()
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
