//go:build !js

package host

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/atotto/clipboard"

	"glassnet/assets"
	"glassnet/internal/atomicfile"
	"glassnet/internal/digits/pictures"
	"glassnet/internal/ui"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

func (d *Desktop) tell(key string, args ...any) {
	d.with(func() { d.program.Report(words.Errorf(key, args...), false) })
}

func (d *Desktop) fail(key string, args ...any) {
	d.with(func() { d.program.Report(words.Errorf(key, args...), true) })
}

// FileError puts what the system says about a file into plain words.
func FileError(err error) error {
	if _, isPlain := errors.AsType[*words.Error](err); isPlain {
		return err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return words.Errorf("host.file-missing")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return words.Errorf("host.file-forbidden")
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return words.Errorf("host.disk-full")
	case errors.Is(err, syscall.EISDIR):
		return words.Errorf("host.file-is-folder")
	}
	return words.Errorf("host.file-damaged")
}

func (d *Desktop) open(files fs.FS, name string) {
	name, content, err := readFileOrFolder(files, name)
	if err != nil {
		d.fail("host.open-failed", FileError(err))
		return
	}
	if !pictures.Is(content) {
		d.with(func() { d.program.Open(name, content) })
		return
	}
	picture, err := pictures.Decode(content)
	if err != nil {
		d.fail("files.refused", name, err)
		return
	}
	d.with(func() { d.program.OpenPicture(picture) })
}

// readFileOrFolder gives a folder as a zip whose name ends with a slash, as the page does.
func readFileOrFolder(files fs.FS, path string) (name string, content []byte, err error) {
	if info, err := fs.Stat(files, path); err != nil || !info.IsDir() {
		content, err = unzip.File(files, path)
		return path, content, err
	}
	folder, err := fs.Sub(files, path)
	if err == nil {
		content, err = unzip.Folder(folder)
	}
	return path + "/", content, err
}

func (d *Desktop) openDropped(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		d.fail("host.open-failed", FileError(err))
	}
	for _, entry := range entries {
		d.open(files, entry.Name())
	}
}

// Fetch writes one of the site's files, unzipped. Here it is compiled in.
func (d *Desktop) Fetch(name string, into io.Writer, done func(error)) {
	go func() {
		content, err := unzip.File(assets.Fetched, name)
		d.answer(func() {
			if err == nil {
				_, err = into.Write(content)
			}
			done(err)
		})
	}()
}

// PickFile asks the user for a file to open.
func (d *Desktop) PickFile() {
	request := dialogRequest{Title: d.program.Language().Get("host.open-title")}
	go d.ask(request, func(path string) { d.open(os.DirFS(filepath.Dir(path)), filepath.Base(path)) })
}

// SaveFile asks the user where to save a file, and writes it whole or not at all.
func (d *Desktop) SaveFile(name string, content []byte) {
	request := dialogRequest{Title: d.program.Language().Get("host.save-title"), SaveAs: name}
	go d.ask(request, func(path string) {
		if err := atomicfile.Write(path, content); err != nil {
			d.fail("host.save-failed", FileError(err))
		} else {
			d.tell("host.saved", path)
		}
	})
}

// Copy puts text on the clipboard.
func (d *Desktop) Copy(text string) {
	go func() {
		if clipboard.WriteAll(text) != nil {
			d.fail("host.clipboard-failed")
		} else {
			d.tell("host.copied")
		}
	}()
}

// paste types the clipboard into the focused field, or else opens it as a link.
func (d *Desktop) paste() {
	text, err := clipboard.ReadAll()
	if err != nil {
		d.fail("host.clipboard-failed")
		return
	}
	// Half a table would open as if it were whole.
	if isCutShort(text) {
		d.fail("host.clipboard-cut")
		return
	}
	d.with(func() {
		if !d.program.Handle(ui.Event{Kind: ui.Typed, Text: text}) {
			d.program.Open("", []byte(text))
		}
	})
}
