// Package host joins a program to its platform: frames, input, files, clipboard and storage, and in the
// browser the DOM mirror and the page API. The platform is chosen by file name.
package host

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/render"
)

// Program is what a host runs. A host never calls it from two goroutines at once.
type Program interface {
	// UI returns the widgets' state, for the cursor and the semantics tree.
	UI() *ui.Context
	SetDisplay(ui.Display)
	// SetVisible stops and resumes frames and training.
	SetVisible(bool)
	// Handle reports whether the event was used.
	Handle(ui.Event) bool
	// Work does a slice of what goes on between frames, and returns how long it can wait for the next.
	// A negative wait lasts until something else happens.
	Work() time.Duration
	// Stale reports whether the screen needs painting.
	Stale() bool
	Paint() *paint.List
	// Open opens a file's content, or a link.
	Open(name string, content []byte)
	OpenPicture(image.Image)
	// Report tells the user the outcome of something that the host did.
	Report(text string, failed bool)
	// Call serves the page API. The argument and the result are JSON.
	Call(name, argument string, reply func(result string, err error))
	// Document returns the work as a file.
	Document() []byte
	// Flush autosaves now.
	Flush()
}

// canvas is the part of an Ebitengine game that both platforms share.
type canvas struct {
	renderer *render.Renderer
	display  ui.Display
	drawn    *ebiten.Image
	final    ebiten.DrawImageOptions
}

func (c *canvas) run(game ebiten.Game, program Program, options *ebiten.RunGameOptions) (err error) {
	if c.renderer, err = render.New(program.UI().Type); err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	c.final.Blend = ebiten.BlendCopy
	return ebiten.RunGameWithOptions(game, options)
}

// paint returns the list to draw, or nil where the screen is right as it is.
func (c *canvas) paint(screen *ebiten.Image, program Program) *paint.List {
	// Ebitengine makes a new, empty screen when the size changes.
	if screen == c.drawn && !program.Stale() {
		return nil
	}
	c.drawn = screen
	return program.Paint()
}

// DrawFinalScreen copies pixel for pixel, where Ebitengine would blend, and blur a size that is off by one.
func (c *canvas) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, _ ebiten.GeoM) {
	screen.DrawImage(offscreen, &c.final)
}
