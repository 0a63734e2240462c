//go:build !js

package host

import "github.com/hajimehoshi/ebiten/v2"

// window gives the program the whole screen while it presents.
type window struct {
	presenting bool
	full       bool
}

// follow acts only on a change, and so leaves alone a full screen that the user has asked of the system.
func (w *window) follow(presenting bool) {
	if presenting != w.presenting {
		w.presenting = presenting
		ebiten.SetFullscreen(presenting)
	}
}

// hasLeftFullScreen reports whether the window has done so since the last call.
func (w *window) hasLeftFullScreen() bool {
	wasFull := w.full
	w.full = ebiten.IsFullscreen()
	return wasFull && !w.full
}
