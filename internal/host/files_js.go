package host

import (
	"image"
	"io"
	"syscall/js"

	"glassnet/internal/words"
)

// PickFile asks the user for a file to open.
func (b *Browser) PickFile() { b.bridge.Call("pickFile") }

// SaveFile downloads a file. Where the browser may not save it, the page shows it instead.
func (b *Browser) SaveFile(name string, content []byte) {
	if b.bridge.Call("saveFile", name, arrayOf(content)).Bool() {
		b.program.Report(words.Errorf("host.downloaded", name), false)
	}
}

// Copy puts text on the clipboard.
func (b *Browser) Copy(text string) { b.bridge.Call("copy", text) }

func (b *Browser) openFile(args []js.Value) {
	name, content := args[0].String(), bytesOf(args[1], nil)
	b.program.Open(name, content)
	b.sendMirror()
}

func (b *Browser) openPicture(args []js.Value) {
	const bytesPerPixel = 4
	pixels, width := bytesOf(args[0], nil), args[1].Int()
	stride := bytesPerPixel * width
	b.program.OpenPicture(&image.NRGBA{Pix: pixels, Stride: stride, Rect: image.Rect(0, 0, width, len(pixels)/stride)})
}

type download struct {
	into io.Writer
	done func(error)
	// refusal is why into took no more.
	refusal error
}

// Fetch writes one of the site's files as it arrives, unzipped.
func (b *Browser) Fetch(name string, into io.Writer, done func(error)) {
	b.downloads[name] = &download{into: into, done: done}
	b.bridge.Call("fetch", name)
}

func (b *Browser) receivePiece(args []js.Value) (wantsMore any) {
	download := b.downloads[args[0].String()]
	b.piece = bytesOf(args[1], b.piece)
	_, download.refusal = download.into.Write(b.piece)
	return download.refusal == nil
}

func (b *Browser) finishDownload(args []js.Value) {
	name, failureKey := args[0].String(), args[1].String()
	download := b.downloads[name]
	delete(b.downloads, name)
	if failureKey != "" {
		download.done(words.Errorf(failureKey))
	} else {
		download.done(download.refusal)
	}
}
