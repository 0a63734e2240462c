//go:build linux

package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const screenWidth, screenHeight = 1280, 800

// screen is an X server of the test's own, with a home folder for what runs on it.
type screen struct {
	t           *testing.T
	folder      string
	environment []string
}

// start starts a command, and ends it and its children with the test.
func start(t *testing.T, cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // It may have ended already.
		_ = cmd.Wait()
	})
}

func newScreen(t *testing.T) *screen {
	folder := t.TempDir()
	size := fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder, "-screen", "0", size)
	output, err := server.StdoutPipe()
	check(t, err)
	start(t, server)
	display, err := bufio.NewReader(output).ReadString('\n')
	check(t, err)
	environment := []string{
		"DISPLAY=:" + strings.TrimSpace(display),
		"HOME=" + folder,
		"XDG_CONFIG_HOME=" + folder,
		"LC_ALL=C.UTF-8",
		"NO_AT_BRIDGE=1",
		"GSETTINGS_BACKEND=memory",
	}
	return &screen{t: t, folder: folder, environment: environment}
}

// picture reads the server's frame buffer, which is a file in the XWD format.
func (s *screen) picture() image.Image {
	const colourCountOffset, bytesPerColour = 76, 12
	content, err := os.ReadFile(filepath.Join(s.folder, "Xvfb_screen0"))
	check(s.t, err)
	headerSize := binary.BigEndian.Uint32(content)
	colours := binary.BigEndian.Uint32(content[colourCountOffset:])
	return frameBuffer(content[headerSize+bytesPerColour*colours:])
}

// frameBuffer is an image of the screen's size, with four bytes a pixel: blue, green, red and one unused.
type frameBuffer []byte

func (frameBuffer) ColorModel() color.Model { return color.RGBAModel }
func (frameBuffer) Bounds() image.Rectangle { return image.Rect(0, 0, screenWidth, screenHeight) }

func (f frameBuffer) At(x, y int) color.Color {
	pixel := f[4*(y*screenWidth+x):]
	return color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 255}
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

// windows returns the ids of those with this title.
func (s *screen) windows(title string) []string {
	found, _ := execute(s.environment, "xdotool", "search", "--onlyvisible", "--name", title) // It fails where there is none.
	return strings.Fields(found)
}

// answer types a path into the file dialog with this title.
func (s *screen) answer(title, path string) {
	isOpen := func() bool { return len(s.windows(title)) > 0 }
	eventually(s.t, title, isOpen)
	s.xdotool("windowfocus", "--sync", s.windows(title)[0], "sleep", 1, "key", "ctrl+l", "ctrl+a", "type", path)
	eventually(s.t, "the dialog to close", func() bool {
		s.xdotool("sleep", 0.5, "key", "Return", "sleep", 1)
		return !isOpen()
	})
}
