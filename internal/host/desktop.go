//go:build !js

package host

import (
	"bytes"
	"image"
	"image/png"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/assets"
	"glassnet/internal/job/crew"
	"glassnet/internal/paint"
	"glassnet/internal/store"
	"glassnet/internal/systemfont"
	"glassnet/internal/ui"
)

// A window's sizes, in logical pixels.
const (
	windowWidth, windowHeight = 1280, 800
	leastWidth, leastHeight   = 360, 480
	unlimited                 = -1
)

// Desktop is the host in a window. Training runs on a goroutine of its own, in slices between frames.
type Desktop struct {
	canvas
	address string
	dark    bool
	input   input
	window  window
	crew    *crew.Crew
	// autosave and formerAutosave are nil until Store is called.
	autosave, formerAutosave *store.Folder

	lock    sync.Mutex // guards program and quietFrames
	program Program
	nudges  chan struct{}
	running chan struct{} // closed once there is a program
	// quietFrames counts frames since anything happened.
	quietFrames int
	dialogOpen  atomic.Bool
}

// NewDesktop returns a host whose links begin with address.
func NewDesktop(address string) *Desktop {
	d := &Desktop{address: address, dark: systemIsDark(), nudges: make(chan struct{}, 1), running: make(chan struct{})}
	prepareClipboard()
	d.crew = crew.Goroutines(runtime.GOMAXPROCS(0), d.nudge)
	return d
}

// Crew returns a goroutine for each core.
func (d *Desktop) Crew() *crew.Crew { return d.crew }

// Address returns the address of the site that links lead to.
func (d *Desktop) Address() string { return d.address }

// Fallback returns the face for the characters that Inter lacks, which turns to the computer's own fonts.
func (d *Desktop) Fallback() paint.Face {
	return systemfont.New(func(warning error) {
		// The program is locked while it is drawn.
		go d.answer(func() { d.program.Report(warning, false) })
	})
}

// Announce does nothing, as no page is listening.
func (d *Desktop) Announce(string) {}

// SetPlace does nothing, as a window has no history.
func (d *Desktop) SetPlace(string, bool) {}

// AddPlace does nothing either.
func (d *Desktop) AddPlace() {}

// Run opens the window and runs a program until it is closed.
func (d *Desktop) Run(program Program) error {
	d.program = program
	ebiten.SetWindowTitle(program.Language().Get("app.name"))
	icon, err := png.Decode(bytes.NewReader(assets.Icon))
	if err != nil {
		return err
	}
	ebiten.SetWindowIcon([]image.Image{icon})
	width, height := ebiten.Monitor().Size()
	ebiten.SetWindowSize(min(width, windowWidth), min(height-frameRoom, windowHeight))
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, unlimited, unlimited)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	close(d.running)
	go d.work()
	defer d.close()
	return d.run(d, program, &ebiten.RunGameOptions{X11ClassName: "Glassnet", X11InstanceName: "glassnet"})
}

// with calls f with the program locked, and then sees to the work and the frame that it may need.
func (d *Desktop) with(f func()) {
	d.lock.Lock()
	defer d.lock.Unlock()
	f()
	d.nudge()
}

// nudge makes the program's next slice of work due now. Any goroutine may call it.
func (d *Desktop) nudge() {
	select {
	case d.nudges <- struct{}{}:
	default:
	}
}

// answer is with for what may finish before there is a program.
func (d *Desktop) answer(f func()) {
	<-d.running
	d.with(f)
}

// work gives the program its slices, for the life of the process.
func (d *Desktop) work() {
	timer := time.NewTimer(0)
	for {
		d.lock.Lock()
		wait := d.program.Work()
		if d.program.Stale() && d.quietFrames >= framesBeforeIdling {
			ebiten.ScheduleFrame() //nolint:staticcheck // See idle.
		}
		d.lock.Unlock()
		timer.Stop()
		if wait >= 0 {
			timer.Reset(wait)
		}
		select {
		case <-timer.C:
		case <-d.nudges:
		}
	}
}

const framesBeforeIdling = 30

// idle makes Ebitengine wait for events instead of polling. The calls are deprecated, but nothing else does that.
//
//nolint:staticcheck
func idle(on bool) {
	mode := ebiten.FPSModeVsyncOn
	if on {
		mode = ebiten.FPSModeVsyncOffMinimum
	}
	if ebiten.FPSMode() != mode {
		ebiten.SetFPSMode(mode)
	}
}

// Update implements ebiten.Game.
func (d *Desktop) Update() error {
	events := d.input.poll(d.display.Scale)
	if d.window.hasLeftFullScreen() {
		events = append(events, ui.Event{Kind: ui.Windowed})
	}
	visible := !ebiten.IsWindowMinimized()
	var cursor ui.Cursor
	var quiet, presenting bool
	d.with(func() {
		d.program.SetDisplay(d.display)
		d.program.SetVisible(visible)
		for _, e := range events {
			if used := d.program.Handle(e); !used && isPaste(e) {
				go d.paste()
			}
		}
		d.quietFrames++
		if d.program.Stale() || d.input.holding() {
			d.quietFrames = 0
		}
		cursor = d.program.UI().Cursor()
		presenting = d.program.UI().Presenting
		quiet = d.quietFrames >= framesBeforeIdling
	})
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		d.openDropped(dropped)
	}
	d.window.follow(presenting)
	ebiten.SetCursorShape(cursors[cursor])
	idle(quiet)
	return nil
}

func isPaste(e ui.Event) bool {
	return e.Kind == ui.Key && e.Text == "v" && e.Modifiers&ui.Control != 0
}

var cursors = map[ui.Cursor]ebiten.CursorShapeType{
	ui.CursorPointer:   ebiten.CursorShapePointer,
	ui.CursorText:      ebiten.CursorShapeText,
	ui.CursorCrosshair: ebiten.CursorShapeCrosshair,
	ui.CursorMove:      ebiten.CursorShapeMove,
	ui.CursorUpDown:    ebiten.CursorShapeNSResize,
	ui.CursorSideways:  ebiten.CursorShapeEWResize,
}

// Draw implements ebiten.Game.
func (d *Desktop) Draw(screen *ebiten.Image) {
	d.with(func() {
		if list := d.paint(screen, d.program); list != nil {
			d.draw(screen, d.program, list)
		}
	})
}

// Layout implements ebiten.Game, which prefers LayoutF.
func (d *Desktop) Layout(width, height int) (int, int) { return width, height }

// LayoutF implements ebiten.LayoutFer.
func (d *Desktop) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	d.display = ui.Display{Width: float32(width), Height: float32(height), Scale: float32(scale), Dark: d.dark}
	return width * scale, height * scale
}
