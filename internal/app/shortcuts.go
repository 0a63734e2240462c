package app

import (
	"glassnet/internal/lab"
	"glassnet/internal/ui"
)

// shortcuts acts on a key that no control has used.
func (s *screen) shortcuts() {
	env := s.env
	key := env.Shortcut()
	if key.Is("Escape") && env.Desk.Message.Text(env.Words) != "" {
		env.Desk.Message.Dismiss()
		env.UI.Use()
		return
	}
	id := controlOf(key)
	inHeader := id == "save" || id == "open" || id == "help"
	// A lesson's step without a transport would have no way to pause.
	lacksTransport := env.Player != nil && !env.Shows("controls") && (id == "play" || id == "step" || id == "reset")
	hasNoScene := env.Work.Homework().Marking() && !inHeader
	if id == "" || hasNoScene || env.Hides(id) || inHeader && !env.Can.Navigate || lacksTransport {
		return
	}
	env.UI.Use()
	switch id {
	case "play":
		env.TogglePlay()
	case "step":
		env.Apply(lab.Step{})
	case "reset":
		env.Reset()
	case "undo":
		env.Apply(lab.Undo{})
	case "redo":
		env.Apply(lab.Redo{})
	default:
		s.press(id)
	}
}

// controlOf returns the id of the control that a key stands for, or "".
func controlOf(key ui.Event) string {
	if key.Kind == ui.Key && key.Modifiers&ui.Control != 0 {
		switch {
		case key.Text == "y" || key.Text == "z" && key.Modifiers&ui.Shift != 0:
			return "redo"
		case key.Text == "z":
			return "undo"
		case key.Text == "s":
			return "save"
		case key.Text == "o":
			return "open"
		}
	}
	switch {
	case key.Is("p") || key.Is(" "):
		return "play"
	case key.Is("s"):
		return "step"
	case key.Is("r"):
		return "reset"
	case key.Is("?"):
		return "help"
	}
	return ""
}
