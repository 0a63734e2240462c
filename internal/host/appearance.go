//go:build !js

package host

import (
	"bytes"
	"context"
	"os/exec"
	"runtime"
	"time"
)

// systemIsDark asks the system's own settings program. Where it gives no answer, the theme is light.
func systemIsDark() bool {
	command, dark := []string{"gsettings", "get", "org.gnome.desktop.interface", "color-scheme"}, "dark"
	switch runtime.GOOS {
	case "darwin":
		command, dark = []string{"defaults", "read", "-g", "AppleInterfaceStyle"}, "Dark"
	case "windows":
		command = []string{"reg", "query", `HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize`, "/v", "AppsUseLightTheme"}
		dark = "0x0"
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	answer, _ := exec.CommandContext(ctx, command[0], command[1:]...).Output()
	return bytes.Contains(answer, []byte(dark))
}
