package panel

import (
	"slices"

	"glassnet/internal/app/desk"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Env is all that a panel can see.
type Env struct {
	UI *ui.Context
	// Text makes the texts of a pass without allocating.
	Text    *paint.Scratch
	Words   words.Language
	Display ui.Display
	Can     Abilities

	Host  desk.Host
	Desk  *desk.Desk
	Frame Frame

	// Work, Lab and Player stay the same for the life of a panel. Player is nil outside a lesson's step.
	Work   *workspace.Workspace
	Lab    *lab.Lab
	Player *lesson.Player

	// Presented are the values of `show` that a presenter has chosen. Unless it is empty, it wins over the scene's.
	Presented []string

	// Highlights are those of the pass before, for reading. Highlight are those of this one, for writing.
	Highlights Highlights
	Highlight  Highlights

	model      figure.Model
	gesture    *gesture // nil between gestures
	leave      func()
	discarded  bool // this pass has thrown weights away
	options    map[*scene.Setting][]ui.Option
	inputNames []string
	buffer     []byte
}

// Run returns the network in training.
func (e *Env) Run() *run.Run { return e.Lab.Run() }

// Data returns the points.
func (e *Env) Data() *data.Set { return e.Lab.Data() }

// Settings returns the present settings, with the view's.
func (e *Env) Settings() *scene.Settings { return e.Lab.Settings() }

// Model returns the run as figures take it.
func (e *Env) Model() *figure.Model {
	e.model.Follow(e.Run(), e.Settings(), e.Lab.Revisions().Weights, e.Lab.Playing())
	return &e.model
}

// Sizes returns the number of inputs, then the width of each layer.
func (e *Env) Sizes() []int { return e.Run().Network().Config().Sizes }

// Pen returns what figures draw on the screen with.
func (e *Env) Pen() figure.Pen {
	return figure.Pen{List: &e.UI.List, Type: e.UI.Type, Theme: e.UI.Theme, Scratch: e.Text}
}

// Painting reports whether the pass's drawing will be shown, and so is worth its cost.
func (e *Env) Painting() bool { return !e.UI.List.Mute }

// WantFrame asks for another frame where a picture is unfinished.
func (e *Env) WantFrame(unfinished bool) {
	if unfinished {
		e.UI.Animating = true
	}
}

// Hides reports whether the setting `hide` names a control.
func (e *Env) Hides(id string) bool { return e.Lab.View().Hides(id) }

// Shows reports whether a value of the setting `show` is in force.
func (e *Env) Shows(name string) bool {
	view := e.Lab.View()
	switch {
	case len(e.Presented) > 0:
		return slices.Contains(e.Presented, name)
	case len(view.Show) > 0:
		return view.Shows(name) || name == "plane" && view.Shows("pad")
	case e.Can.ShowAll:
		return true
	}
	return name == "plane" || name == "tools" || name == "controls"
}

// Offers reports whether a control may be used. A lesson's step offers only those that it names.
func (e *Env) Offers(id string) bool {
	return !e.Hides(id) && (e.Player == nil || slices.Contains(e.Player.Controls, id))
}

// NeedsImages reports whether the screen has a use for images to learn. A pad alone has none.
func (e *Env) NeedsImages() bool {
	return e.Shows("controls") || e.Shows("confusion") || e.Shows("loss") || e.Shows("neurons") || e.Shows("runs")
}

// Figure returns the lesson's figure that stands for the plane, or "".
func (e *Env) Figure() lesson.Figure {
	if e.Player == nil {
		return ""
	}
	return e.Player.Shown()
}

// Shortcut returns the pass's key, if no control has used it and no dialog is open.
func (e *Env) Shortcut() ui.Event {
	if e.Frame.HasDialog() {
		return ui.Event{}
	}
	return e.UI.Shortcut()
}

// Button returns a button whose words are the string table's "button.ID" and, if it has one, "button.ID.help".
func (e *Env) Button(id string) ui.Button {
	b := ui.Button{ID: id, Label: e.Words.Get(e.Text.Join("button.", id))}
	if help := e.Text.Join("button.", id, ".help"); e.Words.Has(help) {
		b.Help = e.Words.Get(help)
	}
	return b
}

// StyledButton is [Env.Button] in a style.
func (e *Env) StyledButton(id string, style ui.Style) ui.Button {
	return e.IconButton(id, ui.NoIcon, style)
}

// IconButton is [Env.Button] with an icon in place of its label.
func (e *Env) IconButton(id string, icon ui.Icon, style ui.Style) ui.Button {
	b := e.Button(id)
	b.Icon = icon
	b.Style = style
	return b
}

// Toggle is [Env.Button] for one of a set, of which the one that is on is chosen.
func (e *Env) Toggle(id string, on bool) ui.Button {
	b := e.Button(id)
	b.Toggle = true
	b.On = on
	return b
}

// Unhidden drops the buttons that `hide` names, in place.
func (e *Env) Unhidden(buttons []ui.Button) []ui.Button {
	kept := buttons[:0]
	for _, b := range buttons {
		if !e.Hides(b.ID) {
			kept = append(kept, b)
		}
	}
	return kept
}
