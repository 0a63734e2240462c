// Package widget has the controls that several panels use: those of the settings, number fields, the network's
// diagram and the confusion matrix. Each panel has its own copy of any that remembers something.
package widget

import (
	"strconv"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// stops are the values that a setting's slider offers. Any other can be typed. A number without stops gets a field.
var stops = map[string][]float32{
	"noise":        {0, 1, 2, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100},
	"test":         {0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90},
	"samples":      {2, 5, 10, 20, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10000, 20000},
	"rate":         {0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 3, 10, 30, 100},
	"batch":        {1, 2, 3, 4, 5, 8, 10, 16, 20, 32, 50, 64, 100, 128, 256, 500, 1000, 20000},
	"train-images": {0, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 60000},
	"decay-epochs": {0, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000},
	"penalty-rate": {0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10},
	"dropout":      {0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90},
	"validation":   {0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50},
	"patience":     {0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 500},
	"text-size":    {80, 90, 100, 110, 125, 150, 175, 200, 225, 250},
	"stop-epoch":   {0, 1, 2, 3, 5, 10, 20, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10000},
}

// Settings cuts the controls of settings, or of `preset`, off the top of area.
// It leaves out those that are hidden, and those that the pass has laid out already.
func Settings(env *panel.Env, area *paint.Rect, names ...string) {
	for _, name := range names {
		setting := scene.Lookup(name)
		if name == scene.Preset.Name {
			setting = scene.Preset
		}
		if !env.Hides(name) && !env.UI.Has(name) {
			control(env, setting, area)
		}
	}
}

func suitsData(env *panel.Env, setting *scene.Setting) bool {
	switch setting.Name {
	case "features":
		return env.Run().Setup().UsesFeatures()
	case "noise":
		return env.Data().Table == nil
	}
	return true
}

// lacksGenerator reports whether a setting is disabled because it shapes generated points, and these are not generated.
func lacksGenerator(env *panel.Env, setting *scene.Setting) bool {
	return (setting.Name == "samples" || setting.Name == "noise") && env.Lab.Ignores(setting.Name)
}

// control chooses a setting's widget by its kind.
func control(env *panel.Env, setting *scene.Setting, area *paint.Rect) {
	switch {
	case setting.Kind == scene.KindSpeed:
		speedSlider(env, setting, area)
		return
	case !suitsData(env, setting):
		return
	case setting.Kind == scene.KindBool:
		checkbox(env, setting, area)
	case stops[setting.Name] != nil:
		numberSlider(env, setting, area)
	default:
		labelled(env, setting, area)
	}
	c := env.UI
	switch {
	case lacksGenerator(env, setting):
		area.Y -= space.Tiny
		c.Paragraph(c.ID(setting.Name, "-reason"), env.Words.Get("settings.not-generated"), area, space.Medium, ui.Small, c.Theme.Muted)
	case c.Large && env.Player == nil:
		// A finger cannot hover for a tooltip. A lesson has little room, and says itself what a setting does.
		area.Y -= space.Tiny
		c.Paragraph("", env.SettingHelp(setting), area, space.Roomy, ui.Small, c.Theme.Muted)
	}
}

func checkbox(env *panel.Env, setting *scene.Setting, area *paint.Rect) {
	on := setting.Number(env.Settings()) != 0
	r := area.CutTop(SnugHeight(env), space.Tiny)
	var ask paint.Rect
	if leadsToLesson(env, setting) {
		ask = r.CutRight(r.H, 0)
	}
	if env.UI.Checkbox(setting.Name, env.SettingLabel(setting), env.SettingHelp(setting), on, r) {
		env.Set(setting.Name, strconv.FormatBool(!on))
	}
	if !ask.Empty() {
		askButton(env, setting, ask, true)
	}
}

func labelled(env *panel.Env, setting *scene.Setting, area *paint.Rect) {
	c := env.UI
	caption, r := LabelledRow(env, area)
	settingName(env, setting, caption)
	switch setting.Kind {
	case scene.KindChoice:
		Choice(env, setting, r)
	case scene.KindChoices:
		choices(env, setting, r)
	default:
		field := ui.Field{
			ID:    setting.Name,
			Label: env.SettingLabel(setting),
			Help:  env.SettingHelp(setting),
			Value: env.SettingText(setting, env.Settings()),
		}
		if setting.Kind == scene.KindWidths && field.Value == "" {
			field.Shown = env.Words.Get("widths.prompt")
		}
		if text, typed := c.Field(field, r); typed {
			setTyped(env, setting, text)
		}
	}
}

// setTyped takes the text of a setting's field. A refusal names the setting as the field's label does.
func setTyped(env *panel.Env, setting *scene.Setting, text string) {
	if err := setting.Check(env.SettingLabel(setting), text); err != nil {
		env.Desk.Message.Refuse(err)
		return
	}
	env.Set(setting.Name, text)
}

// Choice is the list of a setting's choices, without a label.
func Choice(env *panel.Env, setting *scene.Setting, r paint.Rect) {
	list := ui.Select{
		ID:      setting.Name,
		Label:   env.SettingLabel(setting),
		Help:    env.SettingHelp(setting),
		Value:   env.Words.Get("settings.choose"),
		Options: env.Options(setting),
	}
	if setting != scene.Preset {
		list.Value = env.SettingText(setting, env.Settings())
	}
	value, chosen := env.UI.Select(list, r)
	switch {
	case !chosen:
	case value == scene.Drawings && env.Can.Navigate:
		env.Leave(func() { env.Desk.EnterDrawings(workspace.TeachPlace, env.Words) })
	case value == scene.Drawings:
		env.Apply(lab.Load{Scene: workspace.FreshDrawings()})
	case value != scene.Digits:
		env.Set(setting.Name, value)
	case env.Can.Navigate:
		// Digits is another piece of work, and this one waits under its own tab.
		env.Leave(env.Desk.EnterDigits)
	default:
		env.Apply(lab.Load{Scene: workspace.FreshDigits()})
	}
}

// choices is a button that says which of a setting's choices are on, and opens their list.
func choices(env *panel.Env, setting *scene.Setting, r paint.Rect) {
	const separator = ", "
	shown := ""
	for _, option := range env.Options(setting) {
		if setting.Chosen(env.Settings(), option.Value) {
			shown = env.Text.Join(shown, separator, option.Label)
		}
	}
	shown = strings.TrimPrefix(shown, separator)
	in := env.UI.Add(ui.Node{
		ID:     setting.Name,
		Role:   ui.RoleButton,
		Label:  env.Text.Join(env.SettingLabel(setting), ": ", shown),
		Help:   env.SettingHelp(setting),
		Bounds: r,
	})
	env.UI.Dropdown(shown, r, in)
	if in.Kind == ui.Activate {
		env.Frame.ShowDialog(&choicesList{env: env, setting: setting, anchor: r})
	}
}

// choicesList is a popover in which each of a setting's choices is switched on or off.
type choicesList struct {
	env     *panel.Env
	setting *scene.Setting
	anchor  paint.Rect
}

func (l *choicesList) Layout() bool {
	c := l.env.UI
	name := l.setting.Name
	popover, open := c.BeginPopover(c.ID(name, "-dialog"), l.env.SettingLabel(l.setting), l.anchor, WideMenu)
	for _, option := range l.env.Options(l.setting) {
		item := ui.Button{
			ID:     c.ID(name, "-", option.Value),
			Label:  option.Label,
			Help:   option.Help,
			Toggle: true,
			On:     l.setting.Chosen(l.env.Settings(), option.Value),
		}
		if !l.env.Hides(item.ID) && c.MenuItem(item, &popover.Content) {
			l.flip(option.Value)
		}
	}
	c.EndDialog(popover)
	return open
}

func (l *choicesList) flip(flipped string) {
	var chosen []string
	for _, choice := range l.setting.Choices {
		on := l.setting.Chosen(l.env.Settings(), choice)
		if choice == flipped {
			on = !on
		}
		if on {
			chosen = append(chosen, choice)
		}
	}
	l.env.Set(l.setting.Name, strings.Join(chosen, ","))
}
