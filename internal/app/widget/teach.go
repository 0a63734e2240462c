package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// askSide is that of the question mark after a setting's name.
const askSide = 14

// leadsToLesson reports whether a setting's name opens its help. Within a lesson the text explains it.
func leadsToLesson(env *panel.Env, setting *scene.Setting) bool {
	return env.Can.Navigate && env.Player == nil && setting.Effect != scene.OnView
}

// settingName writes a setting's name in r. Pressed, it opens the help, which leads to the step that teaches it.
func settingName(env *panel.Env, setting *scene.Setting, r paint.Rect) {
	c := env.UI
	label := env.SettingLabel(setting)
	c.Caption(label, r, ui.Body, paint.Left, c.Theme.Muted)
	if leadsToLesson(env, setting) && (!c.Large || r.H >= c.RowHeight()) {
		r.W = min(r.W, c.Type.Width(label, ui.Body)+askSide+space.Large)
		askButton(env, setting, r, r.W >= c.Type.Width(label, ui.Body)+askSide+space.Tiny)
	}
}

// SettingHeading writes a setting's name in r as the heading with an id. Its question mark opens the help.
func SettingHeading(env *panel.Env, id string, setting *scene.Setting, r paint.Rect) {
	c := env.UI
	label := env.SettingLabel(setting)
	c.Heading(id, label, r, ui.Heading)
	if leadsToLesson(env, setting) {
		r.W = min(r.W, c.Type.Width(label, ui.Heading)+askSide+space.Large)
		askButton(env, setting, r, true)
	}
}

// askButton makes r open a setting's help, and if there is room draws a question mark at its right end.
func askButton(env *panel.Env, setting *scene.Setting, r paint.Rect, marked bool) {
	const quietOpacity = 0.45
	c := env.UI
	label := env.Text.Words("teach.about", env.SettingLabel(setting))
	help := env.Words.Get("teach.about.help")
	in := c.Add(ui.Node{ID: c.ID(setting.Name, "-help"), Role: ui.RoleButton, Label: label, Help: help, Bounds: r, Cursor: ui.CursorPointer})
	InnerFocusRing(env, in, r)
	if in.Kind == ui.Activate {
		env.Frame.ShowDialog(settingHelp{env: env, setting: setting, anchor: r})
	}
	if !marked {
		return
	}
	ink := c.Theme.Muted.Fade(quietOpacity)
	if in.Hovered {
		ink = c.Theme.Accent
	}
	r.CutRight(space.Tiny, 0)
	mark := Centered(r.CutRight(askSide, 0), askSide, askSide)
	c.List.Ring(mark, askSide/2, 1, ink)
	c.Caption("?", mark, paint.Font{Size: 10, Weight: paint.Bold}, paint.Center, ink)
}

// settingHelp is a popover that explains a setting.
type settingHelp struct {
	env     *panel.Env
	setting *scene.Setting
	anchor  paint.Rect
}

func (h settingHelp) Layout() bool {
	env := h.env
	c := env.UI
	popover, open := c.BeginPopover("help-dialog", env.SettingLabel(h.setting), h.anchor, WideMenu)
	text := popover.Content.Inset(space.Large, space.Small)
	c.Paragraph("setting-help", env.SettingHelp(h.setting), &text, space.Large, ui.Body, c.Theme.Text)
	popover.Content.Y = text.Y
	b := ui.Button{ID: "teach", Label: env.Button("all-lessons").Label, Style: ui.Linked}
	leave := env.Desk.ListLessons
	if number, step := lesson.Teaching(h.setting.Name); number > 0 {
		b.Label = env.Text.Words("teach.step", env.Text.Int(number), lesson.BuiltIn(env.Words)[number-1].Steps[step-1].Title)
		leave = func() { env.Desk.OpenLesson(workspace.Place{Lesson: number, Step: step}) }
	}
	if c.Button(b, popover.Content.CutTop(c.RowHeight(), 0)) {
		open = false
		env.Leave(leave)
	}
	c.EndDialog(popover)
	return open
}
