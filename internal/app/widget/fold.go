package widget

import (
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// Fold holds settings that are seldom needed, under a heading that opens and closes it.
type Fold struct {
	// ID is that of the heading's button, which has its words.
	ID     string
	Groups []Group
	// Released are the settings that a release showed without a press. Scripts find them while the fold is closed too.
	Released []string
}

// Group is some settings under a title, which is a key of the string table or "".
type Group struct {
	Title    string
	Settings []string
}

// Memorising is the fold with the remedies for overfitting.
var Memorising = Fold{
	ID:       "memorising",
	Groups:   []Group{{Settings: []string{"penalty", "penalty-rate", "dropout", "validation", "patience"}}},
	Released: []string{"penalty", "penalty-rate"},
}

// Layout cuts the fold off the top of area. One that `hide` names, or has emptied, is left out.
func (f *Fold) Layout(env *panel.Env, area *paint.Rect) {
	if !f.offersAny(env) {
		return
	}
	c := env.UI
	isOpen := env.Desk.Unfolded[f.ID]
	heading := *area
	if f.heading(env, area, isOpen) {
		isOpen = !isOpen
		env.Desk.Unfolded[f.ID] = isOpen
		if isOpen {
			ui.ScrollToTop(c, heading.Y)
		}
	}
	if !isOpen {
		ui.Folded(c, func() { Settings(env, &heading, f.Released...) })
		return
	}
	for _, group := range f.Groups {
		group.layout(env, area, f.ID)
	}
	area.CutTop(space.Small, 0)
}

func (f *Fold) offersAny(env *panel.Env) bool {
	for _, group := range f.Groups {
		if group.offersAny(env) {
			return !env.Hides(f.ID)
		}
	}
	return false
}

func (g Group) offersAny(env *panel.Env) bool {
	for _, name := range g.Settings {
		if !env.Hides(name) {
			return true
		}
	}
	return false
}

func (g Group) layout(env *panel.Env, area *paint.Rect, foldID string) {
	c := env.UI
	if g.Title != "" && g.offersAny(env) {
		title := env.Words.Get(g.Title)
		row := area.CutTop(space.SectionLine, space.Tiny)
		c.Heading(c.ID(foldID, ".", g.Title), title, row, ui.SmallStrong)
		row.CutLeft(c.Type.Width(title, ui.SmallStrong), space.Large)
		c.List.Box(Centered(row, row.W, space.Line), 0, c.Theme.Border)
	}
	Settings(env, area, g.Settings...)
}

// heading cuts the button off the top of area, and reports whether it was pressed.
func (f *Fold) heading(env *panel.Env, area *paint.Rect, isOpen bool) (pressed bool) {
	const (
		mouseHeight  = 26
		chevronWidth = 12
	)
	c := env.UI
	words := env.Button(f.ID)
	row := *area
	row.H = mouseHeight
	if c.Large {
		row.H = c.RowHeight()
	}
	node := ui.Node{ID: f.ID, Role: ui.RoleToggle, Label: words.Label, Help: words.Help, On: isOpen, Bounds: row}
	note := ""
	if changed := f.changed(env); changed != "" && !isOpen {
		note = env.Text.Words("fold.changed", changed)
		node.Label = env.Text.Words("field.refused", words.Label, note)
		node.Help = env.Text.Join(words.Help, "\n", note)
		node.Bounds.H += space.SmallLine
	}
	area.CutTop(node.Bounds.H, 0)
	in := c.Add(node)
	ink := c.Theme.Text
	if in.Hovered {
		ink = c.Theme.Accent
	}
	c.FocusRing(in, node.Bounds, ui.Radius)
	if note != "" {
		// The note lies close under the title, however tall the row is.
		line := paint.Rect{X: row.X, Y: row.Center().Y + space.Roomy, W: row.W, H: space.SmallLine}
		c.Caption(note, line, ui.Small, paint.Left, c.Theme.Accent)
	}
	chevron := ui.IconRight
	if isOpen {
		chevron = ui.IconChevron
	}
	c.Icon(chevron, row.CutRight(chevronWidth, 0).Center(), ink)
	c.Caption(words.Label, row, ui.Heading, paint.Left, ink)
	return in.Kind == ui.Activate
}

// changed lists the labels of the settings that are not at their defaults, or is "".
func (f *Fold) changed(env *panel.Env) string {
	separator := env.Words.Get("fold.separator")
	list := ""
	for _, group := range f.Groups {
		for _, name := range group.Settings {
			if setting := scene.Lookup(name); setting != nil && !env.Hides(name) && isChanged(env, setting) {
				list = env.Text.Join(list, separator, env.SettingLabel(setting))
			}
		}
	}
	return strings.TrimPrefix(list, separator)
}

// isChanged is false for the layers, which the network shows, and for a value that the data forces or has no use for.
func isChanged(env *panel.Env, setting *scene.Setting) bool {
	if setting.Name == "layers" || setting.Name == "output" && env.Data().Regression() {
		return false
	}
	return env.SettingText(setting, env.Settings()) != setting.Default && !env.Lab.Ignores(setting.Name)
}
