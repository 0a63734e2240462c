//go:build unix

package host

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"glassnet/internal/words"
)

// frameRoom is what a window must leave free of the screen's height. Here the window manager sees to that.
const frameRoom = 0

// systemIsDark asks the system's own settings program. Where it gives no answer, the theme is light.
func systemIsDark() bool {
	if runtime.GOOS == "darwin" {
		return strings.Contains(askSystem("defaults", "read", "-g", "AppleInterfaceStyle"), "Dark")
	}
	return strings.Contains(askSystem("gsettings", "get", "org.gnome.desktop.interface", "color-scheme"), "dark")
}

// SystemLanguage returns the user's locale, or "".
func SystemLanguage() string {
	locale := words.Locale()
	if locale == "" && runtime.GOOS == "darwin" {
		return askSystem("defaults", "read", "-g", "AppleLocale")
	}
	return locale
}

func askSystem(command ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	answer, _ := exec.CommandContext(ctx, command[0], command[1:]...).Output()
	return string(answer)
}

// prepareClipboard comes after SystemLanguage. A Mac's pbcopy and pbpaste take their encoding from the locale,
// and an app that is started from the Finder has none.
func prepareClipboard() {
	if runtime.GOOS == "darwin" {
		_ = os.Setenv("LC_ALL", "en_US.UTF-8") // Only a malformed name fails.
	}
}

// isCutShort reports whether the clipboard held more than this text. Here it gives all that it has.
func isCutShort(string) bool { return false }
