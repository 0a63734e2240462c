package paint

var lightSwapped, darkSwapped = swapped(Light), swapped(Dark)

func swapped(t Theme) Theme {
	t.Classes[0], t.Classes[1] = t.Classes[1], t.Classes[0]
	return t
}

// ThemeFor returns the light or the dark theme, in which the first two classes may have exchanged their colours.
func ThemeFor(dark, swapColours bool) *Theme {
	switch {
	case dark && swapColours:
		return &darkSwapped
	case dark:
		return &Dark
	case swapColours:
		return &lightSwapped
	}
	return &Light
}
