//go:build linux

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

// launch starts the app, and waits until it has drawn its Share button.
func (s *screen) launch(program string, args ...string) *exec.Cmd {
	x, y := layout("")["share"].at(0.1, 0.5)
	drawn := func() bool { return colourName(s.picture().At(int(x), int(y))) == "blue" }
	eventually(s.t, "an empty screen", func() bool { return !drawn() })
	cmd := exec.Command(program, args...)
	cmd.Dir = s.folder
	cmd.Env = append(os.Environ(), s.environment...)
	cmd.Env = append(cmd.Env, "GORACE=halt_on_error=1")
	cmd.Stderr = os.Stderr
	start(s.t, cmd)
	eventually(s.t, "the window", drawn)
	return cmd
}

// layout lays out a link's screen with no display, which tells the test where the real window's controls are.
func layout(link string) map[string]box {
	model := app.New(apptest.NewHost(), app.Start{Source: []byte(link)})
	model.SetDisplay(ui.Display{Width: screenWidth, Height: screenHeight, Scale: 1})
	model.Paint()
	boxes := map[string]box{}
	for _, node := range model.UI().Nodes() {
		r := node.Bounds
		boxes[strings.Clone(node.ID)] = box{X: float64(r.X), Y: float64(r.Y), Width: float64(r.W), Height: float64(r.H)}
	}
	return boxes
}

func pointsIn(path string) int {
	var scene struct{ Points []any }
	content, _ := os.ReadFile(path) // What is not there yet has no points.
	_ = json.Unmarshal(content, &scene)
	return len(scene.Points)
}

func TestXORInAWindowIsSavedOpenedAndSurvivesAKill(t *testing.T) {
	t.Parallel()
	s := newScreen(t)
	boxes := layout("#data=points")
	// Frames, training, dialogs and the autosave have a goroutine each. A race between them ends the program.
	program := filepath.Join(s.folder, "glassnet-desktop")
	run(t, nil, "go", "build", "-race", "-buildvcs=false", "-o", program, "./cmd/desktop")
	window := s.launch(program, "#data=points")
	clickXOR(func(id string) box { return boxes[id] }, s.click)
	learnt := func() bool { return showsXOR(s.picture(), boxes["plane"]) }
	eventually(t, "the regions' colours", learnt)

	file := filepath.Join(s.folder, "mine.glassnet.json")
	s.click(boxes["save"].centre())
	s.answer("Save File", filepath.Join(s.folder, "mine"))
	eventually(t, "a file with all the points", func() bool { return pointsIn(file) == xorPoints })
	want(t, "the saved accuracy", trainNatively(t, file, "--epochs", "0").TrainAccuracy, 1)

	check(t, window.Process.Kill())
	window = s.launch(program)
	eventually(t, "the work after a kill", learnt)

	check(t, window.Process.Kill())
	s.launch(program, "#data=curve")
	s.click(boxes["open"].centre())
	want(t, "XOR shows before it is opened", learnt(), false)
	// The dialog's place depends on how much work it lists, so its first control is reached by key.
	s.xdotool("key", "Tab", "sleep", 0.3, "key", "Return")
	s.answer("Open File", file)
	eventually(t, "the opened scene", learnt)
}
