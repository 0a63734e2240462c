//go:build linux

package e2e

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"glassnet/assets"
	"glassnet/internal/app"
	"glassnet/internal/autosave"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const screenWidth, screenHeight = 1280, 800

// screen is an X server of the test's own, with a home folder for what runs on it.
type screen struct {
	t           *testing.T
	folder      string
	environment []string
}

func start(t *testing.T, cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // With any dialog. It may have ended already.
		_ = cmd.Wait()
	})
}

func newScreen(t *testing.T) *screen {
	folder := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder, "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	output, err := server.StdoutPipe()
	check(t, err)
	start(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	check(t, err)
	return &screen{t, folder, []string{
		"DISPLAY=:" + strings.TrimSpace(number), "HOME=" + folder, "XDG_CONFIG_HOME=" + folder, "LC_ALL=C.UTF-8", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
	}}
}

// launch starts the app, and waits until it has drawn its Share button.
func (s *screen) launch(program string, args ...string) *exec.Cmd {
	eventually(s.t, "an empty screen", func() bool { return !s.drawn() })
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = s.folder, append(os.Environ(), s.environment...), os.Stderr
	start(s.t, cmd)
	eventually(s.t, "the window", s.drawn)
	return cmd
}

func (s *screen) drawn() bool {
	x, y := layout(s.t, "")["share"].at(0.1, 0.5)
	red, _, blue, _ := s.picture().At(int(x), int(y)).RGBA()
	return blue > 2*red
}

// picture reads the server's frame buffer, which is a file in the XWD format.
func (s *screen) picture() image.Image {
	content, err := os.ReadFile(filepath.Join(s.folder, "Xvfb_screen0"))
	check(s.t, err)
	header, colours := binary.BigEndian.Uint32(content), binary.BigEndian.Uint32(content[76:])
	pixels, picture := content[header+12*colours:], image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))
	for i := range screenWidth * screenHeight {
		picture.SetRGBA(i%screenWidth, i/screenWidth, color.RGBA{pixels[4*i+2], pixels[4*i+1], pixels[4*i], 255})
	}
	return picture
}

func (s *screen) xdotool(args ...any) {
	s.t.Helper()
	command := []string{"xdotool"}
	for _, arg := range args {
		command = append(command, fmt.Sprint(arg))
	}
	run(s.t, s.environment, command...)
}

func (s *screen) click(x, y float64) {
	s.xdotool("mousemove", int(x), int(y), "sleep", 0.15, "click", 1, "sleep", 0.25)
}

func (s *screen) clickXOR(boxes func() map[string]box) {
	for cluster := range 4 {
		s.click(boxes()[fmt.Sprint("class-", cluster/2)].at(0.5, 0.5))
		for _, place := range xorClicks(cluster) {
			s.click(boxes()["plane"].at(place[0], place[1]))
		}
	}
}

// answer types a path into the file dialog with this title.
func (s *screen) answer(title, path string) {
	var window string
	isOpen := func() bool {
		window, _ = execute(s.environment, "xdotool", "search", "--onlyvisible", "--name", title) // It fails where there is none.
		return window != ""
	}
	eventually(s.t, title, isOpen)
	s.xdotool("windowfocus", "--sync", strings.Fields(window)[0], "sleep", 1, "key", "ctrl+l", "ctrl+a", "type", path)
	eventually(s.t, "the dialog to close", func() bool {
		time.Sleep(500 * time.Millisecond)
		s.xdotool("key", "Return", "sleep", 1)
		return !isOpen()
	})
}

// blankHost lets the app lay out a screen, which tells the test where the real window's controls are.
type blankHost struct{ app.Host }

func (blankHost) Fallback() paint.Face     { return paint.NewOutlineFace(assets.FontChinese) }
func (blankHost) Keeper() *autosave.Keeper { return nil }

func layout(t *testing.T, source string, presses ...string) map[string]box {
	t.Helper()
	model, boxes := app.New(blankHost{}, app.Start{Source: []byte(source)}), map[string]box{}
	model.SetDisplay(ui.Display{Width: screenWidth, Height: screenHeight, Scale: 1})
	model.Paint()
	for _, id := range presses {
		model.Handle(ui.Event{Kind: ui.Activate, ID: id})
		model.Paint()
	}
	for _, n := range model.UI().Nodes() {
		boxes[strings.Clone(n.ID)] = box{float64(n.Bounds.X), float64(n.Bounds.Y), float64(n.Bounds.W), float64(n.Bounds.H)}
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
	s, boxes, program := newScreen(t), layout(t, "#data=points"), filepath.Join(built, "desktop")
	window := s.launch(program, "#data=points")
	s.clickXOR(func() map[string]box { return boxes })
	learnt := func() bool { return clusterColours(s.picture(), boxes["plane"]) == xorColours }
	eventually(t, "the regions' colours", learnt)

	file := filepath.Join(s.folder, "mine.glassnet.json")
	s.click(boxes["save"].at(0.5, 0.5))
	s.answer("Save File", filepath.Join(s.folder, "mine"))
	eventually(t, "a file with all the points", func() bool { return pointsIn(file) == 16 })
	want(t, "the saved accuracy", trainNatively(t, file, "--epochs", "0").TrainAccuracy, 1)

	check(t, window.Process.Kill())
	window = s.launch(program)
	eventually(t, "the work after a kill", learnt)

	check(t, window.Process.Kill())
	s.launch(program, "#data=curve")
	s.click(boxes["open"].at(0.5, 0.5))
	want(t, "XOR shows before it is opened", learnt(), false)
	// The dialog lists the one piece of recent work below its buttons, so the first control is reached by key.
	s.xdotool("key", "Tab", "sleep", 0.3, "key", "Return")
	s.answer("Open File", file)
	eventually(t, "the opened scene", learnt)
}
