package host

import (
	"unicode/utf16"

	"golang.org/x/sys/windows/registry"

	"glassnet/internal/words"
)

// frameRoom is what a window must leave free of the screen's height, for its title bar and the taskbar.
const frameRoom = 130

// systemIsDark reads the registry itself, since starting a program to do that would flash a console.
// Where there is no answer, the theme is light.
func systemIsDark() bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, `Software\Microsoft\Windows\CurrentVersion\Themes\Personalize`, registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer key.Close()
	light, _, err := key.GetIntegerValue("AppsUseLightTheme")
	return err == nil && light == 0
}

// SystemLanguage returns the user's locale, or "".
func SystemLanguage() string {
	if locale := words.Locale(); locale != "" {
		return locale
	}
	key, err := registry.OpenKey(registry.CURRENT_USER, `Control Panel\International`, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer key.Close()
	name, _, _ := key.GetStringValue("LocaleName") // It is "" where there is none.
	return name
}

// prepareClipboard has nothing to do, as Windows keeps its text in Unicode.
func prepareClipboard() {}

// isCutShort reports whether the clipboard may have held more than this text. Its library reads only so much.
func isCutShort(text string) bool {
	const mostRead = 1 << 20
	return len(utf16.Encode([]rune(text))) >= mostRead
}
