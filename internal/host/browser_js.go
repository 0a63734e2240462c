package host

import (
	"slices"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/job/crew"
	"glassnet/internal/ui"
)

// Browser is the host in a page. Its other half, web/bridge.js, documents what each side offers.
type Browser struct {
	canvas
	bridge  js.Value
	program Program
	mirror  mirror
	crew    *crew.Crew

	downloads map[string]*download
	// piece is room for a piece of a download.
	piece []byte
	// awaited has what to do with each answer that the page still owes, by its ticket.
	awaited    map[int]func(result js.Value, failure string)
	lastTicket int

	// These are looked up once, since a call by name allocates.
	drew, wantFrames js.Value
}

// NewBrowser returns the host of the page that started this program.
func NewBrowser() *Browser {
	bridge := js.Global().Get("glassnetBridge")
	return &Browser{
		bridge:     bridge,
		mirror:     mirror{show: bridge.Get("mirror")},
		crew:       newCrew(bridge),
		downloads:  map[string]*download{},
		awaited:    map[int]func(js.Value, string){},
		drew:       bridge.Get("drew"),
		wantFrames: bridge.Get("wantFrames"),
	}
}

// Embedded reports whether the page is a figure in someone else's.
func (b *Browser) Embedded() bool { return b.bridge.Get("embedded").Bool() }

// Language returns the browser's.
func (b *Browser) Language() string { return js.Global().Get("navigator").Get("language").String() }

// Source returns the scene or link to start with, or "".
func (b *Browser) Source() string { return b.bridge.Get("source").String() }

// WorkID returns that of the stored work which this entry of the browser's history leads to, or "".
func (b *Browser) WorkID() string { return b.bridge.Get("workID").String() }

// SetPlace makes the present entry of the history lead to stored work. Unless keepLink, the address loses its link.
func (b *Browser) SetPlace(workID string, keepLink bool) { b.bridge.Call("setPlace", workID, keepLink) }

// AddPlace adds an entry to the history.
func (b *Browser) AddPlace() { b.bridge.Call("addPlace") }

// Attributes returns those of the element that an embed stands in.
func (b *Browser) Attributes() map[string]string {
	attributes := map[string]string{}
	pairs := b.bridge.Get("attributes")
	for i := range pairs.Length() {
		pair := pairs.Index(i)
		attributes[pair.Index(0).String()] = pair.Index(1).String()
	}
	return attributes
}

// Address returns the address of the full playground, which links begin with.
func (b *Browser) Address() string { return b.bridge.Get("address").String() }

// Announce tells the page of an event, such as "change" or "progress".
func (b *Browser) Announce(event string) { b.bridge.Call("announce", event) }

// Run runs a program for the life of the page.
func (b *Browser) Run(program Program) error {
	b.program = program
	program.UI().NativeText = true
	b.bridge.Call("connect", b.calls())
	// The page reports its size in device pixels, because Ebitengine would never notice a change of ratio.
	return b.run(b, program, &ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true})
}

// rescue, when deferred, hands the work to the page on the way out of a panic.
func (b *Browser) rescue() {
	if fault := recover(); fault != nil {
		b.bridge.Call("rescue", arrayOf(b.program.Document()))
		panic(fault)
	}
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
	b.draw(screen, b.program, list)
	if b.mirror.isDue(start) {
		b.sendMirror()
		// Even a frame that draws nothing is costly to present where there is no GPU.
		b.wantFrames.Invoke(b.program.Stale())
	}
	if b.program.Ready() {
		b.drew.Invoke(milliseconds(time.Since(start)))
	}
}

// Layout implements ebiten.Game.
func (b *Browser) Layout(width, height int) (int, int) { return width, height }

func (b *Browser) sendMirror() { b.mirror.send(b.program.UI()) }

func (b *Browser) setDisplay(display ui.Display) {
	b.display = display
	b.program.SetDisplay(display)
	b.mirror.makeDue()
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func newArray(length int) js.Value { return js.Global().Get("Uint8Array").New(length) }

func arrayOf(content []byte) js.Value {
	array := newArray(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

// bytesOf copies a Uint8Array into room, or into new memory if that is too small.
func bytesOf(array js.Value, room []byte) []byte {
	length := array.Length()
	room = slices.Grow(room[:0], length)[:length]
	js.CopyBytesToGo(room, array)
	return room
}
