//go:build !js

package host

import (
	"context"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"glassnet/internal/words"
)

// systemIsDark asks the system's own settings program. Where it gives no answer, the theme is light.
func systemIsDark() bool {
	switch runtime.GOOS {
	case "darwin":
		return strings.Contains(askSystem("defaults", "read", "-g", "AppleInterfaceStyle"), "Dark")
	case "windows":
		const themes = `HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize`
		return strings.Contains(askSystem("reg", "query", themes, "/v", "AppsUseLightTheme"), "0x0")
	default:
		return strings.Contains(askSystem("gsettings", "get", "org.gnome.desktop.interface", "color-scheme"), "dark")
	}
}

// SystemLanguage returns the user's locale, or "".
func SystemLanguage() string {
	switch locale := words.Locale(); {
	case locale == "" && runtime.GOOS == "darwin":
		return askSystem("defaults", "read", "-g", "AppleLocale")
	case locale == "" && runtime.GOOS == "windows":
		_, name, _ := strings.Cut(askSystem("reg", "query", `HKCU\Control Panel\International`, "/v", "LocaleName"), "REG_SZ")
		return strings.TrimSpace(name)
	default:
		return locale
	}
}

func askSystem(command ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	answer, _ := exec.CommandContext(ctx, command[0], command[1:]...).Output()
	return string(answer)
}
