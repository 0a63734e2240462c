package host

import (
	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/render"
)

// canvas is the part of an Ebitengine game that both platforms share.
type canvas struct {
	renderer *render.Renderer
	display  ui.Display
	drawn    *ebiten.Image
	final    ebiten.DrawImageOptions
}

func (c *canvas) run(game ebiten.Game, program Program, options *ebiten.RunGameOptions) error {
	renderer, err := render.New(program.UI().Type)
	if err != nil {
		return err
	}
	c.renderer = renderer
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

// draw draws the program's list, as much larger as its text size asks.
func (c *canvas) draw(screen *ebiten.Image, program Program, list *paint.List) {
	c.renderer.Draw(screen, list, c.display.Scale*program.UI().Zoom)
}

// DrawFinalScreen copies pixel for pixel, where Ebitengine would blend, and blur a size that is off by one.
func (c *canvas) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, _ ebiten.GeoM) {
	screen.DrawImage(offscreen, &c.final)
}
