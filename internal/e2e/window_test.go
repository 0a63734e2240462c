//go:build linux

package e2e

import (
	"path/filepath"
	"testing"
)

func TestAWindowPresentsAndItsFileDialogEndsWithIt(t *testing.T) {
	t.Parallel()
	s := newScreen(t)
	boxes := layout("#autoplay=false")
	program := filepath.Join(s.folder, "glassnet-desktop")
	run(t, nil, "go", "build", "-buildvcs=false", "-o", program, "./cmd/desktop")
	window := s.launch(program, "#autoplay=false")
	x, y := boxes["share"].at(0.1, 0.5)
	hasHeader := func() bool { return colourName(s.picture().At(int(x), int(y))) == "blue" }
	isBlank := func() bool {
		red, green, blue, _ := s.picture().At(screenWidth/2, screenHeight/2).RGBA()
		return red+green+blue == 0
	}

	s.click(boxes["present"].centre())
	eventually(t, "the header to go", func() bool { return !hasHeader() })
	s.xdotool("key", "b")
	eventually(t, "a blank screen", isBlank)
	s.xdotool("key", "Next")
	eventually(t, "the picture after Page Down", func() bool { return !isBlank() })
	s.xdotool("key", "Escape")
	eventually(t, "the header after Escape", hasHeader)

	s.click(boxes["save"].centre())
	eventually(t, "the dialog", func() bool { return len(s.windows("Save File")) > 0 })
	check(t, window.Process.Kill())
	eventually(t, "the dialog to end", func() bool { return len(s.windows("Save File")) == 0 })
}
