package host

import (
	"bytes"
	"errors"
	"image"
	"io"
	"slices"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// mirrorInterval spaces out the DOM updates that come from training alone.
const mirrorInterval = 250 * time.Millisecond

// Browser is the host in a page. Its other half, web/bridge.js, documents what each side offers.
type Browser struct {
	canvas
	bridge  js.Value
	program Program

	fetches map[string]fetch
	chunk   []byte

	mirror, sent []byte
	mirrored     time.Time
	// These are looked up once, since a call by name allocates.
	mirrorBuffer, showMirror, drew, wantFrames js.Value
	mirrorCapacity                             int
}

// NewBrowser returns the host of the page that started this program.
func NewBrowser() *Browser {
	bridge := js.Global().Get("glassnetBridge")
	return &Browser{bridge: bridge, fetches: map[string]fetch{}, showMirror: bridge.Get("mirror"), drew: bridge.Get("drew"), wantFrames: bridge.Get("wantFrames")}
}

// Embedded reports whether the page is a figure in someone else's.
func (b *Browser) Embedded() bool { return b.bridge.Get("embedded").Bool() }

// Language returns the browser's.
func (b *Browser) Language() string { return js.Global().Get("navigator").Get("language").String() }

// Source returns the scene or link to start with, or "".
func (b *Browser) Source() string { return b.bridge.Get("source").String() }

// Attributes returns those of the element that an embed stands in.
func (b *Browser) Attributes() map[string]string {
	attributes, entries := map[string]string{}, b.bridge.Get("attributes")
	for i := range entries.Length() {
		attributes[entries.Index(i).Index(0).String()] = entries.Index(i).Index(1).String()
	}
	return attributes
}

// Address returns the address of the full playground, which links begin with.
func (b *Browser) Address() string { return b.bridge.Get("address").String() }

// PickFile asks the user for a file to open.
func (b *Browser) PickFile() { b.bridge.Call("pickFile") }

// SaveFile downloads a file.
func (b *Browser) SaveFile(name string, content []byte) {
	b.bridge.Call("saveFile", name, arrayOf(content))
	b.program.Report(words.Format("host.downloaded", name), false)
}

type fetch struct {
	into io.Writer
	done func(error)
}

// Fetch writes one of the site's files as it arrives, unzipped.
func (b *Browser) Fetch(name string, into io.Writer, done func(error)) {
	b.fetches[name] = fetch{into, done}
	b.bridge.Call("fetch", name)
}

func arrayOf(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

// rescue, when deferred, hands the work to the page on the way out of a panic.
func (b *Browser) rescue() {
	if fault := recover(); fault != nil {
		b.bridge.Call("rescue", arrayOf(b.program.Document()))
		panic(fault)
	}
}

// bytesOf copies a Uint8Array into room, or into new memory if that is too small.
func bytesOf(array js.Value, room []byte) []byte {
	room = slices.Grow(room[:0], array.Length())[:array.Length()]
	js.CopyBytesToGo(room, array)
	return room
}

// Copy puts text on the clipboard.
func (b *Browser) Copy(text string) { b.bridge.Call("copy", text) }

// Announce tells the page of an event, such as "change" or "progress".
func (b *Browser) Announce(event string) { b.bridge.Call("announce", event) }

// Run runs a program for the life of the page.
func (b *Browser) Run(program Program) error {
	b.program = program
	program.UI().NativeText = true
	api := map[string]any{}
	for name, serve := range b.calls() {
		api[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			defer b.rescue()
			result := serve(args)
			if program.Stale() {
				b.wantFrames.Invoke(true)
			}
			return result
		})
	}
	b.bridge.Call("connect", api)
	// The page reports its size in device pixels, because Ebitengine would never notice a change of ratio.
	return b.run(b, program, &ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true})
}

func (b *Browser) calls() map[string]func(args []js.Value) any {
	p := b.program
	number := func(v js.Value) float32 { return float32(v.Float()) }
	return map[string]func([]js.Value) any{
		"event": func(args []js.Value) any {
			e := args[0]
			used := p.Handle(ui.Event{
				Kind: ui.EventKind(e.Get("kind").Int()), Pointer: e.Get("pointer").Int(),
				Touch: e.Get("touch").Bool(), Secondary: e.Get("secondary").Bool(), Modifiers: ui.Modifiers(e.Get("modifiers").Int()),
				At:    paint.Point{X: number(e.Get("x")), Y: number(e.Get("y"))},
				Delta: paint.Point{Y: number(e.Get("delta"))},
				ID:    e.Get("id").String(), Text: e.Get("text").String(),
			})
			b.sendMirror()
			return used
		},
		"display": func(args []js.Value) any {
			b.display = ui.Display{
				Width: number(args[0]), Height: number(args[1]), Scale: number(args[2]),
				Dark: args[3].Bool(), Coarse: args[4].Bool(), Still: args[5].Bool(),
			}
			p.SetDisplay(b.display)
			b.mirrored = time.Time{}
			return nil
		},
		"visible": func(args []js.Value) any { p.SetVisible(args[0].Bool()); return nil },
		"work":    func([]js.Value) any { return p.Work().Seconds() * 1000 },
		"open": func(args []js.Value) any {
			p.Open(args[0].String(), bytesOf(args[1], nil))
			b.sendMirror()
			return nil
		},
		"picture": func(args []js.Value) any {
			pixels, width := bytesOf(args[0], nil), args[1].Int()
			p.OpenPicture(&image.NRGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, len(pixels)/4/width)})
			return nil
		},
		"receive": func(args []js.Value) any {
			b.chunk = bytesOf(args[1], b.chunk)
			_, err := b.fetches[args[0].String()].into.Write(b.chunk)
			return err == nil
		},
		"received": func(args []js.Value) any {
			var err error
			if failure := args[1].String(); failure != "" {
				err = errors.New(failure)
			}
			finished := b.fetches[args[0].String()]
			delete(b.fetches, args[0].String())
			finished.done(err)
			return nil
		},
		"report": func(args []js.Value) any {
			p.Report(words.Format(args[0].String(), args[1].String()), args[2].Bool())
			return nil
		},
		"call": func(args []js.Value) any {
			resolve, reject := args[2], args[3]
			p.Call(args[0].String(), args[1].String(), func(result string, err error) {
				b.sendMirror()
				if err != nil {
					reject.Invoke(err.Error())
				} else {
					resolve.Invoke(result)
				}
			})
			return nil
		},
	}
}

func (b *Browser) sendMirror() {
	b.mirrored = time.Now()
	b.mirror = b.program.UI().AppendMirror(b.mirror[:0])
	if bytes.Equal(b.mirror, b.sent) {
		return
	}
	if len(b.mirror) > b.mirrorCapacity {
		b.mirrorCapacity = 2 * len(b.mirror)
		b.mirrorBuffer = js.Global().Get("Uint8Array").New(b.mirrorCapacity)
	}
	js.CopyBytesToJS(b.mirrorBuffer, b.mirror)
	b.showMirror.Invoke(b.mirrorBuffer, len(b.mirror))
	b.mirror, b.sent = b.sent, b.mirror
}

// Update implements ebiten.Game. Input and training do not wait for frames, so nothing is left to do.
func (b *Browser) Update() error { return nil }

// Draw implements ebiten.Game.
func (b *Browser) Draw(screen *ebiten.Image) {
	defer b.rescue()
	start := time.Now()
	list := b.paint(screen, b.program)
	if list == nil {
		b.sendMirror()
		b.wantFrames.Invoke(false)
		return
	}
	b.renderer.Draw(screen, list, b.display.Scale)
	if start.Sub(b.mirrored) > mirrorInterval {
		b.sendMirror()
		// Even a frame that draws nothing is costly to present where there is no GPU.
		b.wantFrames.Invoke(b.program.Stale())
	}
	b.drew.Invoke(time.Since(start).Seconds() * 1000)
}

// Layout implements ebiten.Game.
func (b *Browser) Layout(width, height int) (int, int) { return width, height }
